import {
  LeaseLostError,
  type PendingChange,
  PendingChangeApprovedEvent,
  SECOND,
} from '@countersign/domain';
import { EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import PQueue from 'p-queue';
import { ProvisionalSteps } from '../plans/provisional-steps';
import { Clock } from '../ports/clock';
import { Log } from '../ports/log';
import { CurrentSettings, downstreamOf } from '../ports/settings';
import type { ExecutionRef } from '../storage/change-repository';
import { Store } from '../storage/store';
import { Registry } from '../tools/registry';
import { Executor } from './executor';
import { Lease } from './lease';

const WRITES_AT_ONCE = 8;
const LEASE_MARGIN = 5 * SECOND;

/** Runs the executions that are due. Offering it one twice, or too early, does no harm. */
@EventsHandler(PendingChangeApprovedEvent)
export class Worker implements IEventHandler {
  /** One for each tenant and API, so that a slow API or a busy tenant holds up no other. */
  private readonly lanes = new Map<string, PQueue>();
  /** The executions that are queued or running, by change id, each with the next in line for its record. */
  private readonly taken = new Map<string, ExecutionRef | undefined>();
  private readonly running = new Set<Promise<unknown>>();
  /** No execution begins while this is set. */
  private interlude?: Promise<unknown>;
  private isStopped = false;

  constructor(
    private readonly executor: Executor,
    private readonly store: Store,
    private readonly registry: Registry,
    private readonly provisional: ProvisionalSteps,
    private readonly settings: CurrentSettings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** An approval on this replica needn't wait for the next poll. */
  handle({ tenantId, subjectId: id, data }: PendingChangeApprovedEvent): void {
    this.offer({ tenantId, id, position: 0, toolName: data.toolName });
  }

  /** `known` is the change as this worker has just committed it. */
  private offer(ref: ExecutionRef, known?: PendingChange): void {
    if (this.isStopped || this.taken.has(ref.id)) return;
    this.taken.set(ref.id, undefined);
    // An execution leaves its lane once it has done with the API, so the API needn't wait for our commit.
    void this.laneOf(ref).add(async () => {
      while (this.interlude) await this.interlude;
      await new Promise<void>((leaveLane) => {
        const running = this.work(ref, known, leaveLane).finally(() => {
          this.running.delete(running);
          leaveLane();
        });
        this.running.add(running);
      });
    });
  }

  /** Runs an execution, and then offers the next in line for its record and the next step of its plan. */
  private async work(
    ref: ExecutionRef,
    known: PendingChange | undefined,
    leaveLane: () => void,
  ): Promise<void> {
    const change = await this.run(ref, known, leaveLane).catch((err: unknown) => {
      if (!(err instanceof LeaseLostError))
        this.log.error(
          { err, changeId: ref.id },
          'Work on a change failed, and will be tried again',
        );
      return undefined;
    });
    const next = this.taken.get(ref.id);
    this.taken.delete(ref.id);
    if (next) this.offer(next);
    const step = change?.latest?.snapshot;
    if (step && step.position > ref.position && !step.endedAt) this.offer(step, change);
  }

  /** Finds what is due: approvals on other replicas, retries, lapsed leases and read-backs. */
  async poll(): Promise<void> {
    const due = await this.store.read.changes.due(this.clock.now(), [...this.taken.keys()]);
    for (const ref of due) this.offer(ref);
  }

  /** Runs `swap` when no write is under way, so that none is checked against one config and sent under another. */
  async betweenWrites(swap: () => void): Promise<void> {
    const swapped = Promise.all(this.running).then(swap);
    this.interlude = swapped.catch(() => {});
    await swapped.finally(() => (this.interlude = undefined));
  }

  async idle(): Promise<void> {
    const lanes = (): PQueue[] => [...this.lanes.values()];
    while (this.running.size > 0 || lanes().some((lane) => lane.size + lane.pending > 0))
      await Promise.all([...this.running, ...lanes().map((lane) => lane.onIdle())]);
  }

  /** Finishes the writes that have begun. The rest stay Approved, for the next worker. */
  stop(): Promise<void> {
    this.isStopped = true;
    for (const lane of this.lanes.values()) lane.clear();
    return this.idle();
  }

  private async run(
    ref: ExecutionRef,
    known: PendingChange | undefined,
    leaveLane: () => void,
  ): Promise<PendingChange | undefined> {
    const workload = await this.store.read.changes.workload(ref, this.clock.now(), known);
    const timeouts = this.apisOf(workload.change.steps[ref.position] ?? ref).map(
      (api) => downstreamOf(this.settings.snapshot, api)?.timeoutMs ?? 0,
    );
    const leaseMs = LEASE_MARGIN + Math.max(0, ...timeouts);
    const lease = new Lease(ref, workload, leaseMs, this.store, this.clock, this.provisional);
    void lease.finishing.then(leaveLane);
    const action = await lease.claim();
    // The next in line is offered when the first ends, so that it needn't wait for a poll.
    const [first, second] = lease.line;
    if (first && second && this.taken.has(first.id)) this.taken.set(first.id, second);
    if (action) await this.executor.run(action, lease);
    return lease.committed();
  }

  private laneOf(ref: ExecutionRef): PQueue {
    const name = `${ref.tenantId} ${this.apisOf(ref).join() || ref.toolName}`;
    const lane = this.lanes.get(name) ?? new PQueue({ concurrency: WRITES_AT_ONCE });
    this.lanes.set(name, lane);
    return lane;
  }

  private apisOf({ toolName }: Pick<ExecutionRef, 'toolName'>): readonly string[] {
    return this.registry.tools.get(toolName)?.tool.apis ?? [];
  }
}
