import type { DiffFieldProps } from '../diffs/diff-field';
import type { EntityRef, Operation } from '../diffs/diff-preview';
import { ChangeEvent } from '../executions/events';
import type { JsonObject } from '../kernel/json';
import type { Ruling } from '../policies/policy';
import type { ChangeState, Proposer } from './change-state';

export class PendingChangeCreatedEvent extends ChangeEvent<{
  proposer: Proposer;
  arguments: JsonObject;
  diff: EntityRef & { operation: Operation; changedFields: readonly DiffFieldProps[] };
  why?: string;
  supersedes?: string;
  ruling?: Ruling;
  corrections?: readonly DiffFieldProps[];
  undoes?: string;
}> {
  readonly type = 'change.created';
}

/** The audit trail gets the fields that change, and not the rest of the record. */
export function createdEvent(state: ChangeState, now: Date): PendingChangeCreatedEvent {
  const { proposer, why, supersedes, ruling, revision } = state;
  const [step] = state.steps;
  const { author = proposer.id, corrections, undoes } = revision ?? {};
  const { beforeData, afterData, assumption, parentExists, ...diff } = step.diff;
  const data = {
    toolName: step.toolName,
    proposer,
    arguments: step.arguments,
    diff,
    why,
    supersedes,
  };
  return new PendingChangeCreatedEvent(state, author, now, {
    ...data,
    ruling,
    corrections,
    undoes,
  });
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
