import { CountersignError, type PendingChange, ToolError } from '@countersign/domain';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { ProposalVault } from '../previews/proposal-vault';
import { PlanRequests } from '../proposals/plan-requests';
import { type ProposalRequest, proposalRequest } from '../proposals/proposal-request';
import { ProposeChange } from '../proposals/propose-change';
import { RequestPreviews } from '../proposals/request-previews';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import { refusedAs } from './refusals';
import { Revisions } from './revisions';

/**
 * Previews a change afresh: a pending one whose record has moved, or one that ended Stale, Failed or
 * Expired. Answers with its successor, or with a pending change itself if it needs none.
 */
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
    private readonly previews: RequestPreviews,
    private readonly revisions: Revisions,
    private readonly commands: CommandBus,
  ) {}

  async execute({ actor, id }: RefreshChange): Promise<PendingChange> {
    const load = (): Promise<PendingChange> => this.store.read.changes.get(actor.tenantId, id);
    const change = requireVisible(await load(), actor);
    if (change.canBeRetried) return this.retry(change, actor).catch(refusedAs(cannotRetry));
    if (change.status !== 'PendingApproval')
      throw new CountersignError(
        'change_not_pending',
        `The change is ${change.status}, so it can't be previewed afresh.`,
      );
    try {
      return (
        (await this.commands.execute(new ProposeChange(await this.sameCall(change, actor)))) ??
        (await load())
      );
    } catch (error) {
      if (error instanceof ToolError) return load();
      throw error;
    }
  }

  private retry(change: PendingChange, actor: Actor): Promise<PendingChange> {
    return this.revisions.retry(change, actor, async () => {
      const request = await this.sameCall(change, actor);
      const previews = await this.previews.of(request);
      if (previews.every((it) => it.altersNothing))
        throw cannotRetry('The record is already like that.');
      return { request, previews, edit: {} };
    });
  }

  /** The proposer's own call, made again. */
  private async sameCall(change: PendingChange, actor: Actor): Promise<ProposalRequest> {
    const { fingerprint, why, taskId, revision, plan, steps } = change.snapshot;
    const { tools, call } = await this.proposers.callAs(
      change,
      change.toolNames,
      actor.correlationId,
    );
    const again = plan
      ? await this.plans.of(
          plan,
          steps.map((step) => this.plans.asGiven(change, step)),
          call,
        )
      : proposalRequest(tools[0], this.vault.openWrite(change.tenantId, steps[0]).args, call);
    return {
      ...again,
      fingerprint,
      review: { why, taskId },
      revision: revision?.undoes ? { ...revision, movedSince: 'the record' } : revision,
    };
  }
}

function cannotRetry(reason: string): CountersignError {
  return new CountersignError('conflict', `It can't be proposed again. ${reason}`);
}
