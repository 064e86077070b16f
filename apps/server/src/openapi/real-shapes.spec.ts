import { MINUTE } from '@countersign/domain';
import { createHash } from 'node:crypto';
import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { type Agent, TestGateway } from '../fixtures/gateway.fixture';
import { gives, integer, object, ShopApi, string, takes, withShop } from './shop-api.fixture';

const TOKEN = 'the-token-of-the-shop';
const PNG = Buffer.from('89504e470d0a1a0a00fffe', 'hex');
const BASE64 = PNG.toString('base64');
const LONG = 'list-the-selected-repositories-for-an-organization-secret';
const binary = { type: 'string', format: 'binary' };
const query = (name: string, more = {}) => ({ name, in: 'query', schema: string, ...more });
const header = (name: string, value: string) => ({
  name,
  in: 'header',
  required: true,
  schema: { enum: [value] },
});
const echo = (id: string, method: string, node: object) => ({
  [`/echo/${id}`]: { [method]: { operationId: id, ...node } },
});
const token = { description: 'Authentication token. Requires scope: `chat`' };
const pet = object({
  id: { ...integer, readOnly: true },
  revision: { ...integer, readOnly: true },
  name: string,
});
const parts = object({
  photo: { contentMediaType: 'image/png' },
  scan: binary,
  meta: object({}),
  password: string,
});
const paths: Record<string, object> = {
  ...echo('raw', 'post', takes(binary, 'application/octet-stream')),
  ...echo('parts', 'post', {
    requestBody: {
      content: {
        'multipart/form-data': {
          schema: parts,
          encoding: { meta: { contentType: 'application/vnd.meta+json' } },
        },
      },
    },
  }),
  ...echo('untyped', 'post', takes({})),
  ...echo('chat', 'post', {
    parameters: [query('token', { ...token, required: true })],
    ...takes(
      object({ token: { ...string, ...token }, text: string }, { required: ['token'] }),
      'application/x-www-form-urlencoded',
    ),
  }),
  ...echo('get', 'get', {
    parameters: [
      query('before<'),
      query('before>'),
      query('path', { allowReserved: true }),
      query('cursor'),
      query('token', { description: 'The token to look up.' }),
    ],
  }),
  ...echo('versioned', 'get', {
    parameters: [header('Accept', 'application/vnd.v2+json'), header('X-Version', '2')],
  }),
  ...echo('linked', 'get', {
    parameters: [query('from')],
    responses: {
      200: {
        links: { more: { operationId: 'linked', parameters: { from: '$response.header.Resume' } } },
      },
    },
  }),
  ...echo(LONG, 'post', takes(object({ name: string }))),
  '/pets': { post: { operationId: 'add', ...takes(pet), responses: { 201: {} } } },
  '/pets/{id}': {
    parameters: [{ name: 'id', in: 'path', schema: integer }],
    get: { operationId: 'pet', ...gives(pet) },
    put: { operationId: 'put', ...takes(pet) },
    delete: { operationId: 'remove' },
  },
};
const { api, gateway } = withShop(
  { openapi: '3.1.0', paths },
  { auth: { headers: { Authorization: `Bearer ${TOKEN}` } } },
  { limits: { downstreamReply: '1mb' } },
);
let agent: Agent;
beforeAll(async () => void (agent = await gateway.agent()));
const applied = async (name: string, args: object) =>
  gateway.approve(await agent.propose(`shop_${name}`, args));
const read = (reply: ShopApi['next'], name = 'get') => (
  (api.next = reply),
  agent.call(`shop_${name}`)
);
const argumentsOf = async (name: string) =>
  (await agent.rpc('tools/list')).result.tools.find((it: any) => it.name === `shop_${name}`)
    .inputSchema.properties;

describe('a request', () => {
  test('holds the bytes of a file, and its diff says what the file is', async () => {
    const change = await applied('raw', { body: BASE64 });
    expect(api.lastBytes).toEqual(PNG);
    const sha256 = createHash('sha256').update(PNG).digest('hex');
    expect(change.diff.files).toEqual([
      {
        path: ['body'],
        name: 'body',
        type: 'application/octet-stream',
        size: 11,
        sha256,
        pictureType: 'image/png',
      },
    ]);
  });

  test('with damaged base64 is refused', async () => {
    await expect(applied('raw', { body: BASE64.slice(0, -3) })).rejects.toThrow(
      "isn't valid base64",
    );
  });

  test('gives each part its bytes, name and type, and stores no secret beside them', async () => {
    const body = {
      photo: BASE64,
      scan: `data:application/pdf;name=a%22%0A.pdf;base64,${BASE64}`,
      meta: { a: 1 },
      password: 'hunter22',
    };
    const change = await applied('parts', { body });
    const headers = { 'content-type': api.lastWrite.headers['content-type']! };
    const form = await new Response(new Uint8Array(api.lastBytes), { headers }).formData();
    const [photo, scan] = [form.get('photo'), form.get('scan')] as [File, File];
    expect([photo.name, photo.type, scan.name, scan.type]).toEqual([
      'photo',
      'image/png',
      'a"\n.pdf',
      'application/pdf',
    ]);
    expect(Buffer.from(await photo.arrayBuffer())).toEqual(PNG);
    expect(api.lastWrite.body).toContain('name="meta"\r\nContent-Type: application/vnd.meta+json');
    expect(change.diff.files.map((it: any) => it.path.join())).toEqual(['body,photo', 'body,scan']);
    const stored = await gateway.dump();
    for (const leak of ['hunter22', api.lastBytes.toString('base64')])
      expect(stored).not.toContain(leak);
  });

  test('with a JSON body of no type lists its types, and never sends an object as a string', async () => {
    expect((await argumentsOf('untyped')).body.anyOf[0]).toEqual({ type: 'object' });
    await expect(applied('untyped', { body: '{"a":1}' })).rejects.toThrow('Give the object');
    await applied('untyped', { body: { a: 1 } });
    expect(api.lastWrite.body).toBe('{"a":1}');
  });

  test('keeps the meaning of comparisons, and the reserved characters that are allowed and harmless', async () => {
    await agent.call('shop_get', { before_lt: '1', before_gt: '2', path: 'a/b:c&d=#' });
    expect(api.last.url).toBe('/echo/get?before%3C=1&before%3E=2&path=a/b:c%26d%3D%23');
  });

  test('has each required header that can have only one value', async () => {
    await agent.call('shop_versioned');
    expect(api.last.headers).toMatchObject({ accept: 'application/vnd.v2+json', 'x-version': '2' });
  });

  test("doesn't ask the agent for the API's own credential, but does for another token", async () => {
    const { token, body } = await argumentsOf('chat');
    expect([token, Object.keys(body.properties), body.required]).toEqual([undefined, ['text'], []]);
    expect(await argumentsOf('get')).toHaveProperty('token');
  });

  test.each([
    ['revision', 409],
    ['id', 400],
  ])('sends the read-only %s back once the API has asked for it', async (name, status) => {
    api.records.set('/pets/1', { id: 1, revision: 4, name: 'Rex' });
    api.handle = (method, _, body) =>
      method === 'PUT' && !body.includes(`"${name}"`)
        ? { status, body: { message: `${name} is required` } }
        : undefined;
    await applied('put', { id: 1, body: { name: 'Max' } });
    expect((await applied('put', { id: 1, body: { name: 'Moe' } })).status).toBe('Applied');
  });

  test.each([
    ['"1"', 400, undefined],
    ['W/"1"', 428, 'W/"1"'],
  ])('with the ETag %s works after a %d', async (etag, status, wanted) => {
    let name = 'Rex';
    api.handle = (method, _, body) => {
      if (method === 'GET') return { headers: { etag }, body: { name } };
      if (api.last.headers['if-match'] !== wanted)
        return { status, body: { errors: ['Conditional request headers'] } };
      ({ name } = JSON.parse(body));
      return { status: 204 };
    };
    expect((await applied('put', { id: 2, body: { name: 'Max' } })).status).toBe('Failed');
    expect((await applied('put', { id: 2, body: { name: 'Moe' } })).status).toBe('Applied');
  });
});

describe('a reply', () => {
  const file = (type: string, text: Buffer) => read({ headers: { 'content-type': type }, text });

  test('that is an image or another file becomes MCP content, unless it holds the credential', async () => {
    expect((await file('image/png', PNG)).content).toEqual([
      { type: 'image', mimeType: 'image/png', data: BASE64 },
    ]);
    expect((await file('application/pdf', PNG)).content).toMatchObject([
      { type: 'resource', resource: { mimeType: 'application/pdf', blob: BASE64 } },
    ]);
    const leaking = await file('application/pdf', Buffer.concat([PNG, Buffer.from(TOKEN)]));
    expect(leaking.content[0].text).toContain('withheld');
  });

  test.each([
    ['gzip', gzipSync],
    ['deflate', deflateSync],
    ['br', brotliCompressSync],
  ])('in %s is decoded, within the size limit', async (name, compress) => {
    const packed = (text: string) =>
      read({ headers: { 'content-encoding': name }, text: compress(text) });
    expect((await packed(`{"a":"${TOKEN}"}`)).structuredContent).toEqual({ a: '[secret]' });
    expect((await packed(' '.repeat(2e6))).content[0].text).toContain(
      'more than the gateway takes',
    );
  });

  test.each([
    ['get', { body: { response_metadata: { next_cursor: 'c2' } } }, { cursor: 'c2' }],
    ['get', { body: { '@odata.nextLink': '/echo/get?cursor=c2' } }, { cursor: 'c2' }],
    ['get', { body: [], headers: { 'x-next-cursor': 'c2' } }, { cursor: 'c2' }],
    ['get', { body: { next_cursor: '' } }, undefined],
    ['linked', { body: [], headers: { resume: 'c2' } }, { from: 'c2' }],
    ['linked', { body: [], headers: { resume: TOKEN } }, undefined],
  ])('of %s with %j leads to the page %j', async (name, reply, next) => {
    expect((await read(reply, name)).structuredContent._nextPage).toEqual(next);
  });

  test('passes on the paging headers that lead to no page by themselves', async () => {
    const { structuredContent } = await read({ body: [], headers: { 'x-total-count': '90' } });
    expect(structuredContent._paging).toEqual({ 'x-total-count': '90' });
  });

  test('of 201 with only a Location is read back, and a 410 after a delete means gone', async () => {
    api.records.set('/pets/9', { id: 9, name: 'Rex' });
    api.handle = (method) =>
      method === 'POST' ? { status: 201, headers: { location: `${api.url}/pets/9` } } : undefined;
    expect((await applied('add', { body: { name: 'Rex' } })).outcome.verified).toBe(true);
    expect(api.last.url).toBe('/pets/9');
    api.handle = (method) =>
      method === 'GET' && !api.records.has('/pets/9') ? { status: 410 } : undefined;
    expect((await applied('remove', { id: 9 })).outcome.verified).toBe(true);
  });

  test.each<Record<string, string>>([
    { 'retry-after': '0' },
    { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1000000001' },
  ])('of 403 with %j is tried again', async (headers) => {
    expect((await read({ status: 403, headers })).isError).toBeFalsy();
    api.next = { status: 403, headers };
    const { id, status } = await applied('untyped', { body: headers });
    expect(status).not.toBe('Failed');
    await gateway.pass(MINUTE);
    expect((await gateway.change(id)).status).toBe('Applied');
  });
});

test('a long name is listed with room for a prefix, and both names make the same change', async () => {
  const names = await agent.toolNames();
  expect(names.filter((it) => `mcp__countersign__${it}`.length > 64)).toEqual([]);
  const listed = names.find((it) => it.startsWith('shop_list-the'))!;
  for (const name of [listed, `shop_${LONG}`])
    expect((await agent.propose(name, { body: { name } })).toolName).toBe(`shop_${LONG}`);
  const steps = ['a', 'b'].map((name) => ({ name, tool: listed, arguments: { body: { name } } }));
  const plan = await agent.propose('propose_plan', { title: 'Two', steps });
  expect((await gateway.approve(plan)).status).toBe('Applied');
});

test('an operation with a server of its own is offered once the config allows that server', async () => {
  const uploads = await new ShopApi({}).start();
  const document = {
    openapi: '3.0.3',
    servers: [{ url: api.url }],
    paths: echo('upload', 'post', {
      servers: [{ url: uploads.url }],
      ...takes(binary, 'image/png'),
    }),
  };
  api.records.set('/uploads.json', document);
  const closed = { baseUrl: api.url, openapi: `${api.url}/uploads.json` };
  const other = await new TestGateway({
    config: { apis: { closed, open: { ...closed, allowServers: [uploads.url] } } },
  }).start();
  try {
    const uploader = await other.agent();
    expect(await uploader.toolNames()).not.toContain('closed_upload');
    expect(
      (await other.approve(await uploader.propose('open_upload', { body: BASE64 }))).status,
    ).toBe('Applied');
    expect(uploads.lastBytes).toEqual(PNG);
  } finally {
    await other.stop();
    uploads.stop();
  }
});
