import { type Log, type Span, Tracer } from '@countersign/application';
import { defaultTextMapGetter, ROOT_CONTEXT, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto';
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { BasicTracerProvider, BatchSpanProcessor } from '@opentelemetry/sdk-trace-base';

const KINDS = { server: SpanKind.SERVER, client: SpanKind.CLIENT };

/** Sends spans in batches. It registers nothing globally, so an app that embeds the gateway keeps its own SDK. */
export class OtlpTracer extends Tracer {
  private readonly provider: BasicTracerProvider;
  private readonly tracer: ReturnType<BasicTracerProvider['getTracer']>;
  private readonly propagator = new W3CTraceContextPropagator();

  constructor(
    isJson: boolean,
    private readonly log: Log,
  ) {
    super();
    this.provider = new BasicTracerProvider({
      resource: defaultResource()
        .merge(resourceFromAttributes({ 'service.name': 'countersign' }))
        .merge(detectResources({ detectors: [envDetector] })),
      spanProcessors: [
        new BatchSpanProcessor(isJson ? new JsonExporter() : new ProtobufExporter()),
      ],
    });
    this.tracer = this.provider.getTracer('countersign');
  }

  start(kind: keyof typeof KINDS, traceparent: string | undefined, startedAt?: number): Span {
    const parent = this.propagator.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter);
    const startTime =
      startedAt === undefined ? undefined : Date.now() - (performance.now() - startedAt);
    const span = this.tracer.startSpan(kind, { kind: KINDS[kind], startTime }, parent);
    const { traceId, spanId, traceFlags } = span.spanContext();
    return {
      traceparent: `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, '0')}`,
      end(name, attributes, errorType) {
        span.updateName(name).setAttributes({ ...attributes, 'error.type': errorType });
        if (errorType) span.setStatus({ code: SpanStatusCode.ERROR });
        span.end();
      },
    };
  }

  async onApplicationShutdown(): Promise<void> {
    await this.provider
      .shutdown()
      .catch((err: unknown) => this.log.warn({ err }, "Couldn't send the last spans"));
  }
}
