import { changed, list, named, readOnly, withId, withKinds, writeOnly } from './kinds.fixture';
import { integer, object, ref, string } from './shop-api.fixture';

const branch = (type: string, field: string) =>
  object({ type: { enum: [type] }, [field]: string }, { required: ['type', field] });
const { api, gateway, propose, refusal, sent } = withKinds(
  {
    hooks: [named({ targets: list(object({ url: string, password: string })) })],
    nested: [
      named({ desk: object({ id: integer, floor: integer, team: withId }) }),
      named({ desk: object({ floor: integer, team_id: integer }, { required: ['floor'] }) }),
    ],
    paying: [named({ method: { oneOf: [branch('card', 'number'), branch('bank', 'iban')] } })],
    stores: [
      named({
        dbs: { type: 'object', additionalProperties: object({ url: string, pin: writeOnly }) },
      }),
    ],
    posts: [named({ tag: object({ _id: readOnly, label: string }) })],
    alerts: [ref('Alert')],
    groups: [ref('Group')],
    homes: [named({ posix: object({ gid: integer, home: string }) })],
    routes: [{ oneOf: [ref('Mail'), ref('Chat')] }],
    volumes: [named({ secret: object({ secretName: string }) })],
    animals: [
      {
        oneOf: [ref('Cat'), ref('Dog')],
        discriminator: { propertyName: 'kind', mapping: { cat: '#/components/schemas/Cat' } },
      },
    ],
  },
  {
    schemas: {
      Alert: named(
        { type: { enum: ['Mail', 'Chat'] } },
        { discriminator: { propertyName: 'type' } },
      ),
      Mail: { allOf: [ref('Alert'), object({ host: string, password: writeOnly })] },
      Group: { allOf: [ref('Alert'), object({ members: list(ref('Alert')) })] },
      Chat: { allOf: [ref('Alert'), object({ room: string })] },
      Cat: object({ kind: string, lives: integer }, { required: ['lives'] }),
      Dog: object({ kind: string, barks: string }, { required: ['barks'] }),
    },
    operations: { put_nested: { guardFields: ['desk.id'] } },
  },
);
const undo = async ({ id }: any) => (await gateway.rest('POST', `/changes/${id}/undo`)).body;
const desk = () => ({ id: 4, floor: 1, team: { id: 3 } });
const line = (id: string) => ({ id, sku: 'rake', total: '9' });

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
    [
      'undeclared fields that are named like clocks, but that no write sets',
      'notes',
      { active: true, login: 'ann', used: 5, modified: false, last_login: '2026-01-02T03:04:05Z' },
      { active: true, login: 'ann', used: 5, modified: false, last_login: '2026-01-02T03:04:05Z' },
    ],
    [
      'no undeclared field that each write sets',
      'notes',
      { updated_at: 'then', modified: '2026-01-02 03:04', updated: 1767323045, etag: 'x' },
      {},
    ],
    [
      'the ids of the records inside it, and none of their other read-only fields',
      'orders',
      { lines: [line('l1')], gift: line('l2') },
      { lines: [{ id: 'l1', sku: 'rake' }], gift: { id: 'l2', sku: 'rake' } },
    ],
    [
      "a field that branches share, as the record's own branch has it",
      'sinks',
      { type: 'http', to: { id: 'x', url: 'u' } },
      { type: 'http', to: { id: 'x', url: 'u' } },
    ],
    [
      'the id of an inner record, by another name',
      'posts',
      { tag: { _id: 't' } },
      { tag: { _id: 't' } },
    ],
    ["a subtype's fields", 'alerts', { type: 'Chat', room: 'r' }, { type: 'Chat', room: 'r' }],
    [
      "a listed subtype's fields",
      'routes',
      { type: 'Chat', room: 'r' },
      { type: 'Chat', room: 'r' },
    ],
    [
      'a field of another branch that the record has',
      'paying',
      { method: { type: 'card', number: '42', iban: 'DE1' } },
      { method: { type: 'card', number: '42', iban: 'DE1' } },
    ],
    ["a subtype's fields, in any letter case", 'routes', { type: 'chat' }, { type: 'chat' }],
    ['a record of the base type itself', 'alerts', { type: 'Alert' }, { type: 'Alert' }],
    [
      'the fields of another subtype inside a subtype',
      'groups',
      { type: 'Group', members: [{ type: 'Chat', room: 'r' }] },
      { type: 'Group', members: [{ type: 'Chat', room: 'r' }] },
    ],
    ['a flag that is named as a secret', 'notes', { secret: true }, { secret: true }],
    ['a record that has no `secret` inside it', 'volumes', {}, {}],
  ])('sends back %s', async (_, kind, record, kept) => {
    const change = await propose(`put_${kind}`, { name: 'a', ...record }, { name: 'b' });
    expect(changed(change)).toEqual([['name', 'a', 'b']]);
    expect(await sent(change)).toEqual({ name: 'b', ...kept });
  });

  test.each([
    ['hooks', { targets: [{ url: 'u' }] }, 'body.targets.password'],
    ['alerts', { type: 'mail', host: 'h' }, 'body.password'],
    ['routes', { type: 'Mail', host: 'h' }, 'body.password'],
  ])('of %s %j is refused, since it would wipe %s', async (kind, record, lost) => {
    expect(await refusal(`put_${kind}`, { name: 'a', ...record }, { name: 'b' })).toContain(
      `No read shows ${lost}, so it would be wiped`,
    );
  });

  test.each([
    ['taxed', { tax: null }, 'tax_id'],
    ['locked', { desk: { floor: 1 } }, 'desk.code'],
  ])('of %s %j warns that it may reset %s, which no read shows', async (kind, record, hidden) => {
    const { warnings } = await propose(`put_${kind}`, { name: 'a', ...record }, { name: 'b' });
    expect(warnings).toEqual([expect.stringContaining(`may reset them: ${hidden}.`)]);
  });

  test.each([
    ['open', { meta: { token: '********' } }, { name: 'b' }, 'body.meta.token'],
    ['notes', { client_secret: 'sk_…9f' }, { name: 'b' }, 'body.client_secret'],
    ['hooks', { targets: [{ password: '****' }] }, { name: 'b' }, 'body.targets.password'],
    ['hooks', { targets: [{ password: null }] }, { name: 'b' }, 'body.targets.password'],
  ])('of %s %j, given %j, sends no mask back as %s', async (kind, record, body, secret) => {
    expect(await refusal(`put_${kind}`, { name: 'a', ...record }, body)).toContain(
      `may be a mask, even if it is null, so give the real value of ${secret}.`,
    );
  });

  test("takes a list only with its items' secrets, and reads the rest of it back", async () => {
    const record = { name: 'a', targets: [{ url: 'u' }] };
    expect(await refusal('put_hooks', record, { targets: [{ url: 'v' }] })).toContain(
      'No read shows body.targets.password',
    );
    for (const [url, differences] of [
      ['v', []],
      ['w', [{ fieldName: 'targets' }]],
    ] as const) {
      const change = await propose('put_hooks', record, { targets: [{ url: 'v', password: 'p' }] });
      api.effect = () => ({ name: 'a', targets: [{ url }] });
      expect((await gateway.approve(change)).outcome).toMatchObject({
        verified: false,
        readBackError: "targets can't be read",
        differences,
      });
    }
  });

  test('takes a map only with the secrets of the entries that it keeps', async () => {
    const record = { name: 'a', dbs: { main: { url: 'u' }, old: { url: 'o' } } };
    expect(await refusal('put_stores', record, { dbs: { main: { url: 'v' } } })).toContain(
      'No read shows body.dbs.main.pin, so',
    );
    const dbs = { main: { url: 'v', pin: 'p' }, fresh: { url: 'f' } };
    expect(await sent(await propose('put_stores', record, { dbs }))).toEqual({ name: 'a', dbs });
  });

  test("shows that a list's items lose their ids, and its undo gives them back", async () => {
    const lines = [{ id: 'l1', sku: 'rake' }];
    const change = await propose('put_orders', { lines }, { lines: [{ sku: 'rake' }] });
    expect(changed(change)).toEqual([['lines', lines, [{ sku: 'rake' }]]]);
    await sent(change);
    expect(await sent(await undo(change))).toEqual({ lines });
  });

  test('sends nothing of an inner record along with the id of another', async () => {
    const change = await propose('put_orders', { gift: line('l1') }, { gift: { id: 'l2' } });
    expect(await sent(change)).toEqual({ gift: { id: 'l2' } });
  });

  test("drops the fields of an old subtype, whose discriminator is its parent's", async () => {
    const mail = { type: 'Mail', host: 'h', password: 'p' };
    expect(await sent(await propose('put_routes', { type: 'Chat', room: 'r' }, mail))).toEqual(
      mail,
    );
  });

  test('is undone without the fields of the branch that it had taken', async () => {
    const change = await propose(
      'put_animals',
      { kind: 'cat', lives: 9 },
      { kind: 'Dog', barks: 'no' },
    );
    await sent(change);
    expect(await sent(await undo(change))).toEqual({ kind: 'cat', lives: 9 });
  });

  test("doesn't take a group's number for the id of the object that holds it", async () => {
    const change = await propose(
      'put_homes',
      { posix: { gid: 1, home: '/h' } },
      { posix: { gid: 2 } },
    );
    expect(await sent(change)).toEqual({ posix: { gid: 2, home: '/h' } });
  });

  test('verifies a list whose items the API gives ids', async () => {
    const change = await propose(
      'put_orders',
      { lines: [line('l1')] },
      { lines: [{ sku: 'hoe' }] },
    );
    api.effect = () => ({ lines: [{ ...line('l3'), sku: 'hoe' }] });
    expect((await gateway.approve(change)).outcome).toMatchObject({ verified: true });
  });

  test('is built from the record inside an envelope that no document declares', async () => {
    const record = { data: { name: 'a', email: 'e' }, success: true };
    const change = await propose('put_blind', record, { name: 'b' });
    expect(changed(change)).toEqual([['name', 'a', 'b']]);
    expect(await sent(change)).toEqual({ name: 'b', email: 'e' });
  });

  test('sends nothing of a reply that shows none of its fields', async () => {
    const record = { text: 'Found', took: 3 };
    const whole = { name: 'b', email: 'e' };
    const change = await propose('put_blind', record, whole);
    expect(change.diff.operation).toBe('UPDATE');
    expect(await sent(change)).toEqual(whole);
  });

  test('reads the whole record, even if the call narrows its own reply', async () => {
    await propose('put_notes', { name: 'a' }, { name: 'b' }, { fields: 'name' });
    expect(api.last.url).toMatch(/^\/notes\/\d+$/);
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
    expect(await sent(await undo(change))).toEqual(record);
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

  test("holds a shared field to its own branch, and doesn't carry it into another", async () => {
    const record = { type: 'http', to: { url: 'u', tries: 1 } };
    expect(await sent(await propose('put_sinks', record, { to: { tries: 2 } }))).toEqual({
      type: 'http',
      to: { url: 'u', tries: 2 },
    });
    expect(await refusal('put_sinks', record, { type: 'queue', to: { tries: 2 } })).toContain(
      'body.to.topic',
    );
    const queue = { type: 'queue', to: { topic: 't' } };
    expect(await sent(await propose('put_sinks', record, queue))).toEqual(queue);
  });

  test.each([
    [{ kind: 'Dog', barks: 'yes' }, { kind: 'cat' }, 'body.lives'],
    [{ kind: 'cat', lives: 9 }, { kind: 'Dog' }, 'body.barks'],
  ])('knows the branch of %j by its discriminator', async (record, body, lacking) => {
    expect(await refusal('put_animals', record, body)).toContain(lacking);
    const other = { ...body, [lacking.slice(5)]: body.kind === 'cat' ? 7 : 'no' };
    expect(await sent(await propose('put_animals', record, other))).toEqual(other);
  });
});
