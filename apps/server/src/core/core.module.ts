import {
  Clock,
  CurrentRulebook,
  CurrentSettings,
  Log,
  PublicAddress,
  Rulebook,
  Settings,
  Tracer,
} from '@countersign/application';
import { CountersignError } from '@countersign/domain';
import {
  CelRulebook,
  checkAdminToken,
  checkSecret,
  Chores,
  jsonLog,
  LogSecrets,
  openTracer,
  resolveSettings,
  secretsIn,
} from '@countersign/infrastructure';
import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { ListeningAddress } from './listening-address';
import { OPTIONS, type RuntimeOptions } from './options';

/** What every feature uses and that needs no database: the settings, the rules, the log and the clock. */
@Module({})
export class CoreModule {
  static forRoot(given: RuntimeOptions): DynamicModule {
    const settings = resolveSettings(given.config ?? {});
    const options = withEnvironment(given);
    const { secret, otherSecrets = [], adminToken, databaseUrl = '' } = options;
    const secrets = new LogSecrets([
      ...otherSecrets,
      secret,
      adminToken,
      URL.parse(databaseUrl)?.password,
      ...secretsIn(settings),
    ]);
    const providers = [
      { provide: OPTIONS, useValue: options },
      { provide: Settings, useValue: settings },
      { provide: CurrentSettings, useValue: new CurrentSettings(settings) },
      {
        provide: CurrentRulebook,
        useFactory: async () => new CurrentRulebook(await CelRulebook.compile(settings.policies)),
      },
      { provide: Rulebook, useExisting: CurrentRulebook },
      { provide: LogSecrets, useValue: secrets },
      { provide: Log, useValue: jsonLog(options.logTo, { level: settings.logLevel, secrets }) },
      { provide: Clock, useValue: options.clock ?? { now: () => new Date() } },
      { provide: PublicAddress, useClass: ListeningAddress },
      { provide: Tracer, inject: [Log], useFactory: openTracer },
      Chores,
    ];
    return {
      module: CoreModule,
      global: true,
      imports: [CqrsModule],
      providers,
      exports: [CqrsModule, ...providers],
    };
  }
}

/** Fills in the secrets that the environment gives, and checks them. */
function withEnvironment(options: RuntimeOptions): RuntimeOptions {
  const { env } = process;
  const {
    secret = env.COUNTERSIGN_SECRET || undefined,
    adminToken = env.COUNTERSIGN_ADMIN_TOKEN || undefined,
    otherSecrets = env.COUNTERSIGN_OTHER_SECRETS?.split(','),
  } = options;
  checkAdminToken(adminToken);
  if (secret !== undefined) checkSecret(secret);
  else if (options.databaseUrl !== undefined)
    throw new CountersignError(
      'invalid_input',
      'With a database URL, set COUNTERSIGN_SECRET: replicas must share it.',
    );
  return { ...options, secret, adminToken, otherSecrets };
}
