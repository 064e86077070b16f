import type { Log, Tracer } from '@countersign/application';
import { createRequire } from 'node:module';

const PROTOCOLS = ['http/protobuf', 'http/json'];

/** The tracer that the standard `OTEL_*` variables ask for. The SDK is loaded only if they ask for one. */
export function openTracer(log: Log, env = process.env): Tracer {
  const exporter = env.OTEL_TRACES_EXPORTER?.trim().toLowerCase();
  const isAsked =
    exporter || env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT || env.OTEL_EXPORTER_OTLP_ENDPOINT;
  const off = { start: () => undefined };
  if (!isAsked || exporter === 'none' || env.OTEL_SDK_DISABLED?.toLowerCase() === 'true')
    return off;
  const protocol =
    env.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL || env.OTEL_EXPORTER_OTLP_PROTOCOL || 'http/protobuf';
  // A platform may set these for every program that it runs, so they must not stop the gateway.
  if ((exporter && exporter !== 'otlp') || !PROTOCOLS.includes(protocol)) {
    log.warn(
      { exporter, protocol },
      'Tracing is off: only OTLP over http/protobuf or http/json is supported',
    );
    return off;
  }
  const { OtlpTracer } = createRequire(__filename)(
    './otlp-tracer',
  ) as typeof import('./otlp-tracer');
  return new OtlpTracer(protocol === 'http/json', log);
}
