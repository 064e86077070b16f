import { dependentsOf, groupsOf, numbersOf, settingsOf, stepsInWords } from './steps';

const step = (name: string, ...from: string[]): any => ({
  name,
  references: from.map((it) => ({ from: it })),
});
const steps = [step('a'), step('b', 'a'), step('c'), step('d', 'b'), step('e', 'c'), step('f')];
const names = (some: any[]) => some.map(({ name }) => name).join('');

test('a step depends on those that it refers to through others, too', () => {
  expect(names(dependentsOf(steps, new Set('a')))).toBe('bd');
  expect(names(dependentsOf(steps, new Set('abd')))).toBe('');
});

test('steps are named by runs of numbers, and those left unnamed are counted', () => {
  const some = steps.filter(({ name }) => name !== 'c');
  expect(stepsInWords(some, numbersOf(steps))).toBe('steps 1–2, 4–6');
  expect(stepsInWords(some, numbersOf(steps), 1)).toBe('steps 1–2 and 3 more');
  expect(stepsInWords([steps[2]], numbersOf(steps))).toBe('step 3');
});

test('a step that no group names is still shown', () => {
  const change: any = { steps, plan: { groups: [['a', 'c', 'e'], ['b']] } };
  expect(groupsOf(change).map(names)).toEqual(['ace', 'b', 'd', 'f']);
});

test('values that only look alike are not a common value', () => {
  const setting = (newValue: unknown): any => ({
    diff: { changedFields: [{ fieldName: 'n', newValue }] },
  });
  expect(settingsOf([1, '1', null, undefined, 1].map(setting))).toMatchObject([{ values: 4 }]);
});
