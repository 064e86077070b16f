import { OAuthRecords, PublicFetch } from '@countersign/infrastructure';
import { auth } from '@modelcontextprotocol/sdk/client/auth.js';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, TestGateway, withBilling } from '../fixtures/gateway.fixture';
import { person, type Visitor } from '../fixtures/people.fixture';
import { SigningInApp } from './oauth.fixture';

const policies = [
  { name: 'not-your-own', when: 'tool == "mark_paid"', then: { barRequester: true } },
];
const { gateway, ledger } = withBilling({ oauth: true, policies });

const serverUrl = () => `${gateway.url}/mcp`;
const locationOf = (response: Response) => new URL(response.headers.get('location')!);

/** Takes a browser as far as the page that asks the person. */
async function begin(visitor: Visitor, app: SigningInApp, alter: (url: URL) => void = () => {}) {
  expect(await auth(app, { serverUrl: serverUrl() })).toBe('REDIRECT');
  alter(app.authorizationUrl!);
  const page = locationOf(await visitor.fetch(app.authorizationUrl!));
  return { page, path: `/grants/requests/${page.pathname.split('/').at(-1)}` };
}

async function connect(
  visitor: Visitor,
  access = 'propose',
  app = new SigningInApp(),
  alter?: (url: URL) => void,
) {
  const { path } = await begin(visitor, app, alter);
  const { body } = await visitor.rest('POST', path, { access });
  const back = locationOf(await visitor.fetch(body.continueAt));
  expect(back.searchParams.get('iss')).toBe(gateway.url);
  await auth(app, { serverUrl: serverUrl(), authorizationCode: back.searchParams.get('code')! });
  return { app, agent: new Agent(gateway, app.saved!.access_token) };
}

const post = (path: string, fields: Record<string, string>) =>
  fetch(gateway.url + path, { method: 'POST', body: new URLSearchParams(fields) });
const refresh = ({ information }: SigningInApp, refresh_token: string) =>
  post('/oauth/token', {
    grant_type: 'refresh_token',
    client_id: information.client_id,
    refresh_token,
  });
const statusOf = async (agent: Agent) => (await agent.post('tools/list')).status;
const register = (metadata: object) =>
  fetch(`${gateway.url}/oauth/register`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(metadata),
  });

test("a client that is given only the URL gets an agent's token, which acts for its person and can't decide", async () => {
  const challenge = (await fetch(serverUrl(), { method: 'POST' })).headers.get('www-authenticate');
  expect(challenge).toContain(
    `resource_metadata="${gateway.url}/.well-known/oauth-protected-resource/mcp"`,
  );
  const admin = await person(gateway, 'admin');
  const { app, agent } = await connect(
    admin,
    'propose',
    new SigningInApp(undefined, { token_endpoint_auth_method: 'client_secret_post' }),
  );
  const change = await agent.propose('mark_paid', { id: ledger.add() });
  expect(change.proposer).toMatchObject({ name: 'Notes app', userId: admin.email });
  expect(ledger.requests.at(-1)!.headers['x-user-id']).toBe(admin.email);
  const asAgent = { authorization: `Bearer ${agent.key}` };
  expect(
    (await gateway.rest('POST', `/changes/${change.id}/approve`, undefined, asAgent)).status,
  ).toBe(401);

  await gateway.rest('PATCH', `/users/${admin.id}`, { userId: 'another name' });
  expect((await admin.rest('POST', `/changes/${change.id}/approve`)).body.detail).toMatch(
    /You asked for this change/,
  );
  await (await person(gateway, 'reviewer')).rest('POST', `/changes/${change.id}/approve`);
  await gateway.pass();
  expect((await gateway.change(change.id)).status).toBe('Applied');
  const stored = await gateway.dump();
  for (const secret of [agent.key, app.saved!.refresh_token, app.information.client_secret])
    expect(stored).not.toContain(secret);
  expect((await refresh(app, app.saved!.refresh_token!)).status).toBe(401);
});

test('a refresh token works once, and using it again ends the grant', async () => {
  const { app, agent } = await connect(await person(gateway, 'member'));
  const first = app.saved!.refresh_token!;
  await gateway.pass(61 * 60_000);
  expect(await statusOf(agent)).toBe(401);
  expect(await auth(app, { serverUrl: serverUrl() })).toBe('AUTHORIZED');
  const renewed = new Agent(gateway, app.saved!.access_token);
  expect(await statusOf(renewed)).toBe(200);
  expect((await refresh(app, first)).status).toBe(400);
  expect(await statusOf(renewed)).toBe(401);
  expect((await refresh(app, app.saved!.refresh_token!)).status).toBe(400);
});

test("a grant never exceeds what was agreed, nor its person's present role and tools", async () => {
  expect(
    await (await connect(await person(gateway, 'reviewer'), 'read')).agent.toolNames(),
  ).not.toContain('mark_paid');
  const viewer = await person(gateway, 'viewer');
  const reading = await connect(viewer);
  await gateway.rest('PATCH', `/users/${viewer.id}`, { role: 'reviewer' });
  expect(reading.app.saved!.scope).toBe('mcp:read');
  expect(await reading.agent.toolNames()).not.toContain('mark_paid');

  const member = await person(gateway, 'member');
  const { agent, app } = await connect(member);
  const change = await agent.propose('mark_paid', { id: ledger.add() });
  await gateway.rest('PATCH', `/users/${member.id}`, { tools: ['*_invoice'] });
  expect(await agent.toolNames()).toEqual(expect.arrayContaining(['update_invoice']));
  expect(await agent.toolNames()).not.toContain('mark_paid');
  expect((await gateway.change(change.id)).status).toBe('Cancelled');
  await gateway.rest('PATCH', `/users/${member.id}`, { role: 'viewer' });
  expect(await agent.toolNames()).not.toContain('update_invoice');
  await gateway.rest('POST', `/users/${member.id}/disable`);
  await gateway.rest('POST', `/users/${member.id}/enable`);
  expect([await statusOf(agent), (await refresh(app, app.saved!.refresh_token!)).status]).toEqual([
    401, 400,
  ]);
});

test('people see and revoke their own grants, and admins those of everyone', async () => {
  const [owner, other, admin] = [
    await person(gateway, 'member'),
    await person(gateway, 'reviewer'),
    await person(gateway, 'admin'),
  ];
  const { agent } = await connect(owner);
  expect((await owner.rest('GET', '/changes')).status).toBe(403);
  const [grant, ...rest] = (await owner.rest('GET', '/grants')).body.items;
  expect([grant, rest]).toMatchObject([
    { client: { name: 'Notes app' }, mayPropose: true, status: 'Active' },
    [],
  ]);
  expect((await other.rest('GET', '/grants')).body.items).toEqual([]);
  expect((await other.rest('POST', `/grants/${grant.id}/revoke`)).status).toBe(404);
  expect(await statusOf(agent)).toBe(200);
  expect((await admin.rest('POST', `/grants/${grant.id}/revoke`)).body.status).toBe('Revoked');
  expect(await statusOf(agent)).toBe(401);
  expect(await gateway.trail(grant.id)).toEqual(['grant.created', 'grant.revoked']);
});

// Only PostgreSQL can be shared.
if (process.env.TEST_DATABASE_URL)
  test('another replica takes the token, and refuses it a second after its revocation', async () => {
    const replica = new TestGateway({
      ...gateway.options,
      config: { ...gateway.options.config, publicUrl: gateway.url },
      clock: gateway.clock,
    });
    replica.database = gateway.database;
    await replica.start();
    const member = await person(gateway, 'member');
    const there = new Agent(replica, (await connect(member)).agent.key);
    await sleep(500);
    const before = [await statusOf(there), await statusOf(there)];
    await member.rest(
      'POST',
      `/grants/${(await member.rest('GET', '/grants')).body.items[0].id}/revoke`,
    );
    await sleep(1000);
    const after = await statusOf(there);
    await replica.running.close();
    expect([...before, after]).toEqual([200, 200, 401]);
  });

test('a client can give up its access', async () => {
  const { app, agent } = await connect(await person(gateway, 'member'));
  expect(await statusOf(agent)).toBe(200);
  await post('/oauth/revoke', { client_id: app.information.client_id, token: agent.key });
  expect(await statusOf(agent)).toBe(401);
});

test('a request is answered once, and only in the browser in which it began', async () => {
  const [stranger, victim] = [await person(gateway, 'member'), await person(gateway, 'admin')];
  const { page, path } = await begin(stranger, new SigningInApp());
  expect(page.pathname).toMatch(/^\/connect\//);
  expect((await victim.rest('POST', path, { access: 'propose' })).status).toBe(404);
  expect((await stranger.rest('GET', path)).body).toEqual({
    client: { name: 'Notes app', redirectUri: 'http://127.0.0.1:9/callback' },
    asksToPropose: true,
    mayPropose: true,
  });
  const { body } = await stranger.rest('POST', path, { access: 'none' });
  expect((await stranger.rest('POST', path, { access: 'read' })).status).toBe(404);
  expect(locationOf(await stranger.fetch(body.continueAt)).searchParams.get('error')).toBe(
    'access_denied',
  );
});

test('a request needs PKCE, this resource and a registered redirect', async () => {
  const visitor = await person(gateway, 'member');
  const errorAfter = async (alter: (url: URL) => void) =>
    (await begin(visitor, new SigningInApp(), alter)).page.searchParams.get('error');
  expect(
    await errorAfter(({ searchParams }) =>
      ['code_challenge', 'code_challenge_method'].forEach((it) => searchParams.delete(it)),
    ),
  ).toBe('invalid_request');
  expect(
    await errorAfter(({ searchParams }) =>
      searchParams.set('resource', 'https://elsewhere.example/mcp'),
    ),
  ).toBe('invalid_target');
  const app = new SigningInApp();
  await begin(visitor, app);
  app.authorizationUrl!.searchParams.set('redirect_uri', 'https://elsewhere.example/callback');
  const refused = await visitor.fetch(app.authorizationUrl!);
  expect([refused.status, await refused.text()]).toEqual([
    400,
    expect.stringContaining('redirect_uri'),
  ]);
  expect((await register({ redirect_uris: ['http://elsewhere.example/callback'] })).status).toBe(
    400,
  );
  expect((await register({ redirect_uris: ['javascript:alert(1)'] })).status).toBe(400);
});

test.each([
  [
    'asks for no scope',
    new SigningInApp(),
    ({ searchParams }: URL) => searchParams.delete('scope'),
  ],
  [
    'asks for openid',
    new SigningInApp(),
    ({ searchParams }: URL) => searchParams.set('scope', 'openid offline_access'),
  ],
  ['has a scheme of its own', new SigningInApp('editor://oauth/callback'), undefined],
  [
    'can do more elsewhere',
    new SigningInApp(undefined, {
      scope: 'other',
      grant_types: [
        'authorization_code',
        'refresh_token',
        'urn:ietf:params:oauth:grant-type:device_code',
      ],
    }),
    undefined,
  ],
  [
    'listens on another port each time',
    new SigningInApp('http://localhost:50123/callback', {
      redirect_uris: ['http://localhost/callback'],
    }),
    undefined,
  ],
])('a client that %s can connect', async (_, app, alter) => {
  const { agent } = await connect(await person(gateway, 'member'), 'propose', app, alter);
  expect(await agent.toolNames()).toContain('mark_paid');
  expect(app.saved).toMatchObject({
    refresh_token: expect.any(String),
    scope: 'mcp:read mcp:write',
  });
});

test('a client can be known by its metadata document, with no registration', async () => {
  const url = 'https://notes.example/client.json';
  const app = new SigningInApp('https://notes.example/callback', {}, url);
  // No test may leave this machine, and the gateway fetches from nowhere on it.
  const fetching = jest
    .spyOn(gateway.running.app.get(PublicFetch), 'fetch')
    .mockImplementation(async () => Response.json({ client_id: url, ...app.clientMetadata }));
  const visitor = await person(gateway, 'member');
  const { agent } = await connect(visitor, 'propose', app);
  fetching.mockRestore();
  expect(await statusOf(agent)).toBe(200);
  expect((await visitor.rest('GET', '/grants')).body.items[0].client.documentUrl).toBe(url);
});

test("a client's document is never fetched from a private address", async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  for (const host of ['127.0.0.1', 'localhost', '[::ffff:127.0.0.1]', '2130706433']) {
    const query = new URLSearchParams({
      client_id: `https://${host}:${port}/client.json`,
      response_type: 'code',
    });
    expect(await (await fetch(`${gateway.url}/oauth/authorize?${query}`)).text()).toContain(
      'fetch failed',
    );
  }
  server.close();
  expect(connections).toBe(0);
});

test('registration is rate-limited, and a client that nobody connects is forgotten', async () => {
  const { app } = await connect(await person(gateway, 'member'));
  await gateway.pass(2 * 3_600_000);
  const statuses = [];
  for (let n = 0; n < 101; n++) statuses.push((await register(app.clientMetadata)).status);
  expect(statuses).toEqual([...Array(100).fill(201), 429]);
  await gateway.pass(25 * 3_600_000);
  await gateway.running.app.get(OAuthRecords).prune();
  const [{ count }] = await gateway.sql<any>(
    `SELECT count(*)::int FROM oauth_records WHERE model = 'Client'`,
  );
  expect(count).toBeLessThan(30);
  expect((await refresh(app, app.saved!.refresh_token!)).status).toBe(200);
});

test("a grant can't use an API that wants the user's own token", async () => {
  const config: any = gateway.options.config;
  config.jwt = { issuer: 'http://127.0.0.1:9', audience: 'gateway' };
  config.apis.idempotent.auth = { userToken: 'forward', audience: 'ledger' };
  await gateway.restart();
  const { agent } = await connect(await person(gateway, 'member'));
  const names = await agent.toolNames();
  expect([names.includes('create_invoice'), names.includes('create_once')]).toEqual([true, false]);
});
