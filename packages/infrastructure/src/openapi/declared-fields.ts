import { type Json, type JsonObject, valueAt } from '@countersign/domain';
import { listIn, objectIn, type OpenApiDocument, textIn } from './document';
import { lenient, partsOf } from './schema-parts';
import { propertiesOf, recordOf } from './schema-shape';
import { subtypesOf, tagOf } from './subtypes';

export interface DeclaredField {
  /** An object, or a list of objects, whose fields are declared. */
  readonly holds?: 'record' | 'records';
  readonly isReadOnly: boolean;
  /** Its own, or that of its items. */
  readonly format?: string;
  readonly inner: Fields;
  /** Of a discriminator: by each value in lower case, the names of that subtype's fields. */
  readonly subtypes?: ReadonlyMap<string, readonly string[]>;
}

/** Empty if the document doesn't say. */
export type Fields = ReadonlyMap<string, DeclaredField>;

/** All that is kept of a record's schema. */
export interface Shape {
  readonly isList: boolean;
  readonly fields: Fields;
}

export const NO_FIELDS: Fields = new Map();

export const isMarkedSecret = ({ writeOnly, format }: JsonObject): boolean =>
  writeOnly === true || format === 'password';

/** The schema of each field. Where several parts declare one, it is all of theirs. */
export function membersOf(document: OpenApiDocument, node: Json | undefined): Map<string, Json> {
  const members = new Map<string, Json>();
  for (const { properties } of partsOf(document, node)) {
    for (const [name, member] of Object.entries(objectIn(properties))) {
      const earlier = members.get(name);
      members.set(name, earlier ? { allOf: [earlier, member] } : member);
    }
  }
  return members;
}

type Subtypes = readonly [discriminator: string, fields: DeclaredField['subtypes']];
const subtypesByBase = new WeakMap<JsonObject, Subtypes>();

function subtypeFieldsOf(document: OpenApiDocument, base: JsonObject): Subtypes {
  const known = subtypesByBase.get(base);
  if (known) return known;
  const tags = subtypesOf(document, base).map((it) => ({ ...tagOf(document, base, it), it }));
  const fields = tags.flatMap(({ values = [], it }) =>
    values.map((value) => [value.toLowerCase(), [...membersOf(document, it).keys()]] as const),
  );
  const found = [tags[0]?.name ?? '', new Map(fields)] as const;
  subtypesByBase.set(base, found);
  return found;
}

/** It goes only as deep as `written`, the schema of a request's body, whose size is bounded. */
export function shapeOf(
  document: OpenApiDocument,
  node: Json | undefined,
  written: JsonObject = {},
): Shape {
  const writable = propertiesOf(written);
  const fields = new Map<string, DeclaredField>();
  const base = partsOf(document, node).find((it) => it.discriminator && !it.oneOf && !it.anyOf);
  const [discriminator, subtypes] = base ? subtypeFieldsOf(document, base) : [];
  for (const [name, member] of membersOf(document, node)) {
    const own = partsOf(document, member);
    if (own.some(({ writeOnly }) => writeOnly === true)) continue;
    const items = own.find((part) => part.items)?.items;
    const parts = items ? partsOf(document, items) : own;
    const isRecord = parts.some(({ properties }) => properties);
    const guide = isRecord ? valueAt(writable, [name]) : undefined;
    fields.set(name, {
      holds: isRecord ? (items ? 'records' : 'record') : undefined,
      isReadOnly: own.some(({ readOnly }) => readOnly === true),
      format: textIn(parts.find(({ format }) => format)?.format) || undefined,
      inner: guide
        ? shapeOf(document, items ?? member, recordOf(objectIn(guide))).fields
        : NO_FIELDS,
      ...(name === discriminator && { subtypes }),
    });
  }
  const isList = fields.size === 0 && partsOf(document, node).some(({ type }) => type === 'array');
  return { isList, fields };
}

function firstSuccess(document: OpenApiDocument, operation: JsonObject): JsonObject {
  const responses = Object.entries(objectIn(operation.responses));
  return lenient(document, responses.find(([status]) => status.startsWith('2'))?.[1]);
}

/** The schema of an operation's first 2xx reply. */
export function replySchema(document: OpenApiDocument, operation: JsonObject): Json | undefined {
  const { schema, content } = firstSuccess(document, operation);
  return (
    schema ??
    objectIn(Object.entries(objectIn(content)).find(([type]) => /json|\*/i.test(type))?.[1]).schema
  );
}

/** What to ask for, if the operation has no JSON to give. */
export function acceptOf(document: OpenApiDocument, operation: JsonObject): string | undefined {
  const declared = listIn(operation.produces ?? document.root.produces) as string[];
  const offered = Object.keys(objectIn(firstSuccess(document, operation).content));
  const types = [...declared, ...offered].filter((type) => /^[\w.+-]+\/[\w.+-]+$/.test(type));
  return types.includes('application/json')
    ? undefined
    : (types.find((type) => type.includes('json')) ?? types[0]);
}
