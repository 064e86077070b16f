import {
  CountersignError,
  DiffPreview,
  ForeseenRecord,
  type Provisional,
  standInFor,
  standInsIn,
  ToolError,
  withStandInsDecoded,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import PQueue from 'p-queue';
import { ApiError, isOutage } from '../apis/api-error';
import { NotKnownYet } from '../apis/stand-in-guard';
import type { Call } from '../callers/call';
import { Clock } from '../ports/clock';
import type { Preview } from '../previews/preview-write';
import { type Footing, Previews } from '../previews/previews';
import { CallOrigin } from '../tools/contexts';
import { modelOf } from '../tools/model-of';
import { PlanFaults, type StepFault } from './plan-faults';
import { isAddressOfCreated, recordOfStep, type StepCall } from './record-of-step';
import { argumentsToPreview } from './step-arguments';
import type { StepRequest } from './step-requests';

/** How many of a plan's records are read at once. */
export const READS_AT_ONCE = 4;

export interface StepPreview extends Preview {
  readonly provisional?: Provisional;
  readonly buildsOn?: string;
}

/** A record as the steps so far leave it. */
interface Trail {
  readonly foreseen: ForeseenRecord;
  /** The last of those steps. */
  readonly step?: string;
  readonly createdBy?: string;
  /** It rests on a value that isn't known yet. */
  readonly isProvisional?: boolean;
}

type Previewed =
  | { readonly preview: StepPreview; readonly trail?: Trail; readonly call: StepCall }
  | { readonly fault: string; readonly trail?: Trail };

/** Previews the steps of a plan, each against its record as the earlier steps will leave it. */
@Injectable()
export class PlanPreviews {
  constructor(
    private readonly previews: Previews,
    private readonly clock: Clock,
  ) {}

  /** Fails with the faults of all the steps, including those that are `known` already. */
  async all(
    requests: readonly (StepRequest | undefined)[],
    call: Call,
    footing: Footing = {},
    known: readonly StepFault[] = [],
  ): Promise<StepPreview[]> {
    const { previews, faults } = await this.each(requests, call, footing);
    if (known.length + faults.length > 0) throw new PlanFaults([...known, ...faults]);
    return previews as StepPreview[];
  }

  /** A step with a fault has no preview. It fails only if an API is down. */
  async each(
    requests: readonly (StepRequest | undefined)[],
    call: Call,
    { proposedAt = this.clock.now(), isFromRecord }: Footing,
  ): Promise<{ previews: (StepPreview | undefined)[]; faults: StepFault[] }> {
    const queue = new PQueue({ concurrency: READS_AT_ONCE });
    const byName = new Map<string | undefined, Promise<Previewed>>();
    const byRecord = new Map<string | undefined, Promise<Previewed>>();
    let done = 0;

    const start = (request: StepRequest, position: number): Promise<Previewed> => {
      const { offered, references, name } = request;
      const args = references ? argumentsToPreview(offered, request.args) : request.args;
      const own = { tool: offered.tool, args };
      const record = recordOfStep(own);
      const before = record && byRecord.get(record.key);
      const sources = (references ?? []).map(({ from }) => byName.get(from));
      const previewing = (async (): Promise<Previewed> => {
        const idle = (await Promise.all(sources)).findIndex(
          (it) => it && 'preview' in it && it.preview.altersNothing && call.caller.permissions.read,
        );
        const trail = before ? (await before).trail : await trailOfCreated(own, record, byName);
        if (idle >= 0)
          return {
            trail,
            fault: `It refers to the step ${references?.[idle]?.from}, which would alter nothing and so has no result. Give the value itself.`,
          };
        const footing = { proposedAt, isFromRecord, isAhead: position > 0 };
        const isUnread = !!record?.references.length && !trail?.createdBy;
        const result = await queue.add(() =>
          this.preview(request, own, call, footing, { trail, isUnread }),
        );
        call.progress?.(++done, requests.length);
        return result;
      })();
      byName.set(name, previewing);
      if (record) byRecord.set(record.key, previewing);
      return previewing;
    };

    const results = await Promise.all(
      requests.map(async (it, position) => it && start(it, position)),
    ).finally(() => queue.pause());
    return {
      previews: results.map((it) => (it && 'preview' in it ? it.preview : undefined)),
      faults: results.flatMap((it, position) =>
        it && 'fault' in it
          ? { position, name: requests[position]?.name ?? '', reason: it.fault }
          : [],
      ),
    };
  }

  private async preview(
    { name, offered, references }: StepRequest,
    own: StepCall,
    call: Call,
    footing: Footing & { proposedAt: Date },
    { trail, isUnread }: { trail?: Trail; isUnread: boolean },
  ): Promise<Previewed> {
    const model = modelOf(own.tool);
    const hasReferences = references && true;
    const isProvisional = hasReferences ?? trail?.isProvisional;
    const unread = (): Previewed => {
      const diff = DiffPreview.fromJSON(
        withStandInsDecoded(model.predictUnread(own.args).diff.toJSON()),
      );
      const provisional = { hasReferences, isUnread: true };
      return {
        call: own,
        trail,
        preview: { diff, altersNothing: false, at: footing.proposedAt, provisional },
      };
    };
    try {
      if (isUnread && model.readsRecord) return unread();
      const { foreseen, createdBy, step: buildsOn } = trail ?? {};
      const { diff, altersNothing, at } = await this.previews.fresh(
        offered,
        own.args,
        new CallOrigin(call),
        {
          ...footing,
          foreseen,
          hasStandIns: isProvisional,
        },
      );
      const next = (foreseen ?? new ForeseenRecord()).after(diff, model.facts.secret);
      const creator = diff.operation === 'CREATE' ? name : createdBy;
      const preview = {
        ...{ altersNothing, at, buildsOn },
        diff: createdBy && diff.beforeData ? diff.withAbsentValuesUnknown() : diff,
        provisional: isProvisional ? { hasReferences, createdBy } : undefined,
      };
      return {
        preview,
        call: own,
        trail: {
          foreseen: next,
          step: name,
          createdBy: next.isNew ? creator : undefined,
          isProvisional: isProvisional || next.isNew,
        },
      };
    } catch (error) {
      const isRefusal = error instanceof ToolError || error instanceof CountersignError;
      // A module's code may fail on a stand-in, or on a record that lacks the API's own fields.
      const isForLackOfValue =
        error instanceof NotKnownYet || !isRefusal || standInsIn(error.message).length > 0;
      if (isProvisional && isForLackOfValue) return unread();
      if (!isRefusal || isOutage(error)) throw error;
      return { trail, fault: offered.credentials.scrub(error.message) + hintFor(error, footing) };
    }
  }
}

/** If a step's address is that of a record which an earlier step creates: that record, as predicted. */
async function trailOfCreated(
  own: StepCall,
  record: ReturnType<typeof recordOfStep>,
  byName: ReadonlyMap<string | undefined, Promise<Previewed>>,
): Promise<Trail | undefined> {
  for (const reference of record?.references ?? []) {
    const maker = await byName.get(reference.from);
    if (!maker || !('preview' in maker) || maker.preview.provisional?.isUnread) continue;
    if (maker.trail?.createdBy === reference.from && isAddressOfCreated(own, reference, maker.call))
      return {
        ...maker.trail,
        foreseen: maker.trail.foreseen.withId(reference.path.split('.'), standInFor(reference)),
      };
  }
  return undefined;
}

function hintFor(error: Error, { isAhead }: Footing): string {
  const isMissing =
    error instanceof ApiError
      ? error.kind === 'not_found'
      : error.message.startsWith('There is no ');
  return isAhead && isMissing
    ? ' If an earlier step creates it, refer to that step with { "$from": "its name", "path": "id" }.'
    : '';
}
