import {
  ApproveChangeHandler,
  CancelChangeHandler,
  ChangeSignals,
  ChangeViews,
  ExpireChangesHandler,
  GetChangeHandler,
  GetTimelineHandler,
  ListChangesHandler,
  RejectChangeHandler,
  ResolveChangeHandler,
  StopChangeHandler,
  Transitions,
  WaitForChangeHandler,
} from '@countersign/application';
import { SECOND } from '@countersign/domain';
import { Announcements, Chores } from '@countersign/infrastructure';
import { Module } from '@nestjs/common';
import { ChangeEventsController } from './change-events.controller';
import { ChangesController } from './changes.controller';

@Module({
  controllers: [
    // Express tries routes in order, so `changes/events` must come before `changes/:id`.
    ChangeEventsController,
    ChangesController,
  ],
  providers: [
    ApproveChangeHandler,
    RejectChangeHandler,
    CancelChangeHandler,
    StopChangeHandler,
    ResolveChangeHandler,
    ExpireChangesHandler,
    GetChangeHandler,
    GetTimelineHandler,
    ListChangesHandler,
    WaitForChangeHandler,
    ChangeSignals,
    ChangeViews,
    Transitions,
  ],
  exports: [ChangeViews],
})
export class ChangesModule {
  constructor(
    chores: Chores,
    expiry: ExpireChangesHandler,
    announcements: Announcements,
    signals: ChangeSignals,
  ) {
    chores.add('expire changes', SECOND / 2, () => expiry.execute());
    announcements.listen(({ type, tenantId, subjectId }) => {
      // An open inbox also has to follow what its person may do.
      if (/^(change\.|person\.(updated|renamed|disabled|removed))/.test(type))
        signals.send(tenantId, subjectId, type);
    });
  }
}
