import type { PendingChange, Staleness } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Clock } from '../ports/clock';
import { type Repositories, Store } from '../storage/store';
import { CallOrigin } from '../tools/contexts';
import { EarlierChanges } from './earlier-changes';
import { NewChanges } from './new-changes';
import { Previews } from './previews';
import type { ProposalRequest } from './proposal-request';

/** Answers with the new change, or the one that the same call made, or nothing if it alters nothing. */
export class ProposeChange extends Command<PendingChange | undefined> {
  constructor(readonly request: ProposalRequest) {
    super();
  }
}

interface Replacement extends Staleness {
  readonly id: string;
}

type Make = (
  repositories: Repositories,
  place: { open: number; supersedes?: string },
) => Promise<PendingChange> | PendingChange | undefined;

@CommandHandler(ProposeChange)
export class ProposeChangeHandler implements ICommandHandler<ProposeChange> {
  constructor(
    private readonly store: Store,
    private readonly earlier: EarlierChanges,
    private readonly previews: Previews,
    private readonly newChanges: NewChanges,
    private readonly clock: Clock,
  ) {}

  async execute({ request }: ProposeChange): Promise<PendingChange | undefined> {
    const { offered: tool, call } = request;
    const origin = new CallOrigin(call);
    const earlier = await this.earlier.find(this.store.read.changes, request);
    if (earlier.kind === 'sameKey') return earlier.change;

    let replaced: Replacement | undefined;
    if (earlier.kind === 'sameCall') {
      const { change } = earlier;
      // If the record can't be read just now, the retry still gets its change.
      const staleness =
        change.status === 'PendingApproval'
          ? await this.previews.staleness(tool, change, origin).catch(() => undefined)
          : undefined;
      if (!staleness) return request.idempotencyKey ? this.commit(request, () => change) : change;
      replaced = { ...staleness, id: change.id };
    }

    try {
      const preview = await this.previews.fresh(tool, request.args, origin, {
        isFromRecord: !!request.revision?.undoes,
      });
      // To learn that a write would alter nothing is to learn the old values.
      const isWanted = !preview.altersNothing || !call.caller.permissions.read;
      const isFirst = isWanted && earlier.kind === 'neverMade';
      const first = isFirst && (await this.newChanges.tryAddFirst(request, preview));
      if (first) return first;
      const create: Make = (repositories, place) =>
        isWanted ? this.newChanges.add(repositories, request, preview, place) : undefined;
      return await this.commit(request, create, replaced);
    } catch (error) {
      if (replaced) await this.commit(request, () => undefined, replaced);
      throw error;
    }
  }

  /** Looks for an earlier change once more, now that no other proposal of this caller can commit. */
  private commit(
    request: ProposalRequest,
    make: Make,
    replaced?: Replacement,
  ): Promise<PendingChange | undefined> {
    const { call, idempotencyKey } = request;
    const { tenantId, id: proposerId } = call.caller;
    return this.store.transaction(call.correlationId, async (repositories) => {
      const { changes } = repositories;
      const [open, old, found] = await Promise.all([
        changes.lockProposer(tenantId, proposerId),
        replaced && changes.lock(tenantId, replaced.id),
        this.earlier.find(changes, request),
      ]);
      const isReplaced = replaced && old?.status === 'PendingApproval';
      if (isReplaced) {
        old.markStale(replaced.reason, replaced.moved, this.clock.now());
        changes.save(old);
      }
      const earlier = isReplaced ? await this.earlier.find(changes, request) : found;
      const place = isReplaced ? { open: open - 1, supersedes: old.id } : { open };
      const change = earlier.change ?? (await make(repositories, place));
      if (change && isReplaced) {
        old.supersedeWith(change);
        changes.save(old);
      }
      if (change && idempotencyKey && earlier.kind !== 'sameKey') {
        changes.bindIdempotencyKey(tenantId, idempotencyKey, change.id);
      }
      return change;
    });
  }
}
