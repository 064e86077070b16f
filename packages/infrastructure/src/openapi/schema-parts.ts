import type { Json, JsonObject } from '@countersign/domain';
import { Inexpressible, listIn, objectIn, type OpenApiDocument } from './document';

/** A reply is passed on whatever its schema says, so a broken one is only a schema that says nothing. */
export function lenient(document: OpenApiDocument, node: Json | undefined): JsonObject {
  try {
    return document.follow(node);
  } catch (error) {
    if (error instanceof Inexpressible) return {};
    throw error;
  }
}

/** A schema, and all that it is combined from. */
export function partsOf(document: OpenApiDocument, node: Json | undefined): JsonObject[] {
  const parts = new Set([objectIn(node), lenient(document, node)]);
  for (const { allOf, anyOf, oneOf } of parts)
    for (const part of [...listIn(allOf), ...listIn(anyOf), ...listIn(oneOf)])
      parts.add(objectIn(part)).add(lenient(document, part));
  return [...parts];
}
