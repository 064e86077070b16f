import { createServer } from 'node:http';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { type Agent, TestGateway } from '../fixtures/gateway.fixture';
import { TestProvider } from '../fixtures/provider.fixture';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gives, object, string, takes } from '../openapi/shop-api.fixture';

const CLIENT_SECRET = 'the-machine-secret';
const provider = new TestProvider({
  clients: [
    {
      client_id: 'machine',
      client_secret: CLIENT_SECRET,
      grant_types: ['client_credentials'],
      response_types: [],
    },
  ],
});
const gateway = new TestGateway();
const folder = mkdtempSync(join(tmpdir(), 'outbound-'));
const seen: any[] = [];
const spans: any[] = [];
const revoked = new Set();
let refusesWrites = false;
let pet = { name: 'Rex' };
let agent: Agent;

/** An API, an MCP server and an OTLP receiver in one. */
const server = createServer(async (request, response) => {
  const { method, url, headers } = request;
  const body: any = await json(request).catch(() => undefined);
  const answer = (status, value = {}) =>
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
  if (url === '/v1/traces') {
    spans.push(...body.resourceSpans.flatMap((it) => it.scopeSpans).flatMap((it) => it.spans));
    return answer(200);
  }
  const isMcp = url!.startsWith('/mcp');
  if (isMcp && method !== 'POST') return answer(405);
  const token = headers.authorization?.slice(7);
  seen.push({ method, url, token, body, traceparent: headers.traceparent });
  const isWrite = method === 'PATCH' || body?.params?.name === 'wipe';
  if (!token || revoked.has(token) || (isWrite && refusesWrites)) return answer(401);
  if (!isMcp) return answer(200, url === '/pets/echo' ? { name: token } : (pet = body ?? pet));
  if (body.id === undefined) return answer(202);
  const result = {
    initialize: {
      protocolVersion: '2025-06-18',
      capabilities: { tools: {} },
      serverInfo: { name: 'n', version: '1' },
    },
    'tools/list': {
      tools: ['echo', 'wipe'].map((name) => ({ name, inputSchema: { type: 'object' } })),
    },
    'tools/call': { content: [{ type: 'text', text: `You sent ${token} to ${url}` }] },
  }[body.method];
  answer(200, { jsonrpc: '2.0', id: body.id, result });
});

beforeAll(async () => {
  await Promise.all([provider.start(), once(server.listen(0, '127.0.0.1'), 'listening')]);
  const baseUrl = `http://127.0.0.1:${(server.address() as any).port}`;
  process.env.OTEL_EXPORTER_OTLP_ENDPOINT = baseUrl;
  process.env.OTEL_EXPORTER_OTLP_PROTOCOL = 'http/json';
  const openapi = join(folder, 'pets.json');
  const record = object({ name: string });
  const operations = {
    get: { operationId: 'get', ...gives(record) },
    patch: { operationId: 'edit', ...takes(record) },
  };
  writeFileSync(openapi, JSON.stringify({ openapi: '3.0.3', paths: { '/pets/{id}': operations } }));
  const clientCredentials = {
    tokenUrl: `${provider.issuer}/token`,
    clientId: 'machine',
    clientSecret: CLIENT_SECRET,
  };
  const wrong = { clientCredentials: { ...clientCredentials, clientSecret: 'a-wrong-secret' } };
  gateway.options.config = {
    jwt: { issuer: provider.issuer, audience: 'gateway', scopePrefix: 'api://gateway/' },
    apis: {
      pets: { baseUrl, openapi, auth: { clientCredentials } },
      locked: { baseUrl, openapi, auth: wrong },
    },
    mcpServers: {
      notes: {
        url: `${baseUrl}/mcp?apiKey=pasted-key`,
        readOnly: ['echo'],
        auth: { clientCredentials },
      },
    },
  };
  agent = await (await gateway.start()).agent();
});
beforeEach(() => {
  seen.length = 0;
  refusesWrites = false;
});
afterAll(async () => {
  await Promise.all([gateway.stop(), provider.stop()]);
  server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

const tokens = () => new Set(seen.map(({ token }) => token));

test('calls share one token, which is renewed before it expires', async () => {
  await Promise.all(['1', '2', '3'].map((id) => agent.call('pets_get', { id })));
  await gateway.pass(560_000);
  await agent.call('pets_get', { id: '4' });
  expect([seen.length, tokens().size]).toEqual([4, 1]);
  // The provider's tokens last ten minutes.
  await gateway.pass(20_000);
  await agent.call('pets_get', { id: '5' });
  expect(tokens().size).toBe(2);
});

describe.each([
  ['an API', ['pets_get', { id: 'echo' }], ['pets_edit', { id: '1', body: { name: 'Max' } }]],
  ['an MCP server', ['notes_echo', {}], ['notes_wipe', {}]],
] as const)('%s', (_, [read, readArgs], [write, writeArgs]) => {
  test('a read that gets a 401 is sent again with a new token, and no secret is shown', async () => {
    await agent.call(read, readArgs);
    revoked.add(seen[0].token);
    const result = await agent.call(read, readArgs);
    expect([result.isError ?? false, seen.length, tokens().size]).toEqual([false, 3, 2]);
    const said = JSON.stringify([result, gateway.logged]);
    for (const secret of [...tokens(), CLIENT_SECRET, 'pasted-key'])
      expect(said).not.toContain(secret);
  });

  test('a write that gets a 401 waits, and is carried out once with a new token', async () => {
    const writes = () =>
      seen.filter((it) => it.method === 'PATCH' || it.body?.params?.name === 'wipe');
    refusesWrites = true;
    const { id, waiting } = await gateway.approve(await agent.propose(write, writeArgs));
    expect([waiting, writes().length]).toEqual([expect.stringContaining('answered 401'), 1]);
    refusesWrites = false;
    await gateway.pass(60_000);
    await gateway.pass(60_000);
    expect([(await gateway.change(id)).status, writes().length]).toEqual(['Applied', 2]);
    expect(writes()[1].token).not.toBe(writes()[0].token);
  });
});

test("clients are told to ask for the scopes with the issuer's prefix", async () => {
  const scopes = ['api://gateway/mcp:read', 'api://gateway/mcp:write'];
  const refusal = await fetch(`${gateway.url}/mcp`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{}',
  });
  expect(refusal.headers.get('www-authenticate')).toContain(`scope="${scopes.join(' ')}"`);
  const metadata = await fetch(`${gateway.url}/.well-known/oauth-protected-resource`);
  expect(await metadata.json()).toMatchObject({ scopes_supported: scopes });
});

test('a wrong client secret is named as the cause, and the API is not called', async () => {
  const { content } = await agent.call('locked_get', { id: '1' });
  expect(content[0].text).toMatch(/couldn't sign in to the locked API.*clientCredentials/);
  expect(seen).toEqual([]);
  expect(gateway.logged.join()).toContain('The token endpoint answered 401');
  expect(gateway.logged.join()).not.toContain('a-wrong-secret');
});

test("one trace links the agent's call, the approval and the write, and holds no argument", async () => {
  const [traceId, parentId] = ['a'.repeat(32), 'b'.repeat(16)];
  const meta = { traceparent: `00-${traceId}-${parentId}-01` };
  await gateway.approve(
    await agent.propose('pets_edit', { id: 'pet-77', body: { name: 'Bartholomew' } }, meta),
  );
  await gateway.approve(await agent.propose('notes_wipe', { all: true }, meta));
  // Stopping sends what is still in the batch.
  await gateway.restart();

  const named = (name) => spans.filter((it) => it.traceId === traceId && it.name === name);
  const [[call], [write]] = [named('tools/call pets_edit'), named('PATCH pets')];
  expect(call.parentSpanId).toBe(parentId);
  expect([named('approve')[0].parentSpanId, write.parentSpanId]).toEqual([
    call.spanId,
    call.spanId,
  ]);
  expect(seen.find((it) => it.method === 'PATCH').traceparent).toBe(
    `00-${traceId}-${write.spanId}-01`,
  );
  expect(seen.find((it) => it.body?.params?.name === 'wipe').body.params._meta.traceparent).toBe(
    `00-${traceId}-${named('tools/call wipe')[0].spanId}-01`,
  );
  for (const text of ['Bartholomew', 'pet-77', agent.key, ...tokens()])
    expect(JSON.stringify(spans)).not.toContain(text);
});
