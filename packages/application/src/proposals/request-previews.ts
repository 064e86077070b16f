import { Injectable } from '@nestjs/common';
import { PlanPreviews, type StepPreview } from '../plans/plan-previews';
import { Previews } from '../previews/previews';
import { CallOrigin } from '../tools/contexts';
import type { ProposalRequest } from './proposal-request';

/** Previews a request, whether it is a single call or a plan. */
@Injectable()
export class RequestPreviews {
  constructor(
    private readonly previews: Previews,
    private readonly plans: PlanPreviews,
  ) {}

  async of(
    { call, plan, steps, revision }: ProposalRequest,
    proposedAt?: Date,
  ): Promise<StepPreview[]> {
    const footing = { proposedAt, isFromRecord: revision?.undoes !== undefined };
    if (plan) return this.plans.all(steps, call, footing);
    const [{ offered, args }] = steps;
    return [await this.previews.fresh(offered, args, new CallOrigin(call), footing)];
  }
}
