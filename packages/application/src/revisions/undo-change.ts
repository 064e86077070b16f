import { cannotUndo, CountersignError, isOpen, type PendingChange } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Actor, voterOf } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { Clock } from '../ports/clock';
import { NewChanges } from '../proposals/new-changes';
import type { Preview } from '../proposals/preview-write';
import { Previews } from '../proposals/previews';
import { type ProposalRequest, proposalRequest } from '../proposals/proposal-request';
import { ProposalVault } from '../proposals/proposal-vault';
import { Proposers } from '../proposers/proposers';
import type { ChangeRepository } from '../storage/change-repository';
import { Store } from '../storage/store';
import { CallOrigin } from '../tools/contexts';
import { isAsPreviewed } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import { inverseCall, laterEdits, movedSinceUpdate } from './inverse-call';
import { refusedAs } from './refusals';

const UNREAD = "The record can't be read, so this may delete work that was done on it since.";

/** Proposes the inverse of an applied change. Asked again, it answers with the one that is open. */
export class UndoChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(UndoChange)
export class UndoChangeHandler implements ICommandHandler<UndoChange> {
  constructor(
    private readonly store: Store,
    private readonly registry: Registry,
    private readonly proposers: Proposers,
    private readonly vault: ProposalVault,
    private readonly previews: Previews,
    private readonly newChanges: NewChanges,
    private readonly clock: Clock,
  ) {}

  async execute({ actor, id }: UndoChange): Promise<PendingChange> {
    return requireVisible(await this.undo(actor, id).catch(refusedAs(refusal)), actor);
  }

  private async undo(actor: Actor, id: string): Promise<PendingChange> {
    const { tenantId, correlationId } = actor;
    const change = requireVisible(await this.store.read.changes.get(tenantId, id), actor);
    if (change.status !== 'Applied') throw cannotUndo(`It is ${change.status}, not Applied.`);
    const earlier = await openUndoOf(change, this.store.read.changes);
    if (earlier) return earlier;
    const { request, preview } = await this.inverseOf(change, actor);

    return this.store.transaction(correlationId, async (repositories) => {
      const { changes } = repositories;
      const open = await changes.lockProposer(tenantId, change.snapshot.proposer.id);
      const applied = await changes.lock(tenantId, id);
      const rival = await openUndoOf(applied, changes);
      if (rival) return rival;
      const undo = await this.newChanges.add(repositories, request, preview, { open });
      applied.noteUndo(undo, actor.name, this.clock.now());
      changes.save(applied);
      return undo;
    });
  }

  private async inverseOf(
    change: PendingChange,
    actor: Actor,
  ): Promise<{ request: ProposalRequest; preview: Preview }> {
    const { taskId } = change.snapshot;
    const original = this.registry.writeTool(change.toolName);
    if (!isAsPreviewed(original, change))
      throw cannotUndo('Its tool is gone, or has another schema or address than it had.');
    const plan = this.vault.openPlan(change);
    const own = await this.proposers.callAs(change, change.toolName, actor.correlationId);
    const applied = {
      change,
      plan,
      call: await this.previews.callOf(original, plan.args, new CallOrigin(own.call)),
    };
    const inverse = await inverseCall(applied, this.registry);
    const { toolName, args } = inverse;
    if (!actor.access.sees(toolName))
      throw new CountersignError(
        'forbidden',
        `The undo needs ${toolName}, which you don't review.`,
      );

    const { offered, call } = await this.proposers.callAs(change, toolName, actor.correlationId);
    const request = proposalRequest(offered, args, call);
    const { diff, ...fresh } = await this.previews.fresh(
      offered,
      request.args,
      new CallOrigin(call),
      { isFromRecord: true },
    );
    // A diff that alters nothing lists fields all the same, which are no side effects.
    if (fresh.altersNothing) throw cannotUndo('The call that undoes it would alter nothing now.');
    const isDeletion =
      diff.operation === 'DELETE' &&
      (plan.diff.operation === 'CREATE' || !!applied.call.model.finder);
    const movedSince = isDeletion
      ? await laterEdits(applied, { tool: offered.tool, diff })
      : await movedSinceUpdate(applied, inverse, diff);
    const risks = isDeletion && !diff.liveStateChecked ? [UNREAD] : inverse.risks;
    const preview = { ...fresh, diff: diff.withRisks(risks) };
    const revision = {
      author: actor.name,
      authorIds: voterOf(actor).ids,
      undoes: change.id,
      movedSince,
    };
    return { request: { ...request, review: { taskId }, revision }, preview };
  }
}

/** The reviewer gave no arguments, so it must not read as their mistake. */
function refusal(reason: string): CountersignError {
  return cannotUndo(
    reason.replace(/^Invalid arguments for (\S+):/, "$1 doesn't take what that needs:"),
  );
}

/** Only an undo that ended with nothing written leaves room for another. */
async function openUndoOf(
  { tenantId, snapshot }: PendingChange,
  changes: ChangeRepository,
): Promise<PendingChange | undefined> {
  let undo: PendingChange | undefined;
  for (let id = snapshot.undoneBy; id !== undefined; id = undo?.snapshot.supersededBy)
    undo = await changes.find(tenantId, id);
  if (undo?.status === 'Applied') throw cannotUndo(`Change ${undo.id} has undone it already.`);
  if (undo?.status === 'Unconfirmed')
    throw cannotUndo(`Change ${undo.id} may have undone it already. Settle that one first.`);
  return undo && isOpen(undo.status) ? undo : undefined;
}
