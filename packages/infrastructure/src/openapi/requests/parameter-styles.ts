import { encodeValue, stringifyJson } from '@countersign/application';
import { isContainer, isJsonArray, isJsonObject, type Json } from '@countersign/domain';
import type { Style } from '../document/declared';

const DELIMITERS: Record<string, string | undefined> = {
  spaceDelimited: ' ',
  pipeDelimited: '|',
  tabDelimited: '\t',
};

/** `: / ? @ ! $ ' ( ) * ,`. The other reserved characters could end a value or start another. */
const HARMLESS_RESERVED = /%(3A|2F|3F|40|2[14789AC])/g;

export function asText(value: Json): string {
  return typeof value === 'string' ? value : value === null ? '' : stringifyJson(value);
}

/** The pieces of a value: one, or if it is exploded, one for each item or member. */
function piecesOf(
  value: Json,
  { style, explode }: Style,
  encode: (text: string) => string,
): [key: string | undefined, text: string][] {
  const text = (item: Json): string => encode(asText(item));
  if (explode && isJsonArray(value)) return value.map((item) => [undefined, text(item)]);
  if (explode && isJsonObject(value))
    return Object.entries(value).flatMap(([key, member]) =>
      (isJsonArray(member) ? member : [member]).map((it): [string, string] => [
        encode(key),
        text(it),
      ]),
    );
  const items = isJsonArray(value)
    ? value
    : isJsonObject(value)
      ? Object.entries(value).flat()
      : [value];
  const delimiter = DELIMITERS[style];
  return [[undefined, items.map(text).join(delimiter ? encode(delimiter) : ',')]];
}

/** `name=value` pairs, for a query, a form or a cookie. */
export function pairsOf(name: string, value: Json, style: Style): string[] {
  const encode = (text: string): string =>
    style.allowReserved
      ? encodeValue(name, text).replace(HARMLESS_RESERVED, decodeURIComponent)
      : encodeValue(name, text);
  if (style.style !== 'deepObject')
    return piecesOf(value, style, encode).map(([key, text]) => `${key ?? encode(name)}=${text}`);
  if (!isContainer(value)) return [`${encode(name)}=${encode(asText(value))}`];
  return Object.entries(value).flatMap(([key, member]) =>
    pairsOf(`${name}[${key}]`, member, style),
  );
}

/** The path of an empty list or object for which `pairsOf` would send nothing. */
export function vanishingIn(path: string, value: Json, style: Style): string | undefined {
  const isDeep = style.style === 'deepObject';
  if (!isContainer(value) || !(isDeep || style.explode)) return undefined;
  const members = Object.entries(value);
  if (members.length === 0) return path;
  return members
    .filter(([, it]) => isDeep || (isJsonObject(value) && isJsonArray(it)))
    .map(([key, it]) => vanishingIn(`${path}.${key}`, it, style))
    .find(Boolean);
}

export function segmentOf(name: string, value: Json, style: Style): string {
  if (style.style === 'simple' && typeof value !== 'object')
    return encodeValue(name, asText(value));
  const pieces = piecesOf(value, style, (text) => encodeValue(name, text));
  if (style.style === 'matrix')
    return pieces
      .map(([key, text]) => `;${key ?? encodeValue(name, name)}${text && '='}${text}`)
      .join('');
  return style.style === 'label' ? `.${joined(pieces, '.')}` : joined(pieces, ',');
}

export function headerOf(value: Json, style: Style): string {
  return joined(
    piecesOf(value, style, (text) => text),
    ',',
  );
}

function joined(pieces: [string | undefined, string][], separator: string): string {
  return pieces.map(([key, text]) => (key === undefined ? text : `${key}=${text}`)).join(separator);
}
