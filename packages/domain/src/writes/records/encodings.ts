import { isJsonObject, type Json, type JsonObject, textIn, valueAt } from '../../kernel/json';
import { ToolError } from '../../kernel/tool-error';

// A field such as `format: base64` says how to read the one beside it. The read's value of it
// describes the old content, and says nothing about what an agent gives.

const ENCODING_NAME = /(format|encoding|compression|codec)$/i;
const ENCODING =
  /^(base-?(16|32|58|64|85)\w*|b64|hex|gz(ip)?(\+\w+)?|deflate|zlib|zstd|quoted-printable|url-?encoded)$/i;
const ENCODED_FLAG = /(base64|encoded|compressed)$/i;
const CONTENT_NAME = /(content|data|value|body|text|payload|source|file|blob|script)s?$/i;

export function isEncodingField(name: string, value: Json): boolean {
  if (value === true) return ENCODED_FLAG.test(name);
  return typeof value === 'string' && ENCODING_NAME.test(name) && ENCODING.test(value);
}

/** Refuses new content for an encoded field, unless the call says how that content is encoded. */
export function refuseUnstatedEncoding(
  before: JsonObject,
  fields: JsonObject,
  at: readonly string[],
): void {
  const unstated = Object.entries(before).find(
    ([name, it]) => isEncodingField(name, it) && !Object.hasOwn(fields, name),
  );
  for (const [name, value] of Object.entries(fields)) {
    const old = valueAt(before, [name]);
    if (isJsonObject(old) && isJsonObject(value)) refuseUnstatedEncoding(old, value, [...at, name]);
    if (!unstated || typeof value !== 'string') continue;
    if (CONTENT_NAME.test(name) || unstated[0].toLowerCase().startsWith(name.toLowerCase())) {
      const [content, encoding] = [name, unstated[0]].map((key) => [...at, key].join('.'));
      throw new ToolError(
        `The record's ${unstated[0]} says that its content is encoded, so the API could misread ${content}. Give ${encoding} too, to say how your value is encoded.`,
      );
    }
  }
}

/** An API may decode what it is sent. If it now holds the given content as text, that is the same. */
export function withGivenEncoding(record: JsonObject, given: JsonObject): JsonObject {
  const [name] =
    Object.entries(given).find(
      ([key, it]) => isEncodingField(key, it) && /^b(ase-?)?64$/i.test(textIn(it)),
    ) ?? [];
  const decoded = Object.entries(given).filter(
    ([key, it]) =>
      typeof it === 'string' && it !== '' && Buffer.from(it, 'base64').toString() === record[key],
  );
  if (name === undefined || decoded.length === 0) return record;
  return { ...record, ...Object.fromEntries(decoded), [name]: given[name] as Json };
}
