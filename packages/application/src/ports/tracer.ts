export interface Span {
  /** W3C Trace Context that makes later work a child of this span. */
  readonly traceparent: string;
  /** Give only names, ids and outcomes: never an argument, an address or an error's message. */
  end(
    name: string,
    attributes: Record<string, string | number | undefined>,
    errorType?: string,
  ): void;
}

export abstract class Tracer {
  /** Gives nothing while tracing is off. `startedAt` is from `performance.now()`. */
  abstract start(
    kind: 'server' | 'client',
    traceparent: string | undefined,
    startedAt?: number,
  ): Span | undefined;
}
