import {
  correctionsTo,
  CountersignError,
  type DiffFieldProps,
  type JsonObject,
  type PendingChange,
  valueAt,
  withSecretsKept,
  withValues,
} from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Actor, voterOf } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { checkAccounts } from '../policies/accounts-in-review';
import { factsOf, Rulebook } from '../policies/rulebook';
import { Clock } from '../ports/clock';
import { NewChanges } from '../proposals/new-changes';
import { Previews } from '../proposals/previews';
import { type ProposalRequest, proposalRequest } from '../proposals/proposal-request';
import { ProposalVault, secretsOf } from '../proposals/proposal-vault';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import { CallOrigin } from '../tools/contexts';
import { defaultsToKeep } from './kept-defaults';
import { refusedAs } from './refusals';

/** Cancels a pending change in favour of one with these arguments, and answers with that one. */
export class EditChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
    readonly args: JsonObject,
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
    private readonly newChanges: NewChanges,
    private readonly rulebook: Rulebook,
    private readonly clock: Clock,
  ) {}

  execute(command: EditChange): Promise<PendingChange> {
    return this.edit(command).catch(
      refusedAs((reason) => new CountersignError('invalid_input', reason)),
    );
  }

  private async edit({ actor, id, args }: EditChange): Promise<PendingChange> {
    const { tenantId, correlationId } = actor;
    const change = requireVisible(await this.store.read.changes.get(tenantId, id), actor);
    change.requireUndecided('edited', this.clock.now());
    const { proposer, createdAt, proposedAt = createdAt } = change.snapshot;
    const { request, corrections } = await this.editedCall(change, args, correlationId);
    const origin = new CallOrigin(request.call);
    const preview = await this.previews.fresh(request.offered, request.args, origin, {
      proposedAt: new Date(proposedAt),
    });
    if (preview.altersNothing) {
      throw new CountersignError(
        'invalid_input',
        'The record is already like that. To have nothing written, reject the change.',
      );
    }
    // Read after the preview, so that every move that the new diff has taken in is noticed.
    const moved = await this.previews.movedUnder(request.offered, change, preview.diff, origin);

    return this.store.transaction(correlationId, async (repositories) => {
      const { changes } = repositories;
      const open = (await changes.lockProposer(tenantId, proposer.id)) - 1;
      const old = await changes.lock(tenantId, id);
      const now = this.clock.now();
      old.reconsider(this.rulebook.ruleOn(factsOf(old.snapshot, old.diff)), now);
      await checkAccounts(repositories, old, now);
      const revision = old.yieldToEdit(voterOf(actor), { corrections, moved }, now);
      const successor = await this.newChanges.add(repositories, { ...request, revision }, preview, {
        open,
        supersedes: id,
        proposedAt,
      });
      old.supersedeWith(successor);
      changes.save(old);
      return successor;
    });
  }

  /** The proposer's call with the reviewer's arguments, and how those differ from the change's. */
  private async editedCall(
    change: PendingChange,
    { _review, ...given }: JsonObject,
    correlationId: string,
  ): Promise<{ request: ProposalRequest; corrections: DiffFieldProps[] }> {
    const { why, taskId } = change.snapshot;
    const shown = change.step.arguments;
    const { offered, call } = await this.proposers.callAs(change, change.toolName, correlationId);
    const secrets = secretsOf(offered.tool);
    const { args } = this.vault.openPlan(change);
    const whole = withSecretsKept(given, shown, args, secrets);
    const kept = defaultsToKeep(whole, { change, args }, { offered, call });
    const keeping = (edited: JsonObject, earlier: JsonObject): JsonObject =>
      withValues(
        edited,
        kept.map((path) => ({ path, newValue: valueAt(earlier, path) })),
      );
    return {
      request: {
        ...proposalRequest(offered, keeping(whole, args), call),
        // Without the kept defaults, so that the next edit can tell that they are defaults.
        fingerprint: proposalRequest(offered, whole, call).fingerprint,
        review: { why, taskId },
      },
      corrections: correctionsTo(shown, keeping(given, shown), secrets),
    };
  }
}
