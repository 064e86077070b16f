import { EditChangeHandler, UndoChangeHandler } from '@countersign/application';
import { Module } from '@nestjs/common';
import { ProposalsModule } from '../proposals/proposals.module';
import { ProposersModule } from '../proposers/proposers.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, ProposersModule, ProposalsModule],
  providers: [EditChangeHandler, UndoChangeHandler],
})
export class RevisionsModule {}
