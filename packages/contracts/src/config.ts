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
  /** It must be in a token's `aud`. MCP clients ask for `publicUrl` + `/mcp`. */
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
  /** The provider's address, exactly as it stands in `iss`. */
  issuer: string;
  /** The gateway's client at the provider. */
  clientId: string;
  /** Without one, the client is public. */
  clientSecret?: string;
  /** What the sign-in button calls it. */
  label?: string;
  /** The scopes to ask for. Default `openid email profile`. */
  scope?: string;
  /** The claim that gives a person's role. Default `roles`. */
  rolesClaim?: string;
  /** The claim's values that give each role. By default, the role's own name. */
  roles?: Partial<Record<Role, string[]>>;
  /** For someone whom the claim gives no role. By default they are turned away. */
  defaultRole?: Role;
  /** With it, a person's groups are the claim's, at each sign-in. Without, an admin sets them. */
  groupsClaim?: string;
  /** The claim that holds the user id under which agents act for the person, if that isn't `sub`. */
  userIdClaim?: string;
  /** The claim that holds the id of the person's tenant. */
  tenantClaim?: string;
}

/** The gateway as a client of the issuer, for RFC 8693. */
export interface TokenExchangeConfig {
  /** The gateway's client at the issuer. */
  clientId: string;
  /** That client's secret. */
  clientSecret: string;
  /** By default it is found through the issuer's discovery document. */
  tokenUrl?: string;
  /** The scopes to ask for. */
  scope?: string;
}

/** The gateway as an OAuth client that signs in as itself (RFC 6749, section 4.4). */
export interface ClientCredentialsConfig {
  /** The issuer's token endpoint. */
  tokenUrl: string;
  /** The gateway's client at the issuer. */
  clientId: string;
  /** That client's secret. */
  clientSecret: string;
  /** The scopes to ask for. */
  scope?: string;
  /** Sent as `audience`, which some issuers require. */
  audience?: string;
}

/** Each of `ca`, `cert` and `key` is PEM text, or the absolute path of a file that holds it. */
export interface TlsConfig {
  /** The authorities to trust, in place of the public ones. */
  ca?: string;
  /** The gateway's client certificate. */
  cert?: string;
  /** The private key of `cert`. */
  key?: string;
  /** Opens an encrypted key. */
  passphrase?: string;
}

export interface ApiAuthConfig {
  /** The gateway's own credential. Each value is one line of ASCII text, so put a number in quotes. */
  headers?: Record<string, string>;
  /** The same, as parameters of every request's query. Servers log their URLs, so prefer a header. */
  query?: Record<string, string>;
  /** Fetches the gateway's own token, and renews it. */
  clientCredentials?: ClientCredentialsConfig;
  /** How a signed-in user is passed on, in `Authorization`. */
  userToken?: 'forward' | 'exchange';
  /** What the API is called in a token's `aud`. */
  audience?: string;
  /** How the gateway exchanges a user's token for one that this API takes. */
  exchange?: TokenExchangeConfig;
}

export interface ApiConfig extends OpenApiConfig {
  /** The URL that tools' paths are added to. */
  baseUrl: string;
  /** How the gateway signs in to the API. */
  auth?: ApiAuthConfig;
  /** A private certificate authority, and a client certificate. */
  tls?: TlsConfig;
  /** With `search`, agents find its tools through `search_tools`, not in their list. */
  mode?: 'list' | 'search';
  /** How often a failed read is tried again. Default 2, at most 10. */
  retries?: number;
  /**
   * The header that carries a change's id. Set it only if the API honours it, since a write with an
   * unknown outcome is then sent again.
   */
  idempotencyHeader?: string;
  /** For one request. Default 10s, at most 1h. */
  timeout?: Duration;
  /** The ids of the tenants that may use the API besides the default one, or `all`. */
  tenants?: TenantScope;
}

export interface LimitsConfig {
  /** MCP messages from one key, or from all of one user's JWTs. Default 1200. */
  requestsPerMinute?: number;
  /**
   * MCP messages from all of one user's keys and tokens together. Default: five times
   * `requestsPerMinute`.
   */
  requestsPerMinutePerUser?: number;
  /** Open changes that one key has proposed. Each step of a plan counts as one. Default 1000. */
  openChangesPerKey?: number;
  /** Steps in one plan. Default 500, at most 5000. */
  stepsPerPlan?: number;
  /**
   * Changes that rules approve in each tenant, in any 60 minutes. Past it, or with 0, people
   * decide. Default 100.
   */
  autoApprovalsPerHour?: number;
  /** The body of a request to the gateway. Default 4MiB. */
  requestBody?: Size;
  /** MCP messages in one body, those in batches included. Default 100. */
  messagesPerRequest?: number;
  /** Nesting of a message, its envelope included. Default 64, at most 1000. */
  jsonDepth?: number;
  /** A reply from an API. Default 16MiB. */
  downstreamReply?: Size;
  /** A result as it is sent, which holds JSON twice: as text and as structured content. Default 400kB. */
  toolResult?: Size;
  /** Results that tools have cached, in each replica. Default 32MiB. */
  cache?: Size;
  /** An OpenAPI document, with the files that it refers to. Default 64MiB. */
  openapiDocument?: Size;
}

export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** What `countersign.yaml` holds. */
export interface CountersignConfig {
  /**
   * Where people and agents reach the gateway. Links use it, and its host and origin are allowed.
   * Default: the address that it listens on.
   */
  publicUrl?: string;
  /** Web origins that may call `/mcp`. No wildcards. */
  allowedOrigins?: string[];
  /**
   * Reverse proxies whose `X-Forwarded-For` is believed: addresses, CIDR ranges, `loopback`,
   * `linklocal` or `uniquelocal`.
   */
  trustedProxies?: string[];
  /** Makes the gateway its own authorisation server, so that people can connect MCP clients by signing in. */
  oauth?: boolean;
  /** Your identity provider, whose access tokens `/mcp` then accepts. */
  jwt?: JwtConfig;
  /** Single sign-on for the inbox. */
  sso?: SsoConfig;
  /** How long changes wait, and how long they are kept. */
  changes?: {
    /** How long a change waits for a decision. Default 24h, at most 365d. */
    ttl?: Duration;
    /** How long a change that has ended is kept. Default: for ever. At least 1h. */
    retention?: Duration;
  };
  /** The log of tool calls. */
  calls?: {
    /** How long the call log keeps a call. Default 30d, at most 3650d. */
    retention?: Duration;
  };
  /** Who may read `/metrics`, besides the holder of the admin token. */
  metrics?: MetricsConfig;
  /** Default `info`. With `debug`, each tool call is a line of the log. */
  logLevel?: LogLevel;
  /** Limits on rates, counts and sizes. */
  limits?: LimitsConfig;
  /** The first rule that matches a change decides who must approve it. */
  policies?: PolicyConfig[];
  /** Tool modules: package names, or paths from the config's folder. */
  modules?: string[];
  /** The APIs that tools call, by name. A name has up to 64 letters, digits, `_` and `-`. */
  apis?: Record<string, ApiConfig>;
  /** Other MCP servers whose tools the gateway offers, by name. */
  mcpServers?: Record<string, McpServerConfig>;
  /** The channels that are told of changes, by name. */
  notifications?: Record<string, ChannelConfig>;
}
