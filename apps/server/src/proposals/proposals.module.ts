import {
  CheckFreshnessHandler,
  EarlierChanges,
  NewChanges,
  PlanRequests,
  ProposeChangeHandler,
  RequestPreviews,
} from '@countersign/application';
import { Module } from '@nestjs/common';
import { PlansModule } from '../plans/plans.module';
import { PreviewsModule } from '../previews/previews.module';
import { ProposersModule } from '../proposers/proposers.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, ProposersModule, PreviewsModule, PlansModule],
  providers: [
    ProposeChangeHandler,
    CheckFreshnessHandler,
    EarlierChanges,
    NewChanges,
    PlanRequests,
    RequestPreviews,
  ],
  exports: [EarlierChanges, NewChanges, PlanRequests, RequestPreviews],
})
export class ProposalsModule {}
