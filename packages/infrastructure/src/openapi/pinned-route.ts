import type { Operation } from './document/operations';
import type { InferredWrite } from './inference/infer-write';

/**
 * All that decides where a call goes and what it carries, apart from the schema of its arguments.
 * Stored changes hold its digest, so any change to its form makes those that are waiting Stale.
 */
export function pinnedRoute(write: InferredWrite): unknown {
  const { operation, read, effect, envelopes, fieldPaths, guardFields } = write;
  return [
    encodingOf(operation),
    read && [read.operation.method, read.operation.path, [...read.keys]],
    [
      effect.kind,
      'configured' in effect && effect.configured.filter((it) => it.name !== 'moves'),
      envelopes.body,
      envelopes.reply,
      fieldPaths,
      guardFields,
    ],
  ];
}

function encodingOf({ method, server = '', path, parameters, body }: Operation): unknown {
  const places = parameters.map(
    ({ argument, name, place, style, explode, isJson, allowReserved }) => [
      argument,
      [name, place, style, explode, isJson, ...(allowReserved ? ['allowReserved'] : [])],
    ],
  );
  return [
    method,
    server + path,
    Object.fromEntries(places),
    body?.mediaType,
    Object.fromEntries(body?.styles ?? []),
    ...(body?.partTypes ?? []),
  ];
}
