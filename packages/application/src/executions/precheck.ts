import { DiffPreview, type Obstacle, type Step, type StoredWrite } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../apis/api-error';
import type { EarlierReads } from '../apis/api-reader';
import type { Origin } from '../apis/api-transport';
import { StepChecks } from '../plans/step-checks';
import { Log } from '../ports/log';
import { secretsOf } from '../previews/proposal-vault';
import { Proposers } from '../proposers/proposers';
import type { Job } from './job';
import type { Lease } from './lease';
import { RuleCheck } from './rule-check';
import { ToolCheck } from './tool-check';

/** `filled` is what a provisional step has turned out to be. */
type Ready = { readonly kind: 'ready'; readonly job: Job; readonly filled?: StoredWrite };

/** Asks again, just before the write, all that was true when the change was proposed. */
@Injectable()
export class Precheck {
  constructor(
    private readonly proposers: Proposers,
    private readonly tools: ToolCheck,
    private readonly records: StepChecks,
    private readonly rules: RuleCheck,
    private readonly log: Log,
  ) {}

  async run(lease: Lease, reads: EarlierReads): Promise<Ready | Obstacle> {
    const { change, execution, standing } = lease;
    if (standing.kind === 'forbidden') return standing;
    try {
      const origin = await this.proposers.origin(change);
      const isFirstOfMany = execution.snapshot.position === 0 && change.steps.length > 1;
      const ahead = isFirstOfMany ? await this.checkLaterSteps(lease, origin) : undefined;
      return ahead ?? (await this.checkStep(lease, origin, reads));
    } catch (err) {
      const { id: changeId, correlationId } = change.snapshot;
      this.log.warn({ err, changeId, correlationId }, "Couldn't check a record");
      const cause =
        err instanceof ApiError
          ? `the ${err.api} API couldn't be read`
          : "the gateway's log has the cause";
      return { kind: 'unavailable', reason: `The record couldn't be checked yet: ${cause}.` };
    }
  }

  private async checkStep(
    lease: Lease,
    origin: Origin,
    reads: EarlierReads,
  ): Promise<Ready | Obstacle> {
    const { change, execution } = lease;
    const step = change.steps[execution.snapshot.position] as Step;
    const offered = await this.tools.find(lease, step.toolName, origin);
    if ('kind' in offered) return offered;
    const checked = await this.records.checkNow(change, step, offered, { origin, reads });
    if (checked.kind !== 'ready') return checked;
    const { kind, live, filled, ...found } = checked;
    const { tool } = offered;

    // The rules may have been edited, and may ask about fields that are free to move.
    const real = { ...step, ...filled, provisional: undefined };
    const diff = DiffPreview.fromJSON(real.diff).rebasedOn(live && secretsOf(tool).mask(live));
    const objection = await this.rules.objectionTo(change, { ...real, diff: diff.toJSON() });
    if (objection) return { kind: 'forbidden', reason: objection };
    if (filled?.diff.assumption && change.approval?.isAutomatic)
      return {
        kind: 'forbidden',
        reason: 'Its real diff rests on an assumption, so a person must decide.',
      };
    return { kind, filled, job: { ...found, tool, origin, before: live } };
  }

  /** A plan writes nothing unless all that can be checked now is in order. */
  private async checkLaterSteps(lease: Lease, origin: Origin): Promise<Obstacle | undefined> {
    const { change } = lease;
    for (const name of change.toolNames) {
      const found = await this.tools.find(lease, name, origin);
      const position = change.steps.findIndex(({ toolName }) => toolName === name);
      if ('kind' in found) return { ...found, position };
    }
    for (const [position, step] of change.steps.entries()) {
      const reason = position > 0 && (await this.rules.objectionTo(change, step));
      if (reason) return { kind: 'forbidden', reason, position };
    }
    const stale = await this.records.findStale(change, origin, { except: [change.steps[0].name] });
    return stale && { kind: 'stale', ...stale };
  }
}
