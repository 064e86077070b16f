import {
  ApiTransport,
  Contexts,
  Log,
  Meters,
  Registry,
  ResultCache,
  Settings,
} from '@countersign/application';
import {
  ApiCredentials,
  DownstreamTransport,
  HttpTransport,
  Issuer,
  McpServers,
} from '@countersign/infrastructure';
import { Module } from '@nestjs/common';
import { OPTIONS, type RuntimeOptions } from '../core/options';
import { MetricsModule } from '../metrics/metrics.module';
import { RegistryModule } from '../tools/registry.module';

@Module({
  imports: [RegistryModule, MetricsModule],
  providers: [
    Contexts,
    ResultCache,
    HttpTransport,
    ApiCredentials,
    Issuer,
    DownstreamTransport,
    { provide: ApiTransport, useExisting: DownstreamTransport },
    {
      provide: McpServers,
      inject: [Settings, OPTIONS, Registry, Meters, Log],
      useFactory: (
        settings: Settings,
        options: RuntimeOptions,
        registry: Registry,
        meters: Meters,
        log: Log,
      ) => new McpServers(settings, options.configDir ?? '.', registry, meters, log),
    },
  ],
  exports: [Contexts, ResultCache, ApiTransport, Issuer],
})
export class ApisModule {
  constructor(
    private readonly servers: McpServers,
    private readonly transport: DownstreamTransport,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.servers.start();
  }

  onApplicationShutdown(): Promise<void> {
    return this.transport.close();
  }
}
