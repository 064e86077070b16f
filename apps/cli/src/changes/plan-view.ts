import type { ChangeJson, PlanJson, ReferenceJson, StepJson } from '@countersign/contracts';
import type { Colors } from '../terminal/colors';
import { facts, table } from '../terminal/table';
import { inline } from '../terminal/text';
import { basisInWords, warningsOf } from './certainty-view';
import { drawValue } from './field-view';
import { drawDiff, drawOutcome, STATUS_COLORS, statusInWords, subject } from './write-view';

/** Which steps to draw in full. By default, those that stand apart and the first of each group. */
export interface StepChoice {
  step?: string;
  all?: boolean;
}

const STEP_COLORS = { ...STATUS_COLORS, Pending: 'yellow', Skipped: 'gray' } as const;

export function countsInWords({ counts }: Pick<PlanJson, 'counts'>): string {
  return Object.entries(counts)
    .map(([status, count]) => `${count} ${status}`)
    .join(', ');
}

export function stepNamed({ steps }: ChangeJson, name: string): StepJson {
  if (!steps) throw new Error('This change is not a plan, so it has no steps.');
  const step = steps.find((it) => it.name === name);
  if (!step) throw new Error(`The plan has no step ${inline(name)}.`);
  return step;
}

function drawReference({ standIn, meaning, value }: ReferenceJson): string {
  const known = value === undefined ? '' : `: ${drawValue(value)}`;
  return `  ${inline(standIn)} is ${inline(meaning)}${known}`;
}

function drawStep(step: StepJson, number: number, colors: Colors): string[] {
  const paint = colors[STEP_COLORS[step.status]] ?? String;
  const title = colors.bold(inline(`Step ${number}, ${step.name}: ${subject(step.diff)}`));
  const details = [
    ...facts({
      Tool: step.toolName,
      Record: step.diff.entityId,
      Basis: basisInWords(step),
      'Builds on': step.buildsOn,
      Note: step.altersNothing ? 'It would alter nothing, so it is not sent.' : undefined,
    }),
    ...warningsOf(step).map((text) => colors.yellow(`  ! ${inline(text)}`)),
    ...drawDiff(step, colors),
    ...(step.references ?? []).map(drawReference),
    ...(step.outcome ? drawOutcome(step.outcome, colors) : []),
  ];
  return [
    '',
    `${title}  ${paint(inline(statusInWords(step)))}`,
    ...details.filter(Boolean).map((line) => `  ${line}`),
  ];
}

/** The values that a step sets, or for a delete nothing, since its record is named already. */
function valuesOf({ diff }: StepJson): string {
  if (diff.operation === 'DELETE') return '';
  return JSON.stringify(diff.changedFields.map(({ newValue }) => drawValue(newValue)));
}

/** The rest of a group. Their records are only counted, but it says whether their values differ. */
function drawFolded(first: StepJson, rest: readonly StepJson[], colors: Colors): string[] {
  const counts: PlanJson['counts'] = {};
  for (const step of rest) counts[statusInWords(step)] = (counts[statusInWords(step)] ?? 0) + 1;
  const values = rest.every((step) => valuesOf(step) === valuesOf(first))
    ? 'with the same values'
    : 'with values of their own';
  const names =
    rest.length > 3 ? [rest[0]?.name, '…', rest.at(-1)?.name] : rest.map(({ name }) => name);
  const line = `${rest.length} more like it, ${values} (${names.join(', ')}): ${countsInWords({ counts })}`;
  return [colors.cyan(`  … and ${inline(line)}`)];
}

/** A plan's summary by API and kind, and its steps. */
export function drawPlan(change: ChangeJson, colors: Colors, choice: StepChoice): string[] {
  const { plan, steps = [] } = change;
  const numbers = new Map(steps.map(({ name }, position) => [name, position + 1]));
  const alone = (choice.step === undefined ? [...numbers.keys()] : [choice.step]).map((it) => [it]);
  const groups = choice.all || choice.step !== undefined ? alone : (plan?.groups ?? alone);
  const summary = table(plan?.kinds ?? [], {
    STEPS: 'count',
    API: ({ api }) => api || undefined,
    KIND: ({ operation, entityType }) => `${operation} ${entityType}`,
  });
  return [
    ...summary.split('\n').map((line) => `  ${line}`),
    ...groups.flatMap((names) => {
      const [first, ...rest] = names.map((name) => stepNamed(change, name));
      if (!first) return [];
      return [
        ...drawStep(first, numbers.get(first.name) ?? 0, colors),
        ...(rest.length > 0 ? drawFolded(first, rest, colors) : []),
      ];
    }),
    ...(groups.some((names) => names.length > 1)
      ? ['', 'To see folded steps, give changes show --all or --step NAME.']
      : []),
  ];
}
