import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, run } from '../built-cli.fixture';

const folder = mkdtempSync(join(tmpdir(), 'countersign-check-'));
const server = createServer(({ url: path, socket, headers }, response) => {
  if (path.startsWith('/hangs-up')) return void socket.destroy();
  if (path.startsWith('/site'))
    return void response.writeHead(200, { 'content-type': 'text/html' }).end();
  if (path === '/v1/me')
    return void response.writeHead(headers['x-key'] === 'right' ? 200 : 401).end();
  const documents = {
    '/.well-known/openid-configuration': { issuer: url, jwks_uri: `${url}/keys` },
    '/keys': { keys: [] },
  };
  response
    .writeHead(path === '/down' ? 503 : documents[path] ? 200 : 404)
    .end(JSON.stringify(documents[path]));
});
let url: string;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url = `http://127.0.0.1:${(server.address() as any).port}`;
  writeFileSync(
    join(folder, 'tools.js'),
    `const { ReadTool, WriteTool, ToolsModule } = require(${JSON.stringify(ROOT)});
    const tool = (Base, name, more) => class extends Base {
      constructor() { super(); Object.assign(this, { name, description: name, apis: ['shop'], input: { type: 'object' } }, more); }
    };
    module.exports = { module: class {}, imports: [ToolsModule.forFeature([
      tool(ReadTool, 'look'),
      tool(WriteTool, 'edit', { operation: 'UPDATE', entityId() {}, read() {} }),
      tool(WriteTool, 'add', { operation: 'CREATE' }),
      tool(WriteTool, 'overwrite', { operation: 'UPDATE' }),
    ])] };`,
  );
});
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function check(config: object) {
  writeFileSync(join(folder, 'config.json'), JSON.stringify(config));
  const { code, stdout } = await run(['check', '--json', '--config', join(folder, 'config.json')]);
  return { code, ...JSON.parse(stdout) };
}

it('lists each tool with its preview, and a forwarded token is only a warning', async () => {
  const shop = {
    baseUrl: url,
    auth: { userToken: 'forward', audience: 'shop', headers: { 'X-Gateway': 'hunter2' } },
  };
  const found = await check({
    modules: ['./tools.js'],
    apis: { shop },
    jwt: { issuer: url, audience: 'mcp' },
  });
  expect(found).toMatchObject({
    code: 0,
    ok: true,
    faults: [],
    warnings: [expect.stringContaining("gateway's own header (X-Gateway)")],
  });
  expect(found.tools.map(({ name, kind, preview }) => [name, kind, preview])).toEqual([
    ['look', 'read', undefined],
    ['edit', 'write', 'live diff'],
    ['add', 'write', 'create'],
    ['overwrite', 'write', 'unchecked'],
  ]);
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

it('reports every fault at once', async () => {
  const { code, faults } = await check({
    modules: ['./missing.js', './tools.js'],
    apis: { a: { baseUrl: `${url}/hangs-up` }, b: { baseUrl: `${url}/down` } },
    jwt: { issuer: `${url}/elsewhere`, audience: 'mcp' },
  });
  expect(code).toBe(1);
  expect(faults).toEqual(
    [
      /load the module \.\/missing\.js/,
      ...['look', 'edit', 'add', 'overwrite'].map(
        (name) => `${name} can't be offered: the config has no shop`,
      ),
      /API a .* can't be reached/,
      /API b .* is down \(503\)/,
      /issuer .* answered 404/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it('warns if a rule or a channel names a tool that does not exist', async () => {
  const { warnings } = await check({
    modules: ['./tools.js'],
    apis: { shop: { baseUrl: url } },
    publicUrl: 'https://countersign.example.com',
    policies: [{ name: 'r', when: 'tool in ["edit", "edti"]', then: 'deny' }],
    notifications: { ops: { slack: { url }, tools: ['ad*', 'da*'] } },
  });
  expect(warnings).toEqual([
    'The rule r names edti, which is not a write tool.',
    'notifications.ops: no write tool matches da*.',
  ]);
});

it('one read names a wrong credential, base path or address', async () => {
  const paths = { '/ping': { get: {} }, '/me': { get: {} }, '/a/{id}': { get: {} } };
  writeFileSync(join(folder, 'api.json'), JSON.stringify({ openapi: '3.0.3', paths }));
  const api = (path, key) => ({
    baseUrl: url + path,
    openapi: 'api.json',
    auth: { headers: { 'X-Key': key } },
  });
  const clientCredentials = { tokenUrl: `${url}/token`, clientId: 'a', clientSecret: 'b' };
  const { faults } = await check({
    apis: {
      good: api('/v1', 'right'),
      key: api('/v1', 'wrong'),
      base: api('', 'right'),
      site: api('/site', 'right'),
      token: { baseUrl: url, auth: { clientCredentials } },
    },
  });
  expect(faults).toEqual(
    [
      /GET .v1.me with 401: the credential in apis.key.auth/,
      /GET .me with 404: check the base path in apis.base.baseUrl/,
      /a web page: check that apis.site.baseUrl/,
      /apis.token.auth.clientCredentials gives no token: .* 404/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

it('a wrong config is a fault', async () => {
  expect(await check({ logLevel: 'loud' })).toMatchObject({
    code: 1,
    ok: false,
    faults: [expect.stringContaining('logLevel must be')],
  });
});
