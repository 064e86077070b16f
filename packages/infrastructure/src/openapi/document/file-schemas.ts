import { type Json, type JsonObject, mapMembers, objectIn, textIn } from '@countersign/domain';
import { membersOf } from './declared-fields';
import type { OpenApiDocument } from './document';

const HOW =
  'A file: its bytes in base64, or with its type and name as data:image/png;name=a.png;base64,…';
const BYTES =
  /^(image\/(?!svg)|audio\/|video\/|font\/|application\/(octet-stream|pdf|zip|gzip|x-tar))/i;

/** The schema of an argument that is decoded from base64 before it is sent. */
export function asFile({
  description,
  format,
  minLength,
  maxLength,
  ...schema
}: JsonObject): JsonObject {
  const text = [textIn(description), HOW].filter(Boolean).join(' ');
  return { type: 'string', ...schema, contentEncoding: 'base64', description: text };
}

export function isFileBody(mediaType: string, schema: JsonObject): boolean {
  // Here the API wants the base64 itself.
  if (schema.contentEncoding || schema.format === 'byte' || schema.format === 'base64')
    return false;
  return schema.format === 'binary' || BYTES.test(mediaType);
}

/** Marks the parts that are files: by `format: binary`, or since OpenAPI 3.1 by `contentMediaType`. */
export function withFileParts(
  document: OpenApiDocument,
  node: Json | undefined,
  schema: JsonObject,
): JsonObject {
  if (!schema.properties) return schema;
  const declared = membersOf(document, node);
  const marked = (own: JsonObject, source: Json | undefined): JsonObject => {
    const parts = document.partsOf(source);
    if (own.items)
      return { ...own, items: marked(objectIn(own.items), parts.find((it) => it.items)?.items) };
    // With a `contentEncoding`, the API wants the encoded text.
    if (parts.some((it) => it.contentEncoding) || own.properties) return own;
    const type = parts.find((it) => it.contentMediaType)?.contentMediaType;
    if (type) return asFile({ ...own, contentMediaType: textIn(type) });
    const isBinary = [own, ...parts].some((it) => it.format === 'binary');
    return isBinary ? asFile(own) : own;
  };
  const properties = mapMembers(objectIn(schema.properties), (it, name = '') =>
    marked(objectIn(it), declared.get(name)),
  );
  return { ...schema, properties };
}
