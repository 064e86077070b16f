export interface ClientOptions {
  /** A server to start, and to talk to over stdio. */
  command?: string;
  args?: readonly string[];
  cwd?: string;
  /** The child's environment, on top of a few harmless variables such as `PATH` and `HOME`. */
  env?: Readonly<Record<string, string>>;
  /** `false` gives the child `env` and nothing else. */
  inheritEnv?: boolean;

  /** A server to talk to over HTTP. */
  url?: string;
  headers?: Readonly<Record<string, string>>;
  /** In place of the global one, for a proxy, a certificate or a token that expires. */
  fetch?: (url: string | URL, init?: RequestInit) => Promise<Response>;

  /** Given both a command and a URL, it tries stdio and then HTTP, unless this names one. */
  transport?: 'stdio' | 'http';
  /** For each attempt of each request. Default 5000. */
  timeoutMs?: number;
  /** The pause before each retry. Default `[1000, 2000, 4000]`. */
  retryDelaysMs?: readonly number[];
  /** Default 64 MiB. */
  maxReplyBytes?: number;

  /** Called for a fault that failed no request, such as a reply that nothing waits for. */
  onWarning?: (warning: Error) => void;
  /** Called when the server's tools may have changed: it said so, or the connection ended. */
  onToolsChanged?: () => void;
}

export interface RequestOptions {
  timeoutMs?: number;
  signal?: AbortSignal;
  /** `true` retries even a request that may have arrived. `false` never retries. */
  retry?: boolean;
  /** Asks the server to say how far it has got. Each report restarts the time-out. */
  onProgress?: (progress: Progress) => void;
}

/** A server's report on a slow request. */
export interface Progress {
  progress: number;
  total?: number;
  message?: string;
}

export interface CallOptions extends RequestOptions {
  /** With it, Countersign answers a repeated call with the same change, so retrying is safe. */
  idempotencyKey?: string;
  /** W3C Trace Context, sent in `_meta`. */
  traceparent?: string;
}

export const DEFAULT_MAX_REPLY_BYTES = 64 * 2 ** 20;
