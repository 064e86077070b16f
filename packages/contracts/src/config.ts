import type { McpServerConfig } from './mcp-servers';
import type { ChannelConfig } from './notifications';
import type { OpenApiConfig } from './openapi';
import type { Role } from './people';
import type { PolicyConfig } from './policies';

/** A length of time with its unit, such as `500ms`, `5s`, `24h` or `30d`. */
export type Duration = string;

/** A number of bytes, or a size with its unit, such as `200kB` or `4MiB`. */
export type Size = number | string;

/** Tenant ids, or `all`. The default tenant's id is `default`, and it is always included. */
export type TenantScope = 'all' | readonly string[];

/** The OIDC issuer whose access tokens `/mcp` accepts. */
export interface JwtConfig {
  /** Exactly as it stands in `iss`. */
  issuer: string;
  audience: string;
  /** What clients must put before the scopes when they ask for them, such as Microsoft Entra's `api://ID/`. */
  scopePrefix?: string;
  /** By default it is found through the issuer's discovery document. */
  jwksUri?: string;
  /** The claim that holds the tenant's id. Without it, every user is in the default tenant. */
  tenantClaim?: string;
  /** The claim that holds the user id of the person's account, such as `oid`. `barRequester` uses it. */
  userIdClaim?: string;
}

/** Who may read `/metrics`, besides the holder of the admin token. */
export interface MetricsConfig {
  /** A bearer token that opens `/metrics` and nothing else. */
  token?: string;
  /** Anyone may. Default false. */
  public?: boolean;
}

/** The OpenID provider through which people sign in to the inbox. */
export interface SsoConfig {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  /** What the sign-in button calls it. */
  label?: string;
  /** Default `openid email profile`. */
  scope?: string;
  /** Default `roles`. */
  rolesClaim?: string;
  /** The claim's values that give each role. By default, the role's own name. */
  roles?: Partial<Record<Role, string[]>>;
  /** For someone whom the claim gives no role. By default they are turned away. */
  defaultRole?: Role;
  /** With it, a person's groups are the claim's, at each sign-in. Without, an admin sets them. */
  groupsClaim?: string;
  /** The claim that holds the user id under which agents act for the person, if that isn't `sub`. */
  userIdClaim?: string;
  tenantClaim?: string;
}

/** The gateway as a client of the issuer, for RFC 8693. */
export interface TokenExchangeConfig {
  clientId: string;
  clientSecret: string;
  /** By default it is found through the issuer's discovery document. */
  tokenUrl?: string;
  scope?: string;
}

/** The gateway as an OAuth client that signs in as itself (RFC 6749, section 4.4). */
export interface ClientCredentialsConfig {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  scope?: string;
  audience?: string;
}

/** Each of `ca`, `cert` and `key` is PEM text, or the absolute path of a file that holds it. */
export interface TlsConfig {
  /** The authorities to trust, in place of the public ones. */
  ca?: string;
  /** The gateway's client certificate. */
  cert?: string;
  key?: string;
  passphrase?: string;
}

export interface ApiAuthConfig {
  /** The gateway's own credential. */
  headers?: Record<string, string>;
  /** The same, for an API that takes it only as a parameter of the query. */
  query?: Record<string, string>;
  /** Fetches the gateway's own token, and renews it. */
  clientCredentials?: ClientCredentialsConfig;
  /** How a signed-in user is passed on, in `Authorization`. */
  userToken?: 'forward' | 'exchange';
  /** What the API is called in a token's `aud`. */
  audience?: string;
  exchange?: TokenExchangeConfig;
}

export interface ApiConfig extends OpenApiConfig {
  baseUrl: string;
  auth?: ApiAuthConfig;
  tls?: TlsConfig;
  /** With `search`, agents find its tools through `search_tools`, not in their list. */
  mode?: 'list' | 'search';
  /** How often a read is tried again. Default 2. */
  retries?: number;
  /** The header that carries a change's id. Set it only if the API honours it. */
  idempotencyHeader?: string;
  /** Default 10s. */
  timeout?: Duration;
  tenants?: TenantScope;
}

export interface LimitsConfig {
  /** Default 1200. */
  requestsPerMinute?: number;
  /** Over all of one user's keys and tokens. Default: five times `requestsPerMinute`. */
  requestsPerMinutePerUser?: number;
  /** Default 1000. */
  openChangesPerKey?: number;
  stepsPerPlan?: number;
  /** For each tenant, in any 60 minutes. Past it, people decide. Default 100. */
  autoApprovalsPerHour?: number;
  /** Default 4MiB. */
  requestBody?: Size;
  /** Default 100. */
  messagesPerRequest?: number;
  /** Default 64. */
  jsonDepth?: number;
  /** Default 16MiB. */
  downstreamReply?: Size;
  /** A result as it is sent, which holds JSON twice: as text and as structured content. Default 400kB. */
  toolResult?: Size;
  /** Default 32MiB. */
  cache?: Size;
  /** With the files that it refers to. Default 64MiB. */
  openapiDocument?: Size;
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** What `countersign.yaml` holds. */
export interface CountersignConfig {
  /** Where people and agents reach the gateway. By default, the address that it listens on. */
  publicUrl?: string;
  allowedOrigins?: string[];
  /** Addresses or ranges of the reverse proxies whose `X-Forwarded-For` is believed. */
  trustedProxies?: string[];
  /** Makes the gateway its own authorisation server, so that people can connect MCP clients by signing in. */
  oauth?: boolean;
  jwt?: JwtConfig;
  sso?: SsoConfig;
  changes?: { ttl?: Duration; retention?: Duration };
  /** How long the call log keeps a call. Default 30d. */
  calls?: { retention?: Duration };
  metrics?: MetricsConfig;
  /** Default `info`. With `debug`, each tool call is a line of the log. */
  logLevel?: LogLevel;
  limits?: LimitsConfig;
  /** The first rule that matches a change decides who must approve it. */
  policies?: PolicyConfig[];
  modules?: string[];
  apis?: Record<string, ApiConfig>;
  mcpServers?: Record<string, McpServerConfig>;
  /** Channels, by name. */
  notifications?: Record<string, ChannelConfig>;
}
