import type { Agent } from '../fixtures/gateway.fixture';
import { gives, integer, object, ref, string, takes, withShop } from './shop-api.fixture';

const list = (items: object) => ({ type: 'array', items });
const readOnly = { ...string, readOnly: true };
const named = (more: object, rest = {}) => object({ name: string, ...more }, rest);
const withId = object({ id: integer });
const branch = (type: string, field: string) =>
  object({ type: { enum: [type] }, [field]: string }, { required: ['type', field] });
const method = { oneOf: [branch('card', 'number'), branch('bank', 'iban')] };
const labels = { type: 'object', additionalProperties: string };

/** What is read, and what is written if that differs. */
const KINDS: Record<string, [object | undefined, object?]> = {
  open: [named({ id: readOnly, state: readOnly, meta: { type: 'object' }, labels })],
  hooks: [named({ targets: list(object({ url: string, password: string })) })],
  refs: [
    named({ owner: object({ id: string, login: string }), shelf: object({ url: string }) }),
    named({ owner: { ...string, format: 'uuid' }, shelf: { ...string, format: 'uri' } }),
  ],
  ids: [
    named({ tags: list(withId), categories: list(withId) }),
    named({ tag_ids: list(integer), categoryIds: list(integer) }),
  ],
  taxed: [named({ tax: integer }), named({ tax: integer, tax_id: string })],
  nested: [
    named({ desk: object({ id: integer, floor: integer, team: withId }) }),
    named({ desk: object({ floor: integer, team_id: integer }, { required: ['floor'] }) }),
  ],
  locked: [
    named({ desk: object({ floor: integer }) }),
    named({ desk: object({ floor: integer, code: string }) }),
  ],
  paying: [named({ method })],
  notes: [named({ note: string, notes: string })],
  blind: [undefined, named({ email: string })],
  pets: [ref('Pet')],
  users: [
    named({}),
    named({ password_confirmation: string, newPassword1: string, secret_key: string }),
  ],
};
const fieldsParameter = { parameters: [{ name: 'fields', in: 'query', schema: string }] };
const paths = Object.fromEntries([
  ...Object.entries(KINDS).map(([kind, [read, written = read]]) => [
    `/${kind}/{id}`,
    {
      ...fieldsParameter,
      get: read ? gives(read) : {},
      ...Object.fromEntries(
        ['put', 'patch', 'post'].map((verb) => [
          verb,
          { operationId: `${verb}_${kind}`, ...takes(written!), responses: { 201: {} } },
        ]),
      ),
      delete: { operationId: `delete_${kind}` },
    },
  ]),
  [
    '/open/{id}/cancel',
    { post: { operationId: 'cancel', ...takes(named({})), ...gives(named({}), 201) } },
  ],
  ['/secrets/{id}', { put: { operationId: 'store', ...takes(named({ data: string })) } }],
]);
const schemas = {
  Pet: named({}, { discriminator: { propertyName: 'name' } }),
  Cat: { allOf: [ref('Pet'), object({ chip: { ...string, writeOnly: true } })] },
};
const operations = {
  put_nested: { guardFields: ['desk.id'] },
  patch_refs: { guardFields: ['owner.id'] },
  patch_notes: { guardFields: ['nmae'], fields: { nte: 'note' } },
  cancel: { guardFields: ['name'] },
};
const { api, gateway } = withShop(
  { openapi: '3.1.0', paths, components: { schemas } },
  { operations },
);
let agent: Agent;
let count = 0;
beforeAll(async () => void (agent = await gateway.agent()));

/** Stores a record for a tool such as `put_open`, and gives the tool's name and arguments. */
function on(tool: string, record: object, body?: object, more = {}) {
  const id = String(++count);
  api.records.set(`/${tool.split('_')[1]}/${id}`, record);
  return [`shop_${tool}`, { id, body, ...more }] as const;
}
const propose = async (...given: Parameters<typeof on>) =>
  gateway.change((await agent.propose(...on(...given))).id);
const refusal = async (...given: Parameters<typeof on>) =>
  (await agent.call(...on(...given))).content[0].text;
const changed = ({ diff }: any) =>
  diff.changedFields.map((it: any) => [
    it.fieldName,
    it.oldValueUnknown ? '?' : it.oldValue,
    it.newValue,
  ]);
async function sent(change: any) {
  expect((await gateway.approve(change)).status).toBe('Applied');
  return JSON.parse(api.lastWrite.body);
}
const desk = () => ({ id: 4, floor: 1, team: { id: 3 } });

describe('a replacing PUT', () => {
  test.each([
    [
      'keys of a free-form object that are named as read-only fields',
      'open',
      { id: 'x', meta: { id: 'crm-7', updated_at: 'then' } },
      { meta: { id: 'crm-7', updated_at: 'then' } },
    ],
    [
      'references, by the key that their format names',
      'refs',
      { owner: { id: 'u-1', login: 'ann' }, shelf: { url: 'http://shop/1', name: 'Top' } },
      { owner: 'u-1', shelf: 'http://shop/1' },
    ],
    [
      'lists of ids',
      'ids',
      { tags: [{ id: 1 }, { id: 2 }], categories: [] },
      { tag_ids: [1, 2], categoryIds: [] },
    ],
    [
      'a nested object in its own form',
      'nested',
      { desk: desk() },
      { desk: { floor: 1, team_id: 3 } },
    ],
  ])('sends back %s', async (_, kind, record, kept) => {
    const change = await propose(`put_${kind}`, { name: 'a', ...record }, { name: 'b' });
    expect(changed(change)).toEqual([['name', 'a', 'b']]);
    expect(await sent(change)).toEqual({ name: 'b', ...kept });
  });

  test.each([
    ['hooks', { targets: [{ url: 'u' }] }, 'body.targets.password'],
    ['hooks', { targets: [{ url: 'u', password: '****' }] }, 'body.targets.password'],
    ['taxed', { tax: null }, 'body.tax_id'],
    ['locked', { desk: { floor: 1 } }, 'body.desk.code'],
    ['notes', { client_secret: '****' }, 'body.client_secret'],
  ])('of %s %j is refused, since it would wipe %s', async (kind, record, lost) => {
    expect(await refusal(`put_${kind}`, { name: 'a', ...record }, { name: 'b' })).toContain(
      `no read shows ${lost}, so it would be wiped`,
    );
  });

  test('is not built from a reply that shows none of its fields', async () => {
    const record = { data: { name: 'a', email: 'e' }, success: true };
    expect(await refusal('put_blind', record, { name: 'b' })).toContain('no read shows body.email');
    const whole = { name: 'b', email: 'e' };
    const change = await propose('put_blind', record, whole);
    expect(change.diff.operation).toBe('UPDATE');
    expect(await sent(change)).toEqual(whole);
  });

  test('is refused if it would round a decimal that it was not asked to touch', async () => {
    const putOver = async (numeral: string) => {
      api.next = { text: `{"name":"a","meta":{"sum":${numeral}}}` };
      return refusal('put_open', {}, { name: 'b' });
    };
    expect(await putOver('1234567890.123456789012')).toContain('meta has more digits');
    for (const exact of ['10.000000000000000000', '0.10000000000000001'])
      expect(await putOver(exact)).not.toContain('more digits');
  });

  test('reads the whole record, even if the call narrows its own reply', async () => {
    await propose('put_notes', { name: 'a' }, { name: 'b' }, { fields: 'name' });
    expect(api.last.url).toBe(`/notes/${count}`);
  });

  test('takes part of an object, whatever that requires, and still guards the rest', async () => {
    const record = { name: 'a', desk: desk() };
    const change = await propose('put_nested', record, { desk: { team_id: 9 } });
    expect(changed(change)).toEqual([['desk.team_id', 3, 9]]);
    record.desk.id = 5;
    expect((await gateway.approve(change)).status).toBe('Stale');
  });

  test('takes a map whole, so that a key can be removed, and its undo removes one too', async () => {
    const record = { name: 'a', labels: { env: 'prod', team: 'x' } };
    const change = await propose('put_open', record, { labels: { env: 'prod', tier: '1' } });
    expect(changed(change)).toEqual([
      ['labels.tier', undefined, '1'],
      ['labels.team', 'x', undefined],
    ]);
    expect((await sent(change)).labels).toEqual({ env: 'prod', tier: '1' });
    expect(await sent((await gateway.rest('POST', `/changes/${change.id}/undo`)).body)).toEqual(
      record,
    );
  });

  test("drops the old branch's fields when it takes another, and asks for the new one's", async () => {
    const record = { name: 'a', method: { type: 'card', number: '42' } };
    const bank = { type: 'bank', iban: 'DE1' };
    expect((await sent(await propose('put_paying', record, { method: bank }))).method).toEqual(
      bank,
    );
    expect(await refusal('put_paying', record, { method: { type: 'bank' } })).toContain(
      'body.method.iban',
    );
  });
});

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
  ])('in %s %j, given %j, is shown as %j', async (kind, record, body, field) => {
    expect(changed(await propose(`patch_${kind}`, record, body))).toEqual([field]);
  });

  test('is unknown if the read answers with no body', async () => {
    api.next = { status: 204 };
    expect(changed(await propose('patch_blind', {}, { name: 'b' }))).toEqual([['name', '?', 'b']]);
  });
});

test.each([
  ['patch_users', {}, { password_confirmation: 'hush', newPassword1: 'hush', secret_key: 'hush' }],
  ['patch_pets', { name: 'cat' }, { chip: 'hush' }],
  ['patch_open', { meta: {} }, { meta: { secret: 'hush' } }],
  ['delete_blind', { name: 'a', password: 'hush', more: { clientSecret: 'hush' } }, undefined],
  ['store', {}, { data: 'hush' }],
])('%s masks the secrets in %j and %j', async (tool, record, body) => {
  const change = await gateway.approve(await propose(tool, record, body));
  const shown = JSON.stringify([change, (await gateway.rest('GET', '/audit?limit=20')).body]);
  expect(shown).toContain('[secret]');
  expect(shown).not.toContain('hush');
  expect(api.lastWrite.body).toBe(body ? JSON.stringify(body) : '');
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
  const change = await agent.propose('shop_post_notes', { id: 'new', body: { name: 'b' } });
  api.next = { status: 201, body: { name: 'a receipt' } };
  api.records.set('/notes/new', { name: 'b' });
  expect(await gateway.approve(change)).toMatchObject({
    diff: { operation: 'CREATE' },
    outcome: { verified: true },
  });
});

test('a POST of a verb is an action, even if it answers 201', async () => {
  const { diff } = await agent.propose('shop_cancel', { id: '1', body: { name: 'b' } });
  expect(diff.operation).toBe('ACTION');
});

test('a correction that can have no effect is warned of', () => {
  const log = JSON.stringify(gateway.logged);
  expect(log).toContain('operations.patch_notes: the document shows no field nmae in its record.');
  expect(log).toContain('operations.patch_notes: the document shows no field nte in its body.');
  expect(log).toContain('operations.cancel: it reads no record, so guardFields guards nothing.');
  expect(log).not.toContain('operations.put_nested');
});
