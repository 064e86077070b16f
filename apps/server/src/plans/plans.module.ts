import { PlanPreviews, ProvisionalSteps, StepChecks } from '@countersign/application';
import { Module } from '@nestjs/common';
import { PreviewsModule } from '../previews/previews.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, PreviewsModule],
  providers: [PlanPreviews, ProvisionalSteps, StepChecks],
  exports: [PlanPreviews, ProvisionalSteps, StepChecks],
})
export class PlansModule {}
