import type { ApiSettings, Origin } from '@countersign/application';
import { addAbortListener } from 'node:events';
import type { Dispatcher } from 'undici';
import { poolFor } from '../network/routes';
import { decompressed } from './content-encoding';
import { decodeReply, type ReplyText } from './reply-text';

export interface Outgoing {
  readonly method: string;
  /** From the origin's root. */
  readonly path: string;
  readonly headers: Record<string, string>;
  readonly body?: string | Buffer;
}

export interface Answer extends ReplyText {
  readonly kind: 'answer';
  readonly status: number;
  readonly headers: Record<string, string | string[] | undefined>;
}

export interface NoAnswer {
  readonly kind: 'no_answer';
  /** Only `unreachable` proves that nothing was sent. */
  readonly failure: 'unreachable' | 'timeout' | 'dropped' | 'too_large' | 'garbled' | 'cancelled';
  readonly cause: unknown;
  /** Set if the failure came while reading the body. */
  readonly status?: number;
}

/** The caller of a read, which may abandon it. */
export type Waiter = Pick<Origin, 'signal' | 'isAbandoned'>;

/**
 * A read ignores its caller's abort signal for this long. Most reads finish sooner, and creating a
 * signal for each would take a tenth of the gateway's time. Aborting also closes the connection.
 */
const ABORT_GRACE_MS = 50;

/** Collects one reply. undici's `request` would create a stream for it, which is much slower. */
class Collector implements Dispatcher.DispatchHandler {
  private controller?: Dispatcher.DispatchController;
  private stopped?: NoAnswer['failure'];
  private status?: number;
  private headers: Answer['headers'] = {};
  private readonly chunks: Buffer[] = [];

  constructor(
    private readonly done: (result: Answer | NoAnswer) => void,
    private readonly maxBytes: number,
  ) {}

  /**
   * While still connecting it only records the reason, so that a failure to connect is reported as
   * such.
   */
  stop(why: NoAnswer['failure']): void {
    this.stopped ??= why;
    this.controller?.abort(new Error(`The request was stopped: ${why}.`));
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.controller = controller;
    if (this.stopped) this.stop(this.stopped);
  }

  onResponseStart(_: unknown, status: number, headers: Answer['headers']): void {
    if (status < 200) return;
    this.status = status;
    this.headers = headers;
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.chunks.push(chunk);
  }

  onResponseEnd(): void {
    const { chunks, headers } = this;
    let bytes = chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
    try {
      bytes = decompressed(bytes, headers['content-encoding'], this.maxBytes);
    } catch (cause) {
      const isTooLarge = (cause as { code?: string }).code === 'ERR_BUFFER_TOO_LARGE';
      const failure = isTooLarge ? 'too_large' : 'garbled';
      return this.done({ kind: 'no_answer', failure, cause, status: this.status });
    }
    const text = decodeReply(bytes, headers['content-type']);
    this.done({ kind: 'answer', status: this.status as number, headers, ...text });
  }

  onResponseError(_: unknown, cause: Error & { code?: string }): void {
    const broken = cause.code === 'UND_ERR_RES_EXCEEDED_MAX_SIZE' ? 'too_large' : 'dropped';
    // undici starts a request only once it has a connection, through a proxy or not.
    const isUnsent = !this.controller && cause.code !== 'UND_ERR_INVALID_ARG';
    const failure = isUnsent ? 'unreachable' : (this.stopped ?? broken);
    this.done({ kind: 'no_answer', failure, cause, status: this.status });
  }
}

/** Keep-alive connections to one API. It sends each request once, and follows no redirect. */
export class ApiConnection {
  readonly origin: string;
  readonly basePath: string;
  private readonly pool: Dispatcher;

  constructor(
    readonly settings: ApiSettings,
    private readonly maxReplyBytes: number,
  ) {
    const url = new URL(settings.baseUrl);
    this.origin = url.origin;
    this.basePath = url.pathname.replace(/\/$/, '');
    // Connecting times out first, so that "never connected" can be told from "no answer".
    this.pool = poolFor(url, settings.tls, settings.timeoutMs / 2, {
      maxResponseSize: maxReplyBytes,
      headersTimeout: 0,
      bodyTimeout: 0,
    });
  }

  /** Only a read can be abandoned, by its `waiter`. */
  exchange({ method, path, headers, body }: Outgoing, waiter?: Waiter): Promise<Answer | NoAnswer> {
    return new Promise((resolve) => {
      if (waiter?.isAbandoned ?? waiter?.signal.aborted)
        return resolve({ kind: 'no_answer', failure: 'cancelled', cause: waiter?.signal.reason });
      const { timeoutMs } = this.settings;
      let watching: Disposable | undefined;
      const collector = new Collector((result) => {
        clearTimeout(timer);
        watching?.[Symbol.dispose]();
        resolve(result);
      }, this.maxReplyBytes);
      const giveUp = (): void => collector.stop('timeout');
      const watch = ({ signal }: Waiter): void => {
        timer = setTimeout(giveUp, timeoutMs - ABORT_GRACE_MS);
        watching = addAbortListener(signal, () => collector.stop('cancelled'));
      };
      let timer =
        waiter && timeoutMs > ABORT_GRACE_MS
          ? setTimeout(watch, ABORT_GRACE_MS, waiter)
          : setTimeout(giveUp, timeoutMs);
      this.pool.dispatch(
        { origin: this.origin, method, path, headers, body, idempotent: false },
        collector,
      );
    });
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
