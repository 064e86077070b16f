import {
  DiffField,
  type DiffPreview,
  FieldSet,
  type JsonObject,
  type Lesson,
  namesOf,
  type PendingChange,
  type Staleness,
  ToolError,
  type WriteModel,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../apis/api-error';
import type { EarlierReads } from '../apis/api-reader';
import type { Origin } from '../apis/api-transport';
import { LearnedModels } from '../models/learned-models';
import { Clock } from '../ports/clock';
import type { Look } from '../records/api-records';
import { lookBefore } from '../records/look';
import { Rehearsals } from '../records/rehearsals';
import type { WriteCall } from '../records/write-call';
import { Contexts } from '../tools/contexts';
import { modelOf } from '../tools/model-of';
import { isAsPreviewed, type OfferedWrite } from '../tools/offered-tool';
import type { PreviewContext } from '../tools/tool-context';
import { checkAgainstRecord } from './doubted-arguments';
import { type Preview, previewWrite } from './preview-write';
import { ProposalVault } from './proposal-vault';

const TOOL_CHANGED: Staleness = {
  reason: "The tool's schema or address is no longer the one that was previewed.",
};

/** A change held against its record as it is now. */
export interface Recheck {
  readonly live: JsonObject | null;
  readonly model: WriteModel;
  readonly staleness?: Staleness;
  /** What the call is now predicted to do, if that was worked out again. */
  readonly expected?: DiffPreview;
  /** What the reads have shown. It is stored once the write has been made. */
  readonly lessons?: readonly Lesson[];
}

/** Holds calls and changes against their live records. */
@Injectable()
export class Previews {
  constructor(
    private readonly contexts: Contexts,
    private readonly vault: ProposalVault,
    private readonly models: LearnedModels,
    private readonly rehearsals: Rehearsals,
    private readonly clock: Clock,
  ) {}

  /** `isFromRecord` says that the values are an earlier read's, so that their types can't be wrong. */
  async fresh(
    offered: OfferedWrite,
    args: JsonObject,
    origin: Origin,
    { proposedAt = this.clock.now(), isFromRecord = false } = {},
  ): Promise<Preview> {
    const { call, look } = await this.look(await this.callOf(offered, args, origin, proposedAt));
    if (!isFromRecord) checkAgainstRecord(offered, call, look.live);
    return previewWrite(call, look, this.rehearsals);
  }

  async callOf(
    { tool }: OfferedWrite,
    args: JsonObject,
    origin: Origin,
    proposedAt = this.clock.now(),
    reads?: EarlierReads,
  ): Promise<WriteCall<PreviewContext>> {
    const context = Object.assign(this.contexts.reading(tool, origin, reads), { proposedAt });
    return { tool, args, context, model: await this.models.of(tool, origin.tenantId) };
  }

  async staleness(
    offered: OfferedWrite,
    change: PendingChange,
    origin: Origin,
  ): Promise<Staleness | undefined> {
    return (await this.recheck(offered, change, origin)).staleness;
  }

  /** How the record has moved since a change's preview, where that or its edit's diff would overwrite it. */
  async movedUnder(
    offered: OfferedWrite,
    change: PendingChange,
    edit: DiffPreview,
    origin: Origin,
  ): Promise<string | undefined> {
    const { entityId, beforeData } = this.vault.openPlan(change).diff.toJSON();
    // Ids such as UUIDs name one record in any letter case.
    if (edit.toJSON().entityId?.toLowerCase() !== entityId?.toLowerCase()) return undefined;
    const { live, staleness } = await this.recheck(offered, change, origin);
    if (staleness || !live || !beforeData) return staleness?.reason;
    const volatile = new FieldSet(offered.tool.volatileFields);
    const moved = DiffField.between(volatile.omitFrom(beforeData), volatile.omitFrom(live));
    const untouched = new Set(edit.outside(moved));
    const overwritten = moved.filter((field) => !untouched.has(field)).map((it) => it.toJSON());
    if (overwritten.length === 0) return undefined;
    return `The record has moved since the preview, in ${namesOf(overwritten)}.`;
  }

  /** Reads the record again, and tells whether the change still describes it. */
  async recheck(
    offered: OfferedWrite,
    change: PendingChange,
    origin: Origin,
    reads?: EarlierReads,
  ): Promise<Recheck> {
    const { createdAt, proposedAt = createdAt } = change.snapshot;
    const { tool } = offered;
    if (!isAsPreviewed(offered, change))
      return { live: null, model: modelOf(tool), staleness: TOOL_CHANGED };
    const plan = this.vault.openPlan(change);
    const { call, look } = await this.look(
      await this.callOf(offered, plan.args, origin, new Date(proposedAt), reads),
    );
    const { model } = call;
    const found = { model, live: look.live, lessons: look.lessons };
    const staleness = model.checkRecord(plan, look.live);
    if (staleness || !model.needsFreshPrediction(plan)) return { ...found, staleness };
    try {
      const fresh = await previewWrite(call, look, this.rehearsals);
      const expected = model.finder && !fresh.altersNothing ? fresh.diff : undefined;
      return { ...found, expected, staleness: model.checkPrediction(plan, fresh) };
    } catch (error) {
      const isOutage = error instanceof ApiError && error.kind !== 'rejected';
      if (!(error instanceof ToolError) || isOutage || (error instanceof ApiError && !model.finder))
        throw error;
      return {
        ...found,
        staleness: { reason: 'The record has moved, so that the tool now refuses the call.' },
      };
    }
  }

  private async look(
    call: WriteCall<PreviewContext>,
  ): Promise<{ call: WriteCall<PreviewContext>; look: Look }> {
    const look = await lookBefore(call);
    return { call: { ...call, model: call.model.knowing(look.lessons ?? []) }, look };
  }
}
