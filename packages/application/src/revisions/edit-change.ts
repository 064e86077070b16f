import type { EditChangeBody } from '@countersign/contracts';
import {
  correctionsTo,
  CountersignError,
  type Edit,
  type JsonObject,
  type PendingChange,
  valueAt,
  withSecretsKept,
  withValues,
} from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { Clock } from '../ports/clock';
import { Previews } from '../previews/previews';
import { ProposalVault, secretsOf } from '../previews/proposal-vault';
import { proposalRequest } from '../proposals/proposal-request';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import { CallOrigin } from '../tools/contexts';
import { defaultsToKeep } from './kept-defaults';
import { PlanEdits } from './plan-edits';
import { refusedAs } from './refusals';
import { type Draft, Revisions } from './revisions';

/**
 * Cancels a pending change in favour of one with other arguments or fewer steps, and answers with that
 * one. A change that ended Stale, Failed or Expired is proposed again with those arguments.
 */
export class EditChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
    readonly body: EditChangeBody,
  ) {
    super();
  }
}

@CommandHandler(EditChange)
export class EditChangeHandler implements ICommandHandler<EditChange> {
  constructor(
    private readonly store: Store,
    private readonly proposers: Proposers,
    private readonly vault: ProposalVault,
    private readonly previews: Previews,
    private readonly plans: PlanEdits,
    private readonly revisions: Revisions,
    private readonly clock: Clock,
  ) {}

  execute(command: EditChange): Promise<PendingChange> {
    return this.edit(command).catch(refusedAs(invalid));
  }

  private async edit({ actor, id, body }: EditChange): Promise<PendingChange> {
    const change = requireVisible(await this.store.read.changes.get(actor.tenantId, id), actor);
    if (change.canBeRetried)
      return this.revisions.retry(change, actor, () =>
        this.draw(change, body, actor.correlationId),
      );
    change.requireUndecided('edited', this.clock.now());
    const draft = change.isPlan
      ? await this.plans.draw(change, body, actor.correlationId)
      : await this.draw(change, body, actor.correlationId);
    return this.revisions.replace(change, draft, draft.edit, actor);
  }

  /** The proposer's call with the reviewer's arguments, and how those differ from the change's. */
  private async draw(
    change: PendingChange,
    body: EditChangeBody,
    correlationId: string,
  ): Promise<Draft & { edit: Edit }> {
    if (!body.arguments || body.drop || body.step !== undefined)
      throw invalid('This change is not a plan, so give only its `arguments`.');
    const { _review, ...given } = body.arguments as JsonObject;
    const [step] = change.steps;
    const {
      tools: [offered],
      call,
    } = await this.proposers.callAs(change, change.toolNames, correlationId);
    const secrets = secretsOf(offered.tool);
    const { args } = this.vault.openWrite(change.tenantId, step);
    const whole = withSecretsKept(given, step.arguments, args, secrets);
    const kept = defaultsToKeep(whole, { change, args }, { offered, call });
    const keeping = (edited: JsonObject, earlier: JsonObject): JsonObject =>
      withValues(
        edited,
        kept.map((path) => ({ path, newValue: valueAt(earlier, path) })),
      );
    const request = {
      ...proposalRequest(offered, keeping(whole, args), call),
      // Without the kept defaults, so that the next edit can tell that they are defaults.
      fingerprint: proposalRequest(offered, whole, call).fingerprint,
    };
    const corrections = correctionsTo(step.arguments, keeping(given, step.arguments), secrets);

    const origin = new CallOrigin(call);
    const { proposedAt } = change;
    const preview = await this.previews.fresh(offered, request.steps[0].args, origin, {
      proposedAt,
    });
    if (preview.altersNothing)
      throw invalid('The record is already like that. To have nothing written, reject the change.');
    // Read after the preview, so that every move that the new diff has taken in is noticed.
    const moved = await this.previews.movedUnder(offered, change, preview.diff, origin);
    return { request, previews: [preview], edit: { corrections, moved } };
  }
}

function invalid(message: string): CountersignError {
  return new CountersignError('invalid_input', message);
}
