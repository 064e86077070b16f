import { CountersignError, type PendingChange, type Staleness } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Clock } from '../ports/clock';
import { type Repositories, Store } from '../storage/store';
import { CallOrigin } from '../tools/contexts';
import { EarlierChanges } from './earlier-changes';
import { NewChanges } from './new-changes';
import { requireOwn } from '../callers/visible-changes';
import { stalenessOf, StepChecks } from '../plans/step-checks';
import { RequestPreviews } from './request-previews';
import type { ProposalRequest } from './proposal-request';

/** Answers with the new change, or the one that the same call made, or nothing if it alters nothing. */
export class ProposeChange extends Command<PendingChange | undefined> {
  constructor(readonly request: ProposalRequest) {
    super();
  }
}

/** A pending change that ends as the new one is stored. */
interface Replacement {
  readonly id: string;
  /** Why it is stale. Otherwise its proposer withdraws it. */
  readonly staleness?: Staleness;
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
    private readonly previews: RequestPreviews,
    private readonly checks: StepChecks,
    private readonly newChanges: NewChanges,
    private readonly clock: Clock,
  ) {}

  async execute({ request }: ProposeChange): Promise<PendingChange | undefined> {
    const { call, replaces } = request;
    const earlier = await this.earlier.find(this.store.read.changes, request);
    if (earlier.kind === 'sameKey') return earlier.change;

    let replaced: Replacement | undefined = replaces === undefined ? undefined : { id: replaces };
    if (earlier.kind === 'sameCall' && earlier.change.id !== replaces) {
      const { change } = earlier;
      // If the record can't be read just now, the retry still gets its change.
      const stale =
        change.status === 'PendingApproval' && !replaced
          ? await this.checks.findStale(change, new CallOrigin(call)).catch(() => undefined)
          : undefined;
      if (!stale)
        return request.idempotencyKey || replaced
          ? this.commit(request, () => change, replaced)
          : change;
      replaced = { id: change.id, staleness: stalenessOf(change, stale) };
    }

    try {
      const previews = await this.previews.of(request);
      // To learn that a write would alter nothing is to learn the old values.
      const isWanted = previews.some((it) => !it.altersNothing) || !call.caller.permissions.read;
      const isFirst = isWanted && earlier.kind === 'neverMade' && !replaced;
      const first = isFirst && (await this.newChanges.tryAddFirst(request, previews));
      if (first) return first;
      const create: Make = (repositories, place) =>
        isWanted ? this.newChanges.add(repositories, request, previews, place) : undefined;
      return await this.commit(request, create, replaced);
    } catch (error) {
      if (replaced?.staleness) await this.commit(request, () => undefined, replaced);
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
      const isReplaced = replaced && old && this.end(old, replaced, request, found.change);
      if (isReplaced) changes.save(old);
      const earlier = isReplaced ? await this.earlier.find(changes, request) : found;
      const place = isReplaced ? { open: open - old.steps.length, supersedes: old.id } : { open };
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

  /** Ends the change that is replaced, and tells whether it did. `same` is what the same call made before. */
  private end(
    old: PendingChange,
    { staleness }: Replacement,
    { call }: ProposalRequest,
    same: PendingChange | undefined,
  ): boolean {
    const isPending = requireOwn(old, call.caller).status === 'PendingApproval';
    if (isPending && staleness) old.markStale(staleness.reason, staleness.moved, this.clock.now());
    else if (isPending) old.withdraw(this.clock.now());
    else if (!staleness && (!same || old.snapshot.supersededBy !== same.id))
      throw new CountersignError(
        'change_not_pending',
        `Change ${old.id} is ${old.status}, so it can't be replaced, and the new plan was not proposed. See what became of it with get_change.`,
      );
    return isPending;
  }
}
