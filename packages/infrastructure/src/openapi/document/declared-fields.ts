import {
  type DeclaredField,
  type DeclaredFields,
  type Json,
  type JsonObject,
  listIn,
  memoized,
  NO_FIELDS,
  objectIn,
  propertiesOf,
  recordOf,
  textIn,
  valueAt,
} from '@countersign/domain';
import type { Declared } from './declared';
import type { OpenApiDocument } from './document';
import { subtypesOf, tagOf } from './subtypes';

export const isMarkedSecret = ({ writeOnly, format }: JsonObject): boolean =>
  writeOnly === true || format === 'password';

/** The schema of each field. Where several parts declare one, it is all of theirs. */
export function membersOf(document: OpenApiDocument, node: Json | undefined): Map<string, Json> {
  const members = new Map<string, Json>();
  for (const { properties } of document.partsOf(node)) {
    for (const [name, member] of Object.entries(objectIn(properties))) {
      const earlier = members.get(name);
      members.set(name, earlier ? { allOf: [earlier, member] } : member);
    }
  }
  return members;
}

/** A base schema's discriminator, and the field names of the subtype for each of its values. */
const subtypeFieldsOf = memoized((base: JsonObject, document: OpenApiDocument) => {
  const tags = subtypesOf(document, base).map((it) => ({ ...tagOf(document, base, it), it }));
  const fields = tags.flatMap(({ values = [], it }) =>
    values.map((value) => [value.toLowerCase(), [...membersOf(document, it).keys()]] as const),
  );
  return [tags[0]?.name ?? '', new Map(fields)] as const;
});

/** A record's fields. They go only as deep as the body's schema `written`, whose size is bounded. */
export function fieldsOf(
  document: OpenApiDocument,
  node: Json | undefined,
  written: JsonObject = {},
): DeclaredFields {
  const writable = propertiesOf(written);
  const fields = new Map<string, DeclaredField>();
  const base = document.partsOf(node).find((it) => it.discriminator && !it.oneOf && !it.anyOf);
  const [discriminator, subtypes] = base ? subtypeFieldsOf(base, document) : [];
  for (const [name, member] of membersOf(document, node)) {
    const own = document.partsOf(member);
    if (own.some(({ writeOnly }) => writeOnly === true)) continue;
    const items = own.find((part) => part.items)?.items;
    const parts = items ? document.partsOf(items) : own;
    const isRecord = parts.some(({ properties }) => properties);
    const writtenMember = isRecord ? valueAt(writable, [name]) : undefined;
    fields.set(name, {
      holds: isRecord ? (items ? 'records' : 'record') : undefined,
      isScalar:
        !isRecord && own.some(({ type }) => /string|integer|number|boolean/.test(textIn(type))),
      default: own.find((it) => it.default !== undefined)?.default,
      isReadOnly: own.some(({ readOnly }) => readOnly === true),
      format: textIn(parts.find(({ format }) => format)?.format) || undefined,
      inner: writtenMember
        ? fieldsOf(document, items ?? member, recordOf(objectIn(writtenMember)))
        : NO_FIELDS,
      ...(name === discriminator && { subtypes }),
    });
  }
  return fields;
}

export function firstSuccess(document: OpenApiDocument, operation: JsonObject): JsonObject {
  const responses = Object.entries(objectIn(operation.responses));
  return document.followIfPossible(responses.find(([status]) => status.startsWith('2'))?.[1]);
}

/** The schema of an operation's first 2xx reply. */
export function replySchema({ document, node }: Declared): Json | undefined {
  const { schema, content } = firstSuccess(document, node);
  return (
    schema ??
    objectIn(Object.entries(objectIn(content)).find(([type]) => /json|\*/i.test(type))?.[1]).schema
  );
}

/** The `Accept` header for an operation that doesn't offer `application/json`. */
export function acceptOf(document: OpenApiDocument, operation: JsonObject): string | undefined {
  const declared = listIn(operation.produces ?? document.root.produces) as string[];
  const offered = Object.keys(objectIn(firstSuccess(document, operation).content));
  const types = [...declared, ...offered].filter((type) => /^[\w.+-]+\/[\w.+-]+$/.test(type));
  return types.includes('application/json')
    ? undefined
    : (types.find((type) => type.includes('json')) ?? types[0]);
}
