import { type AuditTrail, parseJson, stringifyJson } from '@countersign/application';
import type { AuditEntryJson, AuditFilter, AuditPeriod, Page } from '@countersign/contracts';
import {
  AUDIT_PRUNED,
  type ChainHead,
  digest,
  type DomainEvent,
  EMPTY_CHAIN,
  type StoredLink,
} from '@countersign/domain';
import { Where } from '../database/pages';
import { selectSizedPage, withinPageBytes } from '../database/sized-pages';
import type { Row, UnitOfWork } from '../database/unit-of-work';

interface AuditRow {
  tenant_id: string;
  seq: string | number;
  id: string;
  type: string;
  actor: string;
  subject_id: string;
  occurred_at: Date;
  content: string | null;
  digest: string;
  hash: string;
}

const PAGE = 500;
const COLUMNS = {
  large: { name: 'content', value: 'content', bytes: 'octet_length(content)' },
  columns: 'tenant_id, seq, id, type, actor, subject_id, occurred_at, digest, hash',
};

/** An entry's content opens with these, in this order. They are also its columns. */
function headingOf(row: Omit<AuditRow, 'seq' | 'content' | 'digest' | 'hash'>): object {
  const { id: eventId, tenant_id: tenantId, type, actor, subject_id: subjectId } = row;
  return { eventId, tenantId, type, occurredAt: row.occurred_at.toISOString(), actor, subjectId };
}

function toEntry(row: AuditRow): AuditEntryJson {
  const { correlationId, data } = detailOf(row.content);
  const { type, actor, digest, hash } = row;
  const occurredAt = row.occurred_at.toISOString();
  return {
    seq: Number(row.seq),
    type,
    occurredAt,
    actor,
    subjectId: row.subject_id,
    correlationId,
    data,
    digest,
    hash,
  };
}

/** An entry that was tampered with must not take the list down. `verify` names it. */
function detailOf(content: string | null): Pick<AuditEntryJson, 'correlationId' | 'data'> {
  try {
    return (parseJson(content ?? '{}') ?? {}) as object;
  } catch {
    return {};
  }
}

/** An entry without its place in the chain, which the database gives it as it is appended. */
export function auditRowOf(event: DomainEvent, correlationId: string | undefined): Row {
  const { tenantId, eventId, type, actor, subjectId, occurredAt, data } = event;
  const row = {
    tenant_id: tenantId,
    id: eventId,
    type,
    actor,
    subject_id: subjectId,
    occurred_at: occurredAt,
  };
  const json = stringifyJson(Object.assign(headingOf(row), { correlationId, data }));
  const columns = { occurred_at: occurredAt.toISOString(), digest: digest(json) };
  return { columns: Object.assign(row, columns), json };
}

function within({ since, until }: AuditPeriod): Where {
  const instant = (time?: string): string | undefined => time && new Date(time).toISOString();
  return new Where().and('occurred_at >= ?', instant(since)).and('occurred_at < ?', instant(until));
}

export class TypeormAuditTrail implements AuditTrail {
  constructor(private readonly unit: Pick<UnitOfWork, 'sql'>) {}

  async list(tenantId: string, filter: AuditFilter): Promise<Page<AuditEntryJson>> {
    const where = within(filter)
      .and('type = ?', filter.type)
      .and('actor = ?', filter.actor)
      .and('subject_id = ?', filter.subjectId);
    const page = await selectSizedPage(
      this.unit.sql,
      { ...COLUMNS, table: 'audit_entries', tenantId, where, order: filter.order },
      filter,
      toEntry,
    );
    const ids = page.items.flatMap(({ actor, subjectId }) => [actor, subjectId]);
    const names = await this.namesOf(tenantId, ids);
    const items = page.items.map((entry) => ({
      ...entry,
      actorName: names.get(entry.actor),
      subjectName: names.get(entry.subjectId),
    }));
    return { ...page, items };
  }

  private async namesOf(tenantId: string, ids: string[]): Promise<Map<string, string>> {
    const rows = await this.unit.sql<{ id: string; state: string }>(
      `SELECT id, state FROM api_keys WHERE tenant_id = $1 AND id = ANY($2)
       UNION ALL SELECT id, state FROM people WHERE tenant_id = $1 AND id = ANY($2)`,
      [tenantId, ids],
    );
    return new Map(rows.map(({ id, state }) => [id, (JSON.parse(state) as { name: string }).name]));
  }

  async span(tenantId: string, period: AuditPeriod): Promise<[number, number] | undefined> {
    const where = within(period).and('tenant_id = ?', tenantId);
    const [row] = await this.unit.sql<{ first: string | null; last: string }>(
      `SELECT min(seq) AS first, max(seq) AS last FROM audit_entries WHERE ${where.toString()}`,
      where.values,
    );
    return row?.first ? [Number(row.first), Number(row.last)] : undefined;
  }

  async head(tenantId: string): Promise<ChainHead> {
    const [row] = await this.unit.sql<AuditRow>(
      'SELECT seq, hash FROM audit_heads WHERE tenant_id = $1',
      [tenantId],
    );
    return row ? { seq: Number(row.seq), hash: row.hash } : EMPTY_CHAIN;
  }

  async *links(tenantId: string, first = 1): AsyncIterable<StoredLink> {
    for (let last = first - 1, more = true; more;) {
      const rows = await this.unit.sql<AuditRow & { isLeftOut: boolean }>(
        withinPageBytes(
          `SELECT * FROM audit_entries WHERE tenant_id = $1 AND seq > $2 ORDER BY seq LIMIT ${PAGE}`,
          { ...COLUMNS, order: 'asc' },
        ),
        [tenantId, last],
      );
      for (const row of rows.filter(({ isLeftOut }) => !isLeftOut)) {
        last = Number(row.seq);
        const columnsMatchContent =
          row.content?.startsWith(JSON.stringify(headingOf(row)).slice(0, -1)) ?? true;
        const prunes =
          row.type === AUDIT_PRUNED
            ? ([detailOf(row.content).data?.entries ?? []].flat() as number[])
            : undefined;
        yield {
          seq: last,
          content: row.content,
          digest: row.digest,
          hash: row.hash,
          columnsMatchContent,
          prunes,
        };
      }
      more = rows.length === PAGE || rows.some(({ isLeftOut }) => isLeftOut);
    }
  }
}
