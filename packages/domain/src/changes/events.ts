import type { DiffFieldProps } from '../diffs/diff-field';
import type { EntityRef, Operation } from '../diffs/diff-preview';
import { ChangeEvent } from '../executions/events';
import type { JsonObject } from '../kernel/json';
import type { Ruling } from '../policies/policy';
import type { ChangeState, Proposer, Step } from './change-state';

/** A step as the audit trail gets it: with the fields that change, and not the rest of the record. */
interface AuditedStep {
  arguments: JsonObject;
  diff: EntityRef & { operation: Operation; changedFields: readonly DiffFieldProps[] };
}

export class PendingChangeCreatedEvent extends ChangeEvent<
  (AuditedStep | { title: string; steps: (AuditedStep & Pick<Step, 'name' | 'toolName'>)[] }) & {
    proposer: Proposer;
    why?: string;
    supersedes?: string;
    ruling?: Ruling;
    corrections?: readonly DiffFieldProps[];
    dropped?: readonly string[];
    undoes?: string;
    continues?: string;
  }
> {
  readonly type = 'change.created';
}

export function createdEvent(state: ChangeState, now: Date): PendingChangeCreatedEvent {
  const { proposer, why, supersedes, ruling, revision, plan, steps } = state;
  const { author = proposer.id, corrections, dropped, undoes, continues } = revision ?? {};
  const proposed = plan
    ? { ...plan, steps: steps.map((it) => ({ name: it.name, ...audited(it) })) }
    : audited(steps[0]);
  return new PendingChangeCreatedEvent(state, author, now, {
    ...proposed,
    ...{ proposer, why, supersedes, ruling, corrections, dropped, undoes, continues },
  });
}

function audited(step: Step): AuditedStep & { toolName: string } {
  const { beforeData, afterData, assumption, parentExists, ...diff } = step.diff;
  return { toolName: step.toolName, arguments: step.arguments, diff };
}

/** The rules have changed, and now ask something else of a pending change. */
export class PendingChangeReconsideredEvent extends ChangeEvent<{ ruling: Ruling }> {
  readonly type = 'change.reconsidered';
}

/** An approval that is not yet enough. */
export class PendingChangeVotedEvent extends ChangeEvent<{ rule?: string; needed: number }> {
  readonly type = 'change.voted';
}

/** A voter lost the right to approve the change before it had all its approvals. */
export class PendingChangeVoteLapsedEvent extends ChangeEvent<{ voter: string; needed: number }> {
  readonly type = 'change.vote_lapsed';
}

export class PendingChangeUndoProposedEvent extends ChangeEvent<{ undoneBy: string }> {
  readonly type = 'change.undo_proposed';
}

export class PendingChangeContinuedEvent extends ChangeEvent<{ continuedBy: string }> {
  readonly type = 'change.continuation_proposed';
}

/** A plan is cancelled while one of its steps is being written. */
export class PendingChangeStopAskedEvent extends ChangeEvent<{ reason: string }> {
  readonly type = 'change.stop_asked';
}

export class PendingChangeApprovedEvent extends ChangeEvent<{ rule?: string }> {
  readonly type = 'change.approved';
}

export class PendingChangeRejectedEvent extends ChangeEvent<{ reason: string }> {
  readonly type = 'change.rejected';
}

export class PendingChangeExpiredEvent extends ChangeEvent {
  readonly type = 'change.expired';
}

export class PendingChangeRestoredEvent extends ChangeEvent {
  readonly type = 'change.restored';
}
