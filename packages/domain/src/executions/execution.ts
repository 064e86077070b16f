import type { ReadBack } from '../writes/read-back';
import type { DiffFieldProps } from '../diffs/diff-field';
import { AggregateRoot } from '../kernel/aggregate-root';
import { GATEWAY } from '../kernel/domain-event';
import { CountersignError } from '../kernel/errors';
import { after, DAY, hasPassed, HOUR, MINUTE, SECOND } from '../kernel/time';
import * as events from './events';
import type { Ending, ExecutionState, SentRequest, StepRef, StoredWrite } from './execution-state';
import { nothingWritten, type Outcome, outcomeOfWrite, RESTORED } from './outcome';
import { mayResend, verdictOn } from './verdict';
import { WORKER_LOST, type WriteReport } from './write-report';

const SEND_WINDOW = DAY;
/** A write that timed out may land a little later, so an Unconfirmed record is read twice more. */
const RECHECK_DELAYS = [5 * SECOND, 30 * SECOND];
const AWAITING_TOKEN =
  "The proposer's token has expired. The change will be applied after their next call brings a fresh one.";

/**
 * What a worker must do next. `apply` checks the record and sends. `resend` repeats the stored
 * request. `recover` reads back after an attempt in doubt, and `recheck` after an Unconfirmed end.
 */
export type NextAction = 'apply' | 'resend' | 'recover' | 'recheck';

/** Why an approved step can't be sent now. `position` is that of a later step, if the fault lies there. */
export type Obstacle = { readonly position?: number } & (
  | { readonly kind: 'forbidden' | 'unavailable'; readonly reason: string }
  | { readonly kind: 'stale'; readonly reason: string; readonly moved?: readonly DiffFieldProps[] }
  | { readonly kind: 'unfit'; readonly reason: string }
  | { readonly kind: 'tokenExpired' | 'altersNothing' }
);

/** Another worker has the lease, or the execution has ended. This worker must do nothing more. */
export class LeaseLostError extends Error {}

/** Carries out one approved step, at most once. It decides; a worker does the I/O and reports back. */
export class Execution extends AggregateRoot<ExecutionState> {
  static create(step: StepRef, approvedAt: string): Execution {
    return new Execution({
      ...step,
      status: 'Approved',
      approvedAt,
      attempts: 0,
    });
  }

  static restore(state: ExecutionState): Execution {
    return new Execution(state);
  }

  get status(): ExecutionState['status'] {
    return this.state.status;
  }

  /** Its idempotency key: the change's id, which for a plan ends in the step's number and is still a UUID. */
  get writeId(): string {
    const { id, step, position } = this.state;
    return step === undefined ? id : id.slice(0, -4) + (position + 1).toString(16).padStart(4, '0');
  }

  /** When it next needs a worker, if it ever will. */
  get dueAt(): string | undefined {
    const { lease, retryAt, endedAt, approvedAt } = this.state;
    return lease?.until ?? retryAt ?? (endedAt ? undefined : approvedAt);
  }

  /** From the fresh read until the end, no other execution on the record may start. */
  get holdsRecord(): boolean {
    return this.status === 'Applying' || this.state.lease !== undefined;
  }

  /** Gives the execution to the worker with this token, if anything is due. */
  claim(token: string, leaseMs: number, now: Date): NextAction | undefined {
    const { dueAt, state } = this;
    if (!dueAt || !hasPassed(dueAt, now)) return undefined;
    if (state.status === 'Unconfirmed') {
      this.scheduleRecheck(now);
      return 'recheck';
    }
    if (state.status === 'Approved' && hasPassed(after(state.approvedAt, SEND_WINDOW), now)) {
      const reason = `It couldn't be sent within 24 hours of its approval. ${state.waiting ?? ''}`;
      this.end('Failed', nothingWritten(reason.trim()), now);
      return undefined;
    }
    this.update({ lease: { token, until: after(now, leaseMs) }, retryAt: undefined });
    if (state.status === 'Approved') return 'apply';
    this.update({ doubt: state.doubt ?? WORKER_LOST.reason });
    return !state.lease && mayResend(state, now) ? 'resend' : 'recover';
  }

  /** Proves that the worker still has the lease, and extends it. */
  renewLease(token: string, leaseMs: number, now: Date): void {
    if (this.state.lease?.token !== token) throw new LeaseLostError();
    this.update({ lease: { token, until: after(now, leaseMs) } });
  }

  /** Ends or puts off a step that failed its checks. */
  halt(obstacle: Obstacle, now: Date): void {
    this.require('halted', 'Approved');
    if (obstacle.kind !== 'unavailable' && obstacle.kind !== 'tokenExpired')
      this.update({ stoppedBy: obstacle.position });
    switch (obstacle.kind) {
      case 'altersNothing':
        return this.end('Skipped', nothingWritten('The record is already like that.'), now);
      case 'unfit':
        return this.end('Failed', nothingWritten(obstacle.reason), now);
      case 'forbidden':
        return this.cancel(GATEWAY, obstacle.reason, now);
      case 'stale':
        return this.end('Stale', nothingWritten(obstacle.reason, obstacle.moved), now);
      case 'unavailable':
        return this.wait(obstacle.reason, now);
      case 'tokenExpired':
        // Retry after a minute anyway, in case the notification of a new token is lost.
        return this.wait(AWAITING_TOKEN, now, MINUTE);
    }
  }

  resumeWithToken(now: Date): void {
    const { waiting, retryAt } = this.state;
    if (waiting === AWAITING_TOKEN && retryAt) this.update({ retryAt: now.toISOString() });
  }

  /** Keeps what a provisional step turned out to be, for its recovery and its undo. */
  fillIn(filled: StoredWrite): void {
    this.require('filled in', 'Approved');
    this.update({ filled });
  }

  keepOutputs(outputs: ExecutionState['outputs']): void {
    this.update({ outputs });
  }

  /** Lets the write that is under way finish, and no later step of its plan begin. */
  stopAfterwards(by: string, reason: string): void {
    this.update({ stop: this.state.stop ?? { by, reason } });
  }

  /** Must be committed before anything is sent. The request can follow in a second call. */
  startApplying(request: SentRequest | undefined, now: Date): void {
    this.require('applied', 'Approved', 'Applying');
    const { lease, request: earlier, doubt } = this.state;
    if (!lease || earlier || doubt !== undefined || (this.status === 'Applying' && !request))
      throw new CountersignError('conflict', 'A change is one write.');
    this.update({ status: 'Applying', request, startedAt: now.toISOString(), waiting: undefined });
    const data = this.about({ request: request?.shown });
    this.record(new events.PendingChangeApplyingEvent(this, GATEWAY, now, data));
  }

  /** Takes in what became of an attempt. */
  conclude(report: WriteReport, readBack: ReadBack, now: Date): void {
    // It is still Approved if the attempt ended before it came to the write.
    this.require('concluded', 'Approved', 'Applying');
    const { verdict, doubt } = verdictOn(report, readBack, this.state, now);
    this.update({ doubt });
    if (verdict === 'retry') {
      if (report.mayStartOver) this.update({ freshStarts: (this.state.freshStarts ?? 0) + 1 });
      this.update({ status: 'Approved', request: undefined, startedAt: undefined });
      const { stop } = this.state;
      if (stop) return this.cancel(stop.by, stop.reason, now);
      return this.wait(`Not carried out yet: ${report.reason}.`, now, report.retryAfterMs);
    }
    if (verdict === 'resend') {
      const reason = `Sending again under the same idempotency key: ${doubt}.`;
      return this.wait(reason, now, report.retryAfterMs);
    }
    const answer = {
      ...report,
      reason: doubt ?? report.reason,
      acknowledged: report.kind === 'done',
    };
    this.end(verdict, outcomeOfWrite(verdict, answer, readBack), now);
    if (verdict === 'Unconfirmed') this.scheduleRecheck(now);
  }

  /** A later read-back can show an Unconfirmed write to be Applied, but never to be Failed. */
  confirm(readBack: ReadBack, now: Date): void {
    if (this.status !== 'Unconfirmed' || !readBack.verified) return;
    const reason = this.state.doubt ?? 'the outcome was unknown';
    const answer = { ...this.state.outcome, reason, acknowledged: false };
    this.end('Applied', outcomeOfWrite('Applied', answer, readBack), now);
  }

  /** Records a reviewer's finding on a write whose outcome is unknown. */
  resolve(reviewer: string, applied: boolean, note: string, now: Date): void {
    this.require('resolved', 'Unconfirmed');
    if (note.trim() === '')
      throw new CountersignError(
        'invalid_input',
        'Settling a change needs a note on what was checked.',
      );
    this.update({ resolution: { by: reviewer, at: now.toISOString(), note } });
    const data = this.about({ applied, note });
    this.record(new events.PendingChangeResolvedEvent(this, reviewer, now, data));
    const summary = `A reviewer found that the write was ${applied ? '' : 'not '}carried out.`;
    const outcome = { ...this.state.outcome, summary, verified: false };
    this.end(applied ? 'Applied' : 'Failed', outcome, now, reviewer);
  }

  cancel(actor: string, reason: string, now: Date): void {
    this.require('cancelled', 'Approved');
    this.end('Cancelled', nothingWritten(reason), now, actor);
  }

  /** An execution that is open in a restored backup may have been written since the backup. */
  noteRestore(now: Date): void {
    if (!this.state.endedAt) this.end('Unconfirmed', RESTORED, now);
  }

  /** Gives up the lease until the next attempt: 0.5 s, 1 s, 2 s … a minute, or what the API asks. */
  private wait(reason: string, now: Date, retryAfterMs?: number): void {
    const { attempts, waiting } = this.state;
    const backOff = Math.min(2 ** attempts * (SECOND / 2), MINUTE);
    const retryAt = after(now, Math.max(backOff, Math.min(retryAfterMs || 0, HOUR)));
    this.update({ lease: undefined, attempts: attempts + 1, retryAt, waiting: reason });
    if (reason === waiting) return;
    this.record(new events.PendingChangeDeferredEvent(this, GATEWAY, now, this.about({ reason })));
  }

  private scheduleRecheck(now: Date): void {
    const { rechecks = 0 } = this.state;
    const delay = RECHECK_DELAYS[rechecks];
    this.update({ rechecks: rechecks + 1, retryAt: delay ? after(now, delay) : undefined });
  }

  private end(status: Ending, outcome: Outcome, now: Date, by = GATEWAY): void {
    this.update({ status, outcome, endedAt: now.toISOString() });
    this.update({ lease: undefined, retryAt: undefined, waiting: undefined });
    this.record(
      this.state.step !== undefined || status === 'Skipped'
        ? new events.PendingChangeStepEndedEvent(this, by, now, this.about({ status, outcome }))
        : new events.ENDINGS[status](this, by, now, this.about({ outcome })),
    );
  }

  private require(verb: string, ...statuses: ExecutionState['status'][]): void {
    if (statuses.includes(this.status)) return;
    throw new CountersignError('conflict', `The change is ${this.status}, so it can't be ${verb}.`);
  }

  private about<Data extends object>(data: Data): Data & { toolName: string } {
    return { toolName: this.state.toolName, step: this.state.step, ...data };
  }
}
