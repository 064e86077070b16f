import { loadConfigFile } from '@countersign/infrastructure';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { initOpenApi } from './init-openapi';

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'countersign-init-'))));
afterEach(() => rmSync(folder, { recursive: true }));

async function started(document: object, more = {}) {
  const whole = { openapi: '3.0.3', info: { title: 'The Shop API' }, paths: {}, ...document };
  writeFileSync(join(folder, 'api.json'), JSON.stringify(whole));
  const { next } = await initOpenApi(folder, 'api.json', {});
  const env = { SHOP_TOKEN: 'T', SHOP_URL: 'http://127.0.0.1:1', HOME: 'home', ...more };
  return { next, api: loadConfigFile(join(folder, 'countersign.yaml'), env).apis!.shop! };
}

test.each([
  [{ type: 'http', scheme: 'bearer' }, { Authorization: 'Bearer T' }],
  [{ type: 'http', scheme: 'basic' }, { Authorization: 'Basic T' }],
  [{ type: 'oauth2' }, { Authorization: 'Bearer T' }],
  [{ type: 'apiKey', in: 'header', name: 'X-Key' }, { 'X-Key': 'T' }],
  [{ type: 'apiKey', in: 'cookie', name: 'sid' }, { Cookie: 'sid=T' }],
  [{ type: 'mutualTLS' }, undefined],
])('the scheme %j is sent as %j', async (scheme, headers) => {
  const { api, next } = await started({ components: { securitySchemes: { scheme } } });
  expect(api.auth?.headers).toEqual(headers);
  expect(next.join().includes('export SHOP_TOKEN')).toBe(headers !== undefined);
});

test('a key goes into the query only if the API takes no other', async () => {
  const key = { type: 'apiKey', in: 'query', name: 'api_key' };
  const alone = await started({ components: { securitySchemes: { key } } });
  expect(alone.api.auth).toEqual({ query: { api_key: 'T' } });
  rmSync(join(folder, 'countersign.yaml'));
  const both = await started({
    components: { securitySchemes: { key, other: { type: 'oauth2' } } },
  });
  expect(both.api.auth).toEqual({ headers: { Authorization: 'Bearer T' } });
});

describe('security', () => {
  const key = (place: string, name: string) => ({ type: 'apiKey', in: place, name });
  const securitySchemes = {
    bearer: { type: 'http', scheme: 'bearer' },
    basic: { type: 'http', scheme: 'basic' },
    tls: { type: 'mutualTLS' },
    app: key('header', 'App-Id'),
    key: key('header', 'Key'),
    inQuery: key('query', 'key'),
    sid: key('cookie', 'sid'),
    csrf: key('cookie', 'csrf'),
  };
  const env = { SHOP_APP_ID: 'A', SHOP_KEY: 'K', SHOP_KEY_2: 'L', SHOP_SID: 'S', SHOP_CSRF: 'C' };
  const needs = (...alternatives: string[]) => ({
    security: alternatives.map((names) =>
      Object.fromEntries((names.match(/\w+/g) ?? []).map((name) => [name, []])),
    ),
  });
  const secured = (rest: object) => started({ components: { securitySchemes }, ...rest }, env);

  test.each([
    [['app key'], { headers: { 'App-Id': 'A', Key: 'K' } }],
    [['bearer key'], { headers: { Authorization: 'Bearer T', Key: 'K' } }],
    [['key inQuery'], { headers: { Key: 'L' }, query: { key: 'K' } }],
    [['sid csrf'], { headers: { Cookie: 'sid=S; csrf=C' } }],
    [['', 'basic', 'app key', 'key'], { headers: { Key: 'T' } }],
    [['tls bearer', 'basic'], { headers: { Authorization: 'Basic T' } }],
    [['undeclared'], { headers: { Authorization: 'Bearer T' } }],
    [['tls'], undefined],
  ])('with the alternatives %j gives %j', async (alternatives, auth) => {
    expect((await secured(needs(...alternatives))).api.auth).toEqual(auth);
  });

  test('asks for each variable of the requirement', async () => {
    const { next } = await secured(needs('app key'));
    expect(next.join().match(/SHOP_\w+/g)).toEqual(['SHOP_URL', 'SHOP_APP_ID', 'SHOP_KEY']);
  });

  test.each([
    [{}, { 'App-Id': 'A', Key: 'K' }],
    [needs('basic'), { Authorization: 'Basic T' }],
  ])("is what most operations need, unless the document's own says: %j", async (own, headers) => {
    const item = { get: needs('bearer'), put: needs('app key'), delete: needs('key app') };
    expect((await secured({ ...own, paths: { '/pets': item } })).api.auth).toEqual({ headers });
  });
});

test.each([
  [
    { url: 'https://{zone}.example.com/v1/', variables: { zone: { default: 'eu' } } },
    'https://eu.example.com/v1',
  ],
  [{ url: '/v2' }, 'http://127.0.0.1:1/v2'],
])('the server %j gives the address %s', async (server, baseUrl) => {
  expect((await started({ servers: [server] })).api.baseUrl).toBe(baseUrl);
});

test("a document can't make the config read the environment", async () => {
  const { api } = await started({
    openapi: undefined,
    swagger: '2.0',
    host: '${HOME}.example.com',
  });
  expect(api.baseUrl).toBe('https://${home}.example.com');
});

test('no config is written for a document that is refused', async () => {
  await expect(started({ openapi: undefined })).rejects.toThrow(
    "api.json can't be used: it has neither",
  );
  expect(existsSync(join(folder, 'countersign.yaml'))).toBe(false);
});

test("a title's accents don't cut the API's name short", async () => {
  expect((await started({ info: { title: 'Shöp' } })).api).toMatchObject({ openapi: 'api.json' });
});

test.each([
  [10, undefined],
  [600, 'search'],
])('%i operations get the mode %s', async (length, mode) => {
  const item = { get: { summary: 'Lists things. '.repeat(10) } };
  const paths = Object.fromEntries(Array.from({ length }, (_, at) => [`/things${at}`, item]));
  expect((await started({ paths })).api.mode).toBe(mode);
});

test('--header is sent for the document, and only its variable is written', async () => {
  const server = createServer(({ headers }, response) =>
    response
      .writeHead(headers['x-key'] === 'secret' ? 200 : 401, { connection: 'close' })
      .end('{ "openapi": "3.0.3", "info": { "title": "Shop" } }'),
  ).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as any).port}`;
  const init = (...headers) => initOpenApi(folder, url, { KEY: 'secret' }, headers);
  await expect(init()).rejects.toThrow(/answered 401.*--header/);
  await expect(init('X-Key: secret')).rejects.toThrow('must name a variable');
  await expect(init('X-Key: ${NONE}')).rejects.toThrow('names NONE');
  await init('X-Key: ${KEY}');
  server.close();
  const { apis } = loadConfigFile(join(folder, 'countersign.yaml'), {
    KEY: 'later',
    SHOP_URL: url,
  });
  expect(apis!.shop!.auth).toEqual({ headers: { 'X-Key': 'later' } });
});
