import {
  cannotUndo,
  type CountersignError,
  type Execution,
  type PendingChange,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { type Actor, voterOf } from '../callers/caller';
import { Previews } from '../previews/previews';
import { proposalRequest } from '../proposals/proposal-request';
import { Proposers } from '../proposers/proposers';
import { CallOrigin } from '../tools/contexts';
import { checkUndoing, Inverses } from './inverses';
import { PlanUndos } from './plan-undos';
import { refusedAs } from './refusals';
import type { Draft } from './revisions';

/** Only what has been written can be undone. */
export function requireWritten({ status }: PendingChange): void {
  if (status !== 'Applied' && status !== 'PartlyApplied')
    throw cannotUndo(`It is ${status}, not Applied.`);
}

/** Draws up the change that undoes another, and stores nothing. */
@Injectable()
export class Undos {
  constructor(
    private readonly proposers: Proposers,
    private readonly inverses: Inverses,
    private readonly previews: Previews,
    private readonly plans: PlanUndos,
  ) {}

  /** Fails with `cannot_undo` if there is none. */
  async of(change: PendingChange, actor: Actor): Promise<Draft> {
    const drawing = change.isPlan ? this.plans.draw(change, actor) : this.draw(change, actor);
    const { request, previews, ...findings } = await drawing.catch(refusedAs(refusal));
    const revision = {
      author: actor.name,
      authorIds: voterOf(actor).ids,
      undoes: change.id,
      ...findings,
    };
    return {
      request: { ...request, review: { taskId: change.snapshot.taskId }, revision },
      previews,
    };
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
