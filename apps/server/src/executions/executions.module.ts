import {
  Executor,
  Precheck,
  ReadBacks,
  RuleCheck,
  ToolCheck,
  Worker,
  Writer,
} from '@countersign/application';
import { SECOND } from '@countersign/domain';
import { Chores } from '@countersign/infrastructure';
import { Module } from '@nestjs/common';
import { ApisModule } from '../apis/apis.module';
import { ModelsModule } from '../models/models.module';
import { PlansModule } from '../plans/plans.module';
import { PreviewsModule } from '../previews/previews.module';
import { ProposersModule } from '../proposers/proposers.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, ModelsModule, ApisModule, ProposersModule, PreviewsModule, PlansModule],
  providers: [Worker, Executor, Precheck, RuleCheck, ToolCheck, Writer, ReadBacks],
  exports: [Worker],
})
export class ExecutionsModule {
  constructor(
    private readonly worker: Worker,
    chores: Chores,
  ) {
    chores.add('look for changes that are due', SECOND / 2, () => worker.poll());
  }

  beforeApplicationShutdown(): Promise<void> {
    return this.worker.stop();
  }
}
