import { type Json, type JsonObject, matchesGlob } from '@countersign/domain';
import { acceptOf } from './declared-fields';
import { Inexpressible, listIn, objectIn, type OpenApiDocument, textIn } from './document';
import { isSecret } from './field-traits';
import { inputSchema, shortened } from './input-schema';
import { typesOf } from './schema-shape';

const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete', 'options', 'trace'];
const PLACES = ['path', 'query', 'header', 'cookie'] as const;
const STYLES = {
  path: ['simple', 'label', 'matrix'],
  query: ['form', 'spaceDelimited', 'pipeDelimited', 'tabDelimited', 'deepObject'],
  header: ['simple'],
  cookie: ['form', 'cookie'],
};
const COLLECTION_STYLES: Record<string, string | undefined> = {
  ssv: 'spaceDelimited',
  pipes: 'pipeDelimited',
  tsv: 'tabDelimited',
};

/** They say who is asking, frame the request, or would turn it into another. */
const GATEWAY_HEADERS =
  /^(accept(-encoding)?|authorization|connection|content-(length|type)|cookie|expect|forwarded|host|keep-alive|proxy-.*|te|traceparent|transfer-encoding|upgrade|x-(user-id|tenant-id|correlation-id|forwarded-.*|(http-)?method(-override)?))$/;

/** An operation where it stands in its document. Tools never hold one, so that the document can be freed. */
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
}

export interface Parameter extends Style {
  readonly name: string;
  readonly place: (typeof PLACES)[number];
  /** What the tool calls it. */
  readonly argument: string;
  readonly required: boolean;
  readonly isJson: boolean;
  readonly isSecret: boolean;
  readonly schema: JsonObject;
}

export interface Body {
  readonly mediaType: string;
  readonly encoding: 'json' | 'form' | 'multipart' | 'text';
  readonly required: boolean;
  readonly schema: JsonObject;
  /** The schema before the config's `bodyFields` narrowed it. */
  readonly whole?: JsonObject;
  /** Of a form's fields. */
  readonly styles: ReadonlyMap<string, Style>;
}

/** All that it takes to make an operation's request. */
export interface Operation {
  readonly id: string;
  readonly method: string;
  readonly path: string;
  readonly accept?: string;
  readonly parameters: readonly Parameter[];
  readonly body?: Body;
}

export const placeholdersIn = (path: string): string[] =>
  [...path.matchAll(/\{([^{}]+)\}/g)].map(([, name]) => name as string);

export function declaredIn(
  document: OpenApiDocument,
  skip: (what: string, why: string) => void,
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
      if (!(error instanceof Inexpressible)) throw error;
      skip(path, error.message);
      return [];
    }
  });
}

/** What the config says of the API. */
export interface Target {
  readonly baseUrl?: string;
  /** The headers that it sets, in lower case. */
  readonly ownHeaders: readonly string[];
  /** The parameters of the query that it sets. */
  readonly ownQuery: readonly string[];
}

/** Whether a server's URL, whose variables may stand for anything but a slash, is this one. */
function isAt(server: string, baseUrl = ''): boolean {
  const [wanted, actual] = [server.replace(/\/$/, '').split('/'), baseUrl.split('/')];
  return (
    wanted.length === actual.length &&
    wanted.every((part, at) => matchesGlob(part.replace(/\{[^{}]*\}/g, '*'), actual[at] ?? ''))
  );
}

export function operationOf(declared: Declared, target: Target): Operation {
  const { baseUrl, ownHeaders, ownQuery } = target;
  const { id, method, node, pathItem, document } = declared;
  // Some documents tell operations on one path apart by a fragment.
  const path = declared.path.split('#')[0] ?? '';
  if (method === 'TRACE') throw new Inexpressible("TRACE would echo the gateway's credential");
  if (!path.startsWith('/') || /\/(\.|%2e){1,2}(\/|$)|[\\\p{Cs}]/iu.test(path))
    throw new Inexpressible('its path is not a plain one that starts with /');
  const urls = (servers?: Json): string[] => listIn(servers).map((it) => textIn(objectIn(it).url));
  const own = urls(node.servers ?? pathItem.servers);
  if (
    own.length > 0 &&
    document.root.servers &&
    !own.some((url) => urls(document.root.servers).includes(url) || isAt(url, baseUrl))
  )
    throw new Inexpressible(`it is on another server, ${own[0]}`);

  const isOwn = ({ in: place, name }: JsonObject): boolean => {
    if (place === 'query') return ownQuery.includes(textIn(name));
    const header = place === 'cookie' ? 'cookie' : textIn(name).toLowerCase();
    return (
      (place === 'header' && GATEWAY_HEADERS.test(header)) ||
      ((place === 'header' || place === 'cookie') && ownHeaders.includes(header))
    );
  };
  const inPath = placeholdersIn(path);
  const all = parametersOf(declared).filter((it) => !isOwn(it));
  const taken = new Set(['body', '_review', '_fields', '__proto__']);
  const parameters = PLACES.flatMap((place) =>
    (place === 'path'
      ? [...new Set(inPath)].map(
          (name) =>
            all.find((it) => it.in === place && it.name === name) ?? { name, type: 'string' },
        )
      : all.filter((it) => it.in === place)
    ).map((it) => parameterOf(declared, it, place, taken)),
  );
  return { id, method, path, accept: acceptOf(document, node), parameters, body: bodyOf(declared) };
}

function parametersOf({ document, pathItem, node }: Declared): JsonObject[] {
  const all = [...listIn(pathItem.parameters), ...listIn(node.parameters)].map((it) =>
    document.follow(it),
  );
  const odd = all.find(
    (it) =>
      ![...PLACES, 'body', 'formData'].includes(textIn(it.in)) ||
      (it.in !== 'body' && !textIn(it.name)),
  );
  if (odd)
    throw new Inexpressible(
      `its parameter ${textIn(odd.name)} has no name, or no known place in \`in\``,
    );
  return [...new Map(all.map((it) => [`${textIn(it.in)} ${textIn(it.name)}`, it])).values()];
}

/** What an update leaves out stays as it is, so a default would mislead. */
const hasDefaults = ({ method }: Declared): boolean => method !== 'PATCH' && method !== 'PUT';

function styleOf(node: JsonObject, usual: string, isSwagger: boolean): Style {
  if (isSwagger)
    return {
      style: COLLECTION_STYLES[textIn(node.collectionFormat)] ?? usual,
      explode: node.collectionFormat === 'multi',
    };
  const style = textIn(node.style) || usual;
  return { style, explode: typeof node.explode === 'boolean' ? node.explode : style === 'form' };
}

function parameterOf(
  declared: Declared,
  node: JsonObject,
  place: Parameter['place'],
  taken: Set<string>,
): Parameter {
  const { document } = declared;
  const name = textIn(node.name);
  const style = styleOf(node, STYLES[place][0] as string, document.isSwagger);
  if (!document.isSwagger && !STYLES[place].includes(style.style))
    throw new Inexpressible(`its ${place} parameter ${name} has the style ${style.style}`);
  if (place === 'header' && !/^[\w!#$%&'*+.^`|~-]+$/.test(name))
    throw new Inexpressible(`${name} is not a header name`);
  const plain = name
    .replace(/[^\w.-]+/g, '_')
    .replace(/(?<=.)_$/, name.endsWith('_') ? '_' : '')
    .slice(0, 54);
  let argument = taken.has(plain) ? `${place}_${plain}` : plain;
  for (let count = 2; taken.has(argument); count++) argument = `${place}_${plain}${count}`;
  taken.add(argument);

  const [mediaType, content] = Object.entries(objectIn(node.content))[0] ?? [];
  const source = node.schema ?? objectIn(content).schema ?? node;
  const description = shortened(textIn(node.description));
  return {
    ...{ name, place, argument, ...style },
    required: place === 'path' || node.required === true,
    isJson: mediaType?.includes('json') ?? false,
    isSecret: isSecret(name, document.follow(source)),
    schema: {
      ...inputSchema(document, source, hasDefaults(declared)),
      ...(description && { description }),
    },
  };
}

function encodingOf(mediaType: string): Body['encoding'] {
  if (/[/+]json\b|^(\*|application)\/\*/i.test(mediaType)) return 'json';
  if (/^application\/x-www-form-urlencoded/i.test(mediaType)) return 'form';
  return /^multipart\/form-data/i.test(mediaType) ? 'multipart' : 'text';
}

/** The request body in the encoding that suits an agent best, as OpenAPI 3 would declare it. */
export function declaredBody(
  declared: Declared,
): { mediaType: string; media: JsonObject; node: JsonObject } | undefined {
  const node = declared.document.isSwagger
    ? swaggerBody(declared)
    : declared.document.follow(declared.node.requestBody);
  const rank = (type: string): number =>
    ['json', 'form', 'multipart', 'text'].indexOf(encodingOf(type)) +
    (/json-patch|\*/.test(type) ? 0.5 : 0);
  const [mediaType] = Object.keys(objectIn(node.content)).sort((a, b) => rank(a) - rank(b));
  return mediaType === undefined
    ? undefined
    : { mediaType, media: objectIn(objectIn(node.content)[mediaType]), node };
}

function swaggerBody(declared: Declared): JsonObject {
  const parameters = parametersOf(declared);
  const consumes = listIn(declared.node.consumes ?? declared.document.root.consumes).map(textIn);
  const whole = parameters.find((it) => it.in === 'body');
  if (whole) {
    const types = consumes.length > 0 ? consumes : ['application/json'];
    return { ...whole, content: Object.fromEntries(types.map((type) => [type, whole])) };
  }
  const fields = parameters.filter((it) => it.in === 'formData');
  if (fields.length === 0) return {};
  const properties = Object.fromEntries(fields.map((it) => [textIn(it.name), it]));
  const required = fields.filter((it) => it.required === true).map((it) => textIn(it.name));
  const isMultipart =
    fields.some(({ type }) => type === 'file') || consumes.map(encodingOf).includes('multipart');
  const type = isMultipart ? 'multipart/form-data' : 'application/x-www-form-urlencoded';
  return {
    required: required.length > 0,
    content: { [type]: { schema: { properties, required }, encoding: properties } },
  };
}

function bodyOf(declared: Declared): Body | undefined {
  const found = declaredBody(declared);
  if (!found) return undefined;
  const { document } = declared;
  const { media, node } = found;
  const encoding = encodingOf(found.mediaType);
  const concrete = encoding === 'json' ? 'application/json' : 'application/octet-stream';
  const mediaType = found.mediaType.includes('*') ? concrete : found.mediaType;
  if (
    !/^[\x20-\x7e]+$/.test(mediaType) ||
    (encoding === 'text' && mediaType.startsWith('multipart/'))
  )
    throw new Inexpressible(`its body is ${mediaType}, which the gateway can't write`);
  let schema = inputSchema(document, media.schema, hasDefaults(declared));
  if (encoding === 'text' && typesOf(schema).join() !== 'string')
    schema = { type: 'string', description: `The whole body, as ${mediaType}.` };
  if (encoding === 'form' || encoding === 'multipart') schema = { ...schema, type: 'object' };
  if (node.description) schema = { description: shortened(textIn(node.description)), ...schema };
  const styles = Object.entries(objectIn(media.encoding)).map(
    ([name, it]) => [name, styleOf(objectIn(it), 'form', document.isSwagger)] as const,
  );
  return { mediaType, encoding, required: node.required === true, schema, styles: new Map(styles) };
}
