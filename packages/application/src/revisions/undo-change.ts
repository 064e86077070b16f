import {
  cannotUndo,
  type CountersignError,
  type Execution,
  type PendingChange,
} from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Actor, voterOf } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { Previews } from '../previews/previews';
import { proposalRequest } from '../proposals/proposal-request';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import { CallOrigin } from '../tools/contexts';
import { checkUndoing, Inverses } from './inverses';
import { PlanUndos } from './plan-undos';
import { refusedAs } from './refusals';
import { type Draft, Revisions } from './revisions';

/** Proposes the inverse of what a change wrote. Asked again, it answers with the one that is open. */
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
    private readonly proposers: Proposers,
    private readonly inverses: Inverses,
    private readonly previews: Previews,
    private readonly plans: PlanUndos,
    private readonly revisions: Revisions,
  ) {}

  async execute({ actor, id }: UndoChange): Promise<PendingChange> {
    const change = requireVisible(await this.store.read.changes.get(actor.tenantId, id), actor);
    const { status } = change;
    if (status !== 'Applied' && status !== 'PartlyApplied')
      throw cannotUndo(`It is ${status}, not Applied.`);
    const undo = this.revisions.follow(change, 'undo', actor, async () => {
      const { request, previews, ...findings } = change.isPlan
        ? await this.plans.draw(change, actor)
        : await this.draw(change, actor);
      const revision = {
        author: actor.name,
        authorIds: voterOf(actor).ids,
        undoes: id,
        ...findings,
      };
      return {
        request: { ...request, review: { taskId: change.snapshot.taskId }, revision },
        previews,
      };
    });
    return requireVisible(await undo.catch(refusedAs(refusal)), actor);
  }

  private async draw(
    change: PendingChange,
    actor: Actor,
  ): Promise<Draft & { movedSince?: string }> {
    const callOf = (toolNames: readonly string[]): ReturnType<Proposers['callAs']> =>
      this.proposers.callAs(change, toolNames, actor.correlationId, { isUndo: true });
    const undoing = await this.inverses.of(
      change,
      change.latest as Execution,
      (await callOf([])).call,
      actor,
    );
    const { toolName, args } = undoing.inverse;
    const {
      tools: [offered],
      call,
    } = await callOf([toolName]);
    const request = proposalRequest(offered, args, call);
    const fresh = await this.previews.fresh(offered, request.steps[0].args, new CallOrigin(call), {
      isFromRecord: true,
    });
    const { preview, movedSince } = await checkUndoing(undoing, offered.tool, fresh);
    return { request, previews: [preview], movedSince };
  }
}

/** The reviewer gave no arguments, so it must not read as their mistake. */
function refusal(reason: string): CountersignError {
  return cannotUndo(
    reason.replace(/^Invalid arguments for (\S+):/, "$1 doesn't take what that needs:"),
  );
}
