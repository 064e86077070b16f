import {
  type Execution,
  hasPassed,
  LeaseLostError,
  MINUTE,
  type NextAction,
  type PendingChange,
  type Standing,
  standingOf,
} from '@countersign/domain';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProvisionalSteps } from '../plans/provisional-steps';
import type { Clock } from '../ports/clock';
import type { ExecutionRef, Workload } from '../storage/change-repository';
import type { Store } from '../storage/store';
import { within } from './deadline';

const RETRY_MS = 250;
const LONGEST_WORK = 2 * MINUTE;

/** After a conflict it is run again on a fresh copy, so it must alter nothing but the execution. */
export type Transition<Result = void> = (
  execution: Execution,
  now: Date,
  workload: Workload,
) => Result;

/** A worker's hold on an execution. Every commit goes through it, so a worker that lost it can do nothing. */
export class Lease {
  private readonly token = randomUUID();
  private isOutdated = false;
  /** The end of the lease, as it was last committed. */
  private until?: string;
  private onFinishing = (): void => {};
  /** Resolves when only the outcome remains to be committed. */
  readonly finishing = new Promise<void>((resolve) => (this.onFinishing = resolve));
  private lastCommit: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly ref: ExecutionRef,
    private workload: Workload,
    private readonly ms: number,
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly provisional: Pick<ProvisionalSteps, 'recordKeyAt'>,
  ) {}

  get change(): PendingChange {
    return this.workload.change;
  }

  get execution(): Execution {
    return this.change.executions[this.ref.position] as Execution;
  }

  /** Whether the proposer still has the right to this change. */
  get standing(): Standing {
    return standingOf(this.workload.proposer, this.change.snapshot, this.clock.now());
  }

  /** The first two executions in line for its record, when it was last read. */
  get line(): readonly ExecutionRef[] {
    return this.workload.line;
  }

  /** False once the process has been held up for so long that another worker may have taken over. */
  get isCurrent(): boolean {
    return this.until !== undefined && !hasPassed(this.until, this.clock.now());
  }

  /** Takes the lease, unless nothing is due, applies are paused, or another change to the record goes first. */
  claim(): Promise<NextAction | undefined> {
    return this.commit((execution, now, { isPaused, line: [first] }) => {
      const mustWait = execution.status === 'Approved' && first && first.id !== execution.id;
      return isPaused || mustWait ? undefined : execution.claim(this.token, this.ms, now);
    });
  }

  /** Commits a transition. Fails with a LeaseLostError if the lease has gone. */
  step<Result>(transition: Transition<Result>): Promise<Result> {
    return this.commit((execution, now, workload) => {
      execution.renewLease(this.token, this.ms, now);
      return transition(execution, now, workload);
    });
  }

  /** Commits the outcome. Only this worker knows the API's answer, so it outlasts a short database outage. */
  async finish(transition: Transition): Promise<void> {
    this.onFinishing();
    for (const deadline = performance.now() + 2 * this.ms; ; await sleep(RETRY_MS)) {
      try {
        return await this.step(transition);
      } catch (error) {
        if (error instanceof LeaseLostError || performance.now() > deadline) throw error;
      }
    }
  }

  /** Renews the lease while the work goes on, so that only a dead or frozen worker loses it. */
  async during(work: () => Promise<void>): Promise<void> {
    // If a renewal fails, the next step finds out.
    const heartbeat = setInterval(() => void this.step(() => {}).catch(() => {}), this.ms / 3);
    try {
      // Without a deadline, a tool that never answers would hold its record for ever.
      await within(LONGEST_WORK + 10 * this.ms, work);
    } finally {
      clearInterval(heartbeat);
    }
  }

  /** Commits a transition that needs no lease. Commits run in turn, since they share one copy. */
  commit<Result>(transition: Transition<Result>): Promise<Result> {
    const result = this.lastCommit.then(() => this.save(transition));
    this.lastCommit = result.catch(() => {});
    return result;
  }

  /** The change as it was last committed, so that its next step needn't read it all again. */
  async committed(): Promise<PendingChange | undefined> {
    await this.lastCommit;
    return this.isOutdated ? undefined : this.change;
  }

  private async save<Result>(transition: Transition<Result>): Promise<Result> {
    for (;;) {
      if (this.isOutdated)
        this.workload = await this.store.read.changes.workload(this.ref, this.clock.now());
      this.isOutdated = true;
      const { change, execution, workload } = this;
      const now = this.clock.now();
      const result = change.carryOut(
        execution,
        now,
        () => transition(execution, now, workload),
        (position) => this.provisional.recordKeyAt(change, position),
      );
      if (!(await this.store.trySave(this.change, this.change.snapshot.correlationId))) continue;
      this.isOutdated = false;
      this.until = this.execution.snapshot.lease?.until;
      return result;
    }
  }
}
