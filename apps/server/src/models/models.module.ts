import { ForgetModelsHandler, LearnedModels, ModelQueries } from '@countersign/application';
import { Module } from '@nestjs/common';
import { RegistryModule } from '../tools/registry.module';
import { ModelsController } from './models.controller';

@Module({
  imports: [RegistryModule],
  controllers: [ModelsController],
  providers: [LearnedModels, ModelQueries, ForgetModelsHandler],
  exports: [LearnedModels],
})
export class ModelsModule {}
