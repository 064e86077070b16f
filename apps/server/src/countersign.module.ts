import { type DynamicModule, Module } from '@nestjs/common';
import { AuditModule } from './audit/audit.module';
import { CallsModule } from './calls/calls.module';
import { ChangesModule } from './changes/changes.module';
import { CoreModule } from './core/core.module';
import { type CountersignOptions } from './core/options';
import { ExecutionsModule } from './executions/executions.module';
import { GrantsModule } from './grants/grants.module';
import { InboxModule } from './inbox/inbox.module';
import { KeysModule } from './keys/keys.module';
import { McpModule } from './mcp/mcp.module';
import { MetricsModule } from './metrics/metrics.module';
import { ModelsModule } from './models/models.module';
import { NotificationsModule } from './notifications/notifications.module';
import { OperationsModule } from './operations/operations.module';
import { PeopleModule } from './people/people.module';
import { PoliciesModule } from './policies/policies.module';
import { ProposalsModule } from './proposals/proposals.module';
import { ProposersModule } from './proposers/proposers.module';
import { ReloadModule } from './reload/reload.module';
import { RestModule } from './rest/rest.module';
import { RevisionsModule } from './revisions/revisions.module';
import { StorageModule } from './storage/storage.module';
import { TenantsModule } from './tenants/tenants.module';
import { loadModules } from './tools/load-modules';
import { RegistryModule } from './tools/registry.module';

@Module({})
export class CountersignModule {
  /** Adds `/mcp`, `/api/v1` and the workers to a Nest app, on Fastify or Express. */
  static forRoot(options: CountersignOptions = {}): DynamicModule {
    const { config = {}, configDir = process.cwd() } = options;
    return {
      module: CountersignModule,
      imports: [
        CoreModule.forRoot(options),
        StorageModule,
        RestModule,
        McpModule,
        KeysModule,
        ChangesModule,
        ProposalsModule,
        ModelsModule,
        RevisionsModule,
        ExecutionsModule,
        PeopleModule,
        GrantsModule,
        RegistryModule,
        PoliciesModule,
        ProposersModule,
        TenantsModule,
        AuditModule,
        CallsModule,
        MetricsModule,
        OperationsModule,
        ReloadModule,
        NotificationsModule,
        InboxModule,
        ...loadModules(config.modules ?? [], configDir),
      ],
    };
  }
}
