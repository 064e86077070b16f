import { DiffPreview } from '../diffs/diff-preview';
import { standInsIn, StepArguments, withStandInsDecoded, withStandInsFilled } from './references';
import { faultInPath, outputAt, type ReplyShape } from './replies';
import { groupsOfSteps } from './step-groups';

const id = { $from: 'issue', path: 'id' };
const known = ({ from }: { from: string }) => (from === 'issue' ? 7 : undefined);

test('references become stand-ins for a preview, and values once those are known', () => {
  const other = { $from: 'label', path: 'a.0' };
  const args = new StepArguments({
    ids: [1, id],
    note: { $text: ['#', id] },
    both: { $text: [id, other] },
  });
  expect(args.references.map(({ at }) => at.join('.'))).toEqual(['ids.1', 'note', 'both', 'both']);
  expect(args.withStandIns()).toEqual({
    ids: [1, '⟪issue.id⟫'],
    note: '#⟪issue.id⟫',
    both: '⟪issue.id⟫⟪label.a.0⟫',
  });
  expect(args.filled(known)).toEqual({ ids: [1, 7], note: '#7', both: { $text: ['7', other] } });
  expect(withStandInsFilled(args.withStandIns(), known)).toEqual({
    ids: [1, 7],
    note: '#7',
    both: '7⟪label.a.0⟫',
  });
  expect(standInsIn(withStandInsDecoded([`/x/${encodeURIComponent('⟪issue.id⟫')}`]))).toEqual([
    { from: 'issue', path: 'id' },
  ]);
});

test.each([
  [{ $from: 'a' }],
  [{ ...id, or: 1 }],
  [{ $from: 'a', path: 'b..c' }],
  [{ $text: 'a' }],
  [{ $text: [1] }],
  [{ $text: [{ $text: [] }] }],
])('%j is refused, with the argument that holds it', (value) =>
  expect(() => new StepArguments({ body: { x: value } })).toThrow(/^body\.x: write /),
);

test('a path must lead to one value of a reply whose shape is known', () => {
  const user: ReplyShape = { fields: new Map([['name', 'value']]) };
  const reply: ReplyShape = {
    fields: new Map<string, ReplyShape>([
      ['user', user],
      ['all', { items: user }],
      ['extra', 'unknown'],
    ]),
  };
  const isFaulty = (path: string) => faultInPath(reply, path) !== undefined;
  expect(['user.name', 'all.0.name', 'extra.any.thing'].filter(isFaulty)).toEqual([]);
  expect(['user', 'all', 'all.name', 'user.id', 'user.name.first'].every(isFaulty)).toBe(true);
});

test('a reply gives only a single value that is not masked', () => {
  const reply = { list: [false], nothing: null, keys: '[secret]', url: 'https://a:[secret]@b' };
  expect(
    ['list.0', 'list', 'list.length', 'nothing', 'constructor', 'keys.id', 'url'].map(
      (path) => Object.values(outputAt(reply, path))[0],
    ),
  ).toEqual([
    false,
    expect.stringContaining('a list'),
    ...Array(3).fill('is not in its result'),
    'is a secret',
    'is a secret',
  ]);
});

test('steps are grouped by what they do, and one with an unusual value stands apart', () => {
  const setting = (after: object | null) => ({
    toolName: 't',
    marks: null,
    diff: DiffPreview.calculate({ entityType: 'Bed' }, { size: 0 }, after as never).toJSON(),
  });
  const same = Array.from({ length: 5 }, () => setting({ size: 1 }));
  expect(groupsOfSteps([...same, setting(null), setting({ size: 99 })])).toEqual([
    [0, 1, 2, 3, 4],
    [5],
    [6],
  ]);
  expect(groupsOfSteps([1, 2, 3].map((size) => setting({ size })))).toEqual([[0, 1, 2]]);
  expect(groupsOfSteps(same.slice(3))).toEqual([[0], [1]]);
});
