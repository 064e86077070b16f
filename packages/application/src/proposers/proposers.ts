import {
  CountersignError,
  type PendingChange,
  standingOf,
  standingToUndo,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Origin } from '../apis/api-transport';
import type { Call } from '../callers/call';
import { type AgentCaller, kindOf } from '../callers/caller';
import { Clock } from '../ports/clock';
import { Store } from '../storage/store';
import type { OfferedWrite } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import { HeldTokens } from './held-tokens';

/** What the proposer of a change may do now, which may be hours after it proposed. */
@Injectable()
export class Proposers {
  constructor(
    private readonly store: Store,
    private readonly tokens: HeldTokens,
    private readonly registry: Registry,
    private readonly clock: Clock,
  ) {}

  /** A call of these tools that a reviewer makes in the proposer's name, to revise, continue or undo a change. */
  async callAs(
    change: PendingChange,
    toolNames: readonly string[],
    correlationId: string,
    { isUndo = false } = {},
  ): Promise<{ tools: [OfferedWrite, ...OfferedWrite[]]; call: Call }> {
    const { tenantId, proposer } = change.snapshot;
    const kind = kindOf(proposer);
    const { keys, proposers, grants } = this.store.read;
    const credential = await { apiKey: keys, jwt: proposers, grant: grants }[kind].get(
      tenantId,
      proposer.id,
    );
    const standing = isUndo
      ? standingToUndo(credential, change.toolNames)
      : standingOf(credential, change.snapshot, this.clock.now());
    if (standing.kind === 'forbidden') throw new CountersignError('conflict', standing.reason);
    const { permissions } = standing;
    const tools = toolNames.map((name) => {
      const offered = this.registry.writeTool(name);
      if (offered && this.registry.mayUse({ tenantId, permissions }, 'write', offered.tool))
        return offered;
      throw new CountersignError('conflict', `The proposer can't call ${name} just now.`);
    }) as [OfferedWrite, ...OfferedWrite[]];
    const { userToken, signal } = await this.origin(change);
    // Without it the API would be asked under the gateway's own credential.
    const used = [...tools, ...change.toolNames.flatMap((it) => this.registry.writeTool(it) ?? [])];
    if (used.some(({ tool }) => this.tokens.isLacking(change, tool, userToken))) {
      throw new CountersignError(
        'conflict',
        "This needs the proposer's token, and the gateway holds none that is good.",
      );
    }
    const caller = { ...proposer, kind, tenantId, permissions, userToken } as AgentCaller;
    return { tools, call: { caller, correlationId, signal } };
  }

  /** An apply is made on the proposer's behalf, and is never abandoned half way. */
  async origin(change: PendingChange): Promise<Origin> {
    const { tenantId, correlationId, traceparent, proposer } = change.snapshot;
    const userToken = await this.tokens.heldFor(change);
    const { signal } = new AbortController();
    return { tenantId, userId: proposer.userId, correlationId, traceparent, userToken, signal };
  }
}
