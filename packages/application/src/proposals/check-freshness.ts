import type { FreshnessJson } from '@countersign/contracts';
import { DiffPreview, ToolError } from '@countersign/domain';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type Actor } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import { Registry } from '../tools/registry';
import { stalenessOf, StepChecks } from '../plans/step-checks';

/** Whether a pending change still describes its record. It changes nothing. */
export class CheckFreshness extends Query<FreshnessJson> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(CheckFreshness)
export class CheckFreshnessHandler implements IQueryHandler<CheckFreshness> {
  constructor(
    private readonly store: Store,
    private readonly registry: Registry,
    private readonly proposers: Proposers,
    private readonly checks: StepChecks,
  ) {}

  async execute({ actor, id }: CheckFreshness): Promise<FreshnessJson> {
    const change = requireVisible(await this.store.read.changes.get(actor.tenantId, id), actor);
    if (change.status !== 'PendingApproval')
      return { state: 'unknown', reason: 'The change is no longer pending.' };
    if (!change.toolNames.every((name) => this.registry.writeTool(name)))
      return { state: 'unknown', reason: 'The tool is not on offer just now.' };
    try {
      const stale = await this.checks.findStale(change, await this.proposers.origin(change));
      if (stale) {
        const staleness = stalenessOf(change, stale) as Omit<FreshnessJson, 'state'>;
        return { state: 'moved', step: change.steps[stale.position]?.name, ...staleness };
      }
      return change.steps.some(({ diff }) => DiffPreview.fromJSON(diff).liveStateChecked)
        ? { state: 'fresh' }
        : { state: 'unknown', reason: 'The tool has no way to read the record.' };
    } catch (error) {
      if (error instanceof ToolError) return { state: 'unknown', reason: error.message };
      throw error;
    }
  }
}
