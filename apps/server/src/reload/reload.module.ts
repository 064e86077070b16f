import { Module } from '@nestjs/common';
import { ApisModule } from '../apis/apis.module';
import { ExecutionsModule } from '../executions/executions.module';
import { RegistryModule } from '../tools/registry.module';
import { NextConfig } from './next-config';
import { ReloadController } from './reload.controller';
import { Reloader } from './reloader';

@Module({
  imports: [RegistryModule, ApisModule, ExecutionsModule],
  controllers: [ReloadController],
  providers: [NextConfig, Reloader],
})
export class ReloadModule {}
