import type { EditChangeBody } from '@countersign/contracts';
import {
  correctionsTo,
  CountersignError,
  type Edit,
  type JsonObject,
  type PendingChange,
  type PlanHeading,
  withSecretsKept,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { stalenessOf, StepChecks } from '../plans/step-checks';
import { secretsOf } from '../previews/proposal-vault';
import { PlanRequests } from '../proposals/plan-requests';
import { RequestPreviews } from '../proposals/request-previews';
import { Proposers } from '../proposers/proposers';
import { CallOrigin } from '../tools/contexts';
import { withoutDropped } from './dropped-steps';
import type { Draft } from './revisions';

/** Draws up a pending plan again, without some steps or with other arguments for one. */
@Injectable()
export class PlanEdits {
  constructor(
    private readonly proposers: Proposers,
    private readonly requests: PlanRequests,
    private readonly previews: RequestPreviews,
    private readonly checks: StepChecks,
  ) {}

  async draw(
    change: PendingChange,
    { drop = [], step: name, arguments: args }: EditChangeBody,
    correlationId: string,
  ): Promise<Draft & { edit: Edit }> {
    if ((name === undefined) !== (args === undefined) || (!args && drop.length === 0))
      throw invalid('To edit a plan, give `drop`, or a `step` with its `arguments`.');
    const edited = change.steps.find((step) => step.name === name);
    if (name !== undefined && (!edited || drop.includes(name)))
      throw invalid(`There is no step ${name} to edit.`);
    // The edit may take out a step's last reference to one that is dropped.
    const others = change.steps.map((it) =>
      it === edited ? { ...it, provisional: undefined } : it,
    );
    const kept = withoutDropped(others, drop);
    const toolNames = [...new Set(kept.map(({ toolName }) => toolName))];
    const { tools, call } = await this.proposers.callAs(change, toolNames, correlationId);

    let corrections: Edit['corrections'];
    const given = kept.map((step) => {
      const asked = this.requests.asGiven(change, step);
      const offered = tools.find(({ tool }) => tool.name === step.toolName);
      if (step.name !== name || !offered) return asked;
      const secrets = secretsOf(offered.tool);
      corrections = correctionsTo(step.arguments, args as JsonObject, secrets).map((field) => ({
        ...field,
        path: [name ?? '', ...field.path],
        fieldName: `${name}.${field.fieldName}`,
        displayName: `${name} › ${field.displayName}`,
      }));
      const whole = withSecretsKept(args as JsonObject, step.arguments, asked.arguments, secrets);
      return { ...asked, arguments: whole, isLiteral: false };
    });
    const plain = await this.requests.of(change.snapshot.plan as PlanHeading, given, call);
    const request = { ...plain, revision: change.snapshot.revision };
    const previews = await this.previews.of(request, change.proposedAt);
    if (previews.every((it) => it.altersNothing))
      throw invalid('The records are already like that. To have nothing written, reject the plan.');
    // Read after the preview, so that every move that the new diffs have taken in is noticed.
    const stale = await this.checks.findStale(change, new CallOrigin(call), { except: drop });
    const moved = stale && stalenessOf(change, stale).reason;
    return {
      request,
      previews,
      edit: { corrections, moved, dropped: drop.length > 0 ? drop : undefined },
    };
  }
}

function invalid(message: string): CountersignError {
  return new CountersignError('invalid_input', message);
}
