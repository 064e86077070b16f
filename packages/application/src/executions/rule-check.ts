import {
  type ChangeState,
  idsConcerning,
  objectionTo,
  type PendingChange,
  quorumOf,
  type Ruling,
  type Step,
  withRequesterAmong,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { Rulebook, ruleOnStep } from '../policies/rulebook';
import { Store } from '../storage/store';

/** Holds an approved step against the rules as they are now. */
@Injectable()
export class RuleCheck {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly store: Store,
  ) {}

  /** Why the change's approvals are not enough for this step, if they aren't. */
  async objectionTo({ snapshot }: PendingChange, step: Step): Promise<string | undefined> {
    const ruling = ruleOnStep(this.rulebook, snapshot, step);
    return objectionTo(await this.withRequester(snapshot, ruling), ruling);
  }

  /** A rule may bar the requester now that didn't when the change was approved. */
  private async withRequester(state: ChangeState, ruling: Ruling): Promise<ChangeState> {
    if (state.requesterIds || !quorumOf(ruling).barRequester) return state;
    const accounts = await this.store.read.people.knownAs(state.tenantId, idsConcerning(state));
    return withRequesterAmong(state, accounts);
  }
}
