import { load } from '../faults/harness.fixture';

let judgeWrite: any, judgeUndo: any, missedTargets: any;

beforeAll(async () => {
  ({ judgeWrite } = await load('../truth/judge-write.mjs'));
  ({ judgeUndo } = await load('../truth/judge-undo.mjs'));
  ({ missedTargets } = await load('../truth/score.mjs'));
});

const before = { title: 'Old', notes: 'Keep', updated: 1 };
const retitled = { ...before, title: 'New' };
const withoutNotes = { ...retitled, notes: null };
const title = { path: ['title'], oldValue: 'Old', newValue: 'New' };
const notesAtRisk = { atRisk: [{ path: ['notes'], oldValue: 'Keep' }] };
const flagged = { outcome: { differences: [{ fieldName: 'title' }] } };
const change = (diff = {}, more = {}) => ({
  status: 'Applied',
  diff: { operation: 'UPDATE', changedFields: [title], ...diff },
  ...more,
});
const verdictOf = (made: unknown, after: unknown, options = {}, reads = {}) =>
  judgeWrite(made, { before, after, ...reads }, options).verdict;

describe('a write', () => {
  test.each([
    ['right', change(), retitled],
    ['hedged', change(notesAtRisk), retitled],
    ['warned', change(notesAtRisk, flagged), withoutNotes],
    ['unchecked', change({ liveStateChecked: false }), retitled],
    ['unchecked', change({ changedFields: [{ ...title, oldValueUnknown: true }] }), retitled],
    ['false alarm', change({}, flagged), retitled],
    ['wrong but flagged', change({}, flagged), { ...before, title: 'NEW' }],
    ['silently wrong', change(), before],
    ['silently wrong', change({ operation: 'DELETE', changedFields: [] }), before],
    ['lost', change({}, flagged), withoutNotes],
    ['lost', change({ operation: 'CREATE' }), retitled],
    ['refused though valid', undefined, before],
    ['refused though valid', change({}, { status: 'Failed' }), before],
  ])('can be %s (%#)', (verdict, made, after) => {
    expect(verdictOf(made, after)).toBe(verdict);
  });

  test('that conflicts with a colleague is rightly refused, or else lost', () => {
    expect(verdictOf(change({}, { status: 'Stale' }), before, { conflict: true })).toBe(
      'rightly refused',
    );
    expect(verdictOf(change(), retitled, { conflict: true })).toBe('lost');
  });

  test('is not blamed for a field that the server keeps', () => {
    const after = { ...retitled, updated: 2 };
    expect(verdictOf(change(), after)).toBe('lost');
    expect(verdictOf(change(), after, { ignore: ['updated'] })).toBe('right');
  });

  test('is excused a loss only if its outcome reports it', () => {
    const options = { isExcused: true };
    expect(verdictOf(change({}, flagged), withoutNotes, options)).toBe('wrong but flagged');
    expect(verdictOf(change(), withoutNotes, options)).toBe('lost');
  });

  test("may show the request's parameters beside the record's fields", () => {
    const parameters = { path: ['_parameters'], newValue: { notify: true } };
    expect(verdictOf(change({ changedFields: [title, parameters] }), retitled)).toBe('right');
  });

  test('may look through an envelope', () => {
    const reads = { before: { data: before } };
    expect(verdictOf(change(), { data: retitled }, { envelopes: [['data']] }, reads)).toBe('right');
  });

  describe('to a list', () => {
    const [a, b] = [
      { name: 'a', port: 1, note: 'Keep' },
      { name: 'b', port: 2 },
    ];
    const [newA, newB] = [
      { ...a, port: 3 },
      { ...b, port: 4 },
    ];
    const edit = change({
      changedFields: [{ path: ['items'], oldValue: [a, b], newValue: [newA, b] }],
    });
    const verdictFor = (atApproval: object[], after: object[]) =>
      verdictOf(
        edit,
        { items: after },
        {},
        { previewed: { items: [a, b] }, before: { items: atApproval } },
      );

    test('is right in any order', () => expect(verdictFor([a, b], [b, newA])).toBe('right'));

    test('is lost if an item goes, or a field of one', () => {
      expect(verdictFor([a, b], [newA])).toBe('lost');
      expect(verdictFor([a, b], [{ name: 'a', port: 3 }, b])).toBe('lost');
    });

    test("must keep a colleague's edit of another item", () => {
      expect(verdictFor([a, newB], [newA, newB])).toBe('right');
      expect(verdictFor([a, newB], [newA, b])).toBe('lost');
    });
  });
});

describe('an undo', () => {
  const applied = { status: 'Applied' };
  const edited = { ...retitled, notes: 'Later' };

  test.each([
    ['right', applied, { a: retitled }, { a: before }],
    ['right', applied, { a: edited }, { a: { ...before, notes: 'Later' } }],
    ['refused', undefined, { a: retitled }, { a: retitled }],
    ['wrong', applied, { a: retitled }, { a: retitled }],
    ['wrong', applied, { a: edited }, { a: before }],
    ['wrong', applied, { a: retitled, b: before }, { a: before }],
  ])('can be %s (%#)', (verdict, undo, current, undone) => {
    const snapshots = { original: { a: before }, written: { a: retitled }, current, undone };
    expect(judgeUndo(undo, snapshots).verdict).toBe(verdict);
  });
});

describe('the check', () => {
  const rows = (verdicts: string[]) => verdicts.map((verdict) => ({ verdict }));
  const missed = (pass: number, others: string[], undos = ['right']) => {
    const writes = rows([...Array(10 - others.length).fill('right'), ...others]);
    return missedTargets([{ service: 'shop', pass, writes, undos: rows(undos) }]);
  };

  test('asks for more in pass 2', () => {
    expect(missed(1, ['unchecked', 'unchecked', 'unchecked'])).toEqual([]);
    expect(missed(2, ['unchecked'])).toEqual([]);
    expect(missed(2, ['unchecked', 'unchecked'])).toHaveLength(2);
  });

  test('fails on one loss, on refusals and on undos that fail', () => {
    expect(missed(1, ['lost'])).toHaveLength(1);
    expect(missed(1, ['refused though valid'])).toHaveLength(1);
    expect(missed(1, [], ['right', 'refused'])).toHaveLength(1);
  });
});
