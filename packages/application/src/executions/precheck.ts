import {
  type ChangeState,
  idsConcerning,
  objectionTo,
  type Obstacle,
  quorumOf,
  type Ruling,
  withRequesterAmong,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../apis/api-error';
import type { EarlierReads } from '../apis/api-reader';
import { factsOf, Rulebook } from '../policies/rulebook';
import { Log } from '../ports/log';
import { Previews } from '../proposals/previews';
import { ProposalVault, secretsOf } from '../proposals/proposal-vault';
import { HeldTokens } from '../proposers/held-tokens';
import { Proposers } from '../proposers/proposers';
import { Store } from '../storage/store';
import { Registry } from '../tools/registry';
import type { Job } from './job';
import type { Lease } from './lease';

/** Asks again, just before the write, all that was true when the change was proposed. */
@Injectable()
export class Precheck {
  constructor(
    private readonly registry: Registry,
    private readonly proposers: Proposers,
    private readonly tokens: HeldTokens,
    private readonly previews: Previews,
    private readonly vault: ProposalVault,
    private readonly rulebook: Rulebook,
    private readonly store: Store,
    private readonly log: Log,
  ) {}

  async run(
    { change, standing }: Lease,
    reads: EarlierReads,
  ): Promise<{ kind: 'ready'; job: Job } | Obstacle> {
    if (standing.kind === 'forbidden') return standing;
    const down = await this.registry.refreshSourceOf(change.toolName);
    if (down) return { kind: 'unavailable', reason: `The ${down} server is down.` };
    const offered = this.registry.writeTool(change.toolName);
    if (!offered) return { kind: 'stale', reason: 'The tool is no longer offered.' };
    const { tool } = offered;
    if (!this.registry.mayUse({ ...standing, tenantId: change.tenantId }, 'write', tool))
      return { kind: 'forbidden', reason: 'The proposer may no longer call this tool.' };
    try {
      const origin = await this.proposers.origin(change);
      if (this.tokens.isLacking(change, tool, origin.userToken)) return { kind: 'tokenExpired' };
      const { live, staleness, ...found } = await this.previews.recheck(
        offered,
        change,
        origin,
        reads,
      );
      if (staleness) return { kind: 'stale', ...staleness };
      // The rules may have been edited, and may ask about fields that are free to move.
      const diff = change.diff.rebasedOn(live && secretsOf(tool).mask(live));
      const ruling = this.rulebook.ruleOn(factsOf(change.snapshot, diff));
      const objection = objectionTo(await this.withRequester(change.snapshot, ruling), ruling);
      if (objection) return { kind: 'forbidden', reason: objection };
      return {
        kind: 'ready',
        job: { ...found, tool, plan: this.vault.openPlan(change), origin, before: live },
      };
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

  /** A rule may bar the requester now that didn't when the change was approved. */
  private async withRequester(state: ChangeState, ruling: Ruling): Promise<ChangeState> {
    if (state.requesterIds || !quorumOf(ruling).barRequester) return state;
    const accounts = await this.store.read.people.knownAs(state.tenantId, idsConcerning(state));
    return withRequesterAmong(state, accounts);
  }
}
