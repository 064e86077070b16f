import type { FreshnessJson } from '@countersign/contracts';
import { CountersignError, DiffPreview, type PendingChange, ToolError } from '@countersign/domain';
import {
  Command,
  CommandBus,
  CommandHandler,
  type ICommandHandler,
  type IQueryHandler,
  Query,
  QueryHandler,
} from '@nestjs/cqrs';
import { type Actor } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import { Registry } from '../tools/registry';
import { stalenessOf, StepChecks } from '../plans/step-checks';
import { PlanRequests } from './plan-requests';
import { proposalRequest } from './proposal-request';
import { ProposalVault } from '../previews/proposal-vault';
import { ProposeChange } from './propose-change';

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

/** Previews a moved change afresh. Answers with its successor, or with itself if there is none. */
export class RefreshChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(RefreshChange)
export class RefreshChangeHandler implements ICommandHandler<RefreshChange> {
  constructor(
    private readonly store: Store,
    private readonly proposers: Proposers,
    private readonly vault: ProposalVault,
    private readonly plans: PlanRequests,
    private readonly commands: CommandBus,
  ) {}

  /** It is the proposer's own call, made again. */
  async execute({ actor, id }: RefreshChange): Promise<PendingChange> {
    const load = (): Promise<PendingChange> => this.store.read.changes.get(actor.tenantId, id);
    const change = requireVisible(await load(), actor);
    if (change.status !== 'PendingApproval') {
      throw new CountersignError(
        'change_not_pending',
        `The change is ${change.status}, so it can't be previewed afresh.`,
      );
    }
    const { fingerprint, why, taskId, revision, plan, steps } = change.snapshot;
    const { tools, call } = await this.proposers.callAs(
      change,
      change.toolNames,
      actor.correlationId,
    );
    try {
      const again = plan
        ? await this.plans.of(
            plan,
            steps.map((step) => this.plans.asGiven(change, step)),
            call,
          )
        : proposalRequest(tools[0], this.vault.openWrite(change.tenantId, steps[0]).args, call);
      const request = {
        ...again,
        fingerprint,
        review: { why, taskId },
        revision: revision?.undoes ? { ...revision, movedSince: 'the record' } : revision,
      };
      return (await this.commands.execute(new ProposeChange(request))) ?? (await load());
    } catch (error) {
      if (error instanceof ToolError) return load();
      throw error;
    }
  }
}
