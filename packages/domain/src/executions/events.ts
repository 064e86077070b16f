import { DomainEvent } from '../kernel/domain-event';
import type { WriteRequest } from '../writes/write-request';
import type { Ending } from './execution-state';
import type { Outcome } from './outcome';

/** Any event in the life of a change. */
export abstract class ChangeEvent<Data extends object = object> extends DomainEvent<
  Data & { toolName: string; step?: string }
> {}

export class PendingChangeApplyingEvent extends ChangeEvent<{ request?: WriteRequest }> {
  readonly type = 'change.applying';
}

export class PendingChangeDeferredEvent extends ChangeEvent<{ reason: string }> {
  readonly type = 'change.deferred';
}

export class PendingChangeResolvedEvent extends ChangeEvent<{ applied: boolean; note: string }> {
  readonly type = 'change.resolved';
}

abstract class EndedEvent extends ChangeEvent<{ outcome: Outcome }> {}

export class PendingChangeCancelledEvent extends EndedEvent {
  readonly type = 'change.cancelled';
}

export class PendingChangeStaleEvent extends EndedEvent {
  readonly type = 'change.stale';
}

export class PendingChangeAppliedEvent extends EndedEvent {
  readonly type = 'change.applied';
}

export class PendingChangeFailedEvent extends EndedEvent {
  readonly type = 'change.failed';
}

export class PendingChangeUnconfirmedEvent extends EndedEvent {
  readonly type = 'change.unconfirmed';
}

export class PendingChangePartlyAppliedEvent extends EndedEvent {
  readonly type = 'change.partly_applied';
}

/** The end of one step of a plan. The end of the plan itself has an event of its own. */
export class PendingChangeStepEndedEvent extends ChangeEvent<{ status: Ending; outcome: Outcome }> {
  readonly type = 'change.step_ended';
}

export const ENDINGS = {
  PartlyApplied: PendingChangePartlyAppliedEvent,
  Cancelled: PendingChangeCancelledEvent,
  Stale: PendingChangeStaleEvent,
  Applied: PendingChangeAppliedEvent,
  Failed: PendingChangeFailedEvent,
  Unconfirmed: PendingChangeUnconfirmedEvent,
};
