import type { WritesFields, WriteFacts } from '../write-facts';
import {
  EFFECTS,
  integer,
  list,
  modelOf,
  object,
  planOf,
  recordOf,
  text,
  TOOLS,
} from '../write-model.fixture';

const { patch, put, post } = EFFECTS;

/** Reads `reply`, and predicts a write of `body` to it. */
function write(
  effect: WritesFields,
  schemas: any[],
  reply: any,
  body: any,
  more: Partial<WriteFacts> = {},
) {
  const [written, read, paths] = schemas;
  const record = recordOf(written, read, paths);
  const model = modelOf({ ...effect, record, bodySchema: written }, more);
  const live = model.finder!.recordIn(reply, { body }).record!;
  const plan = { args: { body }, diff: model.predict({ body }, live).diff };
  return {
    diff: plan.diff.toJSON(),
    sent: () => model.buildRequest(plan, live).body,
    undo: () => model.invert(plan, {}, TOOLS).args.body,
  };
}

const person = object({ id: integer, login: text });
const ann = { id: 3, login: 'ann' };

describe('an old value is shown in the form that the write takes', () => {
  test.each<[string, object, object, unknown, unknown]>([
    ['owner', integer, { owner: ann }, 4, 3],
    ['owner', text, { owner: ann }, 'bob', 'ann'],
    ['owner', { ...text, format: 'email' }, { owner: { email: 'a@x' } }, 'b@x', 'a@x'],
    ['owner_id', integer, { owner: ann }, 4, 3],
    ['memberIds', list(integer), { members: [ann] }, [4], [3]],
    ['members', list(text), { members: [ann] }, ['bob'], ['ann']],
    ['color', text, { color: 'ff0000' }, '#00FF00', '#ff0000'],
    ['lead', integer, { team: { lead: 3 } }, 4, 3],
  ])('%s as %j, read as %j', (name, schema, reply, value, oldValue) => {
    const read = object({ owner: person, members: list(person), color: text });
    const schemas = [object({ [name]: schema }), read, { lead: 'team.lead' }];
    expect(write(patch, schemas, reply, { [name]: value }).diff.changedFields).toMatchObject([
      { oldValue, newValue: value },
    ]);
  });

  test.each<[string, object, unknown, unknown]>([
    ['due', text, '2026-05-01T10:00:00Z', '2026-05-01T12:00:00+02:00'],
    ['members', list(integer), [ann, { id: 4 }], [4, 3]],
    ['members', list(integer), null, []],
    ['owner', integer, null, 0],
    ['count', { type: ['integer', 'string'], format: 'int64' }, 5, '5'],
  ])('%s as %j: %j is the same as %j', (name, schema, old, value) => {
    const schemas = [object({ [name]: schema, n: integer }), object({ owner: person, n: integer })];
    const { diff } = write(patch, schemas, { [name]: old, n: 1 }, { [name]: value, n: 2 });
    expect(diff.changedFields.map((it) => it.fieldName)).toEqual(['n']);
  });

  test.each([{ owner: { id: 3, number: 8 } }, { other: 1 }])('and is unknown in %j', (reply) => {
    const { diff } = write(patch, [object({ owner: integer }), object({ other: integer })], reply, {
      owner: 4,
    });
    expect(diff.changedFields).toMatchObject([{ oldValueUnknown: true }]);
  });
});

const card = object({ type: { enum: ['card'] }, last4: text }, { required: ['last4'] });
const bank = object({ type: { enum: ['bank'] }, iban: text }, { required: ['iban'] });
const payment = { anyOf: [card, bank] };
const named = object({ name: text });
const users = object({ users: list(object({ name: text, pin: text })) });

describe('a replacing PUT', () => {
  test.each<[string, any[], object, object, object]>([
    [
      'sends back undeclared fields, but no clock',
      [named],
      { name: 'a', x: 1, updated_at: 'now' },
      { name: 'b' },
      { name: 'b', x: 1 },
    ],
    [
      'keeps nothing of an inner record with another id',
      [object({ owner: person })],
      { owner: ann },
      { owner: { id: 4 } },
      { owner: { id: 4 } },
    ],
    [
      "drops the old branch's fields",
      [payment, {}],
      { type: 'card', last4: '1' },
      { type: 'bank', iban: 'x' },
      { type: 'bank', iban: 'x' },
    ],
    [
      'takes a map whole',
      [object({ labels: { type: 'object' } })],
      { labels: { a: 1 } },
      { labels: { b: 2 } },
      { labels: { b: 2 } },
    ],
  ])('%s', (_, schemas, reply, body, sent) => {
    expect(write(put, schemas, reply, body).sent()).toEqual(sent);
  });

  test('watches a guard that it may not write, and never sends it', () => {
    const schemas = [named, object({ name: text, state: text })];
    const { diff, sent } = write(
      put,
      schemas,
      { name: 'a', state: 'open' },
      { name: 'b' },
      { guardFields: ['state'] },
    );
    expect([diff.guardFields, sent()]).toEqual([
      [{ fieldName: 'state', value: 'open' }],
      { name: 'b' },
    ]);
  });

  test.each<[string, any[], object, object]>([
    [
      'real value of body.pin',
      [object({ name: text, pin: text })],
      { name: 'a', pin: null },
      { name: 'b' },
    ],
    [
      'real value of body.url',
      [object({ name: text, url: text })],
      { url: 'db://u:***@h' },
      { name: 'b' },
    ],
    [
      'No read shows body.users.pin',
      [users],
      { users: [{ name: 'a' }] },
      { users: [{ name: 'b' }] },
    ],
    ['No read shows body.iban', [payment, {}], { type: 'card', last4: '1' }, { type: 'bank' }],
    ['body.pin looks like a mask', [object({ pin: text })], {}, { pin: '****' }],
    ['id is read-only', [object({ id: { readOnly: true } })], { id: 1 }, { id: 2 }],
    [
      'Give body.format too',
      [object({ content: text, format: text })],
      { content: 'eA==', format: 'base64' },
      { content: 'y' },
    ],
  ])('is refused with "%s"', (words, schemas, reply, body) => {
    expect(() => write(put, schemas, reply, body)).toThrow(words);
  });

  test('is undone without the fields of the branch that it took', () => {
    const before = { type: 'card', last4: '1' };
    expect(
      write(put, [payment, object({ type: text, last4: text, iban: text })], before, {
        type: 'bank',
        iban: 'x',
      }).undo(),
    ).toEqual(before);
  });
});

test('a PATCH of a list risks the secrets of its items', () => {
  const { diff } = write(patch, [users], { users: [{ name: 'a' }] }, { users: [{ name: 'b' }] });
  expect(diff.risks).toEqual([expect.stringContaining('users.pin')]);
});

test('an undo clears what was absent, and repeats the required fields', () => {
  const note = { type: ['string', 'null'] };
  const schema = object({ name: text, note, tags: list(text) }, { required: ['name'] });
  const { undo } = write(
    patch,
    [schema],
    { name: 'a', tags: null },
    { name: 'a', note: 'n', tags: ['t'] },
  );
  expect(undo()).toEqual({ name: 'a', note: null, tags: [] });
});

test('a POST that may only act is a change even if it sets nothing new, and has no undo', () => {
  const { diff, undo } = write(post, [named], { name: 'a' }, { name: 'a' });
  expect(diff.changedFields).toMatchObject([{ fieldName: 'name' }]);
  expect(undo).toThrow('no call is known to take it back');
});

describe('a write whose body is in an envelope', () => {
  const inner = object({ name: text, note: text }, { required: ['name'] });
  const enveloped = {
    record: recordOf(inner),
    bodySchema: object({ bed: inner }),
    envelopes: { body: 'bed' },
  };
  const live = { name: 'a', note: 'dry' };

  test('is built and undone inside it, and shows its parameters as a field', () => {
    const model = modelOf({ ...put, ...enveloped }, { volatileFields: ['_parameters'] });
    const plan = planOf(model, { force: true, body: { bed: { name: 'a', note: 'wet' } } }, live);
    expect(plan.diff.changedFields.map((it) => it.fieldName)).toEqual(['note', '_parameters']);
    expect(model.buildRequest(plan, live).body).toEqual({ bed: { name: 'a', note: 'wet' } });
    expect(model.invert(plan, {}, TOOLS).args).toEqual({
      force: true,
      body: { bed: { note: 'dry' } },
    });
  });

  test.each([{}, { body: { bed: 'text' } }, { body: { bed: { _parameters: 1 } } }])(
    'refuses %j',
    (args: any) => {
      expect(() => modelOf({ ...put, ...enveloped }).predict(args, live)).toThrow(
        'body must be an object',
      );
    },
  );
});

test.each<[string, WritesFields, object, any, unknown]>([
  ['a text', patch, named, 'ok', undefined],
  ['a list, where the read is described', patch, named, [], undefined],
  ['a list, where it is not', patch, {}, [], { _parameters: {} }],
  ['no body, where it is not', patch, {}, undefined, { _parameters: {} }],
  ['a text, before a POST', post, named, 'ok', { _reply: 'ok' }],
  ['no body, before a POST', post, named, undefined, { _reply: '' }],
])('the record in a reply of %s', (_, effect, read, reply, record) => {
  const model = modelOf({ ...effect, record: recordOf(named, read) });
  expect(model.finder!.recordIn(reply, { body: { name: 'b' } }).record).toEqual(record);
});

test.each<[object, object]>([
  [{ assignees: ['b'] }, { assignees: ['a'], note: null }],
  [{ assignee: 'b' }, { assignee: 'a', note: null }],
  [{ note: 'n' }, { assignee: 'a', assignees: ['a'], note: null }],
])('a merge patch of %j watches %j, and no field that only follows it', (body, beforeData) => {
  const schema = object({ assignee: text, assignees: list(text), note: text });
  const reply = { assignee: 'a', assignees: ['a'], note: null };
  expect(write(EFFECTS.mergePatch, [schema], reply, body).diff.beforeData).toEqual(beforeData);
});

test('a guard inside an object is added to the record, unless that would overwrite a field', () => {
  const schemas = [
    object({ owner: integer, size: object({ w: integer }) }),
    object({ owner: person, size: object({ w: integer, h: integer }) }),
  ];
  const more = { guardFields: ['size.h', 'owner.login', 'gone'] };
  const { diff } = write(patch, schemas, { owner: ann, size: { w: 1, h: 2 } }, { owner: 4 }, more);
  expect(diff.beforeData).toEqual({ owner: 3, size: { w: 1, h: 2 } });
});

describe('a PUT that creates its record', () => {
  const record = recordOf(object({ name: text, note: text }, { required: ['name'] }));
  const deletion = {
    toolName: 'delete_bed',
    arguments: [
      { name: 'id', type: 'integer', isId: false, from: 'bed' },
      { name: 'force', isId: false },
    ],
  };
  const upsert = (more: object) =>
    modelOf({ ...put, record, deletion, ...more }, { operation: 'UPSERT' });
  const args = { bed: '7', body: { name: 'a' } };

  test('needs every required field', () => {
    expect(() => upsert({}).predict({ body: { note: 'n' } }, null)).toThrow(
      'a new one needs body.name',
    );
  });

  test('is undone by the delete at its address, if there is one', () => {
    const plan = planOf(upsert({}), args, null);
    expect(upsert({}).invert(plan, {}, TOOLS)).toMatchObject({
      toolName: 'delete_bed',
      args: { id: 7 },
    });
    expect(() => upsert({ deletion: undefined }).invert(plan, {}, TOOLS)).toThrow(
      'not known which tool',
    );
  });
});

test('a replacing PUT takes a map only with the secrets of the entries that it keeps', () => {
  const schemas = [
    object({ hosts: { type: 'object', additionalProperties: object({ url: text, pin: text }) } }),
  ];
  const reply = { hosts: { a: { url: 'x' } } };
  expect(() => write(put, schemas, reply, { hosts: { a: { url: 'y' } } })).toThrow(
    'body.hosts.a.pin',
  );
  expect(write(put, schemas, reply, { hosts: {} }).sent()).toEqual({ hosts: {} });
});

test('an encoded field is undone with the encoding that it had', () => {
  const schemas = [object({ file: object({ data: text, encoded: {} }), data: text, encoded: {} })];
  const reply = { data: 'eA==', encoded: true };
  expect(write(patch, schemas, reply, { data: 'eQ==', encoded: true }).undo()).toEqual(reply);
  expect(() => write(patch, schemas, { file: reply }, { file: { data: 'y' } })).toThrow(
    'body.file.encoded',
  );
});

test("a replacing PUT asks for the secrets of the record's subtype, which the write doesn't declare", () => {
  const base = recordOf(object({ type: text, name: text }));
  const subtypes = new Map([['slack', ['channel', 'api_key']]]);
  const written = new Map([['type', { ...base.written.get('type')!, subtypes }]]);
  const model = modelOf({ ...put, record: { ...base, written } });
  const rename = (type: string) => () =>
    model.predict({ body: { name: 'b' } }, { type, name: 'a' });
  expect(rename('Slack')).toThrow('No read shows body.api_key,');
  expect(rename('Email')).not.toThrow();
});

test('a field that an undo must remove is cleared in a declared object, and left out of a map', () => {
  const schemas = [
    object({
      size: object({ w: integer, h: { type: ['integer', 'null'] } }),
      labels: { type: 'object' },
    }),
  ];
  const reply = { size: { w: 1 }, labels: { a: 1 } };
  const { undo } = write(put, schemas, reply, { size: { h: 2 }, labels: { a: 1, b: 2 } });
  expect(undo()).toEqual({ size: { h: null }, labels: { a: 1 } });
});
