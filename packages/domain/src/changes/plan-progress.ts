import type { Execution } from '../executions/execution';
import type { ExecutionState } from '../executions/execution-state';
import { type Outcome, RESTORED } from '../executions/outcome';
import type { ChangeState, Progress } from './change-state';

export type StepStatus = 'Pending' | ExecutionState['status'];

export interface StepProgress {
  readonly status: StepStatus;
  readonly outcome?: Outcome;
}

/**
 * The one place where a change's status is worked out. A step gets its execution only when the one
 * before it has gone well, so the last execution always says how far a plan has got.
 */
export function progressOf(state: ChangeState, executions: readonly Execution[]): Progress {
  const { decision, plan, steps } = state;
  if (!decision) return { status: 'PendingApproval' };
  if (decision.status !== 'Approved') return { ...decision, endedAt: decision.at };
  const last = executions.at(-1)?.snapshot;
  if (!last) return decision;
  if (!plan) return last as Progress;
  const { endedAt, position } = last;
  if (!endedAt)
    return { status: position > 0 || last.status === 'Applying' ? 'Applying' : 'Approved' };

  const applied = executions.filter(({ status }) => status === 'Applied');
  if (isDone(last) && position === steps.length - 1)
    return { status: 'Applied', endedAt, outcome: outcomeOfAll(executions, applied) };
  const summary = [whereItStopped(state, last), countInWords(applied.length, state, last)].join(
    ' ',
  );
  const outcome = { summary, verified: false };
  if (last.status === 'Unconfirmed') return { status: last.status, endedAt, outcome };
  if (applied.length > 0) return { status: 'PartlyApplied', endedAt, outcome };
  const status = last.status === 'Stale' || last.status === 'Failed' ? last.status : 'Cancelled';
  return { status, endedAt, outcome };
}

/** How one step of a plan stands. */
export function progressOfStep(
  state: ChangeState,
  executions: readonly Execution[],
  position: number,
): StepProgress {
  const last = executions.at(-1)?.snapshot;
  const own = executions[position]?.snapshot;
  if (last?.stoppedBy !== undefined)
    return position === last.stoppedBy ? last : { status: 'Skipped' };
  if (own) return own;
  if (wasRestored(state, last)) return { status: 'Unconfirmed', outcome: RESTORED };
  const isOver = state.decision && (!last || last.endedAt);
  return { status: isOver || state.steps[position]?.altersNothing ? 'Skipped' : 'Pending' };
}

/** Whether a step has ended in a way that lets the next begin. */
export function isDone({ status }: Pick<ExecutionState, 'status'>): boolean {
  return status === 'Applied' || status === 'Skipped';
}

/** The position of the step at which a plan stopped, or after which it did. */
export function stopOf({ stoppedBy, position }: ExecutionState): number {
  return stoppedBy ?? position;
}

/** The plan may have gone on after the backup was made, so its later steps may have been sent too. */
function wasRestored({ restoredAt }: ChangeState, last: ExecutionState | undefined): boolean {
  return !!last && restoredAt !== undefined && restoredAt >= last.approvedAt;
}

function outcomeOfAll(executions: readonly Execution[], applied: readonly Execution[]): Outcome {
  const idle = executions.length - applied.length;
  const differing = applied.filter(({ snapshot }) => snapshot.outcome?.differences?.length);
  const names = differing.slice(0, 10).map(({ snapshot }) => snapshot.step);
  const summary = [
    `Applied. ${stepsWere(applied.length)} written.`,
    idle > 0 && `${idle} would have altered nothing.`,
    differing.length > 0 &&
      `The record differs from what was approved after ${names.join(', ')}${differing.length > names.length ? ' and others' : ''}.`,
  ];
  return {
    summary: summary.filter(Boolean).join(' '),
    verified: applied.every(({ snapshot }) => snapshot.outcome?.verified),
  };
}

function whereItStopped({ steps }: ChangeState, last: ExecutionState): string {
  const position = stopOf(last);
  const step = `step ${position + 1} (${steps[position]?.name})`;
  if (!isDone(last)) {
    // That sentence is about the one step, and would be untrue of the plan.
    const cause = last.outcome?.summary.replace(/ Nothing was written\.$/, '');
    return `The plan stopped at ${step}. ${cause}`;
  }
  const cause =
    last.stop?.reason ?? 'Its outcome was unknown for a time, so nothing further was sent.';
  return `The plan stopped after ${step}. ${cause}`;
}

function countInWords(applied: number, state: ChangeState, last: ExecutionState): string {
  if (wasRestored(state, last))
    return `${stepsWere(applied)} written, and any of the later ones may have been.`;
  if (last.status === 'Unconfirmed') return `Before it, ${stepsWere(applied)} written.`;
  if (applied === 0) return 'Nothing was written.';
  return `Of ${state.steps.length} steps, ${applied} ${applied === 1 ? 'was' : 'were'} written, and nothing has been rolled back.`;
}

function stepsWere(count: number): string {
  return count === 1 ? '1 step was' : `${count} steps were`;
}
