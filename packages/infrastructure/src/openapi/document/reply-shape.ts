import {
  type Json,
  type JsonObject,
  memoized,
  objectIn,
  type ReplyShape,
} from '@countersign/domain';
import type { OpenApiDocument } from './document';

/** References seldom go deeper, and a large document's schemas all lead to each other. */
const DEEPEST = 3;
const VALUE_TYPES: Json[] = ['string', 'integer', 'number', 'boolean', 'null'];

const shapesOf = memoized<JsonObject, Map<number, ReplyShape>>(() => new Map<number, ReplyShape>());

/** The outline of a reply's schema, which holds nothing of the document. */
export function replyShapeOf(
  document: OpenApiDocument,
  node: Json | undefined,
  depth = DEEPEST,
): ReplyShape {
  if (node === undefined || depth < 0) return 'unknown';
  const known = shapesOf(document.followIfPossible(node));
  const shape = known.get(depth) ?? outline(document, node, depth);
  known.set(depth, shape);
  return shape;
}

function outline(document: OpenApiDocument, node: Json, depth: number): ReplyShape {
  const parts = document.partsOf(node);
  const types = parts.flatMap(({ type }) => type ?? []).filter((type) => type !== 'null');
  if (types.length > 0 && types.every((type) => VALUE_TYPES.includes(type))) return 'value';
  if (types.length > 0 && types.every((type) => type === 'array')) {
    const [items, another] = parts.flatMap((part) => part.items ?? []);
    return { items: another ? 'unknown' : replyShapeOf(document, items, depth - 1) };
  }
  const isOpen = parts.some(
    (it) => it.additionalProperties || it.patternProperties || it.discriminator,
  );
  if (isOpen || types.some((type) => type !== 'object')) return 'unknown';
  const fields = new Map<string, ReplyShape>();
  for (const [name, member] of parts.flatMap(({ properties }) =>
    Object.entries(objectIn(properties)),
  ))
    fields.set(name, fields.has(name) ? 'unknown' : replyShapeOf(document, member, depth - 1));
  return fields.size > 0 ? { fields } : 'unknown';
}
