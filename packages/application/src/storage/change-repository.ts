import type { ChangeFilter, Page } from '@countersign/contracts';
import type { Credential, PendingChange, StepRef, Voter } from '@countersign/domain';

export type ChangeRef = Pick<StepRef, 'tenantId' | 'id'>;

/** Enough to queue an execution. Its own row decides what is done. */
export type ExecutionRef = Omit<StepRef, 'recordKey'>;

/** All that a worker must know to act on an execution. */
export interface Workload {
  readonly change: PendingChange;
  readonly proposer: Credential;
  readonly isPaused: boolean;
  /** The first two in line for its record: the one that holds it, and then those that are due. */
  readonly line: readonly ExecutionRef[];
}

/** What is shown with changes, but not stored with them. */
export interface Surroundings {
  readonly isPaused: boolean;
  readonly unconfirmed: readonly { id: string; recordKey: string; createdAt: string }[];
}

export interface ChangeSearch extends ChangeFilter {
  readonly toolGlobs?: readonly string[];
  /** Only pending changes on which this person's approval would count. */
  readonly voter?: Voter;
}

export interface ChangeRepository {
  /** Saves a change that is new, or that this transaction has locked, with its executions. */
  save(change: PendingChange): void;
  /** Fails with `not_found`. */
  get(tenantId: string, id: string): Promise<PendingChange>;
  find(tenantId: string, id: string): Promise<PendingChange | undefined>;
  /** Like `get`, and keeps others from changing it until the transaction ends. */
  lock(tenantId: string, id: string): Promise<PendingChange>;
  /** A page of large changes has fewer than `limit`, so follow `nextCursor`. */
  list(tenantId: string, filter: ChangeSearch): Promise<Page<PendingChange>>;

  /** Makes one proposer's proposals take turns, until the transaction ends. Counts the steps of its open changes. */
  lockProposer(tenantId: string, proposerId: string): Promise<number>;
  /** Counts their steps since then, and keeps others from adding one until the transaction ends. */
  lockAutomaticApprovals(tenantId: string, since: Date): Promise<number>;
  /** The latest changes that the same call made, newest first. */
  withFingerprint(tenantId: string, fingerprint: string): Promise<PendingChange[]>;
  withIdempotencyKey(tenantId: string, key: string): Promise<PendingChange | undefined>;
  bindIdempotencyKey(tenantId: string, key: string, id: string): void;

  surroundings(tenantId: string, recordKeys: readonly string[]): Promise<Surroundings>;
  /** Fails with `not_found`. A change that is `known` is not read again. */
  workload(ref: ExecutionRef, now: Date, known?: PendingChange): Promise<Workload>;
  /** Crosses tenants, for the workers: executions that can run now, oldest first. None while paused. */
  due(now: Date, exceptIds: readonly string[]): Promise<ExecutionRef[]>;
  /** Crosses tenants: pending changes that are past their expiry. */
  overdue(now: Date): Promise<ChangeRef[]>;
}
