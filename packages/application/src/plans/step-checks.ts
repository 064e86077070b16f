import {
  ForeseenRecord,
  type Obstacle,
  type PendingChange,
  type Staleness,
  type Step,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import PQueue from 'p-queue';
import type { Origin } from '../apis/api-transport';
import type { EarlierReads } from '../apis/api-reader';
import { type FilledStep, ProvisionalSteps } from './provisional-steps';
import { Previews, type Recheck, TOOL_CHANGED } from '../previews/previews';
import { ProposalVault } from '../previews/proposal-vault';
import { modelOf } from '../tools/model-of';
import { isAsPreviewed, type OfferedWrite } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import { READS_AT_ONCE } from './plan-previews';
import { argumentsToPreview } from './step-arguments';

export interface StaleStep extends Staleness {
  readonly position: number;
}

/** A step that may be sent. Only a provisional one is `filled`. */
export type ReadyStep = Omit<FilledStep, 'filled'> &
  Partial<FilledStep> &
  Pick<Recheck, 'expected'>;

/** Holds the steps of a change against their records as they are now. */
@Injectable()
export class StepChecks {
  constructor(
    private readonly registry: Registry,
    private readonly previews: Previews,
    private readonly vault: ProposalVault,
    private readonly provisional: ProvisionalSteps,
  ) {}

  /** For the step whose turn it is. */
  async checkNow(
    change: PendingChange,
    step: Step,
    offered: OfferedWrite,
    { origin, reads }: { origin: Origin; reads: EarlierReads },
  ): Promise<ReadyStep | Obstacle> {
    if (step.provisional) return this.provisional.fill(change, step, offered, { origin, reads });
    const write = this.vault.openWrite(change.tenantId, step);
    const footing = { proposedAt: change.proposedAt, reads };
    const { staleness, ...found } = await this.previews.recheck(
      offered,
      step,
      write,
      origin,
      footing,
    );
    if (staleness) return { kind: 'stale', ...staleness };
    return step.altersNothing ? { kind: 'altersNothing' } : { kind: 'ready', ...found, write };
  }

  /** Before any is applied: the first stale step among those that can be read now. */
  async findStale(
    change: PendingChange,
    origin: Origin,
    { except = [] }: { except?: readonly (string | undefined)[] } = {},
  ): Promise<StaleStep | undefined> {
    const after = new Map<string | undefined, ForeseenRecord>();
    const checks: (() => Promise<StaleStep | undefined>)[] = [];
    const skipped = new Set(except);
    let hasFound = false;
    for (const [position, step] of change.steps.entries()) {
      const offered = this.registry.writeTool(step.toolName);
      if (!isAsPreviewed(offered, step)) {
        if (skipped.has(step.name)) continue;
        return { position, ...TOOL_CHANGED };
      }
      const { isUnread, createdBy, hasReferences } = step.provisional ?? {};
      if (isUnread) continue;
      const stored = this.vault.openWrite(change.tenantId, step);
      const foreseen = step.buildsOn === undefined ? undefined : after.get(step.buildsOn);
      const secret = modelOf(offered.tool).facts.secret;
      after.set(step.name, (foreseen ?? new ForeseenRecord()).after(stored.diff, secret));
      if (skipped.has(step.name) || createdBy !== undefined || foreseen?.needsNoRead) continue;
      checks.push(async () => {
        if (hasFound) return undefined;
        const args = hasReferences ? argumentsToPreview(offered, stored.args) : stored.args;
        const { staleness } = await this.previews.recheck(
          offered,
          step,
          { ...stored, args },
          origin,
          {
            proposedAt: change.proposedAt,
            isAhead: position > 0,
            hasStandIns: step.provisional !== undefined,
            foreseen,
          },
        );
        hasFound ||= staleness !== undefined;
        return staleness && { position, ...staleness };
      });
    }
    const queue = new PQueue({ concurrency: READS_AT_ONCE });
    const found = await queue.addAll(checks).finally(() => queue.pause());
    return found.find((it) => it !== undefined);
  }
}

/** Why a change is stale, in words that name the step if it is a plan. */
export function stalenessOf(
  { steps }: PendingChange,
  { position, ...staleness }: StaleStep,
): Staleness {
  const name = steps[position]?.name;
  if (name === undefined) return staleness;
  return { ...staleness, reason: `Step ${position + 1} (${name}): ${staleness.reason}` };
}
