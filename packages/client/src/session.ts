import { stringifyJson } from '@countersign/application/json';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js';
import { createRequire } from 'node:module';
import { z } from 'zod';
import {
  ConnectionError,
  type HttpError,
  McpClientError,
  neverArrived,
  RpcError,
  TimeoutError,
} from './errors';
import {
  type ClientOptions,
  DEFAULT_MAX_REPLY_BYTES,
  type Progress,
  type RequestOptions,
} from './options';
import { StdioTransport } from './transports/stdio-transport';
import { checkingFetch } from './transports/checking-fetch';

const CLIENT_INFO = { name: 'countersign-client', version: '1' };
const ANY_RESULT = z.looseObject({});
const UNSUPPORTED_VERSION = -32022;
const METHOD_NOT_FOUND = -32601;

/** Disables the SDK's time-out, which would look like a server's error -32001. `timed` has its own. */
const NEVER = 2 ** 31 - 1;

type Modern = typeof import('@modelcontextprotocol/client');

/** One connection to a server, from its handshake to its end. */
export class Session {
  isLost = false;
  private inFlight = 0;
  /**
   * The text of each request in flight, with the large numbers that the SDK's `JSON.stringify`
   * would round.
   */
  private readonly exactTexts = new Map<unknown, string>();
  private readonly sdk: Client;
  private readonly transport: Transport;

  private constructor(
    kind: 'stdio' | 'http',
    private readonly options: ClientOptions,
    modern?: Modern,
  ) {
    // For what is used here, the two generations of the SDK have the same shape.
    this.sdk = modern
      ? (new modern.Client(CLIENT_INFO, {
          versionNegotiation: { mode: { pin: '2026-07-28' } },
        }) as unknown as Client)
      : new Client(CLIENT_INFO);
    const Http = (modern?.StreamableHTTPClientTransport ??
      StreamableHTTPClientTransport) as typeof StreamableHTTPClientTransport;
    const fetch = checkingFetch({
      maxReplyBytes: options.maxReplyBytes ?? DEFAULT_MAX_REPLY_BYTES,
      fetch: options.fetch,
      textOf: (id) => this.exactTexts.get(id),
      deliver: (message) => this.transport.onmessage?.(message),
      lost: () => this.markLost(),
    });
    this.transport =
      kind === 'stdio'
        ? new StdioTransport(options)
        : new Http(new URL(options.url ?? ''), {
            fetch,
            requestInit: { headers: options.headers },
          });
    if (kind === 'http') this.keepDigits();
    this.sdk.onclose = () => this.markLost();
    this.sdk.onerror = (warning) => void (this.isLost || options.onWarning?.(warning));
    this.sdk.fallbackNotificationHandler = ({ method }) =>
      Promise.resolve(
        method === 'notifications/tools/list_changed' ? options.onToolsChanged?.() : undefined,
      );
  }

  /** Connects with `initialize`, and loads the newer SDK only if the server refuses that. */
  static async open(
    kind: 'stdio' | 'http',
    options: ClientOptions,
    timeoutMs: number,
  ): Promise<Session> {
    try {
      return await new Session(kind, options).connect(timeoutMs);
    } catch (error) {
      const code = error instanceof RpcError ? error.code : (error as HttpError).rpcCode;
      if (code !== UNSUPPORTED_VERSION && code !== METHOD_NOT_FOUND) throw error;
      const modern = createRequire(__filename)('@modelcontextprotocol/client') as Modern;
      return new Session(kind, options, modern)
        .connect(timeoutMs)
        .catch(() => Promise.reject(error as Error));
    }
  }

  get serverName(): string | undefined {
    return this.sdk.getServerVersion()?.name;
  }

  async request(
    method: string,
    params: Record<string, unknown> | undefined,
    timeoutMs: number,
    { signal, onProgress, headers }: RequestOptions & { headers?: Record<string, string> },
  ): Promise<Record<string, unknown>> {
    this.inFlight++;
    try {
      return await timed(method, timeoutMs, signal, (options, restart) => {
        const onprogress = onProgress && ((report: Progress) => (restart(), onProgress(report)));
        // Only the newer SDK sends `headers`, and only its revision wants them.
        const all = { ...options, onprogress, headers };
        return this.sdk.request({ method, params }, ANY_RESULT, all);
      });
    } finally {
      if (--this.inFlight === 0 && this.isLost) void this.close();
    }
  }

  async close(): Promise<void> {
    const wasLost = this.isLost;
    this.isLost = true;
    if (!wasLost && this.transport instanceof StreamableHTTPClientTransport) {
      const { transport } = this;
      await timed('Ending the session', 1000, undefined, () => transport.terminateSession()).catch(
        () => {},
      );
    }
    await this.transport.close();
  }

  private keepDigits(): void {
    const send = this.transport.send.bind(this.transport);
    this.transport.send = (message, options) => {
      if (!('method' in message && 'id' in message)) return send(message, options);
      this.exactTexts.set(message.id, stringifyJson(message));
      return send(message, options).finally(() => this.exactTexts.delete(message.id));
    };
  }

  private async connect(timeoutMs: number): Promise<this> {
    try {
      await timed('Connecting', timeoutMs, undefined, () =>
        this.sdk.connect(this.transport, { timeout: NEVER }),
      );
      return this;
    } catch (error) {
      this.isLost = true;
      await this.close();
      throw error;
    }
  }

  /** Marks the session as lost, but closes it only once the requests in flight have ended. */
  private markLost(): void {
    if (this.isLost) return;
    this.isLost = true;
    if (this.serverName === undefined) return;
    this.options.onToolsChanged?.();
    if (this.inFlight === 0) void this.close();
  }
}

async function timed<Value>(
  what: string,
  timeoutMs: number,
  callerSignal: AbortSignal | undefined,
  work: (options: { signal: AbortSignal; timeout: number }, restart: () => void) => Promise<Value>,
): Promise<Value> {
  callerSignal?.throwIfAborted();
  const abort = new AbortController();
  const stopped = new Promise<never>((_, reject) =>
    abort.signal.addEventListener('abort', () => reject(abort.signal.reason as Error)),
  );
  const leave = (): void => abort.abort(callerSignal?.reason);
  const timer = setTimeout(
    () => abort.abort(new TimeoutError(what, timeoutMs)),
    Math.min(timeoutMs, NEVER),
  );
  callerSignal?.addEventListener('abort', leave);
  try {
    return await Promise.race([
      stopped,
      work({ signal: abort.signal, timeout: NEVER }, () => void timer.refresh()),
    ]);
  } catch (error) {
    throw abort.signal.aborted ? abort.signal.reason : asClientError(error as Error);
  } finally {
    clearTimeout(timer);
    callerSignal?.removeEventListener('abort', leave);
  }
}

function asClientError(error: Error & { code?: unknown; data?: unknown }): McpClientError {
  const { code, data, message } = error;
  if (error instanceof McpClientError) return error;
  if (data instanceof McpClientError) return data;
  if (/^(MCP error -32000: )?(Connection closed|Not connected)$/.test(message))
    return new ConnectionError('The connection was closed.');
  if (
    typeof code === 'number' &&
    /^(McpError|\w*ProtocolError|\w+NotFoundError)$/.test(error.name)
  ) {
    return new RpcError(code, message.replace(/^(MCP error -?\d+: )+/, ''), data);
  }
  // The SDK's HTTP transport writes its body with `JSON.stringify`.
  if (/serialize a BigInt/.test(message)) {
    return neverArrived(
      new McpClientError("A bigint can't be sent over HTTP. Send it as a string."),
    );
  }
  return new McpClientError(message, { cause: error });
}
