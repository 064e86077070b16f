import type { PageRequest, ProposerRepository, WaitingProposer } from '@countersign/application';
import type { Page } from '@countersign/contracts';
import { CountersignError, SignedInAgent, type SignedInAgentState } from '@countersign/domain';
import { Not, type Repository } from 'typeorm';
import { ProposerRow } from '../database/entities';
import { findPage, insertIfNew } from '../database/entity-queries';
import { BY_ID } from '../database/sql';
import type { UnitOfWork } from '../database/unit-of-work';
import { CREDENTIAL_OF_PROPOSER, type CredentialRow, toCredential } from './credential-row';

const TOOLS = 'coalesce(step_tools, ARRAY[tool_name])';
const WAITING = "status IN ('PendingApproval', 'Approved')";

function toAgent(row: { state: string } | null | undefined): SignedInAgent {
  if (!row) throw new CountersignError('not_found', 'There is no proposer with that id.');
  return SignedInAgent.restore(JSON.parse(row.state) as SignedInAgentState);
}

export class TypeormProposerRepository implements ProposerRepository {
  constructor(private readonly unit: UnitOfWork) {}

  async addIfNew({ tenantId, id, snapshot }: SignedInAgent): Promise<void> {
    await insertIfNew(this.rows, { tenantId, id, state: JSON.stringify(snapshot) });
  }

  async save(agent: SignedInAgent): Promise<void> {
    this.unit.collect(agent);
    const state = JSON.stringify(agent.snapshot);
    await this.rows.update(
      { tenantId: agent.tenantId, id: agent.id, state: Not(state) },
      { state },
    );
  }

  async get(tenantId: string, id: string): Promise<SignedInAgent> {
    return toAgent(await this.rows.findOneBy({ tenantId, id }));
  }

  async lock(tenantId: string, id: string): Promise<SignedInAgent> {
    return toAgent(
      await this.rows.findOne({ where: { tenantId, id }, lock: { mode: 'pessimistic_write' } }),
    );
  }

  list(tenantId: string, page: PageRequest): Promise<Page<SignedInAgent>> {
    return findPage(this.rows, { where: { tenantId }, order: 'desc' }, page, toAgent);
  }

  waitingChanges(
    tenantId: string,
    proposerId: string,
  ): Promise<{ id: string; toolNames: string[] }[]> {
    return this.unit.sql(
      `SELECT id, ${TOOLS} AS "toolNames" FROM changes
       WHERE tenant_id = $1 AND proposer_id = $2 AND ${WAITING} ORDER BY seq`,
      [tenantId, proposerId],
    );
  }

  async withWaitingChanges(): Promise<WaitingProposer[]> {
    const rows = await this.unit.sql<CredentialRow & { toolNames: string[] }>(
      `SELECT ${CREDENTIAL_OF_PROPOSER}, array_agg(DISTINCT tool) AS "toolNames"
       FROM changes, unnest(${TOOLS}) tool WHERE ${WAITING} GROUP BY proposer_id`,
    );
    return rows.map((row) => ({ proposer: toCredential(row), toolNames: row.toolNames }));
  }

  async holdToken(
    tenantId: string,
    changeId: string,
    sealed: string,
    expiresAt: string,
  ): Promise<void> {
    await this.unit.sql(
      `UPDATE changes SET user_token = $3, user_token_expires_at = $4 WHERE ${BY_ID}`,
      [tenantId, changeId, sealed, expiresAt],
    );
  }

  async heldToken(tenantId: string, changeId: string): Promise<string | undefined> {
    const [row] = await this.unit.sql<{ user_token: string | null }>(
      `SELECT user_token FROM changes WHERE ${BY_ID}`,
      [tenantId, changeId],
    );
    return row?.user_token ?? undefined;
  }

  async renewTokens(
    tenantId: string,
    proposerId: string,
    sealed: string,
    expiresAt: string,
  ): Promise<string[]> {
    const rows = await this.unit.sql<{ id: string; status: string }>(
      `UPDATE changes SET user_token = $3, user_token_expires_at = $4
       WHERE tenant_id = $1 AND proposer_id = $2 AND ${WAITING}
         AND user_token_expires_at < $4
       RETURNING id, status`,
      [tenantId, proposerId, sealed, expiresAt],
    );
    return rows.filter(({ status }) => status === 'Approved').map(({ id }) => id);
  }

  private get rows(): Repository<ProposerRow> {
    return this.unit.entities.getRepository(ProposerRow);
  }
}
