import {
  CountersignError,
  isDone,
  type PendingChange,
  type PlanHeading,
  revisionAfter,
} from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Actor, voterOf } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { positionsOf, referencesOf, valuesOf, whyNoValue } from '../plans/outputs';
import { PlanFaults } from '../plans/plan-faults';
import { withValuesFilled } from '../plans/step-arguments';
import { PlanRequests } from '../proposals/plan-requests';
import { RequestPreviews } from '../proposals/request-previews';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import type { OfferedWrite } from '../tools/offered-tool';
import { withoutDropped } from './dropped-steps';
import { refusedAs } from './refusals';
import { type Draft, Revisions } from './revisions';
import { cannotContinue } from './successors';

const RESTORED =
  'The plan that this continues comes from a restored backup, so these steps may have been written already.';

/** Proposes the steps that a stopped plan didn't apply. Asked again, it answers with the plan that is open. */
export class ContinuePlan extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
    readonly drop: readonly string[] = [],
  ) {
    super();
  }
}

@CommandHandler(ContinuePlan)
export class ContinuePlanHandler implements ICommandHandler<ContinuePlan> {
  constructor(
    private readonly store: Store,
    private readonly proposers: Proposers,
    private readonly requests: PlanRequests,
    private readonly previews: RequestPreviews,
    private readonly revisions: Revisions,
  ) {}

  async execute({ actor, id, drop }: ContinuePlan): Promise<PendingChange> {
    const change = requireVisible(await this.store.read.changes.get(actor.tenantId, id), actor);
    const { status, approval, isPlan } = change;
    if (!isPlan)
      throw new CountersignError(
        'conflict',
        "This change is not a plan, so it can't be continued.",
      );
    if (status === 'Unconfirmed')
      throw cannotContinue('The outcome of one step is unknown. Settle that first.');
    if (!approval || !['PartlyApplied', 'Stale', 'Failed', 'Cancelled'].includes(status))
      throw cannotContinue(
        `It is ${status}, and only a plan that has stopped after its approval can be.`,
      );
    const draw = (): Promise<Draft> => this.draw(change, drop, actor);
    return this.revisions
      .follow(change, 'continuation', actor, draw)
      .catch(refusedAs(cannotContinue));
  }

  private async draw(change: PendingChange, drop: readonly string[], actor: Actor): Promise<Draft> {
    const { id, steps, plan, why, taskId, restoredAt, fingerprint } = change.snapshot;
    const done = change.executions.filter(isDone).length;
    const rest = withoutDropped(steps.slice(done), drop);
    const faults = rest.flatMap((step) => {
      const [reason] = referencesOf(step)
        .filter(({ from }) => (positionsOf(steps).get(from) ?? 0) < done)
        .flatMap((it) => whyNoValue(change, it) ?? []);
      const { name = '' } = step;
      return reason
        ? {
            position: positionsOf(steps).get(name) ?? 0,
            name,
            reason: `${reason} Drop it to continue.`,
          }
        : [];
    });
    if (faults.length > 0) throw new PlanFaults(faults);

    const toolNames = [...new Set(rest.map(({ toolName }) => toolName))];
    const { tools, call } = await this.proposers.callAs(change, toolNames, actor.correlationId);
    const given = rest.map((step) => {
      const asked = this.requests.asGiven(change, step);
      if (asked.isLiteral) return asked;
      const offered = tools[toolNames.indexOf(step.toolName)] as OfferedWrite;
      return { ...asked, arguments: withValuesFilled(offered, asked.arguments, valuesOf(change)) };
    });
    const earlier = change.snapshot.revision;
    const request = {
      ...(await this.requests.of(plan as PlanHeading, given, call)),
      // If it is the same plan again, the agent's own retry finds it.
      ...(rest.length === steps.length && { fingerprint }),
      review: { why, taskId },
      revision: {
        ...revisionAfter(change.snapshot, voterOf(actor), {
          dropped: drop.length > 0 ? drop : undefined,
        }),
        continues: id,
        movedBeforeEdit: undefined,
        // An undo that went stale has met someone's later work, which its continuation will overwrite.
        movedSince:
          earlier?.undoes && change.latest?.status === 'Stale' ? 'a record' : earlier?.movedSince,
        caveats: [...new Set([...(earlier?.caveats ?? []), ...(restoredAt ? [RESTORED] : [])])],
      },
    };
    const previews = await this.previews.of(request);
    if (previews.every((it) => it.altersNothing))
      throw cannotContinue('Its remaining steps would alter nothing.');
    return { request, previews };
  }
}
