import { ExactNumber } from '../kernel/exact-number';
import type { JsonObject } from '../kernel/json';
import { listOfNames } from './effects/risks';
import { BED, create, EFFECTS, modelOf, patch, planOf, TOOLS } from './write-model.fixture';

const SET_WIDTH: [keyof typeof EFFECTS, JsonObject][] = [
  ['arguments', { id: 7, width: 5 }],
  ['patch', { body: { size: { w: 5 } } }],
  ['mergePatch', { body: { size: { w: 5 } } }],
  ['put', { body: { size: { w: 5 } } }],
  ['jsonPatch', { body: [{ op: 'replace', path: '/size/w', value: 5 }] }],
];

describe.each(SET_WIDTH)('a write of one nested field by %s', (kind, args) => {
  const model = modelOf(EFFECTS[kind]);
  const plan = planOf(model, args);
  const after = { ...BED, size: { w: 5, h: 2 } };

  test('is predicted to change that field alone', () => {
    expect(plan.diff.toJSON()).toMatchObject({
      afterData: after,
      changedFields: [{ fieldName: 'size.w', oldValue: 1, newValue: 5 }],
    });
  });

  test('is verified only if the record shows the new value', () => {
    expect(model.verify(plan, BED, { live: after })).toMatchObject({
      verified: true,
      differences: [],
    });
    expect(model.verify(plan, BED, { live: BED }).verified).toBe(false);
  });

  test('is stale if that field moves or the record goes, but not if another field moves', () => {
    expect(model.checkRecord(plan, { ...BED, size: { w: 3, h: 2 } })?.reason).toContain('size.w');
    expect(model.checkRecord(plan, null)?.reason).toBe('The record is gone.');
    expect(model.checkRecord(plan, { ...BED, note: 'wet' })).toBeUndefined();
  });
});

describe('predict', () => {
  test.each([
    ['patch', [], 'assumed'],
    ['mergePatch', [], 'declared'],
    ['put', [], 'declared'],
    ['post', ['name', 'note', 'size.h'], 'assumed'],
  ] as const)('says what a %s puts at risk, and what it rests on', (kind, atRisk, basis) => {
    const diff = planOf(modelOf(EFFECTS[kind]), { body: { size: { w: 5 } } }).diff.toJSON();
    expect([diff.atRisk?.map((it) => it.fieldName) ?? [], diff.basis]).toEqual([atRisk, basis]);
    expect(diff.assumption !== undefined).toBe(basis === 'assumed');
  });

  test.each([
    ['patch', null],
    ['mergePatch', undefined],
  ] as const)('under %s, null leaves %s', (kind, value) => {
    const { diff } = planOf(modelOf(EFFECTS[kind]), { body: { note: null } });
    expect(diff.changedFields.map((it) => it.newValue)).toEqual([value]);
  });

  test('a call that sets the values that are there alters nothing', () => {
    expect(modelOf(patch).predict({ body: { note: 'dry' } }, BED).altersNothing).toBe(true);
  });

  test('the record that a tool states is taken instead of its arguments', () => {
    const stated = { ...BED, note: 'watered' };
    const { diff } = modelOf({ kind: 'arguments' }).predict({ litres: 2 }, BED, { stated });
    expect(diff.changedFields.map((it) => it.fieldName)).toEqual(['note']);
  });

  test.each([
    ['an update of no record', patch, null, 'There is no Bed 7'],
    ['a PUT that would send back a mask', EFFECTS.put, { ...BED, name: '****' }, 'body.name'],
  ])('refuses %s', (_, effect, live, words) => {
    expect(() => modelOf(effect).predict({ body: { note: 'wet' } }, live)).toThrow(words);
  });
});

test('a write is stale if it would now put back a field that has moved', () => {
  const model = modelOf(patch);
  const plan = planOf(model, { body: { name: 'South', note: 'dry' } });
  const fresh = model.predict(plan.args, { ...BED, note: 'wet' });
  expect(model.checkPrediction(plan, fresh)?.moved).toMatchObject([{ fieldName: 'note' }]);
});

test.each([
  ['patch', { note: 'wet' }],
  ['put', { ...BED, name: 'East', note: 'wet' }],
] as const)(
  'buildRequest fills in a body from the fresh read only to replace: %s',
  (kind, body) => {
    const model = modelOf(EFFECTS[kind]);
    const plan = planOf(model, { body: { note: 'wet' } });
    const built = model.buildRequest(plan, { ...BED, name: 'East' });
    expect([built.body, built.after]).toEqual([body, { ...BED, name: 'East', note: 'wet' }]);
  },
);

describe('invert', () => {
  test.each([
    ['arguments', { id: 7, note: 'wet' }, { id: 7, note: 'dry' }],
    ['patch', { ifMatch: '"1"', body: { size: { w: 5 } } }, { body: { size: { w: 1 } } }],
    [
      'jsonPatch',
      { body: [{ op: 'remove', path: '/note' }] },
      { body: [{ op: 'add', path: '/note', value: 'dry' }] },
    ],
  ] as const)('an update by %s is called again with its old values', (kind, args, undo) => {
    const model = modelOf(EFFECTS[kind], { volatileFields: ['_parameters'] });
    expect(model.invert(planOf(model, args), {}, TOOLS).args).toEqual(undo);
  });

  test.each([
    [create, '9'],
    [{ kind: 'arguments' }, 9],
  ] as const)('a create is undone by deleting the record in its reply: %#', (effect, id) => {
    const model = modelOf(effect, { operation: 'CREATE' });
    const plan = planOf(model, { body: { name: 'New' } }, null);
    expect(model.invert(plan, { result: { id: 9 }, httpStatus: 201 }, TOOLS)).toMatchObject({
      toolName: 'delete_bed',
      args: { id },
    });
  });

  test.each([
    [{}, { result: { id: 9 }, httpStatus: 200 }, 'answered 200 and not 201'],
    [{}, { result: {}, httpStatus: 201 }, "doesn't say which record"],
    [
      {},
      {
        result: { id: 9, created_at: '2020-01-01T00:00:00Z' },
        httpStatus: 201,
        startedAt: '2026-01-01T00:00:00Z',
      },
      'older than the write',
    ],
  ])(
    'a record that the create may not have made is never deleted: %#',
    (evidence, reply, words) => {
      const model = modelOf(create, { operation: 'CREATE' });
      const args = { body: { name: 'New' } };
      const { diff } = model.predict(args, null, evidence);
      expect(() => model.invert({ args, diff }, reply, TOOLS)).toThrow(words);
    },
  );
});

test.each([
  ['DELETE', { id: 7 }, BED, TOOLS, "A deleted record can't be brought back"],
  ['ACTION', { id: 7 }, null, TOOLS, 'It was an action'],
  ['CREATE', { name: 'New' }, null, { ...TOOLS, deletes: [] }, 'No tool deletes a Bed'],
  ['CREATE', { id: 7 }, null, TOOLS, "doesn't give what delete_bed needs"],
  ['UPDATE', { width: 5 }, BED, TOOLS, 'edit_bed has no argument for size'],
] as const)('a %s with %j has no inverse', (operation, args, live, tools, words) => {
  const model = modelOf({ kind: 'arguments', fieldPaths: { width: 'size.w' } }, { operation });
  expect(() => model.invert(planOf(model, args, live), {}, tools)).toThrow(words);
});

test.each([
  [{ pin: '1234' }, { pin: '1234' }, { fieldName: 'pin' }],
  [{ pin: '1234' }, { name: 'North' }, { fieldName: 'pin', oldValueUnknown: true }],
  [{ cards: [{ code: 'x' }] }, { cards: [{ code: 'x' }] }, { fieldName: 'cards' }],
])('setting the secret in %j on %j is a change, so no guess is confirmed', (args, live, field) => {
  const model = modelOf({ kind: 'arguments' }, { secretFields: ['code'] });
  expect(planOf(model, args, live).diff.toJSON().changedFields).toMatchObject([field]);
});

test.each([true, false])("the gateway's mask is never written back (has a read: %s)", (hasRead) => {
  const model = modelOf({ kind: 'arguments' }, { hasRead });
  expect(() => model.predict({ note: '[secret]' }, hasRead ? BED : null)).toThrow(
    'note would be written with the text [secret]',
  );
});

test('a write is stale if it would now set another value, or has a new risk', () => {
  const written = modelOf({ kind: 'arguments' });
  const add = (count: number) => written.predict({}, { count: 1 }, { stated: { count } });
  expect(written.checkPrediction({ args: {}, ...add(2) }, add(3))?.reason).toContain('set count');

  const model = modelOf(create, { operation: 'CREATE' });
  const plan = planOf(model, { body: { name: 'New' } }, null);
  const fresh = model.knowing([{ name: 'overwrites', possible: ['yes'] }]).predict(plan.args, null);
  expect(model.needsFreshPrediction(plan)).toBe(true);
  expect(model.checkPrediction(plan, fresh)?.reason).toContain('has a risk');
});

test('an upsert that was previewed as a create is stale once the record exists', () => {
  const model = modelOf(EFFECTS.put, { operation: 'UPSERT' });
  const plan = planOf(model, { body: BED }, null);
  expect(model.checkRecord(plan, null)).toBeUndefined();
  expect(model.checkRecord(plan, BED)?.reason).toBe('The record has been created since.');
});

test('a record that is nested too deep is refused', () => {
  const deep = Array.from({ length: 201 }).reduce<JsonObject>((inner) => ({ inner }), {});
  expect(() => modelOf({ kind: 'arguments' }).predict(deep, BED)).toThrow('nested more than 200');
});

test('a write whose record is never read is never stale, and shows what it sends', () => {
  const model = modelOf({ kind: 'arguments' }, { operation: 'DELETE', hasRead: false });
  const plan = planOf(model, { id: 7 }, null);
  expect(plan.diff.toJSON()).toMatchObject({ beforeData: null, changedFields: [{ newValue: 7 }] });
  expect(model.checkRecord(plan, null)).toBeUndefined();
  expect(model.needsFreshPrediction(plan)).toBe(false);
  expect(model.buildRequest(plan, null)).toEqual({ args: { id: 7 }, before: {}, after: {} });
});

test.each([
  ['has not moved', BED],
  ['already has the new values', { ...BED, size: { w: 5, h: 2 } }],
])('a fresh prediction adds no staleness if the record %s', (_, live) => {
  const model = modelOf(EFFECTS.arguments);
  const plan = planOf(model, { width: 5 });
  expect(model.checkPrediction(plan, model.predict(plan.args, live))).toBeUndefined();
});

test('a risk that was approved does not make the write stale', () => {
  const model = modelOf(patch);
  const plan = planOf(model, { body: { size: { w: 5 } } });
  expect(model.checkPrediction(plan, model.predict(plan.args, BED))).toBeUndefined();
});

test('a long list of fields is cut, in a risk and in a reason', () => {
  const many = (value: number) =>
    Object.fromEntries(Array.from({ length: 60 }, (_, at) => [`f${at}`, value]));
  expect(listOfNames(Object.keys(many(1)))).toMatch(/and 10 more$/);
  const model = modelOf(EFFECTS.arguments);
  expect(model.checkRecord(planOf(model, many(2), many(1)), many(3))?.reason).toContain(
    'and 50 more',
  );
});

test('a password that changes inside a URL is marked as secret, since both sides look the same', () => {
  const model = modelOf(EFFECTS.arguments);
  const plan = planOf(model, { url: 'db://u:new-one@h' }, { url: 'db://u:old-one@h' });
  expect(plan.diff.masked(model.secretsOf(plan)).toJSON().changedFields).toMatchObject([
    { oldValue: 'db://u:[secret]@h', newValue: 'db://u:[secret]@h', secret: true },
  ]);
});

test('numbers that a double cannot hold are compared by their digits', () => {
  const model = modelOf(EFFECTS.arguments);
  const altersNothing = (numeral: string) =>
    model.predict({ n: ExactNumber.of(numeral) }, { n: ExactNumber.of('-0.12345678901234567890') })
      .altersNothing;
  expect(altersNothing('-1234567890123456789e-19')).toBe(true);
  expect(altersNothing('-0.12345678901234567891')).toBe(false);
});
