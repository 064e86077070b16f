import type { ApiAuthConfig, Duration, TenantScope, TlsConfig } from './config';

/** What any write tool's preview can be told. */
export interface PreviewConfig {
  /** What agents are told about the tool, in place of its own description. */
  description?: string;
  /** What reviewers see the record called. */
  entityType?: string;
  /** Fields that must be as they were previewed, or the change turns Stale. */
  guardFields?: string[];
  /** Fields that move by themselves, and so never count as a difference. */
  volatileFields?: string[];
  /** Further fields to mask. */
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
  /** A program that serves MCP on stdio. Give this or `url`. */
  command?: string;
  /** Its arguments. */
  args?: string[];
  /** The child's whole environment. */
  env?: Record<string, string>;
  /** Default: the config's folder. */
  cwd?: string;
  /** The address of a server on HTTP. */
  url?: string;
  /** The gateway's credential for that server. */
  headers?: Record<string, string>;
  /** A token that the gateway fetches for that server. */
  auth?: Pick<ApiAuthConfig, 'clientCredentials'>;
  /** A private certificate authority, and a client certificate. */
  tls?: TlsConfig;
  /** Globs on the server's own names for its tools. */
  include?: string[];
  /** Globs for the tools to leave out. */
  exclude?: string[];
  /** With `search`, agents find its tools through `search_tools`, not in their list. */
  mode?: 'list' | 'search';
  /** Globs for the tools that are answered at once. All others need approval. */
  readOnly?: string[];
  /** Believe the server's `readOnlyHint`. */
  trustAnnotations?: boolean;
  /** Settings for single tools, by the server's own names for them. */
  tools?: Record<string, McpToolConfig>;
  /** Default 30s. */
  timeout?: Duration;
  /** The ids of the tenants that may use the server besides the default one, or `all`. */
  tenants?: TenantScope;
}
