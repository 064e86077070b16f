import { changed, named, withKinds } from './kinds.fixture';
import { gives, integer, object, string, takes } from './shop-api.fixture';

const { api, gateway, agent, propose, refusal } = withKinds(
  {
    either: [named({ to: { oneOf: [string, object({ id: string })] } })],
    built: [named({ constructor: string, toString: string })],
    wide: [object(Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`f${n}`, string])))],
    members: [named({ login: string, used: integer, last_login: string })],
    pods: [object({ metadata: object({ labels: string }), spec: object({ image: string }) })],
    coded: [object({ code: integer, timestamp: string, data: object({ userId: string }) })],
    jobs: [object({ status: string, timestamp: string, data: object({ input: string }) })],
  },
  {
    paths: {
      '/open/{id}/cancel': {
        post: { operationId: 'cancel', ...takes(named({})), ...gives(named({}), 201) },
      },
    },
    operations: {
      patch_refs: { guardFields: ['owner.id'] },
      patch_notes: {
        guardFields: ['nmae'],
        fields: { nte: 'note' },
        lists: { tagz: 'union', note: 'union' },
      },
      cancel: { guardFields: ['name'] },
    },
  },
);

describe('an old value', () => {
  test.each([
    ['taxed', { tax: null }, { tax_id: 'FR9' }, ['tax_id', '?', 'FR9']],
    ['locked', { desk: { floor: 1 } }, { desk: { code: '7' } }, ['desk.code', '?', '7']],
    [
      'refs',
      { owner: { id: 'u-1', login: 'ann' } },
      { owner: '0b0e4c1e-1111-4222-8333-444455556666' },
      ['owner', 'u-1', expect.any(String)],
    ],
    [
      'ids',
      { tags: [{ id: 2 }, { id: 1 }] },
      { name: 'b', tag_ids: [1, 2] },
      ['name', undefined, 'b'],
    ],
    [
      'open',
      { meta: { owner: { id: 'u-1', role: 'x' } } },
      { meta: { owner: 'u-2' } },
      ['meta.owner', { id: 'u-1', role: 'x' }, 'u-2'],
    ],
    ['either', { to: { id: 'u-1' } }, { to: 'u-2' }, ['to', { id: 'u-1' }, 'u-2']],
    [
      'sinks',
      { type: 'http', to: { id: 'x', url: 'u' } },
      { type: 'http', to: { url: 'v' } },
      ['to.url', 'u', 'v'],
    ],
    ['built', { name: 'a' }, { name: 'b' }, ['name', 'a', 'b']],
    ['wide', { f7: 'a' }, { f7: 'b' }, ['f7', 'a', 'b']],
  ])('in %s %j, given %j, is shown as %j', async (kind, record, body, field) => {
    expect(changed(await propose(`patch_${kind}`, record, body))).toEqual([field]);
  });

  test('is unknown if the read answers with no body', async () => {
    api.next = { status: 204 };
    expect(changed(await propose('patch_blind', {}, { name: 'b' }))).toEqual([['name', '?', 'b']]);
  });
});

test('a read-only field is watched by a delete, and is refused in a write that would alter it', async () => {
  const record = { name: 'a', state: 'draft' };
  const change = await propose('delete_open', record);
  record.state = 'paid';
  expect((await gateway.approve(change)).status).toBe('Stale');
  expect(await refusal('patch_open', record, { state: 'x' })).toBe(
    'state is read-only, so leave it out.',
  );
});

test('a read-only field is refused inside an object too, but for the id that refers to one', async () => {
  const record = { gift: { id: 'l1', total: '9' } };
  expect(await refusal('patch_orders', record, { gift: { total: '0' } })).toBe(
    'gift.total is read-only, so leave it out.',
  );
  expect(changed(await propose('patch_orders', record, { gift: { id: 'l2' } }))).toEqual([
    ['gift.id', 'l1', 'l2'],
  ]);
});

test.each([
  ['members', { login: 'ann' }, { login: 'bo' }, 'Stale'],
  ['members', { used: 1 }, { used: 2 }, 'Stale'],
  ['members', { last_login: 'then' }, { last_login: 'now' }, 'Applied'],
  ['pods', { metadata: { labels: 'a' }, spec: {} }, { metadata: { labels: 'b' } }, 'Stale'],
  ['coded', { timestamp: 'then', data: { userId: 'u' } }, { timestamp: 'now' }, 'Applied'],
  ['jobs', { status: 'ok', timestamp: 'then', data: {} }, { timestamp: 'now' }, 'Applied'],
  ['jobs', { status: 'idle', data: { input: 'a' } }, { status: 'running' }, 'Stale'],
])('a delete in %s of %j, which has become %j, ends %s', async (kind, record, edit, status) => {
  const change = await propose(`delete_${kind}`, record);
  Object.assign(record, edit);
  expect((await gateway.approve(change)).status).toBe(status);
});

test('a guard inside a reference watches the reference', async () => {
  const record = { name: 'a', owner: { id: 'u-1' } };
  const change = await propose('patch_refs', record, { name: 'b' });
  record.owner = { id: 'u-2' };
  expect((await gateway.approve(change)).status).toBe('Stale');
});

test('a side effect on a field whose name is the plural of the written one is flagged', async () => {
  const change = await propose('patch_notes', { note: 'a', notes: 'b' }, { note: 'c' });
  api.effect = () => ({ note: 'c', notes: '' });
  expect((await gateway.approve(change)).outcome.differences).toMatchObject([
    { fieldName: 'notes' },
  ]);
});

test('a POST that makes a record at its own path is read back from there, and not from its reply', async () => {
  const change = await agent().propose('shop_post_notes', { id: 'new', body: { name: 'b' } });
  api.handle = (method, path) => {
    if (method !== 'POST') return undefined;
    api.records.set(path, { name: 'b' });
    return { status: 201, body: { name: 'a receipt' } };
  };
  expect(await gateway.approve(change)).toMatchObject({
    diff: { operation: 'CREATE' },
    outcome: { verified: true },
  });
});

test('a POST to a path that ends in a verb is an action, even if it answers 201', async () => {
  const { diff } = await agent().propose('shop_cancel', { id: '1', body: { name: 'b' } });
  expect(diff.operation).toBe('ACTION');
});

test('a correction that can have no effect is warned of', () => {
  const log = JSON.stringify(gateway.logged);
  expect(log).toContain('operations.patch_notes: the document shows no field nmae in its record.');
  expect(log).toContain('operations.patch_notes: the document shows no field nte in its body.');
  expect(log).toContain('the document shows no field tagz, which lists names.');
  expect(log).toContain("the document doesn't show note as an array, which lists takes it for.");
  expect(log).toContain('operations.cancel: it reads no record, so guardFields guards nothing.');
  expect(log).not.toContain('operations.patch_refs');
});
