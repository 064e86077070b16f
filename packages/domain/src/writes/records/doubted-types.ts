import {
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  objectIn,
  valueAt,
} from '../../kernel/json';
import { memberOf, typesOf } from './json-schema';

function typeOf(value: Json): string {
  if (isContainer(value)) return isJsonArray(value) ? 'array' : 'object';
  return typeof value === 'string' || typeof value === 'boolean' ? typeof value : 'number';
}

/**
 * A body's schema, less the constraints that the live record disproves. Where the record holds a
 * value of the same type as the given one, the document is wrong to forbid it.
 */
export function trustingRecord(
  schema: JsonObject,
  given: Json,
  live: Json | undefined,
  takesNull: boolean,
): JsonObject {
  if (given === null) return takesNull ? {} : schema;
  const types = typesOf(schema).map((it) => (it === 'integer' ? 'number' : it));
  const isForbidden = types.length > 0 && !types.includes(typeOf(given));
  if (isForbidden)
    return live !== undefined && live !== null && typeOf(live) === typeOf(given) ? {} : schema;
  if (isJsonArray(given) && schema.items) {
    const [sample] = listIn(live);
    const items = given.reduce<JsonObject>(
      (it, item) => trustingRecord(it, item, sample, takesNull),
      objectIn(schema.items),
    );
    return { ...schema, items };
  }
  if (!isJsonObject(given)) return schema;
  const relaxed = Object.entries(given).flatMap(([name, value]) => {
    const member = memberOf(schema, name);
    const trusting = trustingRecord(member, value, valueAt(live, [name]), takesNull);
    return trusting === member || Object.keys(member).length === 0
      ? []
      : [[name, trusting] as const];
  });
  if (relaxed.length === 0) return schema;
  return {
    ...schema,
    properties: { ...objectIn(schema.properties), ...Object.fromEntries(relaxed) },
  };
}
