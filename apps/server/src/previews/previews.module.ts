import { Previews, ProposalVault, Rehearsals } from '@countersign/application';
import { Module } from '@nestjs/common';
import { ApisModule } from '../apis/apis.module';
import { ModelsModule } from '../models/models.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, ModelsModule, ApisModule],
  providers: [Previews, ProposalVault, Rehearsals],
  exports: [Previews, ProposalVault],
})
export class PreviewsModule {}
