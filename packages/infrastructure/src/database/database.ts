import { Batches } from '@countersign/application';
import { CountersignError } from '@countersign/domain';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Client } from 'pg';
import { DataSource, type EntityManager } from 'typeorm';
import { checkConnection, isCopy, markIfCopy } from './copies';
import { DataFolder } from './data-folder';
import { openEmbedded } from './embedded';
import { embeddedDriver } from './embedded-driver';
import { ENTITIES } from './entities';
import { entityManagerOn } from './entity-queries';
import { FolderWitness } from './folder-witness';
import { migrate, migrationsNamed } from './migrate';
import { type Send, type Sql, sqlOn } from './sql';
import { inTransaction } from './transaction';

export interface DatabaseOptions {
  /** PostgreSQL. Without it, the database is embedded in `dataDir`. */
  readonly databaseUrl?: string;
  readonly dataDir: string;
  onProgress?(message: string): void;
  /** Refuse to make a new database, as a misspelt name would. It is not migrated either. */
  readonly mustExist?: boolean;
  /** Migrate only this far. */
  readonly migrations?: readonly string[];
}

const SHARED = {
  type: 'postgres',
  migrationsTableName: 'countersign_migrations',
  installExtensions: false,
  logger: 'debug',
} as const;

/** PostgreSQL or PGlite behind TypeORM: the same SQL and the same migrations. */
export class Database {
  private witness?: FolderWitness;

  private constructor(
    private readonly dataSource: DataSource,
    readonly url?: string,
    readonly folder?: DataFolder,
  ) {}

  static async open(options: DatabaseOptions): Promise<Database> {
    const { databaseUrl, dataDir, onProgress, mustExist } = options;
    const shared = {
      ...SHARED,
      entities: ENTITIES,
      migrations: migrationsNamed(options.migrations),
    };
    if (mustExist && databaseUrl === undefined && !existsSync(join(dataDir, 'db'))) {
      throw new CountersignError(
        'invalid_input',
        `There is no database in ${resolve(dataDir)}. Check --data-dir.`,
      );
    }
    const folder = databaseUrl === undefined ? DataFolder.take(dataDir) : undefined;
    const place = folder ? `in ${folder.path}` : `at ${addressOf(databaseUrl)}`;
    let dataSource: DataSource | undefined;
    let checksConnections = false;
    try {
      dataSource = folder
        ? new DataSource({
            ...shared,
            driver: embeddedDriver(await openEmbedded(folder.path, onProgress)),
          })
        : new DataSource({
            ...shared,
            url: databaseUrl,
            applicationName: 'countersign',
            connectTimeoutMS: 5000,
            extra: {
              pipeline: true,
              keepAlive: true,
              keepAliveInitialDelayMillis: 10_000,
              onConnect: async (client: Client) => {
                // Between the pool's lending a connection and TypeORM's taking it, neither listens,
                // and an error that nobody hears ends the process. The next statement fails instead.
                client.on('error', () => {});
                // A replica that freezes in a transaction must not keep its locks from the others.
                // PgBouncer would refuse this as a start-up parameter.
                await client.query('SET idle_in_transaction_session_timeout = 5000');
                if (checksConnections) await checkConnection(sqlOnClient(client));
              },
            },
          });
      await migrate(await dataSource.initialize(), { checkOnly: mustExist, onProgress });
      const database = new Database(dataSource, databaseUrl, folder);
      // A database that is only read, or is yet to be filled from a backup, is left as it is.
      if (mustExist || options.migrations) return database;
      checksConnections = true;
      database.witness = folder && (await FolderWitness.of(folder.path));
      await markIfCopy(database.sql, database.witness);
      return database;
    } catch (cause) {
      if (dataSource?.isInitialized) await dataSource.destroy();
      folder?.release();
      if (cause instanceof CountersignError) throw cause;
      const { message, code } = cause as NodeJS.ErrnoException;
      throw new CountersignError(
        'unavailable',
        `Can't open the database ${place}: ${message || code}.`,
        { cause },
      );
    }
  }

  /** Each statement on whichever connection is free. */
  readonly sql: Sql = (text, values) => this.connected((sql) => sql(text, values));

  /**
   * For look-ups by key, which take less time than a round trip. Those that are asked for together
   * share a connection and a packet, so a slow statement here would hold up the others.
   */
  readonly lookUp: Sql = <Row>(text: string, values?: readonly unknown[]) =>
    this.lookUps.add('', { text, values }) as Promise<Row[]>;

  private readonly lookUps = new Batches(
    (statements: { text: string; values?: readonly unknown[] }[]) =>
      this.connected(async (sql) => {
        const results = new Map(statements.map((it) => [it, sql(it.text, it.values)]));
        await Promise.allSettled(results.values());
        return (statement: (typeof statements)[number]) => results.get(statement);
      }),
  );

  transaction<Result>(work: (sql: Sql, send: Send) => Promise<Result>): Promise<Result> {
    return this.connected((sql) => inTransaction(sql, work), setImmediate);
  }

  entitiesOn(sql: Sql): EntityManager {
    return entityManagerOn(this.dataSource, sql);
  }

  /** Whether it is a copy of the database that a gateway last used, and so may be behind it. */
  async isCopy(): Promise<boolean> {
    return isCopy(this.sql, this.folder && (await FolderWitness.of(this.folder.path)));
  }

  /** Counts audit entries that have been committed, so that a copy without them can be told. */
  noteAuditEntries(count: number): void {
    this.witness?.advance(count);
  }

  /** Frees the room of a table's deleted rows. The embedded database has no autovacuum to do it. */
  async reclaim(table: 'call_batches' | 'change_counts'): Promise<void> {
    if (this.folder) await this.sql(`VACUUM ${table}`);
  }

  /** What autovacuum would do for the tables that are updated in place. */
  async tidy(): Promise<void> {
    if (this.folder)
      await this.sql(
        'VACUUM (ANALYZE) changes, executions, api_keys, audit_heads, gateway_state, notices, notifications',
      );
  }

  async close(): Promise<void> {
    await this.dataSource.destroy();
    this.folder?.release();
  }

  private async connected<Result>(
    work: (sql: Sql) => Promise<Result>,
    later: (send: () => void) => void = queueMicrotask,
  ): Promise<Result> {
    const runner = this.dataSource.createQueryRunner();
    try {
      return await work(await sqlOn(runner, later));
    } finally {
      await runner.release();
    }
  }
}

function sqlOnClient(client: Client): Sql {
  return async <Row>(text: string, values: readonly unknown[] = []) =>
    (await client.query(text, [...values])).rows as Row[];
}

/** Without the password. */
function addressOf(databaseUrl = ''): string {
  const url = URL.parse(databaseUrl);
  if (url && /^postgres(ql)?:$/.test(url.protocol)) return url.host + url.pathname;
  throw new CountersignError(
    'invalid_input',
    'A database URL looks like postgres://user:password@host:5432/name.',
  );
}
