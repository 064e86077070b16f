import {
  CountersignError,
  isSameId,
  type JsonObject,
  objectIn,
  type Obstacle,
  type PendingChange,
  type PlannedWrite,
  recordKeyOf,
  type Step,
  type StoredWrite,
  ToolError,
  unapprovedIn,
  withValues,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { isOutage } from '../apis/api-error';
import type { EarlierReads } from '../apis/api-reader';
import type { Origin } from '../apis/api-transport';
import { toJson } from '../json/json-text';
import { checkBeforeReading } from '../previews/doubted-arguments';
import { Previews, type Reading, TOOL_CHANGED } from '../previews/previews';
import { ProposalVault } from '../previews/proposal-vault';
import { GeneratedWriteTool } from '../tools/generated-write-tool';
import { modelOf } from '../tools/model-of';
import { isAsPreviewed, type OfferedWrite } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import { positionsOf, referencesOf, valuesOf, whyNoValue } from './outputs';
import { withValuesFilled } from './step-arguments';

/** A provisional step with its real values and its real diff. */
export interface FilledStep extends Reading {
  readonly kind: 'ready';
  readonly write: PlannedWrite;
  readonly filled: StoredWrite;
}

/** Works out what a provisional step really does, once the steps before it have been applied. */
@Injectable()
export class ProvisionalSteps {
  constructor(
    private readonly registry: Registry,
    private readonly previews: Previews,
    private readonly vault: ProposalVault,
  ) {}

  /** The key of a step's record, if references are part of its call. If that fails, so will `fill`. */
  recordKeyAt(change: PendingChange, position: number): string | undefined {
    const step = change.steps[position] as Step;
    const offered = this.registry.writeTool(step.toolName);
    if (!offered || !step.provisional?.hasReferences) return undefined;
    try {
      const entityId = modelOf(offered.tool).entityIdOf(this.argumentsOf(change, step, offered));
      return recordKeyOf({ entityType: step.diff.entityType, entityId });
    } catch {
      return undefined;
    }
  }

  /** Previews the step afresh, and lets it go only if it does nothing that its approved diff didn't show. */
  async fill(
    change: PendingChange,
    step: Step,
    offered: OfferedWrite,
    { origin, reads }: { origin: Origin; reads: EarlierReads },
  ): Promise<FilledStep | Obstacle> {
    const { tool, credentials } = offered;
    if (!isAsPreviewed(offered, step)) return { kind: 'stale', ...TOOL_CHANGED };
    const [lack] = referencesOf(step).flatMap((it) => whyNoValue(change, it) ?? []);
    if (lack) return { kind: 'unfit', reason: lack };
    const approved = this.vault.openWrite(change.tenantId, step);
    try {
      const args = this.argumentsOf(change, step, offered);
      const footing = { proposedAt: change.proposedAt, reads };
      const { diff, altersNothing, at, ...reading } = await this.previews.fresh(
        offered,
        args,
        origin,
        footing,
      );
      const asCreated = createdRecordOf(change, step);
      const provisional = {
        diff: approved.diff,
        isUnread: step.provisional?.isUnread === true,
        isVerbatim: tool instanceof GeneratedWriteTool,
        values: valuesOf(change),
        asCreated,
      };
      const reason = isAnother(reading.live, asCreated)
        ? `Its record is not the one that the step ${step.provisional?.createdBy} created.`
        : unapprovedIn({ diff, altersNothing }, provisional, reading.model.facts.volatile);
      if (reason) return { kind: 'stale', reason };
      if (altersNothing && !change.snapshot.isWriteOnly) return { kind: 'altersNothing' };
      const write = { args, diff, credentials };
      return {
        kind: 'ready',
        ...reading,
        write,
        filled: this.vault.sealWrite(change.tenantId, tool, write),
      };
    } catch (error) {
      const isUnfit = error instanceof CountersignError && error.code === 'invalid_input';
      if (!(isUnfit || error instanceof ToolError) || isOutage(error)) throw error;
      const cause = credentials.scrub((error as Error).message).replace(/\.?$/, '.');
      return { kind: 'unfit', reason: `With its real values, the tool refuses the call. ${cause}` };
    }
  }

  private argumentsOf(change: PendingChange, step: Step, offered: OfferedWrite): JsonObject {
    const { args } = this.vault.openWrite(change.tenantId, step);
    if (!step.provisional?.hasReferences) return args;
    const filled = withValuesFilled(offered, args, valuesOf(change));
    return toJson(checkBeforeReading(offered, filled)) as JsonObject;
  }
}

/** All that the answer to a create, and its read-back, have shown of the record that a step is about. */
function createdRecordOf(
  { steps, executions }: PendingChange,
  { provisional }: Step,
): JsonObject[] | undefined {
  if (provisional?.createdBy === undefined) return undefined;
  const { outcome } =
    executions[positionsOf(steps).get(provisional.createdBy) ?? -1]?.snapshot ?? {};
  return [objectIn(outcome?.result), withValues({}, outcome?.changedFields ?? [])];
}

function isAnother(live: JsonObject | null, [reply]: readonly JsonObject[] = []): boolean {
  return !!live?.id && !!reply?.id && !isSameId(live.id, reply.id);
}
