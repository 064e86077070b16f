import { type GrantRepository, noSuchGrant, type PageRequest } from '@countersign/application';
import type { Page } from '@countersign/contracts';
import { AgentGrant, type AgentGrantState, type Person } from '@countersign/domain';
import type { Repository } from 'typeorm';
import { GrantRow } from '../database/entities';
import { findPage, insertIfNew } from '../database/entity-queries';
import type { UnitOfWork } from '../database/unit-of-work';

const LOCKED = { mode: 'for_no_key_update' } as const;

function toGrant(row: GrantRow | null): AgentGrant {
  if (!row) throw noSuchGrant();
  return AgentGrant.restore(JSON.parse(row.state) as AgentGrantState);
}

export class TypeormGrantRepository implements GrantRepository {
  constructor(private readonly unit: UnitOfWork) {}

  async save(grant: AgentGrant): Promise<void> {
    this.unit.collect(grant);
    const { tenantId, id, person } = grant.snapshot;
    const state = JSON.stringify(grant.snapshot);
    if (!(await insertIfNew(this.rows, { tenantId, id, personId: person.id, state })))
      await this.rows.update({ tenantId, id }, { state });
  }

  async get(tenantId: string, id: string): Promise<AgentGrant> {
    return toGrant(await this.rows.findOneBy({ tenantId, id }));
  }

  async lock(tenantId: string, id: string): Promise<AgentGrant> {
    return toGrant(await this.rows.findOne({ where: { tenantId, id }, lock: LOCKED }));
  }

  async find(id: string): Promise<AgentGrant | undefined> {
    const row = await this.rows.findOneBy({ id });
    return row ? toGrant(row) : undefined;
  }

  list(
    tenantId: string,
    { personId, ...page }: PageRequest & { personId?: string },
  ): Promise<Page<AgentGrant>> {
    const where = { tenantId, ...(personId !== undefined && { personId }) };
    return findPage(this.rows, { where, order: 'desc' }, page, toGrant);
  }

  async lockOf({ tenantId, id: personId }: Person): Promise<AgentGrant[]> {
    const rows = await this.rows.find({
      where: { tenantId, personId },
      order: { seq: 'ASC' },
      lock: LOCKED,
    });
    return rows.map(toGrant).filter(({ snapshot }) => !snapshot.revokedAt);
  }

  private get rows(): Repository<GrantRow> {
    return this.unit.entities.getRepository(GrantRow);
  }
}
