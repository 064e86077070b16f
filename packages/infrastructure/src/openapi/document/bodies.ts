import { type JsonObject, listIn, objectIn, textIn, typesOf } from '@countersign/domain';
import { type Declared, hasDefaults, parametersOf, type Style, styleOf } from './declared';
import { UnsupportedError } from './document';
import { asFile, isFileBody, withFileParts } from './file-schemas';
import { inputSchema, shortened } from './input-schema';

export interface Body {
  readonly mediaType: string;
  /** The other declared types that carry the same JSON. */
  readonly otherTypes?: readonly string[];
  readonly encoding: 'json' | 'form' | 'multipart' | 'text';
  readonly required: boolean;
  readonly schema: JsonObject;
  /** The schema before the config's `bodyFields` narrowed it. */
  readonly whole?: JsonObject;
  /** The media types that the document gives the parts of a multipart body. */
  readonly partTypes?: ReadonlyMap<string, string>;
  /** The document allows more types than `mediaType`, so a file may bring its own. */
  readonly takesOtherTypes?: boolean;
  /** How each field of a form is serialised. */
  readonly styles: ReadonlyMap<string, Style>;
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
    // A strategic merge patch loses least, since it keeps the items of a list that it doesn't name.
    (/json-patch|\*/.test(type) ? 0.5 : type.includes('strategic-merge-patch') ? -0.5 : 0);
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

export function bodyOf(declared: Declared): Body | undefined {
  const found = declaredBody(declared);
  if (!found) return undefined;
  const { document } = declared;
  const { media, node } = found;
  let schema = inputSchema(document, media.schema, hasDefaults(declared));
  const isAnyFile = found.mediaType.includes('*') && schema.format === 'binary';
  const encoding = isAnyFile ? 'text' : encodingOf(found.mediaType);
  const concrete = encoding === 'json' ? 'application/json' : 'application/octet-stream';
  const mediaType = found.mediaType.includes('*') ? concrete : found.mediaType;
  if (
    !/^[\x20-\x7e]+$/.test(mediaType) ||
    (encoding === 'text' && mediaType.startsWith('multipart/'))
  )
    throw new UnsupportedError(`its body is ${mediaType}, which the gateway can't write`);
  if (encoding === 'multipart') schema = withFileParts(document, media.schema, schema);
  if (encoding === 'text' && isFileBody(mediaType, document.follow(media.schema)))
    schema = asFile({});
  else if (encoding === 'text' && typesOf(schema).join() !== 'string')
    schema = { type: 'string', description: `The whole body, as ${mediaType}.` };
  if (encoding === 'form' || encoding === 'multipart') schema = { ...schema, type: 'object' };
  if (node.description) schema = { description: shortened(textIn(node.description)), ...schema };
  const styles = Object.entries(objectIn(media.encoding)).map(
    ([name, it]) => [name, styleOf(objectIn(it), 'form', document.isSwagger)] as const,
  );
  const otherTypes = Object.keys(objectIn(node.content)).filter(
    (it) => it !== mediaType && /^application\/(?!json-patch)([\w.-]+\+)?json$/.test(it),
  );
  const required = node.required === true;
  const partTypes = Object.entries(objectIn(media.encoding))
    .map(([name, it]) => [name, textIn(objectIn(it).contentType)] as const)
    .filter(([, type]) => type !== '');
  return {
    ...{ mediaType, otherTypes, encoding, required, schema, styles: new Map(styles) },
    partTypes: new Map(partTypes),
    takesOtherTypes:
      found.mediaType.includes('*') || Object.keys(objectIn(node.content)).length > 1,
  };
}
