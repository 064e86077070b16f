import type { DiffJson, PlanJson, ReferenceJson, StepJson } from '@countersign/contracts';
import {
  DiffPreview,
  type DiffPreviewProps,
  groupsOfSteps,
  type Json,
  type PendingChange,
  progressOfStep,
  type Reference,
  standInFor,
  standInsIn,
  type Step,
  type StepProgress,
  stopOf,
} from '@countersign/domain';
import { positionsOf, referencesOf, valuesOf } from '../plans/outputs';
import { stepWarnings } from './step-warnings';

export function diffView(props: DiffPreviewProps): DiffJson {
  const { risks, parentExists, ...diff } = props;
  return { ...diff, basis: DiffPreview.fromJSON(props).basis } as DiffJson;
}

export function planView(change: PendingChange, title: string): PlanJson {
  const { steps, status, latest } = change;
  const counts: PlanJson['counts'] = {};
  const kinds = new Map<string, NonNullable<PlanJson['kinds']>[number]>();
  for (const [position, { apis = [], diff }] of steps.entries()) {
    const own = progressAt(change, position).status;
    counts[own] = (counts[own] ?? 0) + 1;
    const kind = { api: apis.join(', '), operation: diff.operation, entityType: diff.entityType };
    const key = JSON.stringify(kind);
    kinds.set(key, { ...kind, count: (kinds.get(key)?.count ?? 0) + 1 });
  }
  const hasStopped = latest?.snapshot.endedAt && status !== 'Applied';
  const stoppedAt = hasStopped ? steps[stopOf(latest.snapshot)]?.name : undefined;
  return { title, size: steps.length, counts, kinds: [...kinds.values()], stoppedAt };
}

export function stepViews(change: PendingChange, mayRead: boolean): StepJson[] {
  return change.steps.map((step, position) => {
    const { status, outcome } = progressAt(change, position);
    const warnings = stepWarnings(step, { isOpen: !outcome && status !== 'Skipped', mayRead });
    const references = referencesIn(change, step);
    return {
      name: step.name ?? '',
      toolName: step.toolName,
      status,
      arguments: step.arguments,
      diff: diffView(step.diff),
      references: references.length > 0 ? references : undefined,
      buildsOn: step.buildsOn,
      altersNothing: step.altersNothing,
      warnings: warnings.length > 0 ? warnings : undefined,
      request: change.executions[position]?.snapshot.request?.shown,
      outcome: outcome as StepJson['outcome'],
    };
  });
}

/** The names of a plan's steps, with those that can be read as one in one list. */
export function groupsOf({ steps }: PendingChange, views: readonly StepJson[]): string[][] {
  const looks = steps.map((step, position) => {
    const { status, outcome } = views[position] as StepJson;
    const { atRisk = [], risks } = step.diff;
    // A step keeps its place in its group while the plan runs, unless something goes wrong with it.
    const isAmiss = !['Pending', 'Approved', 'Applying', 'Applied', 'Skipped'].includes(status);
    const trouble = isAmiss || outcome?.differences?.length ? position : undefined;
    const marks = [
      trouble,
      step.altersNothing,
      step.provisional?.isUnread,
      risks,
      atRisk.map((it) => it.fieldName),
    ];
    return { ...step, marks };
  });
  return groupsOfSteps(looks).map((group) => group.map((position) => steps[position]?.name ?? ''));
}

function progressAt({ snapshot, executions }: PendingChange, position: number): StepProgress {
  return progressOfStep(snapshot, executions, position);
}

function referencesIn(change: PendingChange, step: Step): ReferenceJson[] {
  if (!step.provisional) return [];
  const { steps } = change;
  const values = valuesOf(change);
  const all = [...referencesOf(step), ...standInsIn(step.diff as object as Json)];
  const distinct = new Map<string, Reference>(all.map((it) => [standInFor(it), it]));
  return [...distinct].flatMap(([standIn, { from, path }]) => {
    const position = positionsOf(steps).get(from);
    if (position === undefined) return [];
    const { operation, entityType } = (steps[position] as Step).diff;
    const source =
      operation === 'CREATE'
        ? `of the ${inWords(entityType)} that step ${position + 1} creates`
        : `in the result of step ${position + 1}`;
    return { standIn, from, path, meaning: `the ${path} ${source}`, value: values({ from, path }) };
  });
}

/** `WorkLog` is a "work log". */
function inWords(entityType: string): string {
  return entityType
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/\b[A-Z](?=[a-z])/g, (it) => it.toLowerCase());
}
