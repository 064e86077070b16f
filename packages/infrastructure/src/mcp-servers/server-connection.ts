import {
  ApiError,
  type Log,
  type McpServerSettings,
  type Meters,
  parseJson,
  secretsGivenTo,
} from '@countersign/application';
import { HttpError, McpClient, McpClientError, RpcError, TimeoutError } from '@countersign/client';
import {
  Credentials,
  type Json,
  type JsonObject,
  isJsonObject,
  kindOfStatus,
  listIn,
  SECOND,
  type WriteReport,
  type WriteRequest,
} from '@countersign/domain';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { resolve } from 'node:path';
import type { Fetch } from '../network/routes';
import { SignInFailure, signedInFetch } from '../auth/signed-in-fetch';

/** A first start may have to download the server. */
const HANDSHAKE_MS = 30 * SECOND;

/**
 * The JSON-RPC errors that mean a server didn't act: it couldn't parse the request or its
 * arguments.
 */
const REFUSALS = [-32700, -32600, -32601, -32602];

const NO_SUCH_RESOURCE = -32002;
const MOST_PAGES = 100;

interface Reader {
  readonly signal: AbortSignal;
  readonly correlationId: string;
  readonly traceparent?: string;
}

export function textOf({ content }: CallToolResult): string {
  return content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');
}

/** One MCP server behind the gateway. It gets the config's credential, and never an agent's. */
export class ServerConnection {
  private readonly client: McpClient;
  /** The credentials that the config gives the server, for masking them in its answers. */
  credentials: Credentials;
  /** The latest tokens, since an answer may come after its token was renewed. */
  private tokens: string[] = [];
  onToolsChanged?: () => void;

  constructor(
    readonly name: string,
    readonly settings: McpServerSettings,
    { configDir, maxReplyBytes }: { configDir: string; maxReplyBytes: number },
    private readonly meters: Pick<Meters, 'apiCall'>,
    private readonly log: Pick<Log, 'warn'>,
  ) {
    const { command, args, env, cwd, url, headers, timeoutMs } = settings;
    this.credentials = new Credentials(secretsGivenTo(settings));
    this.client = new McpClient({
      ...{ command, args, env, cwd: resolve(configDir, cwd ?? '.'), inheritEnv: false },
      ...{ url, headers, maxReplyBytes, timeoutMs: Math.max(timeoutMs, HANDSHAKE_MS) },
      fetch: url === undefined ? undefined : this.fetchTo(url),
      retryDelaysMs: [100],
      onToolsChanged: () => this.onToolsChanged?.(),
    });
  }

  listTools(): Promise<Tool[]> {
    return this.renewing(() => this.client.listTools({ timeoutMs: this.settings.timeoutMs }));
  }

  /** For a tool that is known to be a read. Fails with an ApiError. */
  read(tool: string, args: JsonObject, reader: Reader): Promise<CallToolResult> {
    const { signal, traceparent } = reader;
    return this.reading(() => this.call(tool, args, { signal, traceparent }), reader);
  }

  /** Reads a resource or a prompt, with the credentials masked. Fails with an ApiError. */
  async fetch(method: string, params: JsonObject, reader: Reader): Promise<JsonObject> {
    const options = { signal: reader.signal, timeoutMs: this.settings.timeoutMs };
    const result = await this.reading(() => this.client.request(method, params, options), reader);
    return this.credentials.mask(result as JsonObject);
  }

  /** The `member` of every page of a list. It fails if the server has no such list. */
  async list(method: string, member: string): Promise<JsonObject[]> {
    const options = { timeoutMs: this.settings.timeoutMs };
    const pages: (readonly Json[])[] = [];
    for (let cursor: unknown; pages.length === 0 || (cursor && pages.length < MOST_PAGES);) {
      const page = await this.client.request(method, cursor ? { cursor } : undefined, options);
      pages.push(listIn(page[member] as Json));
      cursor = page.nextCursor;
    }
    return this.credentials.mask(pages.flat().filter(isJsonObject));
  }

  private async reading<Result>(
    ask: () => Promise<Result>,
    { signal, correlationId }: Reader,
  ): Promise<Result> {
    try {
      return await this.renewing(ask);
    } catch (err) {
      if (err instanceof RpcError && err.code === NO_SUCH_RESOURCE)
        throw new ApiError(this.name, 'not_found', `The ${this.name} server has no such resource.`);
      if (signal.aborted) throw new ApiError(this.name, 'cancelled', 'The call was cancelled.');
      this.log.warn({ err, server: this.name, correlationId }, 'A call to an MCP server failed');
      const what = `T${this.reasonOf(err).slice(1)}`;
      if (isRefusal(err))
        throw new ApiError(this.name, 'rejected', `${what}: ${this.credentials.scrub(err.detail)}`);
      throw new ApiError(
        this.name,
        err instanceof TimeoutError ? 'timeout' : 'unavailable',
        `${what}. Try again later.`,
      );
    }
  }

  /** Sends once, whatever the server says of the tool being idempotent. */
  async write(
    { path: tool, body = '{}' }: WriteRequest,
    correlationId: string,
    traceparent?: string,
  ): Promise<WriteReport> {
    try {
      const answer = await this.call(tool, parseJson(body) as JsonObject, {
        retry: false,
        traceparent,
      });
      const result = (answer.structuredContent as Json | undefined) ?? textOf(answer);
      const reason = `the ${this.name} server answered${answer.isError ? ' with an error' : ''}`;
      return { kind: answer.isError ? 'refused' : 'done', reason, result };
    } catch (err) {
      this.log.warn({ err, server: this.name, correlationId }, 'A write to an MCP server failed');
      const reason = this.reasonOf(err);
      const { mayHaveArrived, retryAfterMs, status } = err as HttpError;
      if (mayHaveArrived === false) return { kind: 'not_carried_out', reason, retryAfterMs };
      if (isRefusal(err)) return { kind: 'refused', reason, result: err.detail };
      return {
        kind: err instanceof HttpError ? kindOfStatus(status, false) : 'unknown',
        reason,
        httpStatus: status,
      };
    }
  }

  close(): Promise<void> {
    return this.client.close();
  }

  private fetchTo(url: string): Fetch {
    const fetch = signedInFetch(url, this.settings, (token) => {
      if (this.tokens.includes(token)) return;
      this.tokens = [token, ...this.tokens.slice(0, 3)];
      this.credentials = new Credentials([...secretsGivenTo(this.settings), ...this.tokens]);
    });
    return (...request) =>
      fetch(...request).catch((error: unknown) => {
        if (!(error instanceof SignInFailure)) throw error;
        throw Object.assign(new McpClientError(`${error.message}.`), { mayHaveArrived: false });
      });
  }

  /** For reads only. After a 401 it tries once more, which fetches a new token. */
  private renewing<Result>(read: () => Promise<Result>): Promise<Result> {
    return read().catch((error: unknown) => {
      const isRefused = error instanceof HttpError && error.status === 401;
      if (isRefused && this.settings.clientCredentials) return read();
      throw error;
    });
  }

  private async call(
    tool: string,
    args: JsonObject,
    options: { signal?: AbortSignal; retry?: false; traceparent?: string },
  ): Promise<CallToolResult> {
    const startedAt = performance.now();
    let outcome = 'failed';
    try {
      const result = await this.client.callTool(tool, args, {
        ...options,
        timeoutMs: this.settings.timeoutMs,
      });
      outcome = result.isError ? '4xx' : '2xx';
      return result;
    } finally {
      this.meters.apiCall(this.name, outcome, (performance.now() - startedAt) / SECOND);
    }
  }

  /** The reason is shown to agents, so it holds no address and nothing from the child's stderr. */
  private reasonOf(error: unknown): string {
    const server = `the ${this.name} server`;
    if (error instanceof TimeoutError) return `${server} didn't answer in time`;
    if (error instanceof HttpError) return `${server} answered ${error.status}`;
    if (error instanceof RpcError) return `${server} answered with the error ${error.code}`;
    return (error as McpClientError).mayHaveArrived
      ? `${server} gave no usable answer`
      : `${server} couldn't be reached`;
  }
}

function isRefusal(error: unknown): error is RpcError {
  return error instanceof RpcError && REFUSALS.includes(error.code);
}
