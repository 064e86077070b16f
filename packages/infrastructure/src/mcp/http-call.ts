import type { AgentCaller, Call } from '@countersign/application';
import type { JsonObject } from '@countersign/domain';
import type { Reply } from './reply';
import { invalidParams } from './rpc-error';

const IDEMPOTENCY_KEY = 'countersign/idempotencyKey';

const PROGRESS_EVERY_MS = 250;

/** W3C Trace Context, version 00. Neither id may be all zeros. */
const TRACEPARENT = /^00-(?!0{32})[\da-f]{32}-(?!0{16})[\da-f]{16}-[\da-f]{2}$/;

/** One message's view of the HTTP request that carried it. */
export class HttpCall implements Call {
  readonly correlationId: string;
  readonly idempotencyKey?: string;
  readonly traceparent?: string;
  readonly #reply: Reply;
  readonly #progressToken: unknown;
  #reportedAt?: number;

  constructor(
    readonly caller: AgentCaller,
    reply: Reply,
    meta: JsonObject,
  ) {
    const key = meta[IDEMPOTENCY_KEY] ?? undefined;
    if (key !== undefined && (typeof key !== 'string' || !/^[ -~]{1,255}$/.test(key))) {
      throw invalidParams(`_meta["${IDEMPOTENCY_KEY}"] must be 1 to 255 ASCII characters`);
    }
    this.correlationId = reply.correlationId;
    this.idempotencyKey = key;
    const traceparent = meta.traceparent ?? reply.traceparent;
    if (typeof traceparent === 'string' && TRACEPARENT.test(traceparent))
      this.traceparent = traceparent;
    this.#reply = reply;
    this.#progressToken = meta.progressToken;
  }

  /** The first report comes after a pause too, so that a quick call is answered with plain JSON. */
  progress(progress: number, total: number): void {
    const progressToken = this.#progressToken;
    if (typeof progressToken !== 'string' && typeof progressToken !== 'number') return;
    const now = performance.now();
    if (now - (this.#reportedAt ??= now) < PROGRESS_EVERY_MS) return;
    this.#reportedAt = now;
    this.#reply.notify('notifications/progress', { progressToken, progress, total });
  }

  get signal(): AbortSignal {
    return this.#reply.signal;
  }

  get isAbandoned(): boolean {
    return this.#reply.isAbandoned;
  }
}
