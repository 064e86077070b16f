import {
  cannotUndo,
  CountersignError,
  type DiffField,
  type Execution,
  type JsonObject,
  type PendingChange,
  reasonNotToUndo,
  ToolError,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { isOutage } from '../apis/api-error';
import type { Call } from '../callers/call';
import type { Actor } from '../callers/caller';
import { referencesOf } from '../plans/outputs';
import { PlanPreviews, type StepPreview } from '../plans/plan-previews';
import { checkSteps, type GivenStep, type StepRequest } from '../plans/step-requests';
import { PlanRequests } from '../proposals/plan-requests';
import { Proposers } from '../proposers/proposers';
import { modelOf } from '../tools/model-of';
import { Registry } from '../tools/registry';
import { checkUndoing, Inverses, type Undoing } from './inverses';
import type { Draft } from './revisions';

const MOST_NAMED = 20;

/** By name, why a step has no inverse. */
type LeftOut = Map<string, string>;

/** Draws up the plan that undoes the applied steps of another, last first. */
@Injectable()
export class PlanUndos {
  constructor(
    private readonly registry: Registry,
    private readonly proposers: Proposers,
    private readonly inverses: Inverses,
    private readonly previews: PlanPreviews,
    private readonly requests: PlanRequests,
  ) {}

  async draw(
    change: PendingChange,
    actor: Actor,
  ): Promise<Draft & { movedSince?: string; caveats: string[] }> {
    const { call } = await this.proposers.callAs(change, [], actor.correlationId, { isUndo: true });
    const leftOut: LeftOut = new Map();
    let undoings = await this.inversesOf(change, call, actor, leftOut);
    // To leave a step out alters the previews of those on the same record, so they are made again.
    for (;;) {
      if (undoings.length === 0) throw cannotUndo(caveatsOf(leftOut).join(' '));
      const checked = await this.check(change, undoings, call, leftOut);
      if (checked.length < undoings.length) {
        undoings = undoings.filter((it) => !leftOut.has(nameOf(it)));
        continue;
      }
      const toolNames = [...new Set(undoings.map(({ inverse }) => inverse.toolName))];
      await this.proposers.callAs(change, toolNames, actor.correlationId, { isUndo: true });
      const plan = { title: `Undo: ${change.snapshot.plan?.title}`, toolName: 'propose_plan' };
      const moved = checked.flatMap(({ name, movedSince }) =>
        movedSince ? `${movedSince} (step ${name})` : [],
      );
      return {
        request: await this.requests.of(plan, undoings.map(asGiven), call),
        previews: checked.map(({ preview }) => preview),
        movedSince: moved.slice(0, MOST_NAMED).join(', ') || undefined,
        caveats: caveatsOf(leftOut),
      };
    }
  }

  /** A step on a record that the undo deletes anyway needs no inverse. */
  private async inversesOf(
    change: PendingChange,
    call: Call,
    actor: Actor,
    leftOut: LeftOut,
  ): Promise<Undoing[]> {
    const undoings: Undoing[] = [];
    const deleted = new Set<string>();
    for (const execution of change.executions.filter(({ status }) => status === 'Applied')) {
      const { apis, diff } = change.stepAsSent(execution.snapshot.position);
      if (!diff.parentExists && deleted.has(addressOf(apis, diff.entityType, diff.entityId)))
        continue;
      try {
        const undoing = await this.inverses.of(change, execution, call, actor);
        undoings.unshift(undoing);
        const { tool } = this.registry.writeTool(undoing.inverse.toolName) ?? {};
        const id =
          tool?.operation === 'DELETE' ? modelOf(tool).entityIdOf(undoing.inverse.args) : undefined;
        if (tool && id !== undefined)
          deleted.add(addressOf(tool.apis, tool.entityType, id)).add(addressOf(tool.apis, '', id));
      } catch (error) {
        const reason = whyNone(error);
        if (!parentsOf(execution).some((path) => deleted.has(addressOf(apis, '', path))))
          leftOut.set(execution.snapshot.step ?? '', reason);
      }
    }
    return undoings;
  }

  /** Previews the inverses as one plan. Those that fail are added to `leftOut`. */
  private async check(
    change: PendingChange,
    undoings: readonly Undoing[],
    call: Call,
    leftOut: LeftOut,
  ): Promise<{ name: string; preview: StepPreview; movedSince?: string }[]> {
    const { requests, faults } = checkSteps(undoings.map(asGiven), call.caller, this.registry);
    const previewed = await this.previews.each(requests, call, { isFromRecord: true });
    for (const { name, reason } of [...faults, ...previewed.faults]) leftOut.set(name, reason);
    const checked = [];
    for (const [position, undoing] of undoings.entries()) {
      const [name, preview] = [nameOf(undoing), previewed.previews[position]];
      if (!preview) continue;
      try {
        const { tool } = (requests[position] as StepRequest).offered;
        checked.push({
          name,
          ...(await checkUndoing(undoing, tool, preview, ownEditsAfter(change, name))),
        });
      } catch (error) {
        leftOut.set(name, whyNone(error));
      }
    }
    return checked;
  }
}

function nameOf({ applied }: Undoing): string {
  return applied.execution.step ?? '';
}

function asGiven(undoing: Undoing): GivenStep {
  const { toolName, args } = undoing.inverse;
  return { name: nameOf(undoing), tool: toolName, arguments: args as JsonObject, isLiteral: true };
}

function addressOf(
  apis: readonly string[] | undefined,
  entityType: string,
  id: string | undefined,
): string {
  return JSON.stringify([apis, entityType, id]);
}

/** The path that a step was sent to, and each path above it. */
function parentsOf({ snapshot }: Execution): string[] {
  const segments = snapshot.request?.shown.path.replace(/\?.*/, '').split('/') ?? [];
  return segments.map((_, at) => segments.slice(0, at + 1).join('/'));
}

/** Tells the plan's own later work on a record that it created from anyone else's. */
function ownEditsAfter(change: PendingChange, name: string): (edit: DiffField) => boolean {
  return ({ fieldName, oldValue, newValue }) => {
    const later = change.executions.filter(({ status, snapshot }) => {
      const step = change.steps[snapshot.position];
      const isAboutIt =
        step?.provisional?.createdBy === name ||
        (step && referencesOf(step).some(({ from }) => from === name));
      return status === 'Applied' && isAboutIt;
    });
    // Each step that refers to it may have added one to a count, such as that of its comments.
    const rise =
      typeof oldValue === 'number' && typeof newValue === 'number' ? newValue - oldValue : 0;
    if (rise > 0 && rise <= later.length) return true;
    return later.some(({ snapshot }) =>
      change.steps[snapshot.position]?.provisional?.createdBy === name
        ? snapshot.outcome?.changedFields?.some((it) => it.fieldName === fieldName)
        : false,
    );
  };
}

function whyNone(error: unknown): string {
  if (error instanceof CountersignError && error.code === 'cannot_undo')
    return reasonNotToUndo(error);
  if (error instanceof ToolError && !isOutage(error)) return error.message;
  throw error;
}

function caveatsOf(leftOut: LeftOut): string[] {
  const lines = [...leftOut]
    .slice(0, MOST_NAMED)
    .map(([name, reason]) => `The step ${name} is not undone. ${reason}`);
  const rest = [...leftOut.keys()].slice(MOST_NAMED);
  return rest.length > 0 ? [...lines, `Nor are these steps: ${rest.join(', ')}.`] : lines;
}
