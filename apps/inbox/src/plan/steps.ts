import type { ChangeJson, DiffFieldJson, StepJson } from '@countersign/contracts';
import { jsonText } from '../diff/json-text';

/** Each step's number, from 1, by its name. */
export type Numbers = ReadonlyMap<string, number>;

export const numbersOf = (steps: StepJson[]): Numbers =>
  new Map(steps.map(({ name }, at) => [name, at + 1]));

/** The steps in the server's groups. A step that no group names stands alone, so none is hidden. */
export function groupsOf({ plan, steps = [] }: ChangeJson): [StepJson, ...StepJson[]][] {
  const leaders = new Map(plan?.groups?.flatMap((names) => names.map((name) => [name, names[0]])));
  const groups = new Map<string, [StepJson, ...StepJson[]]>();
  for (const step of steps) {
    const leader = leaders.get(step.name) ?? step.name;
    if (!groups.get(leader)?.push(step)) groups.set(leader, [step]);
  }
  return [...groups.values()];
}

/** Such as "step 4" or "steps 1–3, 7". It names at most `most` runs, and counts the other steps. */
export function stepsInWords(steps: StepJson[], numbers: Numbers, most = Infinity): string {
  const runs: [first: number, last: number][] = [];
  for (const { name } of steps) {
    const [number, run] = [numbers.get(name) ?? 0, runs.at(-1)];
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  const named = runs.slice(0, most).map(([from, to]) => (from === to ? from : `${from}–${to}`));
  const rest = runs.slice(most).reduce((sum, [from, to]) => sum + to - from + 1, 0);
  return `step${steps.length === 1 ? '' : 's'} ${named.join(', ')}${rest ? ` and ${rest} more` : ''}`;
}

/** The steps that can't stay without the dropped ones, directly or through each other. */
export function dependentsOf(steps: StepJson[], dropped: ReadonlySet<string>): StepJson[] {
  const gone = new Set(dropped);
  // A reference points only backwards, so one pass finds them all.
  return steps.filter(
    ({ name, references }) =>
      !gone.has(name) && references?.some(({ from }) => gone.has(from)) && gone.add(name),
  );
}

/** The fields that a group sets, each with how many different values it gets. */
export function settingsOf(steps: StepJson[]): { field: DiffFieldJson; values: number }[] {
  const settings = new Map<string, { field: DiffFieldJson; values: Set<string> }>();
  for (const field of steps.flatMap(({ diff }) => diff.changedFields)) {
    const setting = settings.get(field.fieldName) ?? { field, values: new Set() };
    setting.values.add(field.newValue === undefined ? '' : jsonText(field.newValue));
    settings.set(field.fieldName, setting);
  }
  return [...settings.values()].map(({ field, values }) => ({ field, values: values.size }));
}
