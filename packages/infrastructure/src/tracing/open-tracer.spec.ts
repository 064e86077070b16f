import { openTracer } from './open-tracer';

const endpoint = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://127.0.0.1:4318' };

test.each([
  [{}, 0],
  [{ ...endpoint, OTEL_SDK_DISABLED: 'true' }, 0],
  [{ ...endpoint, OTEL_TRACES_EXPORTER: 'none' }, 0],
  [{ ...endpoint, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, 1],
])('with %j no span is made', (env, warnings) => {
  const warn = jest.fn();
  expect(openTracer({ warn } as any, env).start('server', undefined)).toBeUndefined();
  expect(warn).toHaveBeenCalledTimes(warnings);
});
