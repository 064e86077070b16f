import type { ModelRepository } from '@countersign/application';
import { type LearnedFact, LearnedModel, type OperationRef } from '@countersign/domain';
import type { UnitOfWork } from '../database/unit-of-work';

const BY_KEY = 'tenant_id = $1 AND api = $2 AND operation_id = $3';

const keyOf = ({ tenantId, api, operationId }: OperationRef): string[] => [
  tenantId,
  api,
  operationId,
];
const factsIn = (json = '[]'): LearnedFact[] => JSON.parse(json) as LearnedFact[];

export class TypeormModelRepository implements ModelRepository {
  constructor(private readonly unit: UnitOfWork) {}

  async get(ref: OperationRef): Promise<LearnedModel> {
    const text = `SELECT facts FROM learned_models WHERE ${BY_KEY}`;
    const [row] = await this.unit.lookUp<{ facts: string }>(text, keyOf(ref));
    return LearnedModel.restore(ref, factsIn(row?.facts));
  }

  /** The row is made if it is missing, so that there is something to lock. */
  async lock(ref: OperationRef): Promise<LearnedModel> {
    const [row] = await this.unit.sql<{ facts: string }>(
      `INSERT INTO learned_models AS stored VALUES ($1, $2, $3, '[]')
       ON CONFLICT (tenant_id, api, operation_id) DO UPDATE SET facts = stored.facts RETURNING facts`,
      keyOf(ref),
    );
    return LearnedModel.restore(ref, factsIn(row?.facts));
  }

  save(model: LearnedModel): void {
    const values = [...keyOf(model.snapshot), JSON.stringify(model.snapshot.facts)];
    this.unit.send(`UPDATE learned_models SET facts = $4 WHERE ${BY_KEY}`, values);
    this.unit.collect(model);
  }

  async list(tenantId: string): Promise<LearnedModel[]> {
    const rows = await this.unit.sql<{ api: string; operationId: string; facts: string }>(
      `SELECT api, operation_id AS "operationId", facts FROM learned_models
       WHERE tenant_id = $1 AND facts <> '[]' ORDER BY api, operation_id`,
      [tenantId],
    );
    return rows.map((row) => LearnedModel.restore({ ...row, tenantId }, factsIn(row.facts)));
  }
}
