import {
  type Actor,
  ListChannels,
  ResendNotification,
  TestChannel,
} from '@countersign/application';
import type { ChannelJson, DeliveryJson, Page } from '@countersign/contracts';
import { Get, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CurrentActor, For } from '../rest/actor.guard';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';

@RestController('notifications')
@For('admin')
export class NotificationsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Answers("Lists the tenant's channels with their recent deliveries, on one page.", ['Channel'])
  list(@CurrentActor() actor: Actor): Promise<Page<ChannelJson>> {
    return this.queries.execute(new ListChannels(actor));
  }

  @Post(':name/deliveries/:id/resend')
  @Answers('Queues a message that was given up, and lists the channels.', ['Channel'])
  async resend(
    @CurrentActor() actor: Actor,
    @Param('name') name: string,
    @Param('id') id: string,
  ): Promise<Page<ChannelJson>> {
    await this.commands.execute(new ResendNotification(actor, name, id));
    return this.list(actor);
  }

  @Post(':name/test')
  @Answers('Sends a test message, once, and tells how that went.', 'Delivery')
  test(@CurrentActor() actor: Actor, @Param('name') name: string): Promise<DeliveryJson> {
    return this.commands.execute(new TestChannel(actor, name));
  }
}
