import type { ChangeRef, OperationsRepository } from '@countersign/application';
import type { PruneJson } from '@countersign/contracts';
import { ApplySwitch, AuditPrunedEvent } from '@countersign/domain';
import type { UnitOfWork } from '../database/unit-of-work';

const PRUNED_AT_ONCE = 200;

export class TypeormOperationsRepository implements OperationsRepository {
  constructor(private readonly unit: UnitOfWork) {}

  pausedFor(locking = ''): Promise<string | undefined> {
    return this.unit
      .sql<{ paused_for: string | null }>(`SELECT paused_for FROM gateway_state ${locking}`)
      .then(([row]) => row?.paused_for ?? undefined);
  }

  async lockSwitch(): Promise<ApplySwitch> {
    return ApplySwitch.restore(await this.pausedFor('FOR UPDATE'));
  }

  async saveSwitch(applies: ApplySwitch): Promise<void> {
    this.unit.collect(applies);
    await this.unit.sql('UPDATE gateway_state SET paused_for = $1', [applies.snapshot.pausedFor]);
  }

  async isRestored(): Promise<boolean> {
    return (await this.unit.sql('SELECT 1 FROM gateway_state WHERE is_restored')).length > 0;
  }

  async takeRestore(): Promise<boolean> {
    const restored = await this.unit.sql(
      'UPDATE gateway_state SET is_restored = false WHERE is_restored RETURNING 1',
    );
    if (restored.length === 0) return false;
    // Sessions, links and the tokens of MCP clients may have been ended since the copy was made.
    await this.unit.sql("DELETE FROM passes WHERE kind <> 'token'");
    await this.unit.sql("DELETE FROM oauth_records WHERE model <> 'Client'");
    return true;
  }

  openChanges(): Promise<ChangeRef[]> {
    return this.unit.sql(
      `SELECT tenant_id AS "tenantId", id FROM changes
       WHERE status IN ('PendingApproval', 'Approved') ORDER BY seq`,
    );
  }

  async tenantIds(): Promise<string[]> {
    return (await this.unit.sql<{ id: string }>('SELECT id FROM tenants')).map(({ id }) => id);
  }

  async prune(tenantId: string, endedBefore: Date, actor: string, now: Date): Promise<PruneJson> {
    const removed = await this.unit.sql<{ id: string }>(
      `DELETE FROM changes WHERE id = ANY (ARRAY(
         SELECT id FROM changes WHERE tenant_id = $1 AND settled_at < $2
         ORDER BY settled_at LIMIT ${PRUNED_AT_ONCE} FOR UPDATE SKIP LOCKED))
       RETURNING id`,
      [tenantId, endedBefore.toISOString()],
    );
    if (removed.length === 0) return { changes: 0, auditEntries: 0 };
    const emptied = await this.unit.sql<{ seq: string | number }>(
      'UPDATE audit_entries SET content = NULL WHERE tenant_id = $1 AND subject_id = ANY($2) RETURNING seq',
      [tenantId, removed.map(({ id }) => id)],
    );
    const data = { changes: removed.length, entries: emptied.map(({ seq }) => Number(seq)) };
    this.unit.collect({
      pullEvents: () => [new AuditPrunedEvent({ id: tenantId, tenantId }, actor, now, data)],
    });
    return { changes: removed.length, auditEntries: emptied.length };
  }
}
