import { type Json, type JsonObject, valueAt } from '@countersign/domain';
import { listIn, objectIn, type OpenApiDocument, textIn } from './document';
import { lenient, partsOf } from './schema-parts';
import { remembered } from './schema-shape';

const known = new WeakMap<JsonObject, Json[]>();

function namedSchemas({ root }: OpenApiDocument): JsonObject {
  return objectIn(objectIn(root.components).schemas ?? root.definitions);
}

const namesIn = remembered(
  (schemas) => new Map(Object.entries(schemas).map(([name, schema]) => [schema, name])),
);

function mappingOf(document: OpenApiDocument, base: JsonObject): [string, Json][] {
  return Object.entries(objectIn(objectIn(base.discriminator).mapping)).map(([value, target]) => [
    value,
    valueAt(namedSchemas(document), [textIn(target)]) ?? { $ref: textIn(target) },
  ]);
}

/** The schemas that a discriminator chooses among: those that it names, and those that extend it. */
export function subtypesOf(document: OpenApiDocument, base: JsonObject): Json[] {
  if (!base.discriminator) return [];
  const found =
    known.get(base) ??
    [
      ...new Set([
        ...mappingOf(document, base).map(([, schema]) => lenient(document, schema)),
        ...Object.values(namedSchemas(document)).filter((schema) =>
          listIn(objectIn(schema).allOf).some((part) => lenient(document, part) === base),
        ),
      ]),
    ].filter((it) => it !== base);
  known.set(base, found);
  return found;
}

/** The field that tells a branch from the others, and the values by which it does. */
export function tagOf(
  document: OpenApiDocument,
  holder: JsonObject,
  branch: Json,
): { name: string; values: string[] } | undefined {
  const base = [holder, ...partsOf(document, branch)].find((it) => it.discriminator);
  if (!base) return undefined;
  const target = lenient(document, branch);
  const mapped = mappingOf(document, base).filter(([, it]) => lenient(document, it) === target);
  const own =
    textIn(target['x-discriminator-value']) || namesIn(namedSchemas(document)).get(target);
  const values = mapped.length > 0 ? mapped.map(([value]) => value) : own ? [own] : [];
  // In Swagger 2.0, a discriminator is only the field's name.
  const name = textIn(objectIn(base.discriminator).propertyName ?? base.discriminator);
  return name ? { name, values } : undefined;
}

/** A schema, and every one inside it, once each. */
export function schemasIn(document: OpenApiDocument, node: Json | undefined): JsonObject[] {
  const schemas = new Set(partsOf(document, node));
  for (const schema of schemas) {
    const { items, additionalProperties, properties } = schema;
    const members = Object.values(objectIn(properties));
    for (const inner of [items, additionalProperties, ...members, ...subtypesOf(document, schema)])
      if (inner) for (const part of partsOf(document, inner)) schemas.add(part);
  }
  return [...schemas];
}
