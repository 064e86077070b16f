import { DiffPreview } from '../../diffs/diff-preview';
import { FieldSet } from '../../kernel/field-set';
import { checkInverse, editsSinceCreate } from './inverse';
import { WriteModel } from '../write-model';

const BED = { entityType: 'Bed', entityId: '7' };
const volatile = new FieldSet(['at']);
const diff = (before: any, after: any, options = {}) =>
  DiffPreview.calculate(BED, before, after, options);
const applied = diff({ a: 1, b: 1, at: 1 }, { a: 2, b: 1, c: 3, at: 2 });
const check = (inverse: DiffPreview) => checkInverse(applied, inverse, volatile);

test('an inverse puts back each old value, with null for one that was absent', () => {
  expect(check(diff({ a: 2, b: 9, c: 3, at: 5 }, { a: 1, b: 9, c: null, at: 6 }))).toBeUndefined();
});

test('an inverse names the fields that have moved since the write', () => {
  expect(check(diff({ a: 7, c: 3 }, { a: 1 }))).toBe('a');
});

test.each([
  ['leaves a value', diff({ a: 2, c: 3 }, { a: 1, c: 3 }), 'no way to put c back'],
  ['alters more', diff({ a: 2, b: 9 }, { a: 1, b: 1 }), 'alter b too'],
  ['makes a new record', diff(null, { a: 1 }), 'The record is gone'],
])('an inverse that %s is refused', (_, inverse, reason) => {
  expect(() => check(inverse)).toThrow(reason);
});

test.each([
  diff({}, { note: 'x' }, { unreadable: () => true }),
  diff({ pin: '****' }, { pin: '1' }),
  diff({ cards: [{ pin: '****' }] }, { cards: [] }),
])('an old value that is unknown or secret is never sent back: %#', (update) => {
  const model = new WriteModel({
    ...BED,
    operation: 'UPDATE',
    hasRead: true,
    secretFields: ['pin'],
    effect: { kind: 'arguments' },
  });
  const tools = { own: 'update_bed', deletes: [] };
  expect(() => model.invert({ args: {}, diff: update }, {}, tools)).toThrow("isn't known");
});

test.each([
  [{ name: 'New', views: 0, at: 9 }, undefined],
  [{ name: 'Edited', views: 0, at: 1e10 }, 'name'],
  [{ name: 'New', views: 3, at: 1e10 }, 'views'],
])('the undo of a create that now reads %j would delete edits to: %s', (now, names) => {
  const stored = { name: 'New', views: 0, at: 9 };
  const outcome = { changedFields: diff(null, stored).toJSON().changedFields, result: stored };
  const record = { asCreated: { ...now, at: 9 }, asDeleted: now, mask: (it) => it };
  const moving = new FieldSet(['at', 'views']);
  expect(editsSinceCreate(diff(null, stored), outcome, { ...record, volatile: moving })).toBe(
    names,
  );
});

test.each([
  ['/users/ann%20b', { login: 'Ann B' }, "part of the record's address"],
  ['/users/7', { login: 'caf\ufffd' }, "isn't known"],
])('an update at %s of %j is never undone', (entityId, before, words) => {
  const effect = { kind: 'arguments' } as const;
  const model = new WriteModel({ ...BED, operation: 'UPDATE', hasRead: true, effect });
  const update = DiffPreview.calculate({ ...BED, entityId }, before, { login: 'new' });
  expect(() => model.invert({ args: {}, diff: update }, {}, { own: 'a', deletes: [] })).toThrow(
    words,
  );
});

test('an upsert that created its record is undone from its arguments, by the one delete', () => {
  const effect = { kind: 'arguments' } as const;
  const model = new WriteModel({ ...BED, operation: 'UPSERT', hasRead: true, effect });
  const plan = { args: { id: 7, a: 1 }, diff: diff(null, { a: 1 }) };
  const only = { name: 'delete_bed', required: ['id'] };
  const undo = (...deletes: (typeof only)[]) =>
    model.invert(plan, { result: { id: 8 } }, { own: 'a', deletes });
  expect(undo(only)).toMatchObject({ toolName: 'delete_bed', args: { id: 7 } });
  expect(() => undo(only, only)).toThrow('More than one tool');
});

test('with no read-back, a created record is compared with the fields that were asked for', () => {
  const record = { asDeleted: { id: 1, name: 'Edited' }, volatile, mask: (it) => it };
  expect(editsSinceCreate(diff(null, { name: 'New', code: 'x' }), {}, record)).toBe('name');
});
