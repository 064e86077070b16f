import { compileSchema } from '@countersign/application';
import { loadOpenApi, toolsOfOpenApi } from '@countersign/infrastructure';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { checkGateway } from '../check/check-gateway';
import { object, ref, ShopApi, string, takes } from './shop-api.fixture';

const MODULES = join(__dirname, '../../../../node_modules');
const folder = mkdtempSync(join(tmpdir(), 'countersign-openapi-'));
const api = new ShopApi(object({ far: string }));
// The read with which `check` tries GitHub's documents.
api.records.set('/api/v3/user', {});
beforeAll(() => api.start());
afterAll(() => {
  api.stop();
  rmSync(folder, { recursive: true });
});

function save(name: string, content: object | string) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(
    join(folder, name),
    typeof content === 'string' ? content : JSON.stringify(content),
  );
  return name;
}
const check = (shop: object, more = {}) =>
  checkGateway(
    join(folder, save('config.json', { apis: { shop: { baseUrl: api.url, ...shop } }, ...more })),
    {},
  );
const document = (paths: object, more = {}) =>
  save('api/openapi.json', { openapi: '3.0.0', paths, ...more });
const names = async (paths: object) =>
  (await check({ openapi: document(paths) })).tools.map(({ name }) => name);

describe('published documents', () => {
  const filesIn = (path: string) =>
    (readdirSync(join(MODULES, path), { recursive: true }) as string[])
      .filter((name) => /\.(json|yaml)$/.test(name))
      .map((name) => join(MODULES, path, name));
  const load = (file: string) => loadOpenApi(file, { folder, maxBytes: 2 ** 26 });

  test('each small one loads or is refused with its reason, and every schema compiles', async () => {
    const files = [
      '@readme/oas-examples/2.0',
      '@readme/oas-examples/3.0',
      '@readme/oas-examples/3.1',
      '@netlify/open-api/dist',
      '@scalar/galaxy/dist',
    ].flatMap(filesIn);
    expect(files.length).toBeGreaterThan(100);
    const compiled = new Set<string>();
    for (const file of files) {
      if (file.includes('asyncapi')) {
        await expect(load(file)).rejects.toThrow('it has neither');
        continue;
      }
      const { tools, warnings } = toolsOfOpenApi('a', [await load(file)]);
      expect(
        warnings
          .filter((it) => !/another server|no operations|TRACE|can't write/.test(it))
          .filter((it) => !/GET \/(user\/logout|apply) needs approval/.test(it))
          .map((it) => `${file} ${it}`),
      ).toEqual([]);
      for (const { input } of tools as any[]) {
        if (!compiled.has(JSON.stringify(input))) compileSchema(input, 'input').check({});
        compiled.add(JSON.stringify(input));
      }
    }
  });

  test.each(filesIn('@octokit/openapi/generated').map((file) => [file.split('/').at(-1)!, file]))(
    "GitHub's %s gives tools for its server's operations, unless it is over the limit",
    async (name, openapi) => {
      const { tools, warnings, faults } = await check({ openapi, baseUrl: `${api.url}/api/v3` });
      if (name.includes('deref') && faults.length > 0)
        return expect(faults).toEqual([expect.stringContaining('limits.openapiDocument')]);
      expect(faults).toEqual([]);
      expect(tools.length).toBeGreaterThan(900);
      expect(warnings.filter((it) => !it.includes('on another server'))).toEqual([]);
      if (!name.startsWith('ghes'))
        return expect(tools.length / (tools.length + warnings.length)).toBeGreaterThanOrEqual(0.99);
      // Enterprise Server's management API has a base URL of its own, and so is a second API of the config.
      const management = await check({ openapi, include: ['enterprise-admin/*'] });
      expect(management.warnings).toEqual([]);
    },
  );
});

test('odd operation ids give valid, unique names that other operations leave alone', async () => {
  const ids = [undefined, 'twin', 'twin', 'x'.repeat(120), `${'x'.repeat(119)}y`, 'a/b.c', 'a.b/c'];
  const paths = Object.fromEntries(
    ids.map((operationId, at) => [`/p${at}/{id}`, { get: { operationId } }]),
  );
  const before = await names(paths);
  expect(new Set(before.filter((name) => /^[\w-]{1,64}$/.test(name))).size).toBe(ids.length);
  expect(before[0]).toBe('shop_get_p0_id');
  expect((await names({ '/new': { get: { operationId: 'twin' } }, ...paths })).slice(1)).toEqual(
    before,
  );
});

test('check tells each preview, what was skipped, and where the config is wrong', async () => {
  const openapi = [
    document({
      '/a/{id}': { get: {}, patch: takes(object({ a: string })) },
      '/a': { post: takes(object({})) },
    }),
    save(
      'second.yaml',
      '\ufeffswagger: 2.0\r\npaths:\r\n  /b: { post: {}, delete: {}, get: { parameters: [{ name: x, in: nowhere }] } }\r\n',
    ),
  ];
  const { tools, warnings, faults } = await check({
    openapi,
    exclude: ['delete*'],
    operations: { typo: { readOnly: false } },
  });
  expect(tools.map(({ preview }) => preview)).toEqual([
    undefined,
    'live diff',
    'create',
    'unchecked',
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/get_b \(GET \/b\) was skipped, since its parameter x/),
  ]);
  expect(faults).toEqual(["apis.shop.operations.typo names none of the document's operations."]);
});

test("a $ref leaves the document's folder or host only where the config allows", async () => {
  save('api/parts/near.yaml', 'properties: { a: { $ref: "#/x" } }\nx: { type: string }');
  save('api-private/far.json', object({}));
  symlinkSync(join(folder, 'api-private/far.json'), join(folder, 'api/link.json'));
  const refs = [
    'parts/near.yaml',
    '../api-private/far.json',
    'link.json',
    `${api.url}/openapi.json`,
  ];
  const openapi = document(
    Object.fromEntries(refs.map(($ref, at) => [`/${at}`, { post: takes({ $ref }) }])),
  );
  const { tools, warnings } = await check({ openapi });
  expect(tools.map(({ name }) => name)).toEqual(['shop_post_0']);
  expect(warnings).toEqual(Array(3).fill(expect.stringContaining('not in allowRefs')));
  expect(api.requests.map(({ url }) => url)).not.toContain('/openapi.json');
  expect((await check({ openapi, allowRefs: ['api-private', api.url] })).tools).toHaveLength(4);
});

const bomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`);
test.each([
  ['aliases expand', ['openapi: 3.0.0', 'a0: &a0 [x]', ...bomb].join('\n')],
  ['not valid JSON or YAML', `openapi: 3.0.0\nx: ${'['.repeat(5000)}`],
  ['not valid JSON or YAML (line 1', '{"openapi": "3.0.0", "paths": {'],
  ['no JSON or YAML mapping', ''],
  ['over the limit of 100000 bytes', ' '.repeat(100_001)],
])('a document is refused, saying "%s"', async (reason, text) => {
  const { faults } = await check(
    { openapi: save('bad.yaml', text) },
    { limits: { openapiDocument: '100kB' } },
  );
  expect(faults).toEqual([expect.stringContaining(reason)]);
});

test('a bound holds even if it is written as text', async () => {
  const schema = { type: 'string', maxLength: '80', minLength: 2, minimum: '', maximum: 'a lot' };
  const file = document({ '/a': { get: { parameters: [{ name: 'q', in: 'query', schema }] } } });
  const { tools } = toolsOfOpenApi('a', [await loadOpenApi(file, { folder, maxBytes: 2 ** 26 })]);
  expect((tools[0] as any).input.properties.q).toEqual({
    type: 'string',
    minLength: 2,
    maxLength: 80,
  });
});

test('schemas that fan out, or nest without end, give tools of bounded size', async () => {
  const level = (n: number) =>
    object(Object.fromEntries([...'abcdefghij'].map((key) => [key, ref(`S${(n + 1) % 30}`)])));
  const schemas = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`S${n}`, level(n)]));
  const text = JSON.stringify({
    openapi: '3.0.0',
    paths: { '/a': { post: takes(ref('S0')), put: takes({ deep: 1 }) } },
    components: { schemas },
  });
  const deep = text.replace('{"deep":1}', `${'{"allOf":['.repeat(50_000)}{}${']}'.repeat(50_000)}`);
  const { tools } = toolsOfOpenApi('a', [
    await loadOpenApi(save('deep.json', deep), { folder, maxBytes: 2 ** 26 }),
  ]);
  expect(tools.map(({ input }: any) => JSON.stringify(input).length < 100_000)).toEqual([
    true,
    true,
  ]);
});
