import { Grants } from '@countersign/application';
import { MINUTE } from '@countersign/domain';
import {
  AuthorizationServer,
  Chores,
  GrantRequests,
  OAuthRecords,
  PublicFetch,
} from '@countersign/infrastructure';
import { Module } from '@nestjs/common';
import { GrantsController } from './grants.controller';
import { OAuthRoute } from './oauth-route';

@Module({
  controllers: [GrantsController],
  providers: [Grants, GrantRequests, AuthorizationServer, OAuthRecords, OAuthRoute, PublicFetch],
  exports: [OAuthRecords],
})
export class GrantsModule {
  constructor(chores: Chores, records: OAuthRecords) {
    chores.add('forget unused clients and expired tokens', 10 * MINUTE, () => records.prune());
  }
}
