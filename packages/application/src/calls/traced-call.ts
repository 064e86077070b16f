import type { Call } from '../callers/call';
import type { Span } from '../ports/tracer';

/** A call inside its span. A change stores the span's `traceparent`, which links its approval and its write. */
export class TracedCall implements Call {
  readonly caller: Call['caller'];
  readonly correlationId: string;
  readonly idempotencyKey?: string;
  readonly traceparent: string;

  constructor(
    private readonly call: Call,
    readonly span: Span,
  ) {
    this.caller = call.caller;
    this.correlationId = call.correlationId;
    this.idempotencyKey = call.idempotencyKey;
    this.traceparent = span.traceparent;
  }

  get signal(): AbortSignal {
    return this.call.signal;
  }

  get isAbandoned(): boolean | undefined {
    return this.call.isAbandoned;
  }

  progress(done: number, total: number): void {
    this.call.progress?.(done, total);
  }
}
