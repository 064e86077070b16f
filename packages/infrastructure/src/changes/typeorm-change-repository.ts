import {
  type ChangeRef,
  type ChangeRepository,
  type ChangeSearch,
  type ExecutionRef,
  noSuchChange,
  type Surroundings,
  type Workload,
} from '@countersign/application';
import type { Page } from '@countersign/contracts';
import { marksOf, type PendingChange } from '@countersign/domain';
import { Where } from '../database/pages';
import { selectSizedPage } from '../database/sized-pages';
import { BY_ID } from '../database/sql';
import type { UnitOfWork } from '../database/unit-of-work';
import {
  CREDENTIAL_OF_PROPOSER,
  type CredentialRow,
  toCredential,
} from '../proposers/credential-row';
import {
  CHANGE_BYTES,
  type ChangeRow,
  indexable,
  toChange,
  unsavedRows,
  WHOLE_CHANGE,
} from './change-row';
import { likePatternOf, searchQuery } from './change-search';

const SELECT_CHANGES = `SELECT ${WHOLE_CHANGE} AS whole FROM changes`;
const EXECUTION_REF = 'tenant_id AS "tenantId", change_id AS id, position, tool_name AS "toolName"';
const IS_PAUSED = '(SELECT paused_for IS NOT NULL FROM gateway_state)';
const IS_APPLYING = `(SELECT bool_or(status = 'Applying' OR position > 0) FROM executions WHERE change_id = id)`;
const EVERY_TOOL_MATCHES = `NOT EXISTS (
  SELECT FROM unnest(coalesce(step_tools, ARRAY[tool_name])) tool WHERE NOT tool LIKE ANY(?))`;
const DUE_BATCH = 500;
const THROUGH_THE_INDEX = 'id = ANY (ARRAY(SELECT id FROM changes WHERE words @@ ?::tsquery))';
const AMONG_THE_LATEST = `seq >= (SELECT min(seq) FROM (
  SELECT seq FROM changes WHERE tenant_id = ? ORDER BY seq DESC LIMIT 1000) latest)`;

export class TypeormChangeRepository implements ChangeRepository {
  constructor(private readonly unit: UnitOfWork) {}

  save(change: PendingChange): void {
    this.unit.collect(change, unsavedRows(change, { withSummary: true }));
  }

  async find(tenantId: string, id: string): Promise<PendingChange | undefined> {
    const [change] = await this.select(BY_ID, [tenantId, id]);
    return change;
  }

  get(tenantId: string, id: string): Promise<PendingChange> {
    return this.find(tenantId, id).then(required);
  }

  /** The read is a statement of its own, so that it sees all that was committed before the locks came. */
  lock(tenantId: string, id: string): Promise<PendingChange> {
    const key = [tenantId, id];
    this.unit.send(`SELECT FROM changes WHERE ${BY_ID} FOR NO KEY UPDATE`, key);
    this.unit.send(
      'SELECT FROM executions WHERE tenant_id = $1 AND change_id = $2 FOR NO KEY UPDATE',
      key,
    );
    return this.get(tenantId, id);
  }

  /** A page of large changes has fewer than `limit`, so follow `nextCursor`. */
  async list(tenantId: string, filter: ChangeSearch): Promise<Page<PendingChange>> {
    const query = searchQuery(filter.q);
    if (query !== undefined) {
      // The index would fetch every match of a common word, to keep a page of them. Such a word
      // fills its page from the latest changes, which `IS TRUE` has read without the index.
      const where = new Where()
        .and('(words @@ ?::tsquery) IS TRUE', query)
        .and(AMONG_THE_LATEST, tenantId);
      const page = await this.page(tenantId, filter, where);
      if (page.nextCursor !== null) return page;
      // PostgreSQL takes any prefix for a common one, and would read every change to find a rare word.
      if (page.items.length === 0 && filter.cursor === undefined && filter.status === undefined) {
        return this.page(tenantId, filter, new Where().and(THROUGH_THE_INDEX, query));
      }
    }
    return this.page(tenantId, filter, new Where().and('words @@ ?::tsquery', query));
  }

  private page(tenantId: string, filter: ChangeSearch, where: Where): Promise<Page<PendingChange>> {
    const asked = filter.status?.split(',');
    const statuses = asked && [
      ...new Set(asked.map((it) => (it === 'Applying' ? 'Approved' : it))),
    ];
    if (asked && asked.includes('Approved') !== asked.includes('Applying'))
      where.and(`(status <> 'Approved' OR ${IS_APPLYING} = ?)`, asked.includes('Applying'));
    where
      .and('proposer_id = ?', filter.proposer)
      .and('(tool_name = ? OR step_tools @> ARRAY[?::text])', filter.tool)
      .and('entity_type = ?', filter.entityType)
      .and('entity_id = ?', indexable(filter.entityId))
      .and(EVERY_TOOL_MATCHES, filter.toolGlobs?.map(likePatternOf))
      .and('task_id = ?', filter.taskId)
      .and('status = ?', filter.voter && 'PendingApproval')
      .and('(open_to_groups && ?::text[]) IS NOT FALSE', filter.voter?.groups)
      .and('(closed_to && ?::text[]) IS NOT TRUE', filter.voter && marksOf(filter.voter));
    // With a single status the index gives the order too, which it can't through ANY.
    if (statuses?.length === 1) where.and('status = ?', statuses[0]);
    else where.and('status = ANY(?)', statuses);
    return selectSizedPage<ChangeRow, PendingChange>(
      this.unit.sql,
      {
        table: 'changes',
        tenantId,
        where,
        columns: 'id',
        large: { name: 'whole', value: WHOLE_CHANGE, bytes: CHANGE_BYTES },
      },
      filter,
      toChange,
    );
  }

  async lockProposer(tenantId: string, proposerId: string): Promise<number> {
    this.takeTurn(tenantId, proposerId);
    const [row] = await this.unit.sql<{ count: number }>(
      `SELECT sum(step_count)::int AS count FROM changes
       WHERE tenant_id = $1 AND proposer_id = $2 AND status IN ('PendingApproval', 'Approved')`,
      [tenantId, proposerId],
    );
    return row?.count ?? 0;
  }

  async lockAutomaticApprovals(tenantId: string, since: Date): Promise<number> {
    this.takeTurn(tenantId, 'the rules');
    const [row] = await this.unit.sql<{ count: number }>(
      'SELECT sum(step_count)::int AS count FROM changes WHERE tenant_id = $1 AND auto_approved_at > $2',
      [tenantId, since.toISOString()],
    );
    return row?.count ?? 0;
  }

  withFingerprint(tenantId: string, fingerprint: string): Promise<PendingChange[]> {
    return this.select(
      `fingerprint = $2 AND (tenant_id = $1 AND status IN ('PendingApproval', 'Approved', 'Unconfirmed', 'Applied', 'PartlyApplied')) IS TRUE
       ORDER BY seq DESC LIMIT 20`,
      [tenantId, fingerprint],
    );
  }

  async withIdempotencyKey(tenantId: string, key: string): Promise<PendingChange | undefined> {
    const [change] = await this.select(
      'id = (SELECT change_id FROM idempotency_keys WHERE tenant_id = $1 AND key = $2)',
      [tenantId, key],
    );
    return change;
  }

  bindIdempotencyKey(tenantId: string, key: string, id: string): void {
    this.unit.send('INSERT INTO idempotency_keys VALUES ($1, $2, $3)', [tenantId, key, id]);
  }

  async surroundings(tenantId: string, recordKeys: readonly string[]): Promise<Surroundings> {
    const [row] = await this.unit.lookUp<Surroundings>(
      `SELECT ${IS_PAUSED} AS "isPaused", coalesce(json_agg(found), '[]') AS unconfirmed
       FROM (SELECT id, record_key AS "recordKey", created_at AS "createdAt" FROM changes
             WHERE tenant_id = $1 AND record_key = ANY($2) AND status = 'Unconfirmed') found`,
      [tenantId, recordKeys],
    );
    return row as Surroundings;
  }

  async workload(
    { tenantId, id, position }: ExecutionRef,
    now: Date,
    known?: PendingChange,
  ): Promise<Workload> {
    const [row] = await this.unit.lookUp<
      ChangeRow & CredentialRow & Pick<Workload, 'isPaused' | 'line'>
    >(
      `SELECT ${known ? 'NULL' : WHOLE_CHANGE} AS whole, ${IS_PAUSED} AS "isPaused", ${CREDENTIAL_OF_PROPOSER},
         (SELECT coalesce(json_agg(line), '[]') FROM (
            SELECT ${EXECUTION_REF} FROM executions
            WHERE tenant_id = $1 AND status IN ('Approved', 'Applying') AND (holds_record OR due_at <= (SELECT $3::timestamptz))
              AND record_key = (SELECT record_key FROM executions WHERE change_id = $2 AND position = $4)
            ORDER BY holds_record DESC, due_at, seq LIMIT 2) line) AS line
       FROM changes WHERE ${BY_ID}`,
      [tenantId, id, now.toISOString(), position],
    );
    if (!row) throw noSuchChange();
    return {
      change: known ?? toChange(row),
      proposer: toCredential(row),
      isPaused: row.isPaused,
      line: row.line,
    };
  }

  due(now: Date, exceptIds: readonly string[]): Promise<ExecutionRef[]> {
    return this.unit.sql(
      `SELECT ${EXECUTION_REF} FROM executions due
       WHERE due_at <= $1 AND change_id <> ALL($2) AND NOT ${IS_PAUSED}
         AND (status <> 'Approved' OR holds_record OR NOT EXISTS (
           SELECT FROM executions
           WHERE holds_record AND tenant_id = due.tenant_id AND record_key = due.record_key))
       ORDER BY due_at LIMIT ${DUE_BATCH}`,
      [now.toISOString(), exceptIds],
    );
  }

  overdue(now: Date): Promise<ChangeRef[]> {
    return this.unit.sql(
      `SELECT tenant_id AS "tenantId", id FROM changes
       WHERE expires_at <= $1 ORDER BY expires_at LIMIT ${DUE_BATCH}`,
      [now.toISOString()],
    );
  }

  /** A statement of its own, so that the next one sees all that was committed before its turn came. */
  private takeTurn(tenantId: string, name: string): void {
    this.unit.send('SELECT pg_advisory_xact_lock(hashtext($1), hashtext($2))', [tenantId, name]);
  }

  private async select(condition: string, values: unknown[]): Promise<PendingChange[]> {
    const text = `${SELECT_CHANGES} WHERE ${condition}`;
    return (await this.unit.lookUp<ChangeRow>(text, values)).map(toChange);
  }
}

function required(change: PendingChange | undefined): PendingChange {
  if (!change) throw noSuchChange();
  return change;
}
