import { isOpenToAnyone, type PendingChange, quorumOf } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type Actor, voterOf } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { checkAccounts } from '../policies/accounts-in-review';
import { ruleOnChange, Rulebook } from '../policies/rulebook';
import { Clock } from '../ports/clock';
import { Tracer } from '../ports/tracer';
import { Store } from '../storage/store';
import { Transitions } from './transitions';

export class ApproveChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(ApproveChange)
export class ApproveChangeHandler implements ICommandHandler<ApproveChange> {
  constructor(
    private readonly transitions: Transitions,
    private readonly rulebook: Rulebook,
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly tracer: Tracer,
  ) {}

  execute(command: ApproveChange): Promise<PendingChange> {
    return traced(this.tracer, 'approve', () => this.approve(command));
  }

  /** Most changes need one approval from anyone. Those need no account read, and share their commits. */
  private async approve(command: ApproveChange): Promise<PendingChange> {
    const { actor, id } = command;
    const change = await this.transitions.run(actor, id, (it, now) => {
      this.reconsider(requireVisible(it, actor), now);
      it.requireUndecided('approved', now);
      const { ruling, votes = [] } = it.snapshot;
      if (votes.length === 0 && isOpenToAnyone(quorumOf(ruling))) it.approve(voterOf(actor), now);
    });
    return change.status === 'PendingApproval' ? this.vote(command) : change;
  }

  private vote({ actor, id }: ApproveChange): Promise<PendingChange> {
    return this.store.transaction(actor.correlationId, async (repositories) => {
      const change = await repositories.changes.lock(actor.tenantId, id);
      const now = this.clock.now();
      this.reconsider(change, now);
      await checkAccounts(repositories, change, now);
      change.approve(voterOf(actor), now);
      repositories.changes.save(change);
      return change;
    });
  }

  private reconsider(change: PendingChange, now: Date): void {
    change.reconsider(ruleOnChange(this.rulebook, change.snapshot), now);
  }
}

export class RejectChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(RejectChange)
export class RejectChangeHandler implements ICommandHandler<RejectChange> {
  constructor(
    private readonly transitions: Transitions,
    private readonly tracer: Tracer,
  ) {}

  execute({ actor, id, reason }: RejectChange): Promise<PendingChange> {
    return traced(this.tracer, 'reject', () =>
      this.transitions.run(actor, id, (change, now) =>
        requireVisible(change, actor).reject(actor.name, reason, now),
      ),
    );
  }
}

/** Adds a decision to the trace of the call that proposed its change. */
async function traced(
  tracer: Tracer,
  name: string,
  decide: () => Promise<PendingChange>,
): Promise<PendingChange> {
  const startedAt = performance.now();
  const change = await decide();
  tracer.start('server', change.snapshot.traceparent, startedAt)?.end(name, {
    'countersign.change.id': change.id,
    'countersign.change.status': change.status,
  });
  return change;
}
