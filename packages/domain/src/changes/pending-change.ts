import { randomUUID } from 'node:crypto';
import type { DiffFieldProps } from '../diffs/diff-field';
import { ENDINGS } from '../executions/events';
import { Execution } from '../executions/execution';
import { nothingWritten, type Outcome } from '../executions/outcome';
import { recordKeyOf } from '../executions/record-key';
import { AggregateRoot } from '../kernel/aggregate-root';
import { type DomainEvent, GATEWAY } from '../kernel/domain-event';
import { CountersignError } from '../kernel/errors';
import { canonicalJson } from '../kernel/json';
import { after, DAY, hasPassed } from '../kernel/time';
import { ttlOf } from '../policies/plan-ruling';
import { denialOf, NO_RULE, type Ruling, signatureOf } from '../policies/policy';
import type { Voter } from '../policies/quorum';
import {
  type Approval,
  type ChangeState,
  type ChangeStatus,
  type Progress,
  isOpen,
  type Proposal,
  type Step,
  type Steps,
  toolNamesOf,
} from './change-state';
import * as events from './events';
import { isDone, progressOf } from './plan-progress';
import {
  isRuledOtherwise,
  obstacleToEdit,
  requireKnownAuthor,
  reviewAmong,
  rulingFor,
  tallyOf,
  votesWith,
  whyRuleCannotApprove,
} from './review';
import type { Account } from './reviewers';
import { type Edit, type Revision, revisionAfter } from './revision';

/**
 * What an agent proposed, and what was decided. An approval creates the first step's Execution. Each
 * later step gets its own when the one before has gone well, so none can ever run out of order.
 */
export class PendingChange extends AggregateRoot<ChangeState> {
  private constructor(
    state: ChangeState,
    public executions: readonly Execution[],
  ) {
    super(state);
  }

  static create(proposal: Proposal, now: Date, ttlMs = DAY, byRules = NO_RULE): PendingChange {
    if (proposal.steps.some(({ toolName, diff }) => toolName.trim() === '' || !diff))
      throw new CountersignError('invalid_input', 'A change needs a tool name and a diff.');
    const ruling = rulingFor(proposal, byRules);
    requireKnownAuthor(proposal, ruling);
    const change = PendingChange.restore({
      ...proposal,
      id: randomUUID(),
      createdAt: now.toISOString(),
      expiresAt: after(now, ttlOf(ruling, ttlMs)),
      ruling: ruling === NO_RULE ? undefined : ruling,
    });
    change.record(events.createdEvent(change.state, now));
    return change;
  }

  static restore(state: ChangeState, executions: readonly Execution[] = []): PendingChange {
    return new PendingChange(state, executions);
  }

  get progress(): Progress {
    return progressOf(this.state, this.executions);
  }

  get status(): ChangeStatus {
    return this.progress.status;
  }

  get approval(): Approval | undefined {
    const { decision } = this.state;
    return decision?.status === 'Approved' ? decision : undefined;
  }

  get steps(): Steps {
    return this.state.steps;
  }

  get isPlan(): boolean {
    return this.state.plan !== undefined;
  }

  /** What its tools are told is "now". */
  get proposedAt(): Date {
    return new Date(this.state.proposedAt ?? this.state.createdAt);
  }

  /** The tool that the agent called. */
  get toolName(): string {
    return (this.state.plan ?? this.steps[0]).toolName;
  }

  /** The tools that write. */
  get toolNames(): readonly string[] {
    return toolNamesOf(this.steps);
  }

  /** The execution that is under way, or the one with which the change ended. */
  get latest(): Execution | undefined {
    return this.executions.at(-1);
  }

  /** A single change that wrote nothing through no one's choice can be proposed again by a reviewer. */
  get canBeRetried(): boolean {
    const { status, isPlan, state } = this;
    return (
      !isPlan &&
      !state.supersededBy &&
      (status === 'Stale' || status === 'Failed' || status === 'Expired')
    );
  }

  /** Whether anything was written, or may have been. */
  get mayHaveWritten(): boolean {
    return ['Applied', 'PartlyApplied', 'Unconfirmed'].includes(this.status);
  }

  /** A step with its references filled in, if it has got that far. */
  stepAsSent(position: number): Step {
    const step = this.steps[position] as Step;
    const filled = this.executions[position]?.snapshot.filled;
    return filled ? { ...step, ...filled, sealed: filled.sealed } : step;
  }

  override pullEvents(): DomainEvent[] {
    return [...super.pullEvents(), ...(this.latest?.pullEvents() ?? [])];
  }

  /**
   * Lets an execution act. If that ends a plan's step, the next step gets its execution, or the plan
   * ends. `recordKeyAt` finds the record of a step, whose address may rest on an earlier result.
   */
  carryOut<Result>(
    execution: Execution,
    now: Date,
    act: () => Result,
    recordKeyAt?: (position: number) => string | undefined,
  ): Result {
    const { status: was, endedAt: hadEnded } = execution.snapshot;
    const result = act();
    const { status, endedAt, stop, position } = execution.snapshot;
    if (!this.isPlan || !endedAt || status === was) return result;
    const events = execution.pullEvents();
    for (const event of events) this.record(event);
    const goesOn = isDone(execution) && !hadEnded && !stop && position + 1 < this.steps.length;
    if (goesOn) this.begin(position + 1, recordKeyAt?.(position + 1));
    else this.announceEnd(stop?.by ?? events.at(-1)?.actor ?? GATEWAY, now);
    return result;
  }

  /** Lets a rule that approves or denies do so. */
  followRuling(isInBudget: boolean, now: Date): void {
    const { ruling = NO_RULE } = this.state;
    const by = signatureOf(ruling);
    if (ruling.action === 'deny') return this.decline(by, denialOf(ruling), now);
    if (ruling.action !== 'approve') return;
    const obstacle = whyRuleCannotApprove(this.state, isInBudget);
    if (obstacle) this.update({ ruling: { ...ruling, notes: [obstacle] } });
    else this.pass(by, { by, isAutomatic: true }, now);
  }

  /** Replaces a pending change's ruling, if today's rules give another. */
  reconsider(current: Ruling, now: Date): void {
    if (!isRuledOtherwise(this.state, current)) return;
    const ruling = rulingFor(this.state, current);
    this.update({ ruling });
    const data = this.about({ ruling });
    this.record(new events.PendingChangeReconsideredEvent(this, GATEWAY, now, data));
  }

  /** Finds the requester among the accounts of `idsConcerning`, and lets votes lapse that no longer hold. */
  noteAccounts(accounts: readonly Account[], now: Date): void {
    if (this.status !== 'PendingApproval') return;
    const { state, lapsed } = reviewAmong(this.state, accounts);
    const gist = (it: ChangeState): string => canonicalJson([it.votes, it.requesterIds]);
    if (gist(state) !== gist(this.state)) this.update(state);
    for (const { name } of lapsed) {
      const data = this.about({ voter: name, needed: tallyOf(state).needed });
      this.record(new events.PendingChangeVoteLapsedEvent(this, GATEWAY, now, data));
    }
  }

  /** Counts one person's approval. */
  approve(voter: Voter, now: Date): void {
    this.requireUndecided('approved', now);
    this.update({ votes: votesWith(this.state, { ...voter, at: now.toISOString() }) });
    const { needed, counted } = tallyOf(this.state);
    if (needed === 0) {
      this.update({ votes: counted });
      return this.pass(voter.name, { by: counted.map(({ name }) => name).join(', ') }, now);
    }
    const data = this.about({ rule: this.state.ruling?.rule, needed });
    this.record(new events.PendingChangeVotedEvent(this, voter.name, now, data));
  }

  reject(reviewer: string, reason: string, now: Date): void {
    this.requireUndecided('rejected', now);
    if (reason.trim() === '')
      throw new CountersignError(
        'invalid_input',
        'A rejection needs a reason, which the agent is told.',
      );
    this.decline(reviewer, reason, now);
  }

  /** Cancels the change, votes and all, in favour of a reviewer's edit. Returns the successor's revision. */
  yieldToEdit(editor: Voter, edit: Edit, now: Date): Revision {
    this.requireUndecided('edited', now);
    const obstacle = obstacleToEdit(this.state, editor);
    if (obstacle) throw new CountersignError('forbidden', obstacle);
    const revision = revisionAfter(this.state, editor, edit);
    this.update({ editedAs: revision });
    this.cancel(editor.name, 'A reviewer edited it.', now);
    return revision;
  }

  noteUndo(undo: PendingChange, reviewer: string, now: Date): void {
    this.update({ undoneBy: undo.id });
    const data = this.about({ undoneBy: undo.id });
    this.record(new events.PendingChangeUndoProposedEvent(this, reviewer, now, data));
  }

  noteContinuation(rest: PendingChange, reviewer: string, now: Date): void {
    this.update({ continuedBy: rest.id });
    const data = this.about({ continuedBy: rest.id });
    this.record(new events.PendingChangeContinuedEvent(this, reviewer, now, data));
  }

  /** An agent may take back what it asked for, but not stop a reviewer from undoing it. */
  withdraw(now: Date): void {
    if (this.state.revision?.undoes !== undefined)
      throw new CountersignError(
        'forbidden',
        "This is a reviewer's undo, so it isn't yours to cancel.",
      );
    this.cancel(this.state.proposer.id, 'The proposer withdrew it.', now);
  }

  /** Any reviewer could have rejected it, so any may stop it. */
  stop(reviewer: string, reason: string, now: Date): void {
    if (this.status === 'PendingApproval')
      throw new CountersignError(
        'conflict',
        'The change has not been approved, so reject it instead.',
      );
    const given = reason.trim().replace(/(?<=[^.!?])$/, '.');
    this.cancel(reviewer, `A reviewer withdrew it. ${given}`.trim(), now);
  }

  expire(now: Date): void {
    if (this.status !== 'PendingApproval') return;
    if (!hasPassed(this.state.expiresAt, now)) {
      throw new CountersignError('conflict', `The change is good until ${this.state.expiresAt}.`);
    }
    this.update({ decision: { status: 'Expired', at: now.toISOString() } });
    this.record(new events.PendingChangeExpiredEvent(this, GATEWAY, now, this.about({})));
  }

  /** A single write can't be cancelled once it has begun. A plan then stops after the step that is under way. */
  cancel(actor: string, reason: string, now: Date): void {
    const running: ChangeStatus[] = this.isPlan ? ['Applying'] : [];
    this.require('cancelled', 'PendingApproval', 'Approved', ...running);
    const { latest } = this;
    if (!latest) return this.abandon('Cancelled', actor, { reason }, now);
    if (latest.status === 'Approved')
      return this.carryOut(latest, now, () => latest.cancel(actor, reason, now));
    if (latest.snapshot.stop) return;
    latest.stopAfterwards(actor, reason);
    this.record(new events.PendingChangeStopAskedEvent(this, actor, now, this.about({ reason })));
  }

  markStale(reason: string, moved: readonly DiffFieldProps[] | undefined, now: Date): void {
    this.require('marked stale', 'PendingApproval');
    this.abandon('Stale', GATEWAY, { reason, moved }, now);
  }

  /** Points an ended change to the one that took its place. */
  supersedeWith(successor: PendingChange): void {
    this.require('superseded', 'Stale', 'Cancelled');
    this.update({ supersededBy: successor.id });
  }

  /** Records a reviewer's finding on a write whose outcome is unknown. */
  resolve(reviewer: string, applied: boolean, note: string, now: Date): void {
    this.require('resolved', 'Unconfirmed');
    const latest = this.latest as Execution;
    this.carryOut(latest, now, () => latest.resolve(reviewer, applied, note, now));
  }

  /** An open change in a restored backup may since have been decided, and written. */
  noteRestore(now: Date): void {
    const { latest } = this;
    if (!isOpen(this.status)) return;
    if (!latest || this.isPlan) this.update({ restoredAt: now.toISOString() });
    if (latest) return this.carryOut(latest, now, () => latest.noteRestore(now));
    this.record(new events.PendingChangeRestoredEvent(this, GATEWAY, now, this.about({})));
  }

  requireUndecided(verb: string, now: Date): void {
    this.require(verb, 'PendingApproval');
    if (hasPassed(this.state.expiresAt, now)) {
      throw new CountersignError(
        'change_expired',
        `The change expired at ${this.state.expiresAt}.`,
      );
    }
  }

  private require(verb: string, ...statuses: ChangeStatus[]): void {
    if (statuses.includes(this.status)) return;
    const { supersededBy } = this.state;
    const successor = supersededBy ? ` Change ${supersededBy} has taken its place.` : '';
    throw new CountersignError(
      statuses.includes('PendingApproval') ? 'change_not_pending' : 'conflict',
      `The change is ${this.status}, so it can't be ${verb}.${successor}`,
    );
  }

  private pass(actor: string, approval: Omit<Approval, 'status' | 'at'>, now: Date): void {
    this.update({ decision: { status: 'Approved', at: now.toISOString(), ...approval } });
    this.begin(0);
    const data = this.about({ rule: this.state.ruling?.rule });
    this.record(new events.PendingChangeApprovedEvent(this, actor, now, data));
  }

  private begin(position: number, recordKey?: string): void {
    const { id, tenantId } = this.state;
    const { toolName, name, diff } = this.steps[position] as Step;
    const step = { id, tenantId, position, toolName, step: name };
    const execution = Execution.create(
      { ...step, recordKey: recordKey ?? recordKeyOf(diff) },
      (this.approval as Approval).at,
    );
    this.executions = [...this.executions, execution];
  }

  private announceEnd(actor: string, now: Date): void {
    const { status, outcome } = this.progress;
    const Ended = ENDINGS[status as keyof typeof ENDINGS];
    this.record(new Ended(this, actor, now, this.about({ outcome: outcome as Outcome })));
  }

  private decline(by: string, reason: string, now: Date): void {
    this.update({ decision: { status: 'Rejected', at: now.toISOString(), by, reason } });
    this.record(new events.PendingChangeRejectedEvent(this, by, now, this.about({ reason })));
  }

  private abandon(
    status: 'Cancelled' | 'Stale',
    by: string,
    { reason, moved }: { reason: string; moved?: readonly DiffFieldProps[] },
    now: Date,
  ): void {
    const outcome = nothingWritten(reason, moved);
    this.update({ decision: { status, at: now.toISOString(), outcome } });
    this.record(new ENDINGS[status](this, by, now, this.about({ outcome })));
  }

  private about<Data extends object>(data: Data): Data & { toolName: string } {
    return { toolName: this.toolName, ...data };
  }
}
