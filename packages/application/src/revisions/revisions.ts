import { type Edit, type PendingChange, revisionAfter } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { type Actor, voterOf } from '../callers/caller';
import type { StepPreview } from '../plans/plan-previews';
import { checkAccounts } from '../policies/accounts-in-review';
import { Rulebook, ruleOnChange } from '../policies/rulebook';
import { Clock } from '../ports/clock';
import { EarlierChanges } from '../proposals/earlier-changes';
import { NewChanges } from '../proposals/new-changes';
import type { ProposalRequest } from '../proposals/proposal-request';
import { Store } from '../storage/store';
import { openSuccessorOf, originOf, type Sequel } from './successors';

/** A change that a reviewer has asked for, previewed but not yet stored. */
export interface Draft {
  readonly request: ProposalRequest;
  readonly previews: readonly StepPreview[];
}

/** Stores a reviewer's change together with its link to the one that it comes from. */
@Injectable()
export class Revisions {
  constructor(
    private readonly store: Store,
    private readonly newChanges: NewChanges,
    private readonly earlier: EarlierChanges,
    private readonly rulebook: Rulebook,
    private readonly clock: Clock,
  ) {}

  /** Cancels a pending change in favour of its edit. */
  replace(
    change: PendingChange,
    { request, previews }: Draft,
    edit: Edit,
    actor: Actor,
  ): Promise<PendingChange> {
    const { tenantId, id, proposer, why, taskId } = change.snapshot;
    return this.store.transaction(actor.correlationId, async (repositories) => {
      const { changes } = repositories;
      const open = (await changes.lockProposer(tenantId, proposer.id)) - change.steps.length;
      const old = await changes.lock(tenantId, id);
      const now = this.clock.now();
      old.reconsider(ruleOnChange(this.rulebook, old.snapshot), now);
      await checkAccounts(repositories, old, now);
      const revision = old.yieldToEdit(voterOf(actor), edit, now);
      const successor = await this.newChanges.add(
        repositories,
        { ...request, review: { why, taskId }, revision },
        previews,
        { open, supersedes: id, proposedAt: change.proposedAt.toISOString() },
      );
      old.supersedeWith(successor);
      changes.save(old);
      return successor;
    });
  }

  /** Proposes a single change again. It needs at least the review that it needed before. */
  retry(
    change: PendingChange,
    actor: Actor,
    draw: () => Promise<Draft & { edit: Edit }>,
  ): Promise<PendingChange> {
    return this.follow(change, 'continuation', actor, async () => {
      const { request, previews, edit } = await draw();
      const { id, why, taskId, revision: earlier } = change.snapshot;
      const movedSince =
        earlier?.undoes && change.status === 'Stale' ? 'the record' : earlier?.movedSince;
      const revision = {
        ...revisionAfter(change.snapshot, voterOf(actor), edit),
        continues: id,
        movedSince,
      };
      return { request: { ...request, review: { why, taskId }, revision }, previews };
    });
  }

  /** Proposes the undo or the continuation of a change. Asked again, it answers with the one that is open. */
  async follow(
    change: PendingChange,
    asked: Sequel,
    actor: Actor,
    draw: () => Promise<Draft>,
  ): Promise<PendingChange> {
    const earlier = await openSuccessorOf(change, asked, this.store.read.changes);
    if (earlier) return earlier;
    const { request, previews } = await draw();
    const { tenantId, id, proposer } = change.snapshot;
    return this.store.transaction(actor.correlationId, async (repositories) => {
      const { changes } = repositories;
      // All of a change's successors have its proposer, so this lock makes them take turns.
      const open = await changes.lockProposer(tenantId, proposer.id);
      const ended = await changes.lock(tenantId, id);
      const rival = await openSuccessorOf(ended, asked, changes);
      if (rival) return rival;
      // The agent may have tried again by itself.
      const again =
        asked === 'continuation' ? await this.earlier.find(changes, request) : undefined;
      const successor =
        again?.change ?? (await this.newChanges.add(repositories, request, previews, { open }));
      const link = (from: PendingChange, sequel: Sequel): void => {
        if (sequel === 'undo') from.noteUndo(successor, actor.name, this.clock.now());
        else from.noteContinuation(successor, actor.name, this.clock.now());
        changes.save(from);
      };
      const { origin, sequel } = await originOf(ended, asked, changes);
      link(ended, asked);
      if (origin !== ended) link(await changes.lock(tenantId, origin.id), sequel);
      return successor;
    });
  }
}
