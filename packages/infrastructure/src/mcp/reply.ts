import { stringifyJson } from '@countersign/application';
import { randomUUID } from 'node:crypto';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { errorFrame, type Frame } from './frame';
import type { RequestId } from './message';
import type { RpcError } from './rpc-error';

const USABLE_CORRELATION_ID = /^[ -~]{1,128}$/;

/** How long a refused client may keep sending. Closing the socket at once could lose it our answer. */
const LINGER_MS = 5000;

/** The HTTP response: one line for each frame. The first frame decides the status. */
export class Reply {
  readonly correlationId: string;
  /** As it was sent, unchecked. */
  readonly traceparent: unknown;
  readonly headers: OutgoingHttpHeaders;
  /** Whether the request holds one message, and its sender takes an event stream. */
  mayStream = false;
  private isStream = false;
  private aborter?: AbortController;

  constructor(
    private readonly req: IncomingMessage,
    private readonly res: ServerResponse,
  ) {
    const sent = req.headers['x-correlation-id'];
    const usable = typeof sent === 'string' && USABLE_CORRELATION_ID.test(sent);
    this.correlationId = usable ? sent : randomUUID();
    this.traceparent = req.headers.traceparent;
    this.headers = { 'x-correlation-id': this.correlationId };
  }

  get isOver(): boolean {
    return this.res.writableEnded || this.res.destroyed;
  }

  /** Whether the client went away before it had its answer. */
  get isAbandoned(): boolean {
    return this.res.destroyed && !this.res.writableEnded;
  }

  /** Aborts when the reply is abandoned. */
  get signal(): AbortSignal {
    if (this.aborter) return this.aborter.signal;
    const aborter = (this.aborter = new AbortController());
    const abortIfUnanswered = (): void => {
      if (!this.res.writableEnded) aborter.abort();
    };
    if (this.res.destroyed) abortIfUnanswered();
    else this.res.once('close', abortIfUnanswered);
    return aborter.signal;
  }

  /** Sends a notification ahead of the answer, if it can. The response then becomes an event stream. */
  notify(method: string, params: object): void {
    if (!this.mayStream || this.isOver || this.res.writableNeedDrain) return;
    if (!this.isStream)
      this.res.writeHead(200, {
        ...this.headers,
        'content-type': 'text/event-stream',
        'x-accel-buffering': 'no',
      });
    this.isStream = true;
    this.res.write(`data: ${stringifyJson({ jsonrpc: '2.0', method, params })}\n\n`);
  }

  /** Sends a frame that others may follow, and settles once the client can take more. */
  async send(frame: Frame): Promise<void> {
    if (this.isOver) return;
    if (!this.res.headersSent) this.writeHead(frame);
    this.res.cork();
    const ready = this.res.write(this.writeAllButLast(frame));
    this.res.uncork();
    if (ready) return;
    await new Promise<void>((resolve) => {
      const done = (): void => {
        this.res.off('drain', done).off('close', done);
        resolve();
      };
      this.res.on('drain', done).on('close', done);
    });
  }

  /** Ends the response. If this is its only frame, it goes out with its length in one write. */
  end(frame?: Frame): void {
    if (this.isOver) return;
    if (!frame) return this.endEmpty(202);
    if (this.isStream) return void this.res.end(`data: ${frame.pieces.join('')}\n\n`);
    if (!this.res.headersSent) {
      let length = '\n'.length;
      for (const piece of frame.pieces) length += Buffer.byteLength(piece);
      this.headers['content-length'] = length;
      this.writeHead(frame);
    }
    if (frame.pieces.length > 1) this.res.cork();
    this.res.end(this.writeAllButLast(frame));
  }

  endEmpty(status: 202 | 204): void {
    if (status === 202) this.headers['content-length'] = 0;
    if (!this.res.headersSent) this.res.writeHead(status, this.headers);
    this.res.end();
  }

  /** Ends the response with an error, and throws away whatever is left of the body. */
  refuse(error: RpcError, id: RequestId | null = null): void {
    this.end(errorFrame(id, error));
    const { req } = this;
    req.resume();
    if (req.complete) return;
    const timer = setTimeout(() => req.complete || req.socket.destroy(), LINGER_MS).unref();
    req.once('end', () => clearTimeout(timer));
  }

  private writeHead({ error }: Frame): void {
    this.headers['content-type'] = 'application/json';
    this.res.writeHead(error?.status ?? 200, Object.assign(this.headers, error?.headers));
  }

  /** Returns what is left to write: the last piece, which is always text, and the newline. */
  private writeAllButLast({ pieces }: Frame): string {
    for (let at = 0; at < pieces.length - 1; at++) this.res.write(pieces[at]);
    return `${pieces.at(-1) as string}\n`;
  }
}
