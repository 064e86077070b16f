import { CountersignError } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { Clock } from '../ports/clock';
import { Outbox } from './outbox';

/** Sends a message that was given up again, to all its recipients. */
export class ResendNotification extends Command<void> {
  constructor(
    readonly actor: Actor,
    readonly channel: string,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(ResendNotification)
export class ResendNotificationHandler implements ICommandHandler<ResendNotification> {
  constructor(
    private readonly outbox: Outbox,
    private readonly clock: Clock,
  ) {}

  async execute({ actor, channel, id }: ResendNotification): Promise<void> {
    if (await this.outbox.resend(actor.tenantId, channel, id, this.clock.now())) return;
    throw new CountersignError(
      'not_found',
      'This channel has no such message that was given up. Someone may have sent it again already.',
    );
  }
}
