import {
  AgentGrant,
  GATEWAY,
  isOpen,
  McpApiKey,
  type PendingChange,
  standingOf,
  whyCannotPropose,
} from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Clock } from '../ports/clock';
import type { WaitingProposer } from '../storage/proposer-repository';
import { type Repositories, Store } from '../storage/store';

type Proposer = WaitingProposer['proposer'];

/** Cancels the unsent changes that their proposer could no longer propose. A reviewer's undo stays. */
export async function cancelLapsedChanges(
  repositories: Repositories,
  proposer: Proposer,
  actor: string,
  now: Date,
): Promise<void> {
  for (const id of await changesWithLostTools(repositories, proposer, now)) {
    const change = await repositories.changes.lock(proposer.tenantId, id);
    const reason = whyLapsed(change, proposer, now);
    if (reason === undefined) continue;
    change.cancel(actor, reason, now);
    repositories.changes.save(change);
  }
}

async function changesWithLostTools(
  { proposers }: Repositories,
  proposer: Proposer,
  now: Date,
): Promise<string[]> {
  const waiting = await proposers.waitingChanges(proposer.tenantId, proposer.id);
  return waiting
    .filter(({ toolNames }) => whyCannotPropose(proposer, toolNames, now))
    .map(({ id }) => id);
}

function whyLapsed(
  { status, snapshot, isPlan, latest }: PendingChange,
  proposer: Proposer,
  now: Date,
): string | undefined {
  // A worker may have begun to send it since it was listed.
  const canStop = status === 'Applying' ? isPlan && !latest?.snapshot.stop : isOpen(status);
  if (!canStop) return undefined;
  const standing = standingOf(proposer, snapshot, now);
  return standing.kind === 'forbidden' ? standing.reason : undefined;
}

/**
 * Catches the rights that end with no admin's command: a key expires, or a newer token has fewer
 * scopes. It also catches a proposal that was on its way while its key was revoked.
 */
export class CancelLapsedChanges extends Command<void> {}

@CommandHandler(CancelLapsedChanges)
export class CancelLapsedChangesHandler implements ICommandHandler<CancelLapsedChanges> {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  async execute(): Promise<void> {
    for (const { proposer, toolNames } of await this.store.read.proposers.withWaitingChanges()) {
      const now = this.clock.now();
      const hasLostTool = whyCannotPropose(proposer, toolNames, now);
      if (!hasLostTool || !(await this.hasLapsedChange(proposer, now))) continue;
      await this.store.transaction(undefined, async (repositories) => {
        const { keys, proposers, grants } = repositories;
        const source =
          proposer instanceof McpApiKey
            ? keys
            : proposer instanceof AgentGrant
              ? grants
              : proposers;
        // Read again under its lock, since its rights may have been given back.
        const current = await source.lock(proposer.tenantId, proposer.id);
        await cancelLapsedChanges(repositories, current, GATEWAY, this.clock.now());
      });
    }
  }

  /** Takes no lock, because a reviewer's undo may keep a revoked key on the list for a day. */
  private async hasLapsedChange(proposer: Proposer, now: Date): Promise<boolean> {
    for (const id of await changesWithLostTools(this.store.read, proposer, now)) {
      const change = await this.store.read.changes.find(proposer.tenantId, id);
      if (change && whyLapsed(change, proposer, now)) return true;
    }
    return false;
  }
}
