import { ListAuditHandler, ProveAuditHandler, VerifyAuditHandler } from '@countersign/application';
import { Module } from '@nestjs/common';
import { AuditController } from './audit.controller';

@Module({
  controllers: [AuditController],
  providers: [ListAuditHandler, ProveAuditHandler, VerifyAuditHandler],
})
export class AuditModule {}
