import {
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  objectIn,
  textIn,
  valueAt,
} from '../../kernel/json';
import { instructionsAmong } from './lists';
import { typesOf } from '../records/json-schema';

/** Each item copies its schema, so a very long list is judged by its start. */
const MOST_ITEMS = 1000;

function typeOf(value: Json): string {
  if (isContainer(value)) return isJsonArray(value) ? 'array' : 'object';
  return typeof value === 'string' || typeof value === 'boolean' ? typeof value : 'number';
}

/**
 * A body's schema, less the constraints that the live record disproves. Where the record holds a
 * value of the same type as the given one, the document is wrong to forbid it. Nor does an inner
 * object need a field that the record's own lacks.
 */
export function trustingRecord(
  schema: JsonObject,
  given: Json,
  live: Json | undefined,
  takesNull: boolean,
  isInner = false,
): JsonObject {
  if (given === null) return takesNull ? {} : schema;
  if (!allows(schema, given))
    return live !== undefined && live !== null && typeOf(live) === typeOf(given) ? {} : schema;
  const inner = (of: Json | undefined, value: Json, sample: Json | undefined): JsonObject =>
    trustingRecord(objectIn(of), value, sample, takesNull, true);
  const relaxed: Record<string, Json> = { ...schema };
  if (schema.anyOf)
    relaxed.anyOf = listIn(schema.anyOf).map((it) =>
      allows(objectIn(it), given)
        ? trustingRecord(objectIn(it), given, live, takesNull, isInner)
        : it,
    );
  if (isJsonArray(given) && schema.items) {
    const instructionOf = instructionsAmong(listIn(live));
    // An item that is to be removed needs only its key.
    const sampleFor = (item: Json): Json | undefined =>
      instructionOf(item)?.action === 'remove' ? item : listIn(live)[0];
    relaxed.items = given
      .slice(0, MOST_ITEMS)
      .reduce((items, it) => inner(items, it, live === given ? it : sampleFor(it)), schema.items);
  }
  if (!isJsonObject(given)) return relaxed;
  const members = Object.entries(given).flatMap(([name, value]) => {
    const member = valueAt(schema.properties, [name]) ?? schema.additionalProperties;
    return isJsonObject(member)
      ? [[name, inner(member, value, valueAt(live, [name]))] as const]
      : [];
  });
  if (members.length > 0)
    relaxed.properties = { ...objectIn(schema.properties), ...Object.fromEntries(members) };
  if (isInner && isJsonObject(live) && schema.required)
    relaxed.required = listIn(schema.required).filter((name) => Object.hasOwn(live, textIn(name)));
  return relaxed;
}

function allows(schema: JsonObject, value: Json): boolean {
  const types = typesOf(schema).map((it) => (it === 'integer' ? 'number' : it));
  const isNullOnly = schema.type === 'null';
  return !isNullOnly && (types.length === 0 || types.includes(typeOf(value)));
}
