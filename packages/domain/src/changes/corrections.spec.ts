import { revisionAfter } from './revision';

const editor = (name: string) => ({ name, ids: [name], groups: [] });
const set = (fieldName: string, oldValue: any, newValue: any): any => ({
  fieldName,
  oldValue,
  newValue,
});

test("several edits add up against the agent's own call, and one that is taken back vanishes", () => {
  const first = revisionAfter({}, editor('one'), {
    corrections: [set('amount', 1, 2), set('notes', 'a', 'b')],
    dropped: ['step1'],
    moved: 'The status has moved.',
  });
  const second = revisionAfter({ revision: first }, editor('two'), {
    corrections: [set('amount', 2, 3), set('notes', 'b', 'a')],
    dropped: ['step2'],
    moved: 'The status has moved.',
  });
  expect(revisionAfter({ revision: second }, editor('one'), {})).toMatchObject({
    author: 'one',
    authorIds: ['one', 'two'],
    corrections: [set('amount', 1, 3)],
    dropped: ['step1', 'step2'],
    movedBeforeEdit: ['The status has moved.'],
  });
});
