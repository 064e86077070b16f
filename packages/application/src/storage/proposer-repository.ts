import type { Page } from '@countersign/contracts';
import type { AgentGrant, McpApiKey, SignedInAgent } from '@countersign/domain';
import type { PageRequest } from './pages';

/** A proposer, and the tools that its waiting changes call. */
export interface WaitingProposer {
  readonly proposer: McpApiKey | SignedInAgent | AgentGrant;
  readonly toolNames: readonly string[];
}

export interface ProposerRepository {
  /** Does nothing if it is there already. */
  addIfNew(agent: SignedInAgent): Promise<void>;
  save(agent: SignedInAgent): Promise<void>;
  /** Fails with `not_found`. */
  get(tenantId: string, id: string): Promise<SignedInAgent>;
  lock(tenantId: string, id: string): Promise<SignedInAgent>;
  list(tenantId: string, page: PageRequest): Promise<Page<SignedInAgent>>;

  /** The pending and approved changes of a key or a signed-in agent, oldest first. */
  waitingChanges(
    tenantId: string,
    proposerId: string,
  ): Promise<{ id: string; toolNames: string[] }[]>;
  /** Crosses tenants, for the workers: every key and signed-in agent that has such changes. */
  withWaitingChanges(): Promise<WaitingProposer[]>;

  /** Keeps a sealed token for a change's apply. It is erased when the change needs no more work. */
  holdToken(tenantId: string, changeId: string, sealed: string, expiresAt: string): Promise<void>;
  heldToken(tenantId: string, changeId: string): Promise<string | undefined>;
  /** Replaces the proposer's held tokens that expire sooner. Answers with their approved changes. */
  renewTokens(
    tenantId: string,
    proposerId: string,
    sealed: string,
    expiresAt: string,
  ): Promise<string[]>;
}
