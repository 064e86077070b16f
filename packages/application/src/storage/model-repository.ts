import type { LearnedModel, OperationRef } from '@countersign/domain';

export interface ModelRepository {
  /** It has no facts if nothing has been learned. */
  get(ref: OperationRef): Promise<LearnedModel>;
  /** Like `get`, and keeps others from changing it until the transaction ends. */
  lock(ref: OperationRef): Promise<LearnedModel>;
  save(model: LearnedModel): void;
  /** Those that have facts, by API and operation. */
  list(tenantId: string): Promise<LearnedModel[]>;
}
