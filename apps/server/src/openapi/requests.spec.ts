import type { Agent } from '../fixtures/gateway.fixture';
import { gives, integer, object, ref, string, takes, withShop } from './shop-api.fixture';

const list = [1, 2];
const map = { r: 1, g: 'a b' };
const STYLES: [string, string, boolean, unknown, string][] = [
  ['query', 'form', false, list, '?ids=1,2'],
  ['query', 'form', true, list, '?ids=1&ids=2'],
  ['query', 'form', false, ['a,b', 'c&d'], '?ids=a%2Cb,c%26d'],
  ['query', 'form', false, map, '?ids=r,1,g,a%20b'],
  ['query', 'form', true, map, '?r=1&g=a%20b'],
  ['query', 'spaceDelimited', false, list, '?ids=1%202'],
  ['query', 'pipeDelimited', false, list, '?ids=1%7C2'],
  ['query', 'deepObject', true, map, '?ids%5Br%5D=1&ids%5Bg%5D=a%20b'],
  ['path', 'simple', false, list, '/1,2'],
  ['path', 'simple', true, map, '/r=1,g=a%20b'],
  ['path', 'label', false, list, '/.1,2'],
  ['path', 'label', true, list, '/.1.2'],
  ['path', 'matrix', false, list, '/;ids=1,2'],
  ['path', 'matrix', true, list, '/;ids=1;ids=2'],
  ['path', 'matrix', true, map, '/;r=1;g=a%20b'],
  ['header', 'simple', true, map, 'r=1,g=a b'],
  ['cookie', 'form', false, list, 'ids=1,2'],
];
const post = (operationId: string, rest: object) => ({
  [`/echo/${operationId}`]: { post: { operationId, ...rest } },
});
const int64 = { type: 'integer', format: 'int64' };
const paths = {
  ...Object.fromEntries(
    STYLES.map(([place, style, explode], at) => [
      `/echo${at}${place === 'path' ? '/{ids}' : ''}`,
      {
        get: {
          operationId: `style${at}`,
          parameters: [{ name: 'ids', in: place, style, explode, schema: {} }],
        },
      },
    ]),
  ),
  ...post('tree', takes(ref('Node'))),
  ...post(
    'allOf',
    takes({
      allOf: [
        object({ a: string, id: { readOnly: true } }, { required: ['a', 'id'] }),
        object({ b: string }, { required: ['b'] }),
      ],
    }),
  ),
  ...post('nullable', takes(object({ size: { type: 'string', enum: ['S'], nullable: true } }))),
  ...post('list', takes({ type: 'array', items: int64 })),
  ...post('text', takes(string, 'text/plain')),
  ...post('string', takes(string)),
  ...post('form', takes(object({ a: string }), 'application/x-www-form-urlencoded')),
  ...post(
    'upload',
    takes(object({ file: { type: 'string', format: 'binary' } }), 'multipart/form-data'),
  ),
  ...post('search', takes(object({ q: string }))),
  ...post('broken', takes(ref('Nowhere'))),
  '/echo/send': { get: { operationId: 'send' } },
  '/echo/{id}': {
    get: {
      operationId: 'get',
      ...gives(object({ id: string }, { required: ['id'] })),
      parameters: [
        { name: 'page', in: 'query', schema: integer },
        ...['X-Key', 'X-User-Id', 'Authorization', 'X-Note'].map((name) => ({
          name,
          in: 'header',
          schema: string,
        })),
      ],
    },
    post: {
      operationId: 'ids',
      parameters: ['path', 'query'].map((place) => ({ name: 'id', in: place, schema: string })),
      ...takes(object({ id: string })),
      ...gives(string),
    },
  },
};
const Node = object({ name: string, children: { type: 'array', items: ref('Node') } });
const operations = { search: { readOnly: true }, send: { readOnly: false } };
const { api, gateway } = withShop(
  { openapi: '3.0.3', paths, components: { schemas: { Node } } },
  { auth: { headers: { 'X-Key': 'the-key-1234' } }, operations },
);
let agent: Agent;
beforeAll(async () => void (agent = await gateway.agent()));

async function sent(tool: string, args: object) {
  expect((await gateway.approve(await agent.propose(`shop_${tool}`, args))).status).toBe('Applied');
  return api.last;
}
const refusal = (tool: string, args: object) =>
  agent
    .call(`shop_${tool}`, args)
    .then(({ isError, content }) => isError && content[0].text, String);
const schemaOf = async (tool: string) =>
  (await agent.rpc('tools/list')).result.tools.find(({ name }: any) => name === `shop_${tool}`)
    .inputSchema;

test.each(STYLES.map((row, at) => [...row, at] as const))(
  'a %s parameter of style %s, explode %s, sends %j as %s',
  async (place, _, __, ids, expected, at) => {
    await agent.call(`shop_style${at}`, { ids });
    const { url, headers } = api.last;
    expect(
      place === 'header'
        ? headers.ids
        : place === 'cookie'
          ? headers.cookie
          : url.replace(`/echo${at}`, ''),
    ).toBe(expected);
  },
);

test('a schema that contains itself is cut, and deeper arguments still pass', async () => {
  const body = Array.from({ length: 20 }).reduce((child) => ({ children: [child] }), {
    name: 'leaf',
  });
  expect(JSON.stringify(await schemaOf('tree'))).not.toContain('$ref');
  expect(JSON.parse((await sent('tree', { body })).body)).toEqual(body);
});

test('allOf gives the properties and the required of all its parts, less what is read-only', async () => {
  expect((await schemaOf('allOf')).properties.body).toEqual(
    object({ a: string, b: string }, { required: expect.arrayContaining(['a', 'b']) }),
  );
  expect(await refusal('allOf', { body: { b: '' } })).toContain("required property 'a'");
  expect((await sent('allOf', { body: { a: '', b: '' } })).body).toBe('{"a":"","b":""}');
});

test('a nullable enum accepts null, and nothing else beyond its values', async () => {
  expect((await sent('nullable', { body: { size: null } })).body).toBe('{"size":null}');
  expect(await refusal('nullable', { body: { size: 'M' } })).toContain('body.size');
});

test('an id in the path, the query and the body each arrives in its place', async () => {
  expect(await sent('ids', { id: 'p', query_id: 'q', body: { id: 'b' } })).toMatchObject({
    url: '/echo/p?id=q',
    body: '{"id":"b"}',
  });
});

test.each([
  ['list', [1, '9007199254740993'], 'application/json', '[1,9007199254740993]'],
  ['string', 'a "b"', 'application/json', '"a \\"b\\""'],
  ['text', 'a "b"', 'text/plain', 'a "b"'],
  ['form', { a: 'x&y=z', n: [1, 2] }, 'application/x-www-form-urlencoded', 'a=x%26y%3Dz&n=1&n=2'],
])('the body of %s is sent in its own encoding', async (tool, given, type, body) => {
  expect(await sent(tool, { body: given })).toMatchObject({
    headers: { 'content-type': type },
    body,
  });
});

test('a field that a form would drop is refused when it is proposed', async () => {
  expect(await refusal('form', { body: { a: 'x', tags: [] } })).toContain('body.tags is empty');
});

test('a multipart body holds its fields and its files', async () => {
  const { headers, body } = await sent('upload', { body: { 'a"b': 'é', file: 'one\r\n--two' } });
  const form = await new Response(body, {
    headers: { 'content-type': headers['content-type']! },
  }).formData();
  expect(form.get('a"b')).toBe('é');
  expect(await (form.get('file') as File).text()).toBe('one\r\n--two');
});

test.each([
  ['a/b', 'a%2Fb'],
  ['a?x=1', 'a%3Fx%3D1'],
  ['50%', '50%25'],
])('the path value %s is one segment', async (id, segment) => {
  await agent.call('shop_get', { id });
  expect(api.last.url).toBe(`/echo/${segment}`);
});

test.each(['.', '..', ''])(
  'the path value %j is refused, for a write when it is proposed',
  async (id) => {
    for (const tool of ['get', 'ids'])
      expect(await refusal(tool, { id })).toContain('part of an address');
  },
);

test("the gateway's headers are no arguments, and another's value stays one line", async () => {
  expect(Object.keys((await schemaOf('get')).properties)).toEqual([
    'id',
    'page',
    'X-Note',
    '_fields',
  ]);
  expect(await refusal('get', { id: '1', 'X-Key': 'mine' })).toContain('X-Key');
  expect(await refusal('get', { id: '1', 'X-Note': 'a\r\nb' })).toContain('one line');
});

test("a reply that doesn't fit its schema is passed on, with its digits", async () => {
  api.next = { body: { other: 9007199254740993n } };
  expect((await agent.call('shop_get', { id: '1' })).content[0].text).toBe(
    '{"other":9007199254740993}',
  );
  const change = await agent.propose('shop_ids', { id: 'odd' });
  api.next = { body: [1] };
  expect(await gateway.approve(change)).toMatchObject({
    status: 'Applied',
    outcome: { result: [1] },
  });
});

test('a paged reply gives the arguments of the next page, and _fields narrows it', async () => {
  const link = '<http://x/echo/1?page=1>; rel="prev", <http://x/echo/1?page=3>; rel="next"';
  api.next = { headers: { link }, body: [{ id: 1, text: 'long', by: { name: 'a', bio: 'long' } }] };
  const args = { id: '1', page: 2, _fields: ['id', 'by.name'] };
  expect((await agent.call('shop_get', args)).structuredContent).toEqual({
    result: [{ id: 1, by: { name: 'a' } }],
    _nextPage: { ...args, page: 3 },
  });
  api.next = { body: { id: 1 } };
  expect(await refusal('get', { id: '1', _fields: ['ID'] })).toContain('It has id.');
});

test('the config can make a POST a read, and a GET a write', async () => {
  await agent.call('shop_search', { body: { q: 'a' } });
  expect(api.last).toMatchObject({ method: 'POST', body: '{"q":"a"}' });
  await agent.propose('shop_send', {});
  expect(api.last.url).toBe('/echo/search');
});

test("an operation that can't be expressed is left out, with its reason", async () => {
  expect(await agent.toolNames()).not.toContain('shop_broken');
  expect(gateway.logged.join()).toContain('#/components/schemas/Nowhere leads nowhere');
});
