import {
  ListChannelsHandler,
  MessageSender,
  Notifier,
  Outbox,
  ResendNotificationHandler,
  TestChannelHandler,
} from '@countersign/application';
import { NetworkSender, SqlOutbox } from '@countersign/infrastructure';
import { Module } from '@nestjs/common';
import { NotificationChores } from './notification-chores';
import { NotificationsController } from './notifications.controller';

@Module({
  controllers: [NotificationsController],
  providers: [
    Notifier,
    NotificationChores,
    ListChannelsHandler,
    ResendNotificationHandler,
    TestChannelHandler,
    { provide: Outbox, useClass: SqlOutbox },
    { provide: MessageSender, useClass: NetworkSender },
  ],
})
export class NotificationsModule {}
