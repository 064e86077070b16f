import { CountersignError } from '@countersign/domain';
import { type DataSource, MigrationExecutor, type QueryRunner } from 'typeorm';
import { Spine1798156800000 } from './migrations/1798156800000-spine';
import { SignedInUsers1798160400000 } from './migrations/1798160400000-signed-in-users';
import { Observability1798164000000 } from './migrations/1798164000000-observability';
import { People1798167600000 } from './migrations/1798167600000-people';
import { Operations1798171200000 } from './migrations/1798171200000-operations';
import { Review1798174800000 } from './migrations/1798174800000-review';
import { Notifications1798178400000 } from './migrations/1798178400000-notifications';
import { Executions1798182000000 } from './migrations/1798182000000-executions';
import { SplitChanges1798185600000 } from './migrations/1798185600000-split-changes';
import { LearnedModels1798189200000 } from './migrations/1798189200000-learned-models';
import { Grants1798192800000 } from './migrations/1798192800000-grants';

/** A released migration is never edited: add another. */
export const MIGRATIONS = [
  Spine1798156800000,
  SignedInUsers1798160400000,
  Observability1798164000000,
  People1798167600000,
  Operations1798171200000,
  Review1798174800000,
  Notifications1798178400000,
  Executions1798182000000,
  SplitChanges1798185600000,
  LearnedModels1798189200000,
  Grants1798192800000,
];

/** Those of a backup, or by default all. */
export function migrationsNamed(names?: readonly string[]): typeof MIGRATIONS {
  const known = MIGRATIONS.filter(({ name }) => names?.includes(name) ?? true);
  if (names === undefined || known.length === names.length) return known;
  throw new CountersignError(
    'conflict',
    'The backup was made by a newer Countersign. Upgrade this one; nothing was restored.',
  );
}

const LOCK = "hashtext('countersign.migrate')";

/** Replicas that start together take turns, so each migration runs once. Each commits by itself. */
export async function migrate(
  dataSource: DataSource,
  { checkOnly, onProgress }: { checkOnly?: boolean; onProgress?(message: string): void },
): Promise<void> {
  const runner = dataSource.createQueryRunner();
  const executor = new MigrationExecutor(dataSource, runner);
  try {
    if ((await countPending(executor, runner, checkOnly)) === 0 || checkOnly) return;
    await runner.query(`SELECT pg_advisory_lock(${LOCK})`);
    runner.data = { onProgress };
    executor.transaction = 'each';
    // If this fails, the caller closes the connection, and the lock goes with it.
    await executor.executePendingMigrations();
    await runner.query(`SELECT pg_advisory_unlock(${LOCK})`);
  } finally {
    await runner.release();
  }
}

/** It runs in a transaction, so that a database that is refused doesn't keep the table of migrations. */
async function countPending(
  executor: MigrationExecutor,
  runner: QueryRunner,
  mustExist = false,
): Promise<number> {
  return runner.manager.transaction(async () => {
    await runner.query(`SELECT pg_advisory_xact_lock(${LOCK})`);
    const executed = await executor.getExecutedMigrations();
    const unknown = executed.find(({ name }) => !MIGRATIONS.some((known) => known.name === name));
    if (unknown)
      throw new CountersignError(
        'conflict',
        `The database was written by a newer Countersign (it has the migration ${unknown.name}). Upgrade this gateway; nothing was changed.`,
      );
    if (mustExist && executed.length === 0)
      throw new CountersignError(
        'invalid_input',
        'That database has never been used by Countersign.',
      );
    return (await executor.getPendingMigrations()).length;
  });
}
