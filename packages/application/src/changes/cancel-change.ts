import type { PendingChange } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Call } from '../callers/call';
import type { Actor } from '../callers/caller';
import { requireOwn, requireVisible } from '../callers/visible-changes';
import { Transitions } from './transitions';

export class CancelChange extends Command<PendingChange> {
  constructor(
    readonly call: Call,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(CancelChange)
export class CancelChangeHandler implements ICommandHandler<CancelChange> {
  constructor(private readonly transitions: Transitions) {}

  execute({ call: { caller, correlationId }, id }: CancelChange): Promise<PendingChange> {
    return this.transitions.run({ tenantId: caller.tenantId, correlationId }, id, (change, now) =>
      requireOwn(change, caller).withdraw(now),
    );
  }
}

/** A reviewer takes back an approved change that has not been sent, or stops a plan between its steps. */
export class StopChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
    readonly reason = '',
  ) {
    super();
  }
}

@CommandHandler(StopChange)
export class StopChangeHandler implements ICommandHandler<StopChange> {
  constructor(private readonly transitions: Transitions) {}

  execute({ actor, id, reason }: StopChange): Promise<PendingChange> {
    return this.transitions.run(actor, id, (change, now) =>
      requireVisible(change, actor).stop(actor.name, reason, now),
    );
  }
}
