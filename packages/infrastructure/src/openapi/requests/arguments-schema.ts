import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  mapMembers,
  objectIn,
  pick,
} from '@countersign/domain';
import type { Body } from '../document/bodies';
import type { Operation } from '../document/operations';

/** The tool's arguments: the parameters, and the body as `body`. */
export function argumentsSchema(
  { parameters, body }: Operation,
  more: JsonObject = {},
): JsonObject {
  const all = [
    ...parameters,
    ...(body ? [{ ...body, schema: typed(body), argument: 'body' }] : []),
  ];
  return {
    type: 'object',
    properties: {
      ...Object.fromEntries(all.map((it) => [it.argument, singlyTyped(it.schema)])),
      ...more,
    },
    required: all.filter((it) => it.required).map((it) => it.argument),
    additionalProperties: false,
  };
}

export function isUntyped({ encoding, schema }: Body): boolean {
  const hasType = (it: JsonObject): boolean =>
    Boolean(it.type ?? it.enum) ||
    listIn(it.anyOf)
      .map(objectIn)
      .some((branch) => branch.type !== 'object' && hasType(branch));
  return encoding === 'json' && !hasType(schema);
}

/** Some clients send an argument that has no type as text, so a body always names its types. */
function typed(body: Body): JsonObject {
  const { schema } = body;
  if (!isUntyped(body)) return schema;
  if (schema.anyOf) {
    const isObject = listIn(schema.anyOf).every((it) => objectIn(it).type === 'object');
    return isObject ? { ...schema, type: 'object' } : schema;
  }
  if (schema.items) return { ...schema, type: 'array' };
  if (schema.required ?? schema.additionalProperties) return { ...schema, type: 'object' };
  return { ...schema, type: ['object', 'array', 'string', 'number', 'boolean', 'null'] };
}

/** Some models accept only one `type` in a schema, so a list of types becomes `anyOf`. */
function singlyTyped(schema: Json): Json {
  if (!isJsonObject(schema)) return schema;
  const result: Record<string, Json> = { ...schema };
  for (const key of ['items', 'additionalProperties'])
    if (schema[key]) result[key] = singlyTyped(schema[key]);
  if (schema.anyOf) result.anyOf = listIn(schema.anyOf).map(singlyTyped);
  if (schema.properties) result.properties = mapMembers(objectIn(schema.properties), singlyTyped);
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
    ...pick((own[name as string] as JsonObject) ?? {}, (_, it) => it !== undefined),
  });
  const anyOf = schema.type.map(branchOf);
  return shared.anyOf ? { ...shared, allOf: [{ anyOf }] } : { ...shared, anyOf };
}
