import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  valueAt,
} from '@countersign/domain';
import { unescape } from 'node:querystring';
import { inCurrentDialect, regExpOf } from './schema-dialects';

const PROPERTY_NAME = /^[a-zA-Z0-9_.-]{1,64}$/;
const SCHEMA_MAPS = new Set(['properties', 'patternProperties', 'dependentSchemas']);
const SCHEMA_HOLDERS = new Set(
  'items prefixItems contains additionalProperties propertyNames not if then else allOf anyOf oneOf'.split(
    ' ',
  ),
);
/** With `x-mcp-header`, clients would repeat arguments in headers that the gateway doesn't check. */
const DROPPED = new Set(['$schema', '$id', '$defs', 'definitions', '$ref', 'x-mcp-header']);

/** References that fan out would otherwise grow without bound when they are written in place. */
const MOST_EXPANSIONS = 500;

/**
 * A schema in the form that every MCP client accepts: an object with no combinator at its root, no
 * references, and `items` on every array. It accepts all that the original does; arguments are
 * still checked against the original.
 */
export function portableSchema(given: JsonObject): JsonObject {
  const root = inCurrentDialect(given);
  let expansions = 0;
  let cuts = 0;

  function inline(schema: Json, open: readonly string[]): Json {
    if (isJsonArray(schema)) return schema.map((item) => inline(item, open));
    if (!isJsonObject(schema)) return schema;
    const result: Record<string, Json> = {};
    const { $ref } = schema;
    if (typeof $ref === 'string') {
      const target = open.includes($ref) ? undefined : resolve(root, $ref);
      if (target === undefined || expansions++ >= MOST_EXPANSIONS) cuts++;
      else Object.assign(result, inline(target, [...open, $ref]));
    }
    for (const [keyword, value] of Object.entries(schema)) {
      if (DROPPED.has(keyword)) continue;
      if (keyword === 'pattern' && !isPortablePattern(value)) cuts++;
      else if (SCHEMA_MAPS.has(keyword) && isJsonObject(value)) {
        const members = Object.entries(value).map(([name, member]) => [
          name,
          inline(asObject(member), open),
        ]);
        result[keyword] = Object.fromEntries(members) as JsonObject;
      } else {
        const cutsBefore = cuts;
        const inlined = SCHEMA_HOLDERS.has(keyword) ? inline(value, open) : value;
        // A reference or a pattern that was cut matches anything, which under these keywords would refuse more.
        if (cuts === cutsBefore || !['not', 'if', 'oneOf'].includes(keyword))
          result[keyword] = inlined;
        else if (keyword === 'oneOf') result.anyOf ??= inlined;
      }
    }
    if ([result.type].flat().includes('array') && !isJsonObject(result.items)) result.items = {};
    return result;
  }

  const schema = flatten(inline(root, ['#']) as JsonObject);
  if (schema.type !== undefined && schema.type !== 'object') {
    throw new Error('its schema must describe an object');
  }
  return { ...schema, type: 'object' };
}

/** The first of a schema's property names that some clients refuse. */
export function unportableName(schema: JsonObject): string | undefined {
  return Object.keys(schema.properties ?? {}).find((name) => !PROPERTY_NAME.test(name));
}

/** The official client refuses a list of tools in which a property is just `true` or `false`. */
function asObject(schema: Json): Json {
  return typeof schema === 'boolean' ? (schema ? {} : { not: {} }) : schema;
}

/** OpenAI's API refuses `\p{…}`, and clients that validate compile patterns with the `u` flag. */
function isPortablePattern(pattern: Json): boolean {
  if (typeof pattern !== 'string' || /\\[pP]\{/.test(pattern)) return false;
  return regExpOf(pattern)?.unicode === true;
}

function resolve(root: JsonObject, ref: string): Json | undefined {
  const keys = ref.split('/').slice(1);
  const path = keys.map((key) => unescape(key).replaceAll('~1', '/').replaceAll('~0', '~'));
  return ref.startsWith('#/') ? valueAt(root, path) : undefined;
}

/** Lifts the properties of a combinator's branches. Only `allOf` can make one required. */
function flatten({ allOf, anyOf, oneOf, ...schema }: JsonObject): JsonObject {
  const branchesOf = (list?: Json): JsonObject[] =>
    isJsonArray(list) ? list.filter(isJsonObject).map(flatten) : [];
  const all = [schema, ...branchesOf(allOf)];
  const some = [...branchesOf(anyOf), ...branchesOf(oneOf)];
  if (all.length + some.length === 1) return schema;

  const choices = new Map<string, Json[]>();
  for (const [name, member] of some.flatMap((branch) => Object.entries(branch.properties ?? {}))) {
    choices.set(name, [...(choices.get(name) ?? []), member as Json]);
  }
  const properties = Object.fromEntries([
    ...[...choices].map(([name, list]) => [name, list.length === 1 ? list[0] : { anyOf: list }]),
    ...all.flatMap((branch) => Object.entries(branch.properties ?? {})),
  ]) as JsonObject;
  const required = new Set(all.flatMap(({ required }) => (isJsonArray(required) ? required : [])));
  return { ...schema, properties, required: [...required] };
}
