import { CountersignError } from '@countersign/domain';
import { createReadStream, createWriteStream } from 'node:fs';
import { link, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Database, type DatabaseOptions } from '../database/database';
import type { Sql } from '../database/sql';
import { syncFolder } from '../database/sync-to-disk';

/** In an order that their references allow. The tables left out are rebuilt, or last for minutes. */
export const BACKED_UP = [
  'gateway_state',
  'tenants',
  'api_keys',
  'proposers',
  'people',
  'passes',
  'changes',
  'steps',
  'executions',
  'idempotency_keys',
  'learned_models',
  'grants',
  'oauth_records',
  'audit_heads',
  'audit_entries',
  'call_batches',
  'notices',
  'notifications',
];

const FORMAT = 'countersign-backup/1';
const BATCH = 200;

// A backup is gzipped lines: a JSON header, then for each table its name and its rows as JSON, then `end`.

/** One consistent picture of the database, even while gateways write to it. */
async function* linesOf(sql: Sql): AsyncGenerator<string> {
  await sql('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
  await sql('SET LOCAL idle_in_transaction_session_timeout = 0');
  const migrations = (
    await sql<{ name: string }>('SELECT name FROM countersign_migrations ORDER BY timestamp')
  ).map(({ name }) => name);
  yield JSON.stringify({ format: FORMAT, migrations });
  for (const table of BACKED_UP) {
    // A database in an older format is backed up as it is, and lacks the newer tables.
    if ((await sql('SELECT 1 WHERE to_regclass($1) IS NULL', [table])).length > 0) continue;
    yield table;
    await sql(`DECLARE of_${table} CURSOR FOR SELECT to_json(t)::text AS line FROM ${table} t`);
    for (
      let rows;
      (rows = await sql<{ line: string }>(`FETCH ${BATCH} FROM of_${table}`)).length > 0;
    ) {
      for (const { line } of rows) yield line;
    }
  }
  yield 'end';
}

/** It never overwrites a file, and leaves none that is not whole. */
export async function backUp(source: DatabaseOptions, file: string): Promise<void> {
  const draft = `${file}.${process.pid}.partial`;
  const database = await Database.open({ ...source, mustExist: true });
  try {
    await database.transaction((sql) =>
      pipeline(
        async function* () {
          for await (const line of linesOf(sql)) yield `${line}\n`;
        },
        createGzip(),
        createWriteStream(draft, { mode: 0o600, flush: true }),
      ),
    );
    await link(draft, file);
    syncFolder(dirname(file));
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException;
    throw syscall
      ? new CountersignError(
          'invalid_input',
          `Can't write ${file}: ${code === 'EEXIST' ? 'it exists' : code}.`,
          { cause },
        )
      : cause;
  } finally {
    await Promise.all([rm(draft, { force: true }), database.close()]);
  }
}

export async function restore(file: string, target: DatabaseOptions): Promise<void> {
  await load(linesIn(file), target, true);
}

/** Copies a stopped gateway's data. The old copy is marked as restored, so that starting it replays nothing. */
export async function move(from: DatabaseOptions, to: DatabaseOptions): Promise<void> {
  const source = await Database.open({ ...from, mustExist: true });
  try {
    const isCopy = await source.isCopy();
    await source.transaction((sql) => load(linesOf(sql), to, isCopy));
    await source.sql('UPDATE gateway_state SET is_restored = true');
  } finally {
    await source.close();
  }
}

/** For a database that was put back by other means. */
export async function markRestored(options: DatabaseOptions): Promise<void> {
  const database = await Database.open({ ...options, mustExist: true });
  await database.sql('UPDATE gateway_state SET is_restored = true').finally(() => database.close());
}

async function* linesIn(file: string): AsyncGenerator<string> {
  const input = createGunzip();
  createReadStream(file)
    .on('error', (error) => input.destroy(error))
    .pipe(input);
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw code?.startsWith('Z_')
      ? notWhole()
      : new CountersignError('invalid_input', `Can't read ${file} (${code}).`, { cause });
  }
}

/** All of it or nothing, on the schema that it was made with. The next start migrates the rest of the way. */
async function load(
  lines: AsyncGenerator<string>,
  target: DatabaseOptions,
  isRestored: boolean,
): Promise<void> {
  const header = String((await lines.next()).value);
  if (!header.startsWith(`{"format":"${FORMAT}"`)) throw notWhole();
  const { migrations } = JSON.parse(header) as { migrations: string[] };
  const database = await Database.open({ ...target, migrations });
  try {
    await database.transaction(async (sql) => {
      await sql('SET LOCAL idle_in_transaction_session_timeout = 0');
      if ((await sql('SELECT 1 FROM audit_heads LIMIT 1')).length > 0) {
        throw new CountersignError(
          'conflict',
          'The database to fill is not empty. Nothing was changed; give a new one.',
        );
      }
      await sql('DELETE FROM tenants; DELETE FROM gateway_state');
      await insertAll(lines, sql);
      await sql('UPDATE gateway_state SET home = NULL, is_restored = is_restored OR $1', [
        isRestored,
      ]);
    });
  } finally {
    await database.close();
  }
}

async function insertAll(lines: AsyncIterable<string>, sql: Sql): Promise<void> {
  let table = '';
  const rows: string[] = [];
  const flush = async (): Promise<void> => {
    if (rows.length === 0) return;
    const from = `json_populate_recordset(NULL::${table}, $1::text::json)`;
    await sql(`INSERT INTO ${table} OVERRIDING SYSTEM VALUE SELECT * FROM ${from}`, [
      `[${rows.splice(0).join()}]`,
    ]);
  };
  for await (const line of lines) {
    const isRow = line.startsWith('{') && table !== '';
    if (!isRow || rows.length >= BATCH) await flush();
    if (isRow) rows.push(line);
    else if (BACKED_UP.includes(line) || line === 'end') table = line;
    else throw notWhole();
  }
  if (table !== 'end') throw notWhole();
  const numbered = await sql<{ name: string }>(
    "SELECT table_name AS name FROM information_schema.columns WHERE table_schema = current_schema AND is_identity = 'YES' AND table_name = ANY($1)",
    [BACKED_UP],
  );
  for (const { name } of numbered)
    await sql(`SELECT setval(pg_get_serial_sequence('${name}', 'seq'), max(seq)) FROM ${name}`);
}

function notWhole(): CountersignError {
  return new CountersignError(
    'invalid_input',
    'The file is not a whole Countersign backup. Nothing was restored.',
  );
}
