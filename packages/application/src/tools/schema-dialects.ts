import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  mapMembers,
} from '@countersign/domain';

const MAPS = /^(properties|patternProperties|dependentSchemas|\$defs|definitions)$/;
const HOLDERS =
  /^(items|prefixItems|contains|additional(Properties|Items)|propertyNames|not|if|then|else|(all|any|one)Of)$/;

/** Rewrites what draft 3, draft 4 and OpenAPI 3.0 spell differently, and what would stop a validator. */
export function inCurrentDialect(root: JsonObject): JsonObject {
  return rewritten(root) as JsonObject;
}

function rewritten(node: Json): Json {
  if (isJsonArray(node)) return node.map(rewritten);
  if (!isJsonObject(node)) return node;
  const { nullable, ...schema } = mapMembers(node, (value, key = '') => {
    if (MAPS.test(key) && isJsonObject(value)) return mapMembers(value, rewritten);
    return HOLDERS.test(key) ? rewritten(value) : value;
  }) as Record<string, Json>;
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof schema[flag] !== 'boolean') continue;
    if (schema[flag] && schema[bound] !== undefined) schema[flag] = schema[bound];
    else delete schema[flag];
  }
  if (nullable === true && schema.type)
    schema.type = [...new Set([...[schema.type].flat(), 'null'])];
  else if (nullable === true && schema.anyOf)
    schema.anyOf = [...listIn(schema.anyOf), { type: 'null' }];
  if (typeof schema.required === 'boolean') delete schema.required;
  if (typeof schema.id === 'string') delete schema.id;
  // A pattern in another dialect of regular expressions is left for the tool's server to check.
  if (typeof schema.pattern === 'string' && !regExpOf(schema.pattern)) delete schema.pattern;
  return schema;
}

/** The `u` flag refuses needless escapes such as `\_`, which other languages allow. */
export function regExpOf(pattern: string): RegExp | undefined {
  // Without the flag, these would be taken for plain letters and refuse valid values.
  for (const flags of /\\[pPAZzhQ]|\[:\w+:\]/.test(pattern) ? ['u'] : ['u', '']) {
    try {
      return new RegExp(pattern, flags);
    } catch {
      continue;
    }
  }
  return undefined;
}
