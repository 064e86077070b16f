import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { signInFrom } from '../auth/jwt-claims';
import { Database } from '../database/database';
import { sendEmail } from '../notifications/email';
import { SingleSignOn } from '../people/single-sign-on';
import { outboundFetch } from './routes';

jest.mock('./routes', () => ({ outboundFetch: jest.fn() }));

/** What a client sends first, after the greeting. The server then hangs up. */
async function openingOf(client: (port: number) => Promise<unknown>, greeting = '') {
  let opening = '';
  const server = createServer((socket: Socket) => {
    socket.write(greeting);
    socket.once('data', (data) => ((opening = data.toString('latin1')), socket.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await client((server.address() as any).port).catch(() => {});
  server.close();
  return opening;
}

test('PostgreSQL is sent only start-up parameters that PgBouncer knows', async () => {
  const packet = await openingOf((port) =>
    Database.open({ databaseUrl: `postgres://me@127.0.0.1:${port}/db`, dataDir: '' }),
  );
  const names = packet
    .slice(8)
    .split('\0')
    .filter((word, at) => word && at % 2 === 0);
  expect(names.sort()).toEqual(['application_name', 'client_encoding', 'database', 'user']);
});

test.each([
  ['https://gateway.example.com', 'gateway.example.com'],
  ['http://127.0.0.1:8787', 'example.org'],
])('a gateway at %s greets a mail server as %s', async (inboxUrl, name) => {
  const target: any = {
    host: '127.0.0.1',
    tls: 'none',
    from: 'a@example.org',
    to: ['b@example.org'],
  };
  const message: any = { inboxUrl, served: [], shown: [], changeIds: [], createdAt: 0 };
  const send = (port) => sendEmail({ ...target, port }, message, new AbortController().signal);
  expect(await openingOf(send, '220 ready\r\n')).toBe(`EHLO ${name}\r\n`);
});

test.each([
  [{ cid: 'app', scp: ['mcp:read'] }],
  [{ appid: 'app', scp: 'mcp:read' }],
  [{ client_id: 'app', scope: 'api://gateway/mcp:read' }],
])('%j is the client app, which may read', (claims) => {
  const config = { issuer: 'https://example.com', audience: 'a', scopePrefix: 'api://gateway/' };
  expect(signInFrom({ sub: 'ann', ...claims }, config, new Date())).toMatchObject({
    client: 'app',
    permissions: { read: true, write: false },
  });
});

test.each([
  ['https://accounts.google.com', ['client_secret_post', 'client_secret_basic'], true],
  ['https://example.com', ['client_secret_post'], true],
  ['https://example.com', ['client_secret_post', 'client_secret_basic'], false],
])('%s, which lists %j, gets the secret in the body: %s', async (issuer, methods, isInBody) => {
  const metadata = {
    issuer,
    authorization_endpoint: issuer,
    token_endpoint: issuer,
    token_endpoint_auth_methods_supported: methods,
  };
  const fetch = jest.mocked(outboundFetch);
  fetch.mockResolvedValueOnce(Response.json(metadata)).mockResolvedValueOnce(Response.json({}));
  const sso = new SingleSignOn({ issuer, clientId: 'id', clientSecret: 'secret' });
  const { checks } = await sso.start('https://gateway.example.com/back');
  await sso
    .finish(
      new URL(`https://gateway.example.com/back?code=c&state=${checks.expectedState}`),
      checks,
    )
    .catch(() => {});
  const { body, headers }: any = fetch.mock.lastCall![1];
  expect([body.has('client_secret'), 'authorization' in headers]).toEqual([isInBody, !isInBody]);
});
