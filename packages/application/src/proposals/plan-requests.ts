import { type PendingChange, type PlanHeading, type Step, ToolError } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Call } from '../callers/call';
import { PlanPreviews } from '../plans/plan-previews';
import { checkSteps, type GivenStep } from '../plans/step-requests';
import { CurrentSettings } from '../ports/settings';
import { ProposalVault, secretsOf } from '../previews/proposal-vault';
import { Registry } from '../tools/registry';
import { identityOf, type ProposalRequest } from './proposal-request';

/** Turns the steps that were asked for into a request, or fails with all their faults. */
@Injectable()
export class PlanRequests {
  constructor(
    private readonly registry: Registry,
    private readonly previews: PlanPreviews,
    private readonly vault: ProposalVault,
    private readonly settings: CurrentSettings,
  ) {}

  async of(plan: PlanHeading, given: readonly GivenStep[], call: Call): Promise<ProposalRequest> {
    this.requireWithinLimit(given);
    const { requests, faults } = checkSteps(given, call.caller, this.registry);
    // The other steps are previewed all the same, so that one answer has every fault.
    if (faults.length > 0) await this.previews.all(requests, call, {}, faults);
    const steps = requests as unknown as ProposalRequest['steps'];
    const masked = steps.map(({ name = '', offered: { tool } }, position) => [
      name,
      tool.name,
      secretsOf(tool).mask((given[position] as GivenStep).arguments),
    ]);
    // The title is left out, since an agent that tries again may word it otherwise.
    return { call, plan, steps, review: {}, ...identityOf(call, 'propose_plan', masked) };
  }

  requireWithinLimit({ length }: readonly GivenStep[]): void {
    const most = this.settings.snapshot.limits.stepsPerPlan;
    if (length === 0) throw new ToolError('A plan needs at least one step.');
    if (length > most)
      throw new ToolError(
        `The plan has ${length} steps, and the limit is ${most} (limits.stepsPerPlan). Split it into several plans.`,
      );
  }

  /** A stored step as it would be asked for again, secrets included. */
  asGiven({ tenantId }: PendingChange, step: Step): GivenStep {
    return {
      name: step.name ?? '',
      tool: step.toolName,
      arguments: this.vault.openWrite(tenantId, step).args,
      isLiteral: !step.provisional?.hasReferences,
    };
  }
}
