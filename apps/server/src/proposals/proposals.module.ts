import {
  CheckFreshnessHandler,
  EarlierChanges,
  NewChanges,
  Previews,
  ProposalVault,
  ProposeChangeHandler,
  RefreshChangeHandler,
  Rehearsals,
} from '@countersign/application';
import { Module } from '@nestjs/common';
import { ApisModule } from '../apis/apis.module';
import { ModelsModule } from '../models/models.module';
import { ProposersModule } from '../proposers/proposers.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, ModelsModule, ApisModule, ProposersModule],
  providers: [
    ProposeChangeHandler,
    CheckFreshnessHandler,
    RefreshChangeHandler,
    EarlierChanges,
    NewChanges,
    Previews,
    ProposalVault,
    Rehearsals,
  ],
  exports: [NewChanges, Previews, ProposalVault],
})
export class ProposalsModule {}
