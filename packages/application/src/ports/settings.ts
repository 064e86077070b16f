import type {
  ClientCredentialsConfig,
  JwtConfig,
  LogLevel,
  McpServerConfig,
  MetricsConfig,
  OpenApiConfig,
  PolicyConfig,
  SsoConfig,
  TenantScope,
  TlsConfig,
  TokenExchangeConfig,
} from '@countersign/contracts';
import type { Channel } from './channel';

import type { Policy } from '@countersign/domain';

export type UserTokenSettings =
  | { readonly mode: 'forward'; readonly audience: string }
  | ({ readonly mode: 'exchange'; readonly audience: string } & TokenExchangeConfig);

export interface ApiSettings extends Omit<OpenApiConfig, 'openapi'> {
  readonly openapi?: readonly string[];
  /** Without a slash at the end. */
  readonly baseUrl: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly query?: Readonly<Record<string, string>>;
  readonly clientCredentials?: ClientCredentialsConfig;
  /** As PEM text. */
  readonly tls?: TlsConfig;
  readonly userToken?: UserTokenSettings;
  readonly idempotencyHeader?: string;
  readonly mode?: 'list' | 'search';
  readonly retries: number;
  readonly timeoutMs: number;
  readonly tenants: TenantScope;
}

export interface McpServerSettings extends Omit<McpServerConfig, 'timeout' | 'auth'> {
  readonly clientCredentials?: ClientCredentialsConfig;
  readonly timeoutMs: number;
}

export interface Limits {
  readonly requestsPerMinute: number;
  readonly requestsPerMinutePerUser: number;
  readonly openChangesPerKey: number;
  readonly stepsPerPlan: number;
  readonly autoApprovalsPerHour: number;
  readonly requestBodyBytes: number;
  readonly messagesPerRequest: number;
  readonly jsonDepth: number;
  readonly downstreamReplyBytes: number;
  readonly toolResultBytes: number;
  readonly cacheBytes: number;
  readonly openapiDocumentBytes: number;
}

/** The config once it has been checked, with defaults filled in and units resolved. */
export abstract class Settings {
  /** Without a slash at the end. */
  abstract readonly publicUrl?: string;
  abstract readonly allowedOrigins: readonly string[];
  abstract readonly trustedProxies: readonly string[];
  abstract readonly oauth?: boolean;
  abstract readonly jwt?: JwtConfig;
  abstract readonly sso?: SsoConfig;
  abstract readonly changeTtlMs: number;
  abstract readonly changeRetentionMs?: number;
  abstract readonly callRetentionMs: number;
  abstract readonly metrics?: MetricsConfig;
  abstract readonly logLevel: LogLevel;
  abstract readonly limits: Limits;
  /** Absent if there are none. */
  abstract readonly channels?: readonly Channel[];
  abstract readonly policies: readonly Policy[];
  /** The same rules in the config's own words, to show to admins. */
  abstract readonly policiesAsWritten?: readonly PolicyConfig[];
  abstract readonly apis: ReadonlyMap<string, ApiSettings>;
  abstract readonly mcpServers: ReadonlyMap<string, McpServerSettings>;
}

/**
 * The settings in force. Read `snapshot` at each use. A class that injects `Settings` instead keeps
 * those of the start, so what it reads needs a restart.
 */
export class CurrentSettings {
  #snapshot: Settings;

  constructor(settings: Settings) {
    this.#snapshot = frozen(settings);
  }

  get snapshot(): Settings {
    return this.#snapshot;
  }

  swap(settings: Settings): void {
    this.#snapshot = frozen(settings);
  }
}

function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  for (const member of value instanceof Map ? value.values() : Object.values(value)) frozen(member);
  return Object.freeze(value);
}

/** What a name in a tool's `apis` stands for. */
export function downstreamOf(
  settings: Settings,
  name: string,
): ApiSettings | McpServerSettings | undefined {
  return settings.apis.get(name) ?? settings.mcpServers.get(name);
}

/** Where its requests go. */
export function addressOf(downstream: ApiSettings | McpServerSettings | undefined): unknown {
  if (!downstream || 'baseUrl' in downstream) return downstream?.baseUrl;
  return downstream.url ?? [downstream.command, downstream.args, downstream.cwd];
}
