import { type JsonObject, listIn, objectIn, textIn } from '@countersign/domain';
import { OpenApiDocument, UnsupportedError } from './document';

const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options', 'trace'];
export const PLACES = ['path', 'query', 'header', 'cookie'] as const;
const COLLECTION_STYLES: Record<string, string | undefined> = {
  ssv: 'spaceDelimited',
  pipes: 'pipeDelimited',
  tsv: 'tabDelimited',
};

/**
 * An operation as its document declares it. Tools never hold one, so that the document can be
 * freed.
 */
export interface Declared {
  readonly id: string;
  readonly method: string;
  readonly path: string;
  readonly node: JsonObject;
  readonly pathItem: JsonObject;
  readonly document: OpenApiDocument;
}

export interface Style {
  readonly style: string;
  readonly explode: boolean;
  readonly allowReserved?: true;
}

export function declaredIn(
  document: OpenApiDocument,
  skip?: (what: string, why: string) => void,
): Declared[] {
  return Object.entries(objectIn(document.root.paths)).flatMap(([path, item]) => {
    if (path.startsWith('x-')) return [];
    try {
      const pathItem = { ...document.follow(item), ...objectIn(item) };
      return Object.keys(pathItem)
        .filter((key) => METHODS.includes(key.toLowerCase()))
        .map((key) => {
          const node = document.follow(pathItem[key]);
          const id =
            textIn(node.operationId).trim() ||
            [key.toLowerCase(), ...(path.match(/[\w-]+/g) ?? [])].join('_');
          return { id, method: key.toUpperCase(), path, node, pathItem, document };
        });
    } catch (error) {
      if (!(error instanceof UnsupportedError)) throw error;
      skip?.(path, error.message);
      return [];
    }
  });
}

export function parametersOf({ document, pathItem, node }: Declared): JsonObject[] {
  const all = [...listIn(pathItem.parameters), ...listIn(node.parameters)].map((it) =>
    document.follow(it),
  );
  const odd = all.find(
    (it) =>
      ![...PLACES, 'body', 'formData'].includes(textIn(it.in)) ||
      (it.in !== 'body' && !textIn(it.name)),
  );
  if (odd)
    throw new UnsupportedError(
      `its parameter ${textIn(odd.name)} has no name, or no known place in \`in\``,
    );
  return [...new Map(all.map((it) => [`${textIn(it.in)} ${textIn(it.name)}`, it])).values()];
}

/** An update keeps the fields that it leaves out, so showing their defaults would mislead. */
export const hasDefaults = ({ method }: Declared): boolean =>
  method !== 'PATCH' && method !== 'PUT';

export function styleOf(node: JsonObject, usual: string, isSwagger: boolean): Style {
  if (isSwagger)
    return {
      style: COLLECTION_STYLES[textIn(node.collectionFormat)] ?? usual,
      explode: node.collectionFormat === 'multi',
    };
  const style = textIn(node.style) || usual;
  const explode = typeof node.explode === 'boolean' ? node.explode : style === 'form';
  const isInQuery = node.in === undefined || node.in === 'query';
  return {
    style,
    explode,
    ...(node.allowReserved === true && isInQuery && { allowReserved: true }),
  };
}
