import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  valueAt,
} from '@countersign/domain';
import { listIn, objectIn } from './document';

// These read the schemas that `inputSchema` makes.

export function branchesOf(schema: JsonObject): JsonObject[] {
  return [schema, ...listIn(schema.anyOf).flatMap((branch) => branchesOf(objectIn(branch)))];
}

export function propertiesOf(schema: JsonObject): JsonObject {
  if (!schema.anyOf) return objectIn(schema.properties);
  return Object.fromEntries(
    branchesOf(schema)
      .reverse()
      .flatMap(({ properties }) => Object.entries(objectIn(properties))),
  );
}

export function memberOf(schema: JsonObject, name: string): JsonObject {
  return objectIn(valueAt(propertiesOf(schema), [name]) ?? schema.additionalProperties);
}

export function itemsOf(schema: JsonObject): JsonObject {
  return objectIn(branchesOf(schema).find(({ items }) => items)?.items);
}

/** The schema of the objects that a field holds: itself, or the items of its lists. */
export function recordOf(schema: JsonObject): JsonObject {
  return branchesOf(schema).some(({ items }) => items) && !typesOf(schema).includes('object')
    ? recordOf(itemsOf(schema))
    : schema;
}

/** Less `null`, and the text that stands for an int64. */
export function typesOf(schema: JsonObject): string[] {
  const types = branchesOf(schema).flatMap(({ type = [], format }) =>
    format === 'int64' ? 'integer' : type,
  );
  return [...new Set(types as string[])].filter((type) => type !== 'null');
}

/** Turns each int64 that was given as text into the integer with those digits. */
export function withIntegers(value: Json, schema: JsonObject): Json {
  if (isJsonArray(value)) return value.map((item) => withIntegers(item, itemsOf(schema)));
  if (isJsonObject(value))
    return Object.fromEntries(
      Object.entries(value).map(([name, it]) => [name, withIntegers(it, memberOf(schema, name))]),
    );
  if (
    typeof value !== 'string' ||
    !/^-?\d{1,20}$/.test(value) ||
    typesOf(schema).join() !== 'integer'
  )
    return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : BigInt(value);
}

/** Some models take only one `type` to a schema, so a list of them becomes `anyOf`. */
export function singlyTyped(schema: JsonObject): JsonObject {
  const inner = (value: Json): Json => (isJsonObject(value) ? singlyTyped(value) : value);
  const result: Record<string, Json> = { ...schema };
  for (const key of ['items', 'additionalProperties'])
    if (schema[key]) result[key] = inner(schema[key]);
  if (schema.anyOf) result.anyOf = listIn(schema.anyOf).map(inner);
  if (schema.properties)
    result.properties = Object.fromEntries(
      Object.entries(objectIn(schema.properties)).map(([name, it]) => [name, inner(it)]),
    );
  if (!isJsonArray(schema.type)) return result;
  const { type, items, properties, required, additionalProperties, pattern, format, ...shared } =
    result;
  const own: Record<string, object> = {
    array: { items },
    object: { properties, required, additionalProperties },
    string: format === 'int64' ? { pattern } : { pattern, format },
  };
  const branchOf = (name: Json): JsonObject => ({
    type: name,
    ...Object.fromEntries(
      Object.entries(own[name as string] ?? {}).filter(([, it]) => it !== undefined),
    ),
  });
  const anyOf = schema.type.map(branchOf);
  return shared.anyOf ? { ...shared, allOf: [{ anyOf }] } : { ...shared, anyOf };
}
