import type { ChangeJson } from '@countersign/contracts';
import { type CallToolResult, type Tool } from '@modelcontextprotocol/sdk/types.js';
import {
  ConnectionError,
  HttpError,
  InvalidMessageError,
  McpClientError,
  neverArrived,
  TimeoutError,
} from './errors';
import { isDeepStrictEqual } from 'node:util';
import { mirroredHeaders } from './mirrored-headers';
import type { CallOptions, ClientOptions, RequestOptions } from './options';
import { withRetries } from './retry';
import { Session } from './session';

const READS = /^(ping|completion\/complete|[\w/]+\/(list|get|read))$/;
const OPEN = ['PendingApproval', 'Approved', 'Applying'];
const POLL_MS = 25_000;
const HEADER_MISMATCH = -32020;
const MOST_PAGES = 1000;

/** Talks to any MCP server. It connects on first use, and again whenever it has to. */
export class McpClient {
  readonly #options: ClientOptions;
  #kinds: ('stdio' | 'http')[];
  #session?: Promise<Session>;
  #serverName?: string;
  #tools?: Tool[];
  #isClosed = false;

  constructor(options: ClientOptions) {
    const { command, url, transport } = options;
    this.#kinds = (['stdio', 'http'] as const).filter(
      (kind) => (kind === 'stdio' ? command : url) && (transport ?? kind) === kind,
    );
    if (this.#kinds.length === 0) {
      throw new TypeError(
        `Give ${{ stdio: 'a command', http: 'a url', any: 'a command or a url' }[transport ?? 'any']}.`,
      );
    }
    if (url && !/^https?:$/.test(URL.parse(url)?.protocol ?? ''))
      throw new TypeError('The url must start with http:// or https://.');
    const onToolsChanged = (): void => ((this.#tools = undefined), options.onToolsChanged?.());
    this.#options = { ...options, onToolsChanged };
  }

  /** Sends any request, and answers with its result. */
  request(
    method: string,
    params?: Record<string, unknown>,
    options: RequestOptions = {},
  ): Promise<Record<string, unknown>> {
    return this.#send(method, params, options, () => Promise.resolve(READS.test(method)));
  }

  /** Every tool, from all pages. */
  async listTools(options?: RequestOptions): Promise<Tool[]> {
    const tools: Tool[] = [];
    for (let pages = 0, cursor: unknown; pages === 0 || cursor; pages++) {
      const page = await this.request('tools/list', cursor ? { cursor } : undefined, options);
      if (pages >= MOST_PAGES || !Array.isArray(page.tools)) {
        throw new InvalidMessageError('invalid', 'The list of tools');
      }
      // One tool with an odd schema, or with no name, must not hide the others.
      for (const tool of page.tools as (Tool | null)[])
        if (typeof tool?.name === 'string')
          tools.push({ ...tool, inputSchema: tool.inputSchema ?? { type: 'object' } });
      cursor = page.nextCursor;
    }
    return (this.#tools = tools);
  }

  /** A tool's own failure is a result with `isError`, not an exception. */
  async callTool(
    name: string,
    args: Record<string, unknown> = {},
    options: CallOptions = {},
  ): Promise<CallToolResult> {
    const { idempotencyKey, traceparent } = options;
    const _meta =
      (idempotencyKey ?? traceparent) === undefined
        ? undefined
        : { 'countersign/idempotencyKey': idempotencyKey, traceparent };
    const mirrored = (): Record<string, string> =>
      mirroredHeaders(this.#tools?.find((tool) => tool.name === name)?.inputSchema, args);
    const headers = mirrored();
    const send = (headers: Record<string, string>): Promise<Record<string, unknown>> =>
      this.#send(
        'tools/call',
        { name, arguments: args, _meta },
        { ...options, headers },
        async () => {
          if (idempotencyKey !== undefined && this.#serverName === 'countersign') return true;
          const tools =
            this.#tools ??
            (await this.listTools({ ...options, retry: false, onProgress: undefined }).catch(
              () => [],
            ));
          const hints = tools.find((tool) => tool.name === name)?.annotations;
          return hints?.readOnlyHint === true || hints?.idempotentHint === true;
        },
      );
    const result = await send(headers).catch(async (error: unknown) => {
      // The server refused the call before running it, because our copy of its schema is old.
      if (!(
        error instanceof HttpError &&
        error.status === 400 &&
        error.rpcCode === HEADER_MISMATCH
      ))
        throw error;
      await this.listTools({ ...options, onProgress: undefined }).catch(() => {});
      if (isDeepStrictEqual(mirrored(), headers)) throw error;
      return send(mirrored());
    });
    const content = result.content ?? [];
    if (!Array.isArray(content)) throw new InvalidMessageError('invalid');
    return { ...result, content: content as CallToolResult['content'] };
  }

  /**
   * Follows a Countersign change until it has ended, and on to its successor if a reviewer edits it.
   * `timeoutMs` is for the whole wait; by default it has none.
   */
  async waitForChange(
    id: string,
    { timeoutMs = Infinity, signal }: Pick<RequestOptions, 'timeoutMs' | 'signal'> = {},
  ): Promise<ChangeJson> {
    for (const deadline = Date.now() + timeoutMs; ;) {
      const waitMs = Math.max(0, Math.min(POLL_MS, deadline - Date.now()));
      const options = { signal, retry: true, timeoutMs: waitMs + this.#timeoutMs({}) };
      const { content, structuredContent } = await this.callTool(
        'get_change',
        { id, waitSeconds: waitMs / 1000 },
        options,
      );
      const change = structuredContent?.change as ChangeJson | undefined;
      if (!change)
        throw new McpClientError(
          content[0]?.type === 'text' ? content[0].text : 'The server gave no change.',
        );
      if (change.status === 'Cancelled' && change.supersededBy) id = change.supersededBy;
      else if (!OPEN.includes(change.status)) return change;
      else if (Date.now() >= deadline)
        throw new TimeoutError(`Change ${id} is still ${change.status}: the wait`, timeoutMs);
    }
  }

  /** Ends the connection, and the server's process if this client started it. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#session?.catch(() => undefined))?.close();
  }

  #send(
    method: string,
    params: Record<string, unknown> | undefined,
    options: RequestOptions & { headers?: Record<string, string> },
    isSafe: () => Promise<boolean>,
  ): Promise<Record<string, unknown>> {
    const { retry, signal, onProgress, headers } = options;
    const timeoutMs = this.#timeoutMs(options);
    const delays = retry === false ? [] : (this.#options.retryDelaysMs ?? [1000, 2000, 4000]);
    const attempt = async (): Promise<Record<string, unknown>> => {
      signal?.throwIfAborted();
      const session = await this.#connected(Math.max(timeoutMs, this.#timeoutMs({})));
      return session.request(method, params, timeoutMs, { signal, onProgress, headers });
    };
    return withRetries(
      attempt,
      delays,
      async () => !this.#isClosed && (retry === true || isSafe()),
      signal,
    );
  }

  async #connected(timeoutMs: number): Promise<Session> {
    if (this.#isClosed) throw neverArrived(new McpClientError('The client has been closed.'));
    const opening = (this.#session ??= this.#open(timeoutMs));
    const forget = (): void => void (this.#session === opening && (this.#session = undefined));
    const session = await opening.catch(
      (error: McpClientError) => (forget(), Promise.reject(neverArrived(error))),
    );
    if (!session.isLost) return session;
    forget();
    return this.#connected(timeoutMs);
  }

  async #open(timeoutMs: number): Promise<Session> {
    const [kind = 'http', fallback] = this.#kinds;
    try {
      const session = await Session.open(kind, this.#options, timeoutMs);
      if (session.isLost)
        throw new ConnectionError('The server hung up straight after its handshake.');
      this.#serverName = session.serverName;
      return session;
    } catch (cause) {
      if (!fallback) throw cause;
      this.#options.onWarning?.(
        new McpClientError(`Falling back to HTTP. ${(cause as Error).message}`, { cause }),
      );
      this.#kinds = [fallback];
      return this.#open(timeoutMs);
    }
  }

  #timeoutMs(options: RequestOptions): number {
    return options.timeoutMs ?? this.#options.timeoutMs ?? 5000;
  }
}
