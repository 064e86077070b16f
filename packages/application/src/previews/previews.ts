import {
  DiffField,
  DiffPreview,
  FieldSet,
  type ForeseenRecord,
  type JsonObject,
  type Lesson,
  namesOf,
  type PendingChange,
  type PlannedWrite,
  type Staleness,
  type Step,
  ToolError,
  withStandInsDecoded,
  type WriteModel,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../apis/api-error';
import { type EarlierReads, orNullIfMissing } from '../apis/api-reader';
import type { Origin } from '../apis/api-transport';
import { LearnedModels } from '../models/learned-models';
import { Clock } from '../ports/clock';
import type { Look } from '../records/api-records';
import { lookBefore } from '../records/look';
import { Rehearsals } from '../records/rehearsals';
import type { WriteCall } from '../records/write-call';
import { Contexts } from '../tools/contexts';
import { GeneratedWriteTool } from '../tools/generated-write-tool';
import { modelOf } from '../tools/model-of';
import { isAsPreviewed, type OfferedWrite } from '../tools/offered-tool';
import type { PreviewContext } from '../tools/tool-context';
import { checkAgainstRecord } from './doubted-arguments';
import { type Preview, previewWrite } from './preview-write';
import { ProposalVault } from './proposal-vault';

export const TOOL_CHANGED: Staleness = {
  reason: "The tool's schema or address is no longer the one that was previewed.",
};

/** How a call is previewed. */
export interface Footing {
  /** What the tool is told is "now". */
  readonly proposedAt?: Date;
  /** Gets the replies of the reads. */
  readonly reads?: EarlierReads;
  /** The values are an earlier read's, so their types can't be wrong. */
  readonly isFromRecord?: boolean;
  /** Steps of its plan come before it, and have not been applied yet. */
  readonly isAhead?: boolean;
  /** What those steps make of its record, if they touch it. */
  readonly foreseen?: ForeseenRecord;
  readonly hasStandIns?: boolean;
}

/** A record as it was just read, and the model that read it. */
export interface Reading {
  readonly live: JsonObject | null;
  readonly model: WriteModel;
  /** What the reads have shown. It is stored once the write has been made. */
  readonly lessons?: readonly Lesson[];
}

/** A step held against its record as it is now. */
export interface Recheck extends Reading {
  readonly staleness?: Staleness;
  /** What the call is now predicted to do, if that was worked out again. */
  readonly expected?: DiffPreview;
}

/** Holds calls and steps against their live records. */
@Injectable()
export class Previews {
  constructor(
    private readonly contexts: Contexts,
    private readonly vault: ProposalVault,
    private readonly models: LearnedModels,
    private readonly rehearsals: Rehearsals,
    private readonly clock: Clock,
  ) {}

  async fresh(
    offered: OfferedWrite,
    args: JsonObject,
    origin: Origin,
    footing: Footing = {},
  ): Promise<Preview & Reading> {
    const { call, look } = await this.look(offered, args, origin, footing);
    if (!footing.isFromRecord && !footing.hasStandIns) checkAgainstRecord(offered, call, look.live);
    const { live, lessons } = look;
    return { ...(await this.predict(call, look, footing)), live, lessons, model: call.model };
  }

  async callOf(
    { tool }: OfferedWrite,
    args: JsonObject,
    origin: Origin,
    { proposedAt = this.clock.now(), reads, hasStandIns }: Footing = {},
  ): Promise<WriteCall<PreviewContext>> {
    const reading = hasStandIns
      ? this.contexts.withStandIns(tool, origin)
      : this.contexts.reading(tool, origin, reads);
    const context = Object.assign(reading, { proposedAt });
    return { tool, args, context, model: await this.models.of(tool, origin.tenantId) };
  }

  /** How the record has moved since a single change's preview, where that or its edit's diff would overwrite it. */
  async movedUnder(
    offered: OfferedWrite,
    change: PendingChange,
    edit: DiffPreview,
    origin: Origin,
  ): Promise<string | undefined> {
    const [step] = change.steps;
    const write = this.vault.openWrite(change.tenantId, step);
    const { entityId, beforeData } = write.diff.toJSON();
    // Ids such as UUIDs name one record in any letter case.
    if (edit.toJSON().entityId?.toLowerCase() !== entityId?.toLowerCase()) return undefined;
    const footing = { proposedAt: change.proposedAt };
    const { live, staleness } = await this.recheck(offered, step, write, origin, footing);
    if (staleness || !live || !beforeData) return staleness?.reason;
    const volatile = new FieldSet(offered.tool.volatileFields);
    const moved = DiffField.between(volatile.omitFrom(beforeData), volatile.omitFrom(live));
    const untouched = new Set(edit.outside(moved));
    const overwritten = moved.filter((field) => !untouched.has(field)).map((it) => it.toJSON());
    if (overwritten.length === 0) return undefined;
    return `The record has moved since the preview, in ${namesOf(overwritten)}.`;
  }

  /** Reads the record again, and tells whether the step's `write` still describes it. */
  async recheck(
    offered: OfferedWrite,
    step: Step,
    write: PlannedWrite,
    origin: Origin,
    footing: Footing,
  ): Promise<Recheck> {
    const { tool } = offered;
    if (!isAsPreviewed(offered, step))
      return { live: null, model: modelOf(tool), staleness: TOOL_CHANGED };
    const { call, look } = await this.look(offered, write.args, origin, footing);
    const { model } = call;
    const found = { model, live: look.live, lessons: look.lessons };
    const staleness = model.checkRecord(write, look.live);
    if (staleness || !model.needsFreshPrediction(write)) return { ...found, staleness };
    try {
      const fresh = await this.predict(call, look, footing);
      const expected = model.finder && !fresh.altersNothing ? fresh.diff : undefined;
      return { ...found, expected, staleness: model.checkPrediction(write, fresh) };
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
    offered: OfferedWrite,
    args: JsonObject,
    origin: Origin,
    footing: Footing,
  ): Promise<{ call: WriteCall<PreviewContext>; look: Look }> {
    const call = await this.callOf(offered, args, origin, footing);
    const look = await lookBefore(call, footing.foreseen);
    return { call: { ...call, model: call.model.knowing(look.lessons ?? []) }, look };
  }

  private async predict(
    call: WriteCall<PreviewContext>,
    look: Look,
    footing: Footing,
  ): Promise<Preview> {
    const preview = await previewWrite(call, look, this.rehearsalsOn(footing));
    const files = call.tool instanceof GeneratedWriteTool ? call.tool.filesIn?.(call.args) : [];
    if (!footing.hasStandIns) return { ...preview, diff: preview.diff.withFiles(files) };
    return { ...preview, diff: DiffPreview.fromJSON(withStandInsDecoded(preview.diff.toJSON())) };
  }

  /** An API rehearses a write on what it holds now, which lacks all that the earlier steps will make. */
  private rehearsalsOn(footing: Footing): Pick<Rehearsals, 'run'> | undefined {
    if (footing.hasStandIns || footing.foreseen) return undefined;
    if (!footing.isAhead) return this.rehearsals;
    return {
      run: async (...args) => (await orNullIfMissing(this.rehearsals.run(...args))) ?? undefined,
    };
  }
}
