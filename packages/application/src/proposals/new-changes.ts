import {
  CountersignError,
  denialOf,
  HOUR,
  NO_RULE,
  quorumOf,
  type Step,
  type Steps,
  PendingChange,
  type Proposal,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { type AgentCaller, proposerOf, userTokenOf } from '../callers/caller';
import { checkAccounts } from '../policies/accounts-in-review';
import { Rulebook, ruleOnChange } from '../policies/rulebook';
import { Clock } from '../ports/clock';
import { CurrentSettings } from '../ports/settings';
import { HeldTokens } from '../proposers/held-tokens';
import { type Repositories, Store } from '../storage/store';
import type { StepPreview } from '../plans/plan-previews';
import type { StepRequest } from '../plans/step-requests';
import type { Feature } from '../tools/feature';
import type { ProposalRequest } from './proposal-request';
import { ProposalVault, secretsOf } from '../previews/proposal-vault';

type Links = Pick<Proposal, 'supersedes' | 'proposedAt'>;

/** Turns a previewed call into a stored change, under the rules. */
@Injectable()
export class NewChanges {
  constructor(
    private readonly store: Store,
    private readonly vault: ProposalVault,
    private readonly tokens: HeldTokens,
    private readonly rulebook: Rulebook,
    private readonly settings: CurrentSettings,
    private readonly clock: Clock,
  ) {}

  /** The transaction must hold the proposer's lock. `open` counts the open steps that it has besides. */
  async add(
    repositories: Repositories,
    request: ProposalRequest,
    previews: readonly StepPreview[],
    { open, ...links }: Links & { open: number },
  ): Promise<PendingChange> {
    const change = this.create(request, previews, links);
    const { action } = change.snapshot.ruling ?? NO_RULE;
    if (action !== 'deny') this.requireRoom(open, change.steps.length);
    const isInBudget = action === 'approve' && (await this.hasBudget(repositories, change));
    change.followRuling(isInBudget, this.clock.now());
    await checkAccounts(repositories, change, this.clock.now());
    repositories.changes.save(change);
    if (change.status !== 'Rejected')
      await this.tokens.hold(
        repositories,
        change,
        apisOf(request),
        userTokenOf(request.call.caller),
      );
    return change;
  }

  /**
   * Most calls are made for the first time, and just wait for a person. Those need no transaction,
   * and can share a commit. For any other, this stores nothing and returns nothing: use `add`.
   */
  async tryAddFirst(
    request: ProposalRequest,
    previews: readonly StepPreview[],
  ): Promise<PendingChange | undefined> {
    const { call, idempotencyKey } = request;
    if (userTokenOf(call.caller) && this.tokens.isWantedBy(apisOf(request))) return undefined;
    const change = this.create(request, previews, {});
    const { ruling = NO_RULE } = change.snapshot;
    if (ruling.action !== 'review' || quorumOf(ruling).barRequester) return undefined;
    const firstCall = { idempotencyKey, mostOpen: this.settings.snapshot.limits.openChangesPerKey };
    return (await this.store.trySave(change, call.correlationId, firstCall)) ? change : undefined;
  }

  /** Fails as `add` would if the rules forbid a reviewer's change, and stores nothing. */
  requireAllowed(request: ProposalRequest, previews: readonly StepPreview[]): void {
    this.create(request, previews, {});
  }

  private create(
    request: ProposalRequest,
    previews: readonly StepPreview[],
    { supersedes, proposedAt }: Links,
  ): PendingChange {
    const { call, plan, review, fingerprint, revision } = request;
    const { tenantId, permissions } = call.caller;
    const steps = request.steps.map((step, position) =>
      this.stepOf(step, previews[position] as StepPreview, call.caller),
    ) as unknown as Steps;
    const scrubbed = (text: string): string =>
      request.steps
        .filter((_, position) => position === 0 || steps[position]?.sealed)
        .reduce((rest, { offered, args }) => secretsOf(offered.tool, args).scrub(rest), text);
    const proposal: Proposal = {
      tenantId,
      proposer: proposerOf(call.caller),
      isWriteOnly: permissions.read ? undefined : true,
      plan: plan && { ...plan, title: scrubbed(plan.title) },
      steps,
      fingerprint,
      correlationId: call.correlationId,
      traceparent: call.traceparent,
      why: review.why && scrubbed(review.why),
      taskId: review.taskId,
      supersedes,
      revision,
      proposedAt,
    };
    const ruling = ruleOnChange(this.rulebook, proposal, { isWriteOnly: proposal.isWriteOnly });
    // A reviewer is there to try something else, so the change that they began from stays as it is.
    if (ruling.action === 'deny' && revision)
      throw new CountersignError('denied_by_policy', denialOf(ruling));

    const { changeTtlMs } = this.settings.snapshot;
    const createdAt = proposedAt === undefined ? (previews[0] as StepPreview).at : this.clock.now();
    return PendingChange.create(proposal, createdAt, changeTtlMs, ruling);
  }

  private stepOf(
    { name, offered, args }: StepRequest,
    { diff, provisional, buildsOn, altersNothing }: StepPreview,
    { tenantId, permissions }: AgentCaller,
  ): Step {
    const { tool, binding } = offered;
    const step = {
      toolName: tool.name,
      ...this.vault.sealWrite(tenantId, tool, { args, diff }),
      binding,
    };
    if (name === undefined) return step;
    // To learn that a write would alter nothing is to learn the old values.
    const isIdle = altersNothing && permissions.read;
    return {
      ...step,
      name,
      apis: tool.apis,
      provisional,
      buildsOn,
      altersNothing: isIdle || undefined,
    };
  }

  private requireRoom(open: number, steps: number): void {
    const most = this.settings.snapshot.limits.openChangesPerKey;
    if (open + steps <= most) return;
    const fault =
      steps === 1
        ? `You have ${most} open changes, which is the limit.`
        : `Each step counts as an open change. You have ${open}, so ${steps} more would pass the limit of ${most}.`;
    throw new CountersignError(
      'too_many_open_changes',
      `${fault} Wait for some to be decided, or cancel some.`,
    );
  }

  private async hasBudget(
    { changes }: Repositories,
    { tenantId, steps }: PendingChange,
  ): Promise<boolean> {
    const since = new Date(this.clock.now().getTime() - HOUR);
    const used = await changes.lockAutomaticApprovals(tenantId, since);
    return used + steps.length <= this.settings.snapshot.limits.autoApprovalsPerHour;
  }
}

function apisOf({ steps }: ProposalRequest): Pick<Feature, 'apis'> {
  return { apis: [...new Set(steps.flatMap(({ offered }) => offered.tool.apis ?? []))] };
}
