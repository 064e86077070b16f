import {
  type ExecutionState,
  type Json,
  memoized,
  outputAt,
  type PendingChange,
  type Reference,
  type Step,
  StepArguments,
  type Steps,
  type Values,
} from '@countersign/domain';

/** The references in a step's own arguments. */
export const referencesOf = memoized(
  ({ provisional, arguments: args }: Step): readonly Reference[] =>
    provisional?.hasReferences ? new StepArguments(args).references : [],
);

export const positionsOf = memoized(
  (steps: Steps): ReadonlyMap<string | undefined, number> =>
    new Map(steps.map(({ name }, position) => [name, position])),
);

/** By the name of a step, the paths in its result that later steps refer to. */
const wantedPathsOf = memoized((steps: Steps): ReadonlyMap<string | undefined, Set<string>> => {
  const wanted = new Map<string, Set<string>>();
  for (const { from, path } of steps.flatMap(referencesOf))
    wanted.set(from, (wanted.get(from) ?? new Set<string>()).add(path));
  return wanted;
});

/** What later steps need of a step's reply, which must be whole and masked. It is nothing if its proposer may not see it. */
export function outputsOf(
  { steps }: PendingChange,
  position: number,
  reply: Json | undefined,
): ExecutionState['outputs'] {
  const paths = wantedPathsOf(steps).get(steps[position]?.name);
  return paths && Object.fromEntries([...paths].map((path) => [path, outputAt(reply, path)]));
}

/** The values that the applied steps of a plan have given. */
export function valuesOf(change: PendingChange): Values {
  return (reference) => {
    const output = outputFor(change, reference);
    return output && 'value' in output ? output.value : undefined;
  };
}

/** Why a reference to a step that has ended has no value, if it has none. */
export function whyNoValue(change: PendingChange, reference: Reference): string | undefined {
  const output = outputFor(change, reference) ?? {
    fault: "isn't known, since that step left no result",
  };
  if ('value' in output) return undefined;
  return `It needs ${reference.path} from the step ${reference.from}, which ${output.fault}.`;
}

function outputFor(
  { steps, executions }: PendingChange,
  { from, path }: Reference,
): NonNullable<ExecutionState['outputs']>[string] | undefined {
  const { status, outputs = {} } = executions[positionsOf(steps).get(from) ?? -1]?.snapshot ?? {};
  return status === 'Applied' && Object.hasOwn(outputs, path) ? outputs[path] : undefined;
}
