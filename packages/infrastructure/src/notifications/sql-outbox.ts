import {
  type Channel,
  type ChannelHistory,
  type Claimed,
  type Conclusion,
  Outbox,
} from '@countersign/application';
import type { DeliveryJson } from '@countersign/contracts';
import { after, type ChangeOutline, MINUTE } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Database } from '../database/database';

const MOST_IN_A_MESSAGE = 1000;
/** While a message is being retried, new notices wait this long, so an outage ends in few messages. */
const PILE_UP = 10 * MINUTE;
const RECENT = 10;
const GIVEN_UP = "status IN ('Failed', 'PartlySent')";

interface DeliveryRow extends Pick<DeliveryJson, 'id' | 'kind' | 'status' | 'attempts'> {
  change_count: number;
  outlines: string | null;
  problem: string | null;
  created_at: Date;
  due_at: Date | null;
  ended_at: Date | null;
}

@Injectable()
export class SqlOutbox extends Outbox {
  constructor(private readonly database: Database) {
    super();
  }

  async gather({ name, burstWindowMs }: Channel, now: Date): Promise<void> {
    const bursts = await this.database.sql<{ tenant_id: string; kind: string }>(
      `SELECT tenant_id, kind FROM notices WHERE channel = $1 AND due_at <= $2
       EXCEPT
       SELECT tenant_id, kind FROM notifications
       WHERE channel = $1 AND status = 'Pending' AND created_at > $3`,
      [name, after(now, -burstWindowMs), after(now, -PILE_UP)],
    );
    for (const { tenant_id, kind } of bursts) {
      // Not SKIP LOCKED: two replicas would each take part of the burst.
      await this.database.sql(
        `WITH taken AS (
           DELETE FROM notices WHERE seq = ANY (ARRAY(
             SELECT seq FROM notices
             WHERE channel = $2 AND tenant_id = $3 AND kind = $4 AND due_at <= $5
             ORDER BY seq LIMIT ${MOST_IN_A_MESSAGE} FOR UPDATE))
           RETURNING seq, kind, change_id, outline)
         INSERT INTO notifications
           (id, channel, tenant_id, kind, status, change_count, outlines, created_at, due_at)
         SELECT $1, $2, $3, $4, 'Pending', count(*),
                '[' || string_agg(outline, ',' ORDER BY seq) || ']', $5, $5
         FROM taken
         WHERE kind = 'endedBadly'
            OR (SELECT expires_at > $5 FROM changes WHERE id = change_id)
         HAVING count(*) > 0`,
        [randomUUID(), name, tenant_id, kind, now.toISOString()],
      );
    }
  }

  async claim(channel: string, now: Date, until: string): Promise<Claimed | undefined> {
    const [row] = await this.database.sql<
      Omit<Claimed, 'changes' | 'createdAt'> & { outlines: string; created_at: Date }
    >(
      `UPDATE notifications SET due_at = $3, attempts = attempts + 1
       WHERE id = (
         SELECT id FROM notifications
         WHERE channel = $1 AND status = 'Pending' AND due_at <= $2
           AND NOT EXISTS (
             SELECT FROM notifications WHERE channel = $1 AND status = 'Pending' AND quiet_until > $2)
         ORDER BY seq LIMIT 1 FOR UPDATE SKIP LOCKED)
       RETURNING id, tenant_id AS "tenantId", kind, attempts, served, refusals, outlines, created_at`,
      [channel, now.toISOString(), until],
    );
    if (!row) return undefined;
    const { outlines, created_at, ...claimed } = row;
    const changes = JSON.parse(outlines) as ChangeOutline[];
    return { ...claimed, changes, createdAt: created_at.toISOString() };
  }

  async conclude({ id, attempts }: Claimed, conclusion: Conclusion, now: Date): Promise<void> {
    const { status, changes, retryAt, quietUntil, problem, served, refusals } = conclusion;
    const endedAt = status === 'Pending' ? undefined : now.toISOString();
    await this.database.sql(
      `UPDATE notifications
       SET status = $3, due_at = $4, quiet_until = $5, ended_at = $6, problem = $7,
           change_count = coalesce($8, change_count),
           served = coalesce($9::text[], served), refusals = coalesce($10::text[], refusals),
           outlines = CASE WHEN $3 NOT IN ('Sent', 'Dropped') THEN outlines END,
           attempts = CASE WHEN $3 = 'Dropped' THEN attempts - 1 ELSE attempts END
       WHERE id = $1 AND attempts = $2 AND status = 'Pending'`,
      [id, attempts, status, retryAt, quietUntil, endedAt, problem, changes, served, refusals],
    );
  }

  async undecided(tenantId: string, ids: readonly string[], now: Date): Promise<Set<string>> {
    const rows = await this.database.sql<{ id: string }>(
      `SELECT id FROM changes
       WHERE tenant_id = $1 AND id = ANY($2) AND expires_at > $3`,
      [tenantId, ids, now.toISOString()],
    );
    return new Set(rows.map(({ id }) => id));
  }

  async recordTest(tenantId: string, channel: string, delivery: DeliveryJson): Promise<void> {
    const { id, status, problem, createdAt, endedAt } = delivery;
    await this.database.sql(
      `INSERT INTO notifications
         (id, channel, tenant_id, kind, status, change_count, attempts, problem, created_at, ended_at)
       VALUES ($1, $2, $3, 'test', $4, 0, 1, $5, $6, $7)`,
      [id, channel, tenantId, status, problem, createdAt, endedAt],
    );
  }

  async resend(tenantId: string, channel: string, id: string, now: Date): Promise<boolean> {
    // The message keeps its id, so that a receiver that did get it can tell.
    const rows = await this.database.sql(
      `UPDATE notifications
       SET status = 'Pending', attempts = 0, served = '{}', refusals = '{}', problem = NULL,
           created_at = $4, due_at = $4, ended_at = NULL
       WHERE tenant_id = $1 AND channel = $2 AND id::text = $3 AND ${GIVEN_UP} AND outlines IS NOT NULL
       RETURNING id`,
      [tenantId, channel, id, now.toISOString()],
    );
    return rows.length > 0;
  }

  async history(tenantId: string, channel: string): Promise<ChannelHistory> {
    const own = 'FROM notifications WHERE tenant_id = $1 AND channel = $2';
    const latest = (filter: string): string =>
      `(SELECT seq, id, kind, status, attempts, change_count, problem, created_at, due_at, ended_at,
               CASE WHEN ${GIVEN_UP} THEN outlines END AS outlines
        ${own} ${filter} ORDER BY seq DESC LIMIT ${RECENT})`;
    const [counts] = await this.database.sql<{ pending: number; failed: number }>(
      `SELECT count(*) FILTER (WHERE status = 'Pending')::int AS pending,
              count(*) FILTER (WHERE ${GIVEN_UP} AND kind <> 'test')::int AS failed ${own}`,
      [tenantId, channel],
    );
    const rows = await this.database.sql<DeliveryRow>(
      `${latest('')} UNION ${latest(`AND ${GIVEN_UP}`)} ORDER BY seq DESC`,
      [tenantId, channel],
    );
    return { pending: 0, failed: 0, ...counts, deliveries: rows.map(toDelivery) };
  }

  async prune(before: string): Promise<void> {
    await this.database.sql('DELETE FROM notifications WHERE created_at < $1', [before]);
    // Notices this old belong to a channel that was removed from the config.
    await this.database.sql('DELETE FROM notices WHERE due_at < $1', [before]);
  }
}

function toDelivery({ id, kind, status, attempts, ...row }: DeliveryRow): DeliveryJson {
  const outlines = JSON.parse(row.outlines ?? 'null') as ChangeOutline[] | null;
  return {
    ...{ id, kind, status, attempts },
    changeIds: outlines?.slice(0, RECENT).map((change) => change.id),
    changes: row.change_count,
    createdAt: row.created_at.toISOString(),
    nextAttemptAt: row.due_at?.toISOString(),
    endedAt: row.ended_at?.toISOString(),
    problem: row.problem ?? undefined,
  };
}
