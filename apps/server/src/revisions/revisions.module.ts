import {
  ContinuePlanHandler,
  EditChangeHandler,
  Inverses,
  PlanEdits,
  PlanUndos,
  CheckUndoHandler,
  RefreshChangeHandler,
  Revisions,
  Undos,
  UndoChangeHandler,
} from '@countersign/application';
import { Module } from '@nestjs/common';
import { PlansModule } from '../plans/plans.module';
import { PreviewsModule } from '../previews/previews.module';
import { ProposalsModule } from '../proposals/proposals.module';
import { ProposersModule } from '../proposers/proposers.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, ProposersModule, PreviewsModule, PlansModule, ProposalsModule],
  providers: [
    ContinuePlanHandler,
    EditChangeHandler,
    Inverses,
    PlanEdits,
    PlanUndos,
    CheckUndoHandler,
    RefreshChangeHandler,
    Revisions,
    Undos,
    UndoChangeHandler,
  ],
})
export class RevisionsModule {}
