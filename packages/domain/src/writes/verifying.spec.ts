import { whyRuleCannotApprove } from '../changes/review';
import { DiffPreview } from '../diffs/diff-preview';
import {
  create,
  EFFECTS,
  integer,
  list,
  modelOf,
  object,
  on,
  planOf,
  recordOf,
  text,
  TOOLS,
  trial,
} from './write-model.fixture';

const { patch, put, post } = EFFECTS;
const Bed = object({
  id: { readOnly: true },
  state: { readOnly: true },
  name: text,
  note: { type: ['string', 'null'] },
  pin: text,
  labels: { type: 'object' },
  rows: list(object({ sku: text, meta: {} })),
});
const model = (effect = patch, settings = {}, more = {}) =>
  modelOf(on(effect, Bed, settings), more);
const bed = { name: 'North', note: 'dry' };

test.each([
  ['is at risk', post, { note: 'wet' }, 'may do more than its diff shows'],
  ['is assumed', patch, { note: 'wet' }, 'rests on an assumption'],
  ['is left out', patch, { name: 'South', note: 'wet' }, undefined],
])('whether a rule may approve depends on what %s', (_, effect, body, words) => {
  const reason = whyRuleCannotApprove(
    { steps: [{ diff: trial(model(effect), bed, body).diff }] } as any,
    true,
  );
  expect(reason).toEqual(words && expect.stringContaining(words));
});

test.each([
  ['UPDATE', 'ACTION'],
  ['DELETE', 'DELETE'],
] as const)(
  "an %s whose record isn't found in its collection is shown as its request",
  (operation, shown) => {
    const { diff } = model(patch, {}, { operation }).predict({}, null, {
      isUnread: true,
      stated: { path: '/beds/7' },
    });
    expect([diff.operation, diff.basis, diff.liveStateChecked]).toEqual([
      shown,
      'unchecked',
      false,
    ]);
  },
);

test('a delete is not stale for a field that moves by itself, nor for the order of a list', () => {
  const deleting = modelOf(EFFECTS.delete, { operation: 'DELETE' }).knowing([
    { name: 'moves', path: 'hits', possible: ['yes'] },
  ]);
  const plan = planOf(deleting, {}, { hits: 1, tags: ['a', 'b'] });
  expect(deleting.checkRecord(plan, { hits: 2, tags: ['b', 'a'] })).toBeUndefined();
  expect(deleting.checkRecord(plan, { hits: 2, tags: ['b'] })?.reason).toContain('in tags.');
});

test("after a worker's death, only the fields in the diff are compared, since the read before the write is lost", () => {
  const { plan } = trial(model(), { ...bed, owner: 'ann' }, { note: 'wet' });
  expect(
    model().verify(plan, undefined, { live: { ...bed, note: 'wet', owner: 'ann' } }),
  ).toMatchObject({ verified: true, differences: [] });
});

test('a read-only field may change with a write, but may not be lost', () => {
  const { after } = trial(model(), { ...bed, state: 'new' }, { note: 'wet' });
  expect(
    [{ state: 'used' }, {}].map((it) => after({ ...bed, note: 'wet', ...it }).differing),
  ).toEqual([[], ['state']]);
});

test('a record that gets a new id with each update is a difference only once', () => {
  const moving = (of: ReturnType<typeof model>) =>
    trial(of, { uid: 'a', ...bed }, { note: 'wet' }).after(
      { uid: 'b', ...bed, note: 'wet' },
      { hasMoved: true },
    );
  expect([moving(model()).differing, moving(moving(model()).model).differing]).toEqual([
    ['uid'],
    [],
  ]);
});

test('a write that swaps one empty value for another is verified only if the record changed', () => {
  const { after } = trial(model(), { ...bed, note: null }, { note: '' });
  expect([null, ''].map((note) => after({ ...bed, note }).verified)).toEqual([false, true]);
});

test('a JSON Patch learns only which fields move by themselves', () => {
  const outcome = trial(modelOf(EFFECTS.jsonPatch), { ...bed, rank: 'a' }, [
    { op: 'remove', path: '/note' },
  ]).after({ name: 'North', rank: 'b' });
  expect(outcome.lessons).toMatchObject([{ name: 'moves', path: 'rank' }]);
});

test('a secret, a record that has vanished and an empty list teach nothing', () => {
  const { after } = trial(model(), { pin: 'old', rows: [] }, { pin: 'New', rows: [{ sku: 'a' }] });
  expect([after({ pin: 'new', rows: [{ sku: 'a' }] }).taught, after(null).taught]).toEqual([
    [],
    [],
  ]);
});

test('a declared field that stays absent is taken to be ignored, and an empty one teaches nothing', () => {
  const taught = (note: string) =>
    trial(model(), { name: 'North' }, { name: 'North', note }).after({ name: 'North' }).taught;
  expect([taught('wet'), taught('')]).toEqual([
    ['whether note is ignored or is never shown by a read'],
    [],
  ]);
});

test('null is learned field by field where fields differ', () => {
  const outcome = trial(model(), bed, { name: null, note: null }).after({ name: null });
  expect(outcome.taught).toEqual(['null is stored', 'null for note removes it']);
  const { undo } = trial(model(patch, { nullIn: { labels: 'ignored' } }), bed, { labels: 5 }).after(
    { ...bed, labels: 5 },
  );
  expect(undo).toThrow('no known way to empty labels');
});

test("a field that the API fills in anew is sent back at any depth of a list's item", () => {
  const rows = [{ sku: 'a', meta: { trusted: true } }];
  const body = { rows: [{ sku: 'a', meta: {}, note: 'x' }] };
  const { model: wiser } = trial(model(), { rows }, body).after({
    rows: [{ ...rows[0], note: 'x' }],
  });
  expect(trial(wiser, { rows }, body).sent).toEqual({ rows: [{ ...rows[0], note: 'x' }] });
});

test('a list that is known to be appended to is not sent back by a PUT that may merge', () => {
  expect(
    trial(
      model(put, { lists: { rows: 'appended' } }),
      { ...bed, pin: undefined, rows: [{ sku: 'a' }] },
      { note: 'wet', pin: 'p' },
    ),
  ).toMatchObject({
    sent: { name: 'North', note: 'wet', pin: 'p' },
    atRisk: ['rows'],
  });
});

test.each([
  [put, true],
  [post, true],
  [patch, false],
])('a field that no read shows is warned of if the write may reset it: %#', (effect, isWarned) => {
  const record = recordOf(object({ name: text, limit: integer }), object({ name: text }));
  const { diff } = trial(modelOf({ ...effect, record }), { name: 'North' }, { name: 'South' });
  expect([
    diff.risks?.join().includes('may reset them: limit') ?? false,
    !isWarned || effect === post,
  ]).toEqual([isWarned, diff.basis === 'assumed']);
});

test("a rename to a name that is taken is warned of, and an undo's own risks are added to that", () => {
  const { plan } = trial(model(), bed, { name: 'South' }, {}, { isNameTaken: true });
  expect(plan.diff.withRisks(['More.']).withRisks().toJSON().risks).toEqual([
    expect.stringContaining('new name already'),
    'More.',
  ]);
});

test('a create of a name that was free is undone by that name, if the answer gives none', () => {
  const creating = model(create, {}, { operation: 'CREATE' });
  const { diff, after } = trial(
    creating,
    null,
    { bedId: 'north' },
    { id: undefined as any },
    { isAbsent: true },
  );
  expect([diff.basis, after({ bedId: 'north' }, { httpStatus: 200 }).undo().args]).toEqual([
    'observed',
    { id: 'north' },
  ]);
});

test('a create of storage format 1 whose name was taken is never undone', () => {
  const creating = model(create, {}, { operation: 'CREATE' });
  const { args, diff } = planOf(creating, { body: bed }, null);
  const stored = DiffPreview.fromJSON({ ...diff.toJSON(), basis: undefined, risks: ['Taken.'] });
  expect(() => creating.invert({ args, diff: stored }, { result: { id: 9 } }, TOOLS)).toThrow(
    'existed before',
  );
});

test("an undo's own diff is checked against what the write did, and names what has moved since", () => {
  const { check } = trial(model(), bed, { note: 'wet' })
    .after({ ...bed, note: 'wet' })
    .undo();
  const undoing = (note: string, body: object) => trial(model(), { ...bed, note }, body).plan.diff;
  expect([check(undoing('wet', { note: 'dry' })), check(undoing('damp', { note: 'dry' }))]).toEqual(
    [undefined, 'note'],
  );
  expect(() => check(undoing('wet', { note: 'arid' }))).toThrow('no way to put note back');
});

test.each([
  ['_destroy', true, true],
  ['verb', 'upsert', 'delete'],
])(
  'an item that was added beside the instruction %s is removed by one like it',
  (name, word, removal) => {
    const rows = [{ sku: 'a' }, { sku: 'b' }];
    const given = [
      { sku: 'c', ...(word !== true && { [name]: word }) },
      { sku: 'a', [name]: word },
    ];
    const { undo } = trial(model(), { rows }, { rows: given }).after({
      rows: [...rows.slice(word === true ? 1 : 0), { sku: 'c' }],
    });
    expect((undo().args.body as any).rows[0]).toEqual({ sku: 'c', [name]: removal });
  },
);
