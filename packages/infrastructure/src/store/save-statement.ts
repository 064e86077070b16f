import { type DomainEvent, PendingChangeApplyingEvent } from '@countersign/domain';
import { outdatesCredentials } from '../auth/credential-watch';
import type { Announcements } from '../database/announcements';
import type { Rows } from '../database/unit-of-work';

/** Rows, and the events that are committed with them. */
export interface Save extends Rows {
  readonly events?: readonly DomainEvent[];
  readonly firstCalls?: readonly object[];
}

const CHANGE_COLUMNS = `id, tenant_id, proposer_id, tool_name, step_tools, step_count, fingerprint, record_key, entity_type,
  entity_id, task_id, words, created_at, auto_approved_at, status, open_to_groups, closed_to,
  expires_at, settled_at`;
const EXECUTION_COLUMNS =
  'change_id, position, version, tenant_id, tool_name, record_key, status, due_at, holds_record';
const CONFLICTS = ['one_execution_holds_a_record', 'first_call', 'idempotency_keys_pkey'];
const NOTICE_COLUMNS = 'channel, tenant_id, kind, change_id, due_at';

/** A table's rows from two values: their columns, and their lines of JSON as the column `unnest`. */
const rowsOf = (table: string, at: number): string =>
  `ROWS FROM (json_populate_recordset(NULL::${table}, $${at}::text::json), unnest(string_to_array($${at + 1}, E'\\n')))`;

/**
 * Saves changes, executions and audit entries in one statement, so that it needs no transaction and
 * a frozen replica can't be left holding its locks.
 *
 * A row is saved only on top of the version before it. Otherwise its version becomes NULL, which the
 * table refuses, and the whole statement is undone. The last SELECT fixes the order of the locks.
 * The head of the audit chain comes last, since all of a tenant's commits wait for it. Values are
 * wrapped in `(SELECT …)` so that they can't improve the plan, or PostgreSQL would plan every run.
 * `isQuiet` says that the saved changes have no `Surroundings` to show.
 */
export const SAVE = `
  WITH saved_changes AS (
    INSERT INTO changes AS stored (${CHANGE_COLUMNS}, version, state)
    SELECT ${CHANGE_COLUMNS},
           CASE WHEN version = 1 THEN 1 ELSE (SELECT given.version FROM changes WHERE id = given.id) END, unnest
    FROM ${rowsOf('changes', 1)} given
    ON CONFLICT (id) DO UPDATE SET
      version = CASE WHEN excluded.version = stored.version + 1 THEN excluded.version END,
      status = excluded.status, state = excluded.state, record_key = excluded.record_key,
      words = CASE WHEN excluded.status = 'Rejected' THEN excluded.words ELSE stored.words END,
      open_to_groups = excluded.open_to_groups, closed_to = excluded.closed_to,
      expires_at = excluded.expires_at, settled_at = excluded.settled_at,
      user_token = CASE WHEN stored.id <> ALL((SELECT $11::text[])::text[]) THEN stored.user_token END,
      user_token_expires_at = CASE WHEN stored.id <> ALL((SELECT $11::text[])::text[]) THEN stored.user_token_expires_at END
    RETURNING tenant_id, record_key
  ), added_steps AS (
    INSERT INTO steps (change_id, position, state)
    SELECT change_id, position, unnest FROM ${rowsOf('steps', 3)}
  ), saved_executions AS (
    INSERT INTO executions AS stored (${EXECUTION_COLUMNS}, state)
    SELECT ${EXECUTION_COLUMNS}, unnest FROM ${rowsOf('executions', 5)}
    ON CONFLICT (change_id, position) DO UPDATE SET
      version = CASE WHEN excluded.version = stored.version + 1
                      AND (stored.change_id <> ALL((SELECT $12::text[])::text[]) OR (SELECT paused_for IS NULL FROM gateway_state))
                     THEN excluded.version END,
      status = excluded.status, state = excluded.state,
      due_at = excluded.due_at, holds_record = excluded.holds_record
    RETURNING 1
  ), added_notices AS (
    INSERT INTO notices (${NOTICE_COLUMNS}, outline)
    SELECT ${NOTICE_COLUMNS}, unnest FROM ${rowsOf('notices', 7)}
  ), outdated_credentials AS (
    UPDATE gateway_state SET credentials_version = credentials_version + 1 WHERE (SELECT $13::boolean) RETURNING 1
  )
  SELECT CASE WHEN $14 THEN set_config('lock_timeout', '250ms', true) END,
         (SELECT count(*) FROM saved_changes),
         (SELECT count(*) FROM saved_executions),
         (SELECT count(*) FROM outdated_credentials),
         admit_first_calls($17::text::json),
         append_audit_entries($9::text::json, string_to_array($10, E'\\n')),
         (SELECT count(pg_notify($15, payload)) FROM unnest((SELECT $16::text[])) payload),
         (SELECT paused_for IS NULL FROM gateway_state) AND NOT EXISTS (
           SELECT FROM saved_changes saved, LATERAL (
             SELECT FROM changes WHERE tenant_id = saved.tenant_id AND record_key = saved.record_key
               AND status = 'Unconfirmed' LIMIT 1) other) AS "isQuiet"`;

/** The values for `SAVE`. Several saves that share it give up on a lock, rather than all wait for it. */
export function valuesOf(
  saves: readonly Save[],
  announcements: Announcements,
  { isShared = false } = {},
): unknown[] {
  const events = saves.flatMap((save) => save.events ?? []);
  const tables = ['changes', 'steps', 'executions', 'notices', 'auditEntries'] as const;
  return [
    ...tables.flatMap((table) => {
      const rows = saves.flatMap((save) => save[table] ?? []);
      return [storableJson(rows.map((it) => it.columns)), rows.map((it) => it.json).join('\n')];
    }),
    saves.flatMap((save) => save.finished ?? []),
    events.filter((it) => it instanceof PendingChangeApplyingEvent).map((it) => it.subjectId),
    events.some(outdatesCredentials),
    isShared,
    ...announcements.toReplicas(events.filter(outdatesCredentials)),
    JSON.stringify(saves.flatMap((save) => save.firstCalls ?? [])),
  ];
}

export function isEmpty({ changes = [], executions = [], events = [] }: Save): boolean {
  return changes.length + executions.length + events.length === 0;
}

/** Whether `SAVE` failed because a row had moved on, another execution holds the record, or a first call wasn't admitted. */
export function isConflict(error: unknown): boolean {
  const { column, constraint = '' } = error as { column?: string; constraint?: string };
  return column === 'version' || CONFLICTS.includes(constraint);
}

/** PostgreSQL's text can't hold a NUL or a lone surrogate. JSON has them escaped, but a search column may not. */
function storableJson(rows: readonly object[]): string {
  const text = JSON.stringify(rows);
  if (!text.includes('\\u')) return text;
  return text.replace(/\\\\|\\u(?:0000|d[89a-f]..)/g, (it) => (it.length === 2 ? it : '\uFFFD'));
}
