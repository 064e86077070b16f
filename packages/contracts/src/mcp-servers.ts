import type { ApiAuthConfig, Duration, TenantScope, TlsConfig } from './config';

/** What any write tool's preview can be told. */
export interface PreviewConfig {
  description?: string;
  entityType?: string;
  guardFields?: string[];
  volatileFields?: string[];
  secretFields?: string[];
  /** Fields that reviewers may see, although they are named as secrets are. */
  plainFields?: string[];
}

export interface McpToolConfig extends PreviewConfig {
  /** The server's tool that shows the record which this one writes. */
  read?: string;
  /** For each argument of `read`, the argument of this tool that gives it. Default: its required ones, by the same names. */
  readArguments?: Record<string, string>;
  /** For each argument, the field that it sets, if that has another name. */
  fields?: Record<string, string>;
  /** Default UPDATE with `read`, and ACTION without. */
  operation?: 'UPDATE' | 'UPSERT' | 'DELETE' | 'CREATE' | 'ACTION';
  /** A glob on the error with which `read` says that there is no such record. */
  missing?: string;
}

export interface McpServerConfig {
  command?: string;
  args?: string[];
  /** The child's whole environment. */
  env?: Record<string, string>;
  /** Default: the config's folder. */
  cwd?: string;
  url?: string;
  headers?: Record<string, string>;
  auth?: Pick<ApiAuthConfig, 'clientCredentials'>;
  tls?: TlsConfig;
  /** Globs on the server's own names for its tools. */
  include?: string[];
  exclude?: string[];
  /** With `search`, agents find its tools through `search_tools`, not in their list. */
  mode?: 'list' | 'search';
  readOnly?: string[];
  /** Believe the server's `readOnlyHint`. */
  trustAnnotations?: boolean;
  tools?: Record<string, McpToolConfig>;
  /** Default 30s. */
  timeout?: Duration;
  tenants?: TenantScope;
}
