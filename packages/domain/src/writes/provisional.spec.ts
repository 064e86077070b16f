import { DiffField } from '../diffs/diff-field';
import { DiffPreview } from '../diffs/diff-preview';
import { FieldSet } from '../kernel/field-set';
import { ForeseenRecord } from './foreseen-record';
import { lostBy } from './losses';
import { unapprovedIn } from './provisional';

const diff = (before: any, after: any, remarks = {}) =>
  DiffPreview.calculate({ entityType: 'Bed' }, before, after, { remarks });
const REF = '⟪a.id⟫';
const verdict = (approved: DiffPreview, fresh: DiffPreview, more = {}) =>
  unapprovedIn(
    { diff: fresh, altersNothing: false },
    { diff: approved, isUnread: false, isVerbatim: false, values: () => 7, ...more },
    new FieldSet(),
  );
const unread = { isUnread: true };
const created = { asCreated: [{ state: 'open' }] };
const atRisk = { atRisk: [{ fieldName: 'y', path: ['y'], oldValue: 1 }] };

test.each([
  [
    'a value that fills a text',
    diff({ x: 1 }, { x: [`#${REF}`, REF] }),
    diff({ x: 1 }, { x: ['#7', '7'] }),
    {},
  ],
  [
    "an old value that is an earlier step's reference",
    diff({ x: REF }, { x: 2 }),
    diff({ x: 7 }, { x: 2 }),
    {},
  ],
  [
    'an old value that the API filled in',
    diff({}, { state: 'done' }),
    diff({ state: 'open' }, { state: 'done' }),
    created,
  ],
  [
    'an addition to an unread record',
    diff({}, { x: 1 }),
    diff({ x: null, all: [1] }, { x: 1, all: [1, 2] }),
    unread,
  ],
])('a provisional step is sent with %s', (_, approved, fresh, more) => {
  expect(verdict(approved, fresh, more)).toBeUndefined();
});

test.each([
  [
    'another old value',
    diff({ x: 1 }, { x: REF }),
    diff({ x: 2 }, { x: 7 }),
    {},
    /not as its preview showed, in x/,
  ],
  [
    'a value worked out from the reference',
    diff({ x: 1 }, { x: null }),
    diff({ x: 1 }, { x: 14 }),
    {},
    /would set x/,
  ],
  [
    'one more field',
    diff({ x: 1, y: 1 }, { x: REF, y: 1 }),
    diff({ x: 1, y: 1 }, { x: 7, y: 2 }),
    { isVerbatim: true },
    /would set y/,
  ],
  [
    "someone's edit of a new record",
    diff({}, { state: 'done' }),
    diff({ state: 'held' }, { state: 'done' }),
    created,
    /in state/,
  ],
  [
    'a record that exists after all',
    diff(null, { x: REF }),
    diff({ x: 1 }, { x: 7 }),
    {},
    /an update of a record that exists/,
  ],
  [
    'a value at risk',
    diff({ x: 1 }, { x: 2 }),
    diff({ x: 1 }, { x: 2 }, atRisk),
    {},
    /could lose a value/,
  ],
  [
    'a new risk',
    diff({ x: 1 }, { x: 2 }),
    diff({ x: 1 }, { x: 2 }, { risks: ['Odd.'] }),
    {},
    /Odd/,
  ],
  [
    'an overwrite in an unread record',
    diff({}, { x: 1 }),
    diff({ x: 0 }, { x: 1 }),
    unread,
    /alter or remove x/,
  ],
  ['the delete of an unread record', diff({}, { x: 1 }), diff({ x: 0 }, null), unread, /delete it/],
])('a provisional step is not sent with %s', (_, approved, fresh, more, reason) => {
  expect(verdict(approved, fresh, more)).toMatch(reason);
});

test("a foreseen record has the earlier steps' values on top of the live ones, but no secret", () => {
  const after = (...diffs: DiffPreview[]) =>
    diffs.reduce((record, it) => record.after(it, new FieldSet(['pin'])), new ForeseenRecord());
  const edits = after(
    diff({ a: { b: 1 }, pin: 1 }, { a: { b: 2 }, pin: 2 }),
    diff({ a: { b: 2 } }, { a: 3 }),
  );
  expect(edits.from({ a: { b: 1 }, c: 4 })).toEqual({ a: 3, c: 4 });
  expect(after(diff({ a: 1 }, null)).from({ a: 1 })).toBeNull();
  expect(
    after(diff(null, { a: 1 }))
      .withId(['id'], REF)
      .from(null),
  ).toEqual({ id: REF, a: 1 });
});

test('a write has lost a value if that was to stay and is gone, and not if the API only ignored or added one', () => {
  const before = { x: 1, kept: 'a', tags: [1], empty: '' };
  const lost = (live: any) => {
    const changedFields = DiffField.between(before, { ...before, ...live }).map((it) =>
      it.toJSON(),
    );
    const approved = diff(before, { ...before, x: 2, tags: [1, 2] });
    return lostBy(approved, { verified: false, changedFields, differences: changedFields }).map(
      (it) => it.fieldName,
    );
  };
  expect(lost({ x: 3, empty: 'filled', tags: [1, 2, 3] })).toEqual([]);
  expect(lost({ kept: 'default', tags: [2] })).toEqual(['kept', 'tags']);
});
