import { checkedSegment, jsonIn, stringifyJson, ToolError } from '@countersign/application';
import {
  givenBody,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  memoized,
  objectIn,
  valueAt,
  withIntegers,
  type WriteRequest,
} from '@countersign/domain';
import type { Body } from '../document/bodies';
import type { Style } from '../document/declared';
import type { Operation, Parameter } from '../document/operations';
import { isUntyped } from './arguments-schema';
import { multipart } from './multipart';
import { asText, headerOf, pairsOf, segmentOf, vanishingIn } from './parameter-styles';
import { holdsFiles, rawUpload } from './uploads';

function valueOf(
  { argument, isJson, schema, onlyValue }: Parameter,
  args: JsonObject,
): Json | undefined {
  const value = valueAt(args, [argument]) ?? onlyValue;
  if (value === undefined || value === null) return undefined;
  return isJson ? stringifyJson(withIntegers(value, schema)) : withoutNulls(value);
}

/** No parameter style can express `null`, and an empty string would be another value. */
function withoutNulls(value: Json): Json {
  if (isJsonArray(value)) return value.filter((item) => item !== null);
  if (!isJsonObject(value)) return value;
  const members = Object.entries(value).filter(([, member]) => member !== null);
  return Object.fromEntries(members.map(([key, member]) => [key, withoutNulls(member)]));
}

/** A path as its encoded pieces of text, with the parameters that stand between them. */
const templateOf = memoized(({ path, parameters }: Operation) =>
  // `split` puts what it captured at the odd indexes.
  path.split(/(\{[^{}]+\}|[^\x21-\x7e]+)/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const parameter = parameters.find((it) => it.place === 'path' && `{${it.name}}` === piece);
    return parameter ?? encodeURI(piece);
  }),
);

/** The operation's path with its values in place. */
export function pathOf(operation: Operation, args: JsonObject): string {
  const filled = (it: Parameter): string =>
    checkedSegment(it.argument, segmentOf(it.name, valueOf(it, args) ?? '', it));
  return templateOf(operation)
    .map((piece) => (typeof piece === 'string' ? piece : filled(piece)))
    .join('');
}

/**
 * Encodes a call. The body in `args` is refused if its encoding would drop a value. One that is
 * passed as `body` is sent as far as it can be encoded.
 */
export function requestOf(
  operation: Operation,
  args: JsonObject,
  body = checkedBody(operation, args),
): Omit<WriteRequest, 'api'> {
  const headers: Record<string, string> = operation.accept ? { accept: operation.accept } : {};
  const query: string[][] = [];
  const cookies: string[][] = [];
  for (const parameter of operation.parameters) {
    const { name, place, argument } = parameter;
    const value = place === 'path' ? undefined : valueOf(parameter, args);
    if (value === undefined) continue;
    if (place === 'header') {
      const text = headerOf(value, parameter);
      if (!/^[\t\x20-\x7e]*$/.test(text))
        throw new ToolError(
          `${argument} is sent as a header, so it must be one line of ASCII text.`,
        );
      headers[name.toLowerCase()] = text;
    } else (place === 'query' ? query : cookies).push(checkedPairs(operation, parameter, value));
  }
  if (cookies.length > 0) headers.cookie = cookies.flat().join('; ');
  const bare = pathOf(operation, args);
  const search = query.length > 0 && query.flat().join('&');
  const path = search ? `${bare}${bare.includes('?') ? '&' : '?'}${search}` : bare;
  const target = {
    method: operation.method,
    path,
    ...(operation.server && { server: operation.server }),
  };
  if (!operation.body || body === undefined) return { ...target, headers };
  const [type, content] = encoded(operation.body, body);
  return {
    ...target,
    headers: { ...headers, 'content-type': type },
    ...(typeof content === 'string'
      ? { body: content }
      : { body: content.toString('base64'), isBase64: true }),
  };
}

/** An exploded object's keys become parameters, and many frameworks let `_method` turn a read into a write. */
function checkedPairs({ method }: Operation, parameter: Parameter, value: Json): string[] {
  const pairs = pairsOf(parameter.name, value, parameter);
  if (isJsonObject(value) && pairs.some((pair) => pair.startsWith('_method=')))
    throw new ToolError(`${parameter.argument} can't hold _method: this request is a ${method}.`);
  return pairs;
}

function encoded(body: Body, value: Json): [type: string, content: string | Buffer] {
  const { mediaType, encoding } = body;
  if (encoding === 'json') return [mediaType, stringifyJson(value)];
  if (encoding === 'text' && holdsFiles(body.schema)) {
    const { type, bytes } = rawUpload(body, asText(value));
    return [type, bytes];
  }
  if (encoding === 'text') return [mediaType, asText(value)];
  if (encoding === 'multipart') return multipart(body, objectIn(value));
  const pairs = formFields(body, value).flatMap((field) => pairsOf(...field));
  return [mediaType, pairs.join('&')];
}

function formFields({ encoding, styles }: Body, value: Json): [string, Json, Style][] {
  return Object.entries(objectIn(value)).map(([name, member]) => {
    const style = encoding === 'form' ? styles.get(name) : undefined;
    // With no style declared, an object is JSON: exploded, its keys would pass for other fields.
    const plain = !style && isJsonObject(member) ? stringifyJson(member) : member;
    return [name, plain, style ?? { style: 'form', explode: true }];
  });
}

/** A reviewer must not approve a value that the encoding would drop. */
function checkedBody(operation: Operation, args: JsonObject): Json | undefined {
  const { body } = operation;
  const value = givenBody(body?.schema, args);
  const isObjectAsText = typeof value === 'string' && /^\s*[[{]/.test(value) && jsonIn(value);
  if (isObjectAsText && body && isUntyped(body))
    throw new ToolError('body is JSON inside a string. Give the object or the list itself.');
  if (value === undefined || (body?.encoding !== 'form' && body?.encoding !== 'multipart'))
    return value;
  const fields = formFields(body, value);
  const lost =
    fields.length === 0 && !body.required
      ? 'body'
      : fields.map(([name, ...rest]) => vanishingIn(`body.${name}`, ...rest)).find(Boolean);
  if (!lost) return value;
  throw new ToolError(
    `${lost} is empty, which ${body.mediaType} can't express, so it wouldn't be sent. Give it a value, or leave it out.`,
  );
}
