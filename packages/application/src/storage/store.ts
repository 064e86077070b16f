import type { PendingChange } from '@countersign/domain';
import type { AuditTrail } from './audit-trail';
import type { ChangeRepository, Surroundings } from './change-repository';
import type { GrantRepository } from './grant-repository';
import type { KeyRepository } from './key-repository';
import type { ModelRepository } from './model-repository';
import type { OperationsRepository } from './operations-repository';
import type { PersonRepository } from './person-repository';
import type { ProposerRepository } from './proposer-repository';
import type { TenantRepository } from './tenant-repository';

export interface Repositories {
  readonly changes: ChangeRepository;
  readonly grants: GrantRepository;
  readonly keys: KeyRepository;
  readonly models: ModelRepository;
  readonly operations: OperationsRepository;
  readonly people: PersonRepository;
  readonly proposers: ProposerRepository;
  readonly tenants: TenantRepository;
  readonly audit: AuditTrail;
}

/** A new change is saved only if the same call has made no other, and its proposer stays within this limit. */
export interface FirstCall {
  readonly mostOpen: number;
  /** It is bound to the change, and must be free. */
  readonly idempotencyKey?: string;
}

export abstract class Store {
  /** For queries. Inside a transaction use its own repositories: these may wait for it to end. */
  abstract readonly read: Repositories;

  /**
   * Commits the work together with an audit entry for each event of the aggregates that it saved,
   * and then publishes those events. Never call an API from inside: the embedded database has one
   * connection.
   */
  abstract transaction<Result>(
    correlationId: string | undefined,
    work: (repositories: Repositories) => Promise<Result>,
  ): Promise<Result>;

  /**
   * Commits a change that was read without a lock, with its audit entries, in one statement. Returns
   * false, having saved nothing, if someone else has saved it since, if it would take a record that
   * another holds, or if it would begin a write while applies are paused. Read it again then.
   */
  abstract trySave(
    change: PendingChange,
    correlationId?: string,
    firstCall?: FirstCall,
  ): Promise<boolean>;

  /** For changes of one tenant. One that has just been saved usually needs no statement. */
  abstract surroundingsOf(changes: readonly PendingChange[]): Promise<Surroundings>;
}
