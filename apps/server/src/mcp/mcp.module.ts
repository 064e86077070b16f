import {
  AgentGate,
  AgentGateway,
  ChangeTools,
  PlanTools,
  RegistryGateway,
  ResourceCatalog,
  ToolSearch,
} from '@countersign/application';
import { SECOND } from '@countersign/domain';
import {
  ApiKeys,
  BearerGate,
  Chores,
  CREDENTIAL_POLL_MS,
  CredentialWatch,
  GrantTokens,
  OwnTokens,
  RateLimits,
  UserTokens,
} from '@countersign/infrastructure';
import { Module } from '@nestjs/common';
import { ApisModule } from '../apis/apis.module';
import { CallsModule } from '../calls/calls.module';
import { ChangesModule } from '../changes/changes.module';
import { GrantsModule } from '../grants/grants.module';
import { ProposalsModule } from '../proposals/proposals.module';
import { RegistryModule } from '../tools/registry.module';
import { McpRoute } from './mcp-route';

@Module({
  imports: [RegistryModule, ApisModule, CallsModule, ChangesModule, ProposalsModule, GrantsModule],
  providers: [
    McpRoute,
    { provide: AgentGateway, useClass: RegistryGateway },
    ChangeTools,
    PlanTools,
    ToolSearch,
    ResourceCatalog,
    { provide: AgentGate, useClass: BearerGate },
    ApiKeys,
    UserTokens,
    { provide: OwnTokens, useClass: GrantTokens },
    CredentialWatch,
    RateLimits,
  ],
})
export class McpModule {
  constructor(chores: Chores, keys: ApiKeys, watch: CredentialWatch) {
    chores.add('count uses of keys', SECOND, () => keys.saveUses(), { alsoAtShutdown: true });
    chores.add('look for revoked credentials', CREDENTIAL_POLL_MS, () => watch.poll());
  }
}
