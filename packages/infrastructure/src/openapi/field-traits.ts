import type { Json, JsonObject } from '@countersign/domain';
import { Inexpressible, listIn, objectIn, type OpenApiDocument } from './document';

const SECRET = /(^|[_-])(password|passwd|secret|Password|Secret)$|[a-z](Password|Secret)$/;
const CLOCK =
  /^(last_?)?(updated|modified|edited|pushed|accessed|seen|used|login|active|activity)(_?(at|on|time|date))?$|^_?etag$/i;
const COUNTER =
  /(^|_)count(er)?$|[a-z]Count$|^num_|^(comments|views|watchers|forks|stars|followers|following|(open|closed)_issues)$/;

/** The names of a schema's fields, at any depth, by what the document says or implies of them. */
export interface FieldTraits {
  readonly secret: readonly string[];
  readonly readOnly: readonly string[];
  /** They move by themselves, wherever in the schema they occur. */
  readonly volatile: readonly string[];
}

/** The top level of a reply: all that is kept of its schema. */
export interface ReplyShape {
  readonly isList: boolean;
  /** Empty if the document doesn't say. */
  readonly fields: ReadonlyMap<string, 'object' | 'other'>;
}

export function isSecret(name: string, schema: JsonObject): boolean {
  return (
    schema.writeOnly === true ||
    schema.format === 'password' ||
    (SECRET.test(name) && schema.type !== 'boolean')
  );
}

export const isClock = (name: string): boolean => CLOCK.test(name);

/** A reply is passed on whatever its schema says, so a broken one is only a schema that says nothing. */
function lenient(document: OpenApiDocument, node: Json | undefined): JsonObject {
  try {
    return document.follow(node);
  } catch (error) {
    if (error instanceof Inexpressible) return {};
    throw error;
  }
}

/** A schema, and all that it is combined from. */
function partsOf(document: OpenApiDocument, node: Json | undefined): JsonObject[] {
  const parts = new Set([objectIn(node), lenient(document, node)]);
  for (const { allOf, anyOf, oneOf } of parts)
    for (const part of [...listIn(allOf), ...listIn(anyOf), ...listIn(oneOf)])
      parts.add(lenient(document, part));
  return [...parts];
}

export function traitsOf(document: OpenApiDocument, node: Json | undefined): FieldTraits {
  const [secret, readOnly, moving, steady] = [
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
    new Set<string>(),
  ];
  const schemas = new Set(partsOf(document, node));
  for (const { properties, items, additionalProperties } of schemas) {
    for (const inner of [items, additionalProperties])
      if (inner) for (const part of partsOf(document, inner)) schemas.add(part);
    for (const [name, member] of Object.entries(objectIn(properties))) {
      const parts = partsOf(document, member);
      for (const part of parts) schemas.add(part);
      const isBoolean = parts.some(({ type }) => type === 'boolean');
      if (parts.some((part) => isSecret(isBoolean ? '' : name, part))) secret.add(name);
      const isReadOnly = parts.some((part) => part.readOnly === true);
      if (isReadOnly) readOnly.add(name);
      const counts = COUNTER.test(name) && parts.some(({ type }) => type === 'integer');
      // A record with another id is another record.
      const moves = (isReadOnly && name !== 'id') || counts || (CLOCK.test(name) && !isBoolean);
      (moves ? moving : steady).add(name);
    }
  }
  return {
    secret: [...secret],
    readOnly: [...readOnly],
    volatile: [...moving].filter((name) => !steady.has(name)),
  };
}

/** The declared fields of all the parts of a schema. */
export function membersOf(document: OpenApiDocument, node: Json | undefined): [string, Json][] {
  return partsOf(document, node).flatMap(({ properties }) => Object.entries(objectIn(properties)));
}

export function shapeOf(document: OpenApiDocument, node: Json | undefined): ReplyShape {
  const parts = partsOf(document, node);
  const fields = new Map<string, 'object' | 'other'>();
  for (const [name, member] of membersOf(document, node)) {
    const inner = partsOf(document, member);
    if (!inner.some(({ writeOnly }) => writeOnly === true))
      fields.set(name, inner.some(({ properties }) => properties) ? 'object' : 'other');
  }
  return { isList: fields.size === 0 && parts.some(({ type }) => type === 'array'), fields };
}

/** The schema of an operation's first 2xx reply. */
export function replySchema(document: OpenApiDocument, operation: JsonObject): Json | undefined {
  const [, node] =
    Object.entries(objectIn(operation.responses)).find(([status]) => status.startsWith('2')) ?? [];
  const { schema, content } = lenient(document, node);
  return (
    schema ??
    objectIn(Object.entries(objectIn(content)).find(([type]) => /json|\*/i.test(type))?.[1]).schema
  );
}

/** What to ask for, if the operation has no JSON to give. */
export function acceptOf(document: OpenApiDocument, operation: JsonObject): string | undefined {
  const [, node] =
    Object.entries(objectIn(operation.responses)).find(([status]) => status.startsWith('2')) ?? [];
  const declared = listIn(operation.produces ?? document.root.produces) as string[];
  const types = [...declared, ...Object.keys(objectIn(lenient(document, node).content))].filter(
    (type) => /^[\w.+-]+\/[\w.+-]+$/.test(type),
  );
  return types.includes('application/json')
    ? undefined
    : (types.find((type) => type.includes('json')) ?? types[0]);
}
