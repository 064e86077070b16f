import type { DomainEvent } from '@countersign/domain';
import type { EntityManager } from 'typeorm';
import type { Send, Sql } from './sql';

export interface Row {
  /** By name, all of its columns but the one that holds `json`. */
  readonly columns: object;
  /** One line. It is sent apart from the columns, since it is long and would be escaped again. */
  readonly json: string;
}

/** What the save statement writes. */
export interface Rows {
  readonly changes?: readonly Row[];
  readonly steps?: readonly Row[];
  readonly executions?: readonly Row[];
  readonly notices?: readonly Row[];
  readonly auditEntries?: readonly Row[];
  /** The ids of changes whose held token is erased. */
  readonly finished?: readonly string[];
}

/** What a repository works with: a connection, and a place for the events of what it saves. */
export interface UnitOfWork {
  /** For plain storage. It runs its statements through `sql`. */
  readonly entities: EntityManager;
  readonly sql: Sql;
  /** Like `sql`, for quick reads by key on the path of a write. */
  readonly lookUp: Sql;
  readonly send: Send;
  /** `rows` are written before the next statement, or with the audit entries if there is none. */
  collect(aggregate: { pullEvents(): DomainEvent[] }, rows?: Rows): void;
}
