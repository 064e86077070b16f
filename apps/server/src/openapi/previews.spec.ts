import type { Agent } from '../fixtures/gateway.fixture';
import { gives, integer, object, ref, string, takes, withShop } from './shop-api.fixture';

const pin = { type: 'string', writeOnly: true };
const force = { parameters: [{ name: 'force', in: 'query', schema: { type: 'boolean' } }] };
const Item = object({
  id: { type: 'integer', readOnly: true },
  name: string,
  note: string,
  size: object({ w: integer, h: integer }),
  owner: object({ id: integer, login: string }),
  shelf: object({ id: integer, number: integer }),
  view_count: integer,
  updated_at: string,
});
const edit = object({
  name: { ...string, default: 'x' },
  note: string,
  size: object({}),
  owner: string,
  shelf: integer,
  notify: {},
  pin,
});
const route = (name: string, writes: object, schema: object = ref('Item')) => ({
  [`/${name}/{id}`]: { get: { operationId: `get_${name}`, ...gives(schema) }, ...writes },
});
const paths = {
  '/items': { post: { operationId: 'create', ...force, ...takes(edit) } },
  ...route('items', {
    patch: { operationId: 'patch', ...force, ...takes(edit) },
    put: {
      operationId: 'put',
      ...takes(
        object(
          { id: { readOnly: true }, name: string, note: string, owner_id: integer },
          { required: ['name'] },
        ),
      ),
    },
    delete: { operationId: 'delete', ...force },
  }),
  ...route('merged', {
    patch: { operationId: 'merge', ...takes(object({}), 'application/merge-patch+json') },
    put: { operationId: 'partial', ...takes(edit) },
  }),
  ...route(
    'listed',
    {
      patch: {
        operationId: 'instruct',
        ...takes({ type: 'array' }, 'application/json-patch+json'),
      },
    },
    object({ name: string, pin }),
  ),
  ...route('users', { put: { operationId: 'putUser', ...takes(object({ name: string, pin })) } }),
  '/items/{id}/move': { post: { operationId: 'move', ...takes(object({ to: integer })) } },
  '/echo/deploy': {
    post: {
      operationId: 'deploy',
      parameters: [
        ...force.parameters,
        { name: 'key', in: 'query', schema: { format: 'password' } },
      ],
      ...takes(object({ ref: string })),
    },
  },
};
const operations = {
  partial: { put: 'merge' as const },
  move: { read: 'get_items', fields: { to: 'shelf.number' }, guardFields: ['name'] },
};
const { api, gateway } = withShop(
  { openapi: '3.1.0', paths, components: { schemas: { Item } } },
  { operations },
);
let agent: Agent;
let count = 0;
beforeAll(async () => void (agent = await gateway.agent()));

function stored(kind = 'items') {
  const id = String(++count);
  const record: any = {
    id: count,
    name: 'Rake',
    note: 'old',
    size: { w: 1, h: 2 },
    owner: { id: 5, login: 'ann' },
    shelf: { id: 8, number: 3 },
    view_count: 1,
    updated_at: 'then',
  };
  api.records.set(`/${kind}/${id}`, record);
  return { id, record };
}
const propose = async (tool: string, args: object) =>
  gateway.change((await agent.propose(`shop_${tool}`, args)).id);
const fields = ({ diff }: any) =>
  Object.fromEntries(
    diff.changedFields.map((it: any) => [
      it.fieldName,
      [it.oldValueUnknown ? '?' : it.oldValue, it.newValue],
    ]),
  );
const verified = { status: 'Applied', outcome: { verified: true, differences: [] } };

test('a PATCH shows and sends only what it is given, with no default', async () => {
  const { id, record } = stored();
  const change = await propose('patch', { id, force: true, body: { note: 'new' } });
  expect(fields(change)).toEqual({
    note: ['old', 'new'],
    _parameters: [undefined, { force: true }],
  });
  record.name = 'Hoe';
  expect(await gateway.approve(change)).toMatchObject(verified);
  expect(api.lastWrite).toMatchObject({ url: `/items/${id}?force=true`, body: '{"note":"new"}' });
  expect(
    JSON.stringify(
      (await agent.rpc('tools/list')).result.tools.find(({ name }: any) => name === 'shop_patch'),
    ),
  ).not.toContain('"default"');
});

test('an old value is in the form of the write where that is safe, and is else unknown', async () => {
  const change = await propose('patch', {
    id: stored().id,
    body: { owner: 'bo', shelf: 4, notify: true },
  });
  expect(fields(change)).toEqual({ owner: ['ann', 'bo'], shelf: ['?', 4], notify: ['?', true] });
});

test('a writeOnly field is sent, and is nowhere to be seen', async () => {
  const done = await gateway.approve(
    await propose('patch', { id: stored().id, body: { pin: 'sesame-1' } }),
  );
  expect(api.lastWrite.body).toBe('{"pin":"sesame-1"}');
  expect(JSON.stringify(done) + (await gateway.dump())).not.toContain('sesame-1');
});

test('a replacing PUT is rebuilt from the fresh read, in its own form', async () => {
  const { id, record } = stored();
  const change = await propose('put', { id, body: { note: 'new' } });
  expect(fields(change)).toEqual({ note: ['old', 'new'] });
  Object.assign(record, { name: 'Hoe', undocumented: 9007199254740993n });
  api.effect = (old) => ({ ...old, note: 'new' });
  expect(await gateway.approve(change)).toMatchObject(verified);
  expect(api.lastWrite.body).toBe(
    '{"name":"Hoe","note":"new","undocumented":9007199254740993,"owner_id":5}',
  );
});

test('a PUT creates a record that is not there, if it is given what is required', async () => {
  await expect(propose('put', { id: 'new', body: { note: 'a' } })).rejects.toThrow('body.name');
  expect((await propose('put', { id: 'new', body: { name: 'a' } })).diff.operation).toBe('CREATE');
});

test('a replacing PUT that would wipe a writeOnly field is refused', async () => {
  const { id } = stored('users');
  await expect(propose('putUser', { id, body: { name: 'a' } })).rejects.toThrow(/body\.pin.*wiped/);
  expect((await propose('putUser', { id, body: { name: 'a', pin: '1234' } })).status).toBe(
    'PendingApproval',
  );
});

test('a PUT that the config says merges sends what it is given, and a wipe is flagged', async () => {
  const { outcome } = await gateway.approve(
    await propose('partial', { id: stored('merged').id, body: { note: 'new' } }),
  );
  expect(api.lastWrite.body).toBe('{"note":"new"}');
  expect(outcome.differences.map((it: any) => it.fieldName)).toContain('name');
});

test('in a merge patch, objects merge and null removes', async () => {
  const change = await propose('merge', {
    id: stored('merged').id,
    body: { note: null, size: { w: 9 } },
  });
  expect(fields(change)).toEqual({ note: ['old', undefined], 'size.w': [1, 9] });
  api.effect = (record) => ({ ...record, note: null, size: { w: 9, h: 2 } });
  expect(await gateway.approve(change)).toMatchObject(verified);
  expect(api.lastWrite).toMatchObject({
    headers: { 'content-type': 'application/merge-patch+json' },
    body: '{"note":null,"size":{"w":9}}',
  });
});

test('a JSON Patch is shown by its effect, and sent as it is', async () => {
  const { id } = stored('listed');
  const body = [
    { op: 'test', path: '/size/w', value: 1 },
    { op: 'move', from: '/note', path: '/name' },
  ];
  const change = await propose('instruct', { id, body });
  expect(fields(change)).toEqual({ name: ['Rake', 'old'], note: ['old', undefined] });
  api.effect = ({ note, ...record }) => ({ ...record, name: note, updated_at: 'now' });
  expect(await gateway.approve(change)).toMatchObject(verified);
  expect(JSON.parse(api.lastWrite.body)).toEqual(body);
});

test('a JSON Patch must fit its record, and neither shows nor reads a secret', async () => {
  const { id } = stored('listed');
  await expect(propose('instruct', { id, body: [{ op: 'remove', path: '/no' }] })).rejects.toThrow(
    "doesn't fit",
  );
  await expect(
    propose('instruct', { id, body: [{ op: 'copy', from: '/pin', path: '/name' }] }),
  ).rejects.toThrow('secret');
  const change = await propose('instruct', {
    id,
    body: [{ op: 'replace', path: '/pin', value: 'sesame-2' }],
  });
  expect(JSON.stringify(change)).not.toContain('sesame-2');
});

test('a delete shows its parameters, and only a real edit makes it Stale', async () => {
  const [quiet, edited] = [stored(), stored()];
  const [first, second] = [
    await propose('delete', { id: quiet.id, force: true }),
    await propose('delete', { id: edited.id }),
  ];
  expect(first.diff).toMatchObject({
    operation: 'DELETE',
    entityType: 'Item',
    entityKey: 'Rake, with {"force":true}',
  });
  Object.assign(quiet.record, { view_count: 2, updated_at: 'now' });
  edited.record.note = 'keep';
  expect(await gateway.approve(first)).toMatchObject(verified);
  expect((await gateway.approve(second)).status).toBe('Stale');
});

test('a POST that creates is read back from its sibling GET', async () => {
  const change = await propose('create', {
    force: true,
    body: { name: 'Hoe', note: 'lost', notify: true },
  });
  expect(change.diff).toMatchObject({ operation: 'CREATE', entityKey: 'Hoe in /items' });
  api.effect = () => ({ id: 77, name: 'Hoe', note: '' });
  const { outcome } = await gateway.approve(change);
  expect(api.last.url).toBe('/items/77');
  expect(outcome).toMatchObject({
    differences: [{ fieldName: 'note' }],
    readBackError: "notify can't be read",
  });
});

test('any other POST shows the exact request, and that live state was not checked', async () => {
  const { diff, warnings } = await propose('deploy', {
    force: true,
    key: 'a b',
    body: { ref: 'main' },
  });
  expect(diff).toMatchObject({ operation: 'ACTION', beforeData: null });
  expect(JSON.stringify(warnings)).toMatch(/live/i);
  expect(diff.afterData).toEqual({
    method: 'POST',
    path: '/echo/deploy?force=true&key=%5Bsecret%5D',
    body: { ref: 'main' },
  });
});

test('the config can pair a read, map a field and set a guard', async () => {
  const { id, record } = stored();
  const change = await propose('move', { id, body: { to: 4 } });
  expect(fields(change)).toEqual({ to: [3, 4] });
  record.name = 'Hoe';
  expect((await gateway.approve(change)).status).toBe('Stale');
});

describe('an undo', () => {
  const undo = async (change: any) =>
    (await gateway.rest('POST', `/changes/${(await gateway.approve(change)).id}/undo`)).body;

  test.each([
    [
      'patch',
      'items',
      { note: 'new', owner: 'bob', size: { w: 9 } },
      { note: 'old', owner: 'ann', size: { w: 1, h: 2 } },
    ],
    ['put', 'items', { note: 'new' }, { name: 'Rake', note: 'old', owner_id: 5 }],
    ['merge', 'merged', { note: null }, { note: 'old' }],
  ])('of %s sends the old values, as the write spells them', async (tool, kind, body, sent) => {
    const { id } = stored(kind);
    const inverse = await undo(await propose(tool, { id, body }));
    expect(inverse.detail).toBeUndefined();
    expect((await gateway.approve(inverse)).status).toBe('Applied');
    expect(JSON.parse(api.lastWrite.body)).toEqual(sent);
  });

  test('of a JSON Patch is a JSON Patch', async () => {
    const { id, record } = stored('listed');
    const body = [
      { op: 'replace', path: '/name', value: 'Hoe' },
      { op: 'add', path: '/a~1b', value: 1 },
    ];
    api.effect = () => ({ ...record, name: 'Hoe', 'a/b': 1 });
    await gateway.approve(await undo(await propose('instruct', { id, body })));
    expect(JSON.parse(api.lastWrite.body)).toEqual([
      { op: 'replace', path: '/name', value: 'Rake' },
      { op: 'remove', path: '/a~1b' },
    ]);
  });

  test('of a POST, or of a PUT that made its record, is the DELETE at that record', async () => {
    for (const [tool, args, url] of [
      ['create', { body: { name: 'To undo' } }, '/items/77'],
      ['put', { id: 'fresh', body: { name: 'To undo' } }, '/items/fresh'],
    ] as const) {
      await gateway.approve(await undo(await propose(tool, args)));
      expect(api.lastWrite).toMatchObject({ method: 'DELETE', url });
    }
  });

  test("says why there is none where an old value couldn't be read", async () => {
    api.effect = (record) => record;
    const { detail } = await undo(
      await propose('patch', { id: stored().id, body: { notify: true } }),
    );
    expect(detail).toMatch("The old value of notify isn't known");
  });
});
