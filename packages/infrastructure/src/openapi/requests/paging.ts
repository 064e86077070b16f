import type { ApiReply } from '@countersign/application';
import {
  isJsonObject,
  type Json,
  type JsonObject,
  MASK,
  memberOf,
  objectIn,
  propertiesOf,
  typesOf,
  valueAt,
  withValues,
} from '@countersign/domain';
import type { Operation, Parameter } from '../document/operations';
import type { PageLink } from '../document/page-links';
import { asText } from './parameter-styles';

const PAGING = /^(@odata\.)?next|cursor|^continu|^has_?more$/i;
const NEXT_LINK = /^(@odata\.)?next_?(page)?_?(link|url|uri)?$/i;
const NEXT_CURSOR =
  /^(x-)?(ms-)?(next[_-]?(page)?[_-]?(cursor|token|marker)|end_?cursor|continu(e|ation)[_-]?(token)?)$/i;
const TAKES_CURSOR =
  /^(x-)?(ms-)?(next|page|start|pagination)?[_-]?(page)?[_-]?(cursor|marker)$|^(next|page|next_?page|pagination)[_-]?token$|continu|^after$/i;
const PAGING_HEADER =
  /(^|-)(next|cursor|continuation|pages?|pagination|total(-count)?|has-?more)$|^(x-)?pagination-/;
const HOLDS_PAGING = /^_?links$|meta(data)?$|^pag(e_?info|ing|ination)$/i;
const SIZE = /(size|limit|per[_-]?page|count|top|max_?results)\]?$/i;
const POSITION =
  /page|offset|cursor|after|before|start|skip|since|until|seek|marker|next|continu|(max|min|last)[_-]?id/i;
const OUT_OF_REACH =
  'The API has a next page, but no argument of this tool can ask for it. Narrow the request to see the rest.';

/** Where in the arguments a parameter of a link belongs. */
interface Slot {
  readonly path: readonly string[];
  readonly schema: JsonObject;
}

/** The paths of a reply's members that lead to its next page. */
export function pagingPaths(body: Json): string[][] {
  return Object.entries(objectIn(body)).flatMap(([key, member]) => {
    if (PAGING.test(key)) return [[key]];
    const inner = HOLDS_PAGING.test(key) ? Object.keys(objectIn(member)) : [];
    return inner.filter((name) => PAGING.test(name)).map((name) => [key, name]);
  });
}

/** What to add to a result if its reply names a next page. */
export function pagingOf(
  operation: Operation,
  args: JsonObject,
  reply: ApiReply,
): JsonObject | undefined {
  const { headers, body } = reply;
  const link = (headers.link && linkInHeader(String(headers.link))) || linkInBody(body);
  const page = headers['x-next-page'];
  if (!link && !page) {
    const next = argumentsByCursor(operation, args, reply);
    return next ? { _nextPage: next } : pagingHeaders(headers);
  }
  const next =
    (link && argumentsFor(operation, args, new URLSearchParams(/\?[^#]*/.exec(link)?.[0]))) ||
    (page && argumentsFor(operation, args, new URLSearchParams({ page: String(page) })));
  return next ? { _nextPage: next } : { _morePages: OUT_OF_REACH };
}

/** Where no next page can be worked out, the agent gets the headers to do that itself. */
function pagingHeaders(headers: ApiReply['headers']): JsonObject | undefined {
  const names = Object.keys(headers).filter((name) => headers[name] && PAGING_HEADER.test(name));
  if (names.length === 0) return undefined;
  return { _paging: Object.fromEntries(names.map((name) => [name, String(headers[name])])) };
}

/** Follows the document's `links`, or else a cursor that the reply and one parameter both name as such. */
function argumentsByCursor(
  { parameters, pageLinks = [] }: Operation,
  args: JsonObject,
  { headers, body }: ApiReply,
): JsonObject | undefined {
  const [only, ...rivals] = parameters.filter(
    (it) => it.place !== 'path' && TAKES_CURSOR.test(it.name),
  );
  const guessed = (parameter: string): PageLink[] => [
    ...Object.keys(headers)
      .filter((it) => NEXT_CURSOR.test(it))
      .map((header) => ({ parameter, header })),
    ...pagingPaths(body ?? null)
      .filter((it) => NEXT_CURSOR.test(it.at(-1) ?? ''))
      .map((path) => ({ parameter, path })),
  ];
  const links =
    pageLinks.length === 0 && only && rivals.length === 0 ? guessed(only.name) : pageLinks;
  const edits = links.flatMap(({ parameter, header, path = [] }) => {
    const own = parameters.find(({ name }) => name === parameter);
    const text = asText((header ? headers[header] : valueAt(body, path)) ?? null);
    if (!own || !text || text.includes(MASK) || text === asText(args[own.argument] ?? null))
      return [];
    return [{ path: [own.argument], newValue: typed(text, own.schema) }];
  });
  const isLast =
    pagingPaths(body ?? null).some(
      (it) => /^has_?more$/i.test(it.at(-1) ?? '') && valueAt(body, it) === false,
    ) || valueAt(body, ['pageInfo', 'hasNextPage']) === false;
  return edits.length > 0 && !isLast ? withValues(args, edits) : undefined;
}

function linkInHeader(header: string): string | undefined {
  return [...header.matchAll(/<([^<>]*)>([^<]*)/g)].find(([, , attributes = '']) => {
    const [, quoted, bare] = /\brel\s*=\s*(?:"([^"]*)|([^\s;,]*))/i.exec(attributes) ?? [];
    return /(^|\s)next(\s|$)/i.test(quoted ?? bare ?? '');
  })?.[1];
}

/**
 * Reads the link as Django REST, JSON:API, HAL and OData give it. A value with no query is ignored, since
 * it may be a cursor or the next record.
 */
function linkInBody(body: Json | undefined): string | undefined {
  if (!isJsonObject(body)) return undefined;
  return pagingPaths(body)
    .filter((path) => NEXT_LINK.test(path.at(-1) ?? ''))
    .map((path) => valueAt(body, path))
    .map((next) => (isJsonObject(next) ? next.href : next))
    .find((link): link is string => typeof link === 'string' && /^[^\s?]*\?[^\s=]+=/.test(link));
}

/** The arguments that ask for a link's page, unless they would bring this page again. */
function argumentsFor(
  { parameters }: Operation,
  args: JsonObject,
  query: URLSearchParams,
): JsonObject | undefined {
  const inQuery = parameters.filter(({ place }) => place === 'query');
  const pairs = [...new Map(query)].map(([key, text]) => ({
    key,
    text,
    slot: slotOf(key, inQuery),
  }));
  const edits = pairs.flatMap(({ key, text, slot }) =>
    // A masked value would replace the agent's own argument.
    slot &&
    !text.includes(MASK) &&
    !typesOf(slot.schema).some((type) => type === 'array' || type === 'object')
      ? [{ key, ...slot, newValue: typed(text, slot.schema) }]
      : [],
  );
  const moved = edits.filter(
    ({ key, path, schema, newValue }) =>
      !SIZE.test(key) && asText(newValue) !== asText(valueAt(args, path) ?? schema.default ?? null),
  );
  // Links spell out defaults such as the sort order. Those don't make another page if the link's
  // position can't be passed on.
  const losesPosition = pairs.some(
    ({ key, slot }) => !slot && POSITION.test(key) && !SIZE.test(key),
  );
  const moves = moved.some(({ key }) => !losesPosition || POSITION.test(key));
  return moves ? withValues(args, edits) : undefined;
}

function slotOf(key: string, parameters: readonly Parameter[]): Slot | undefined {
  const own = parameters.find(({ name }) => name === key);
  if (own) return { path: [own.argument], schema: own.schema };
  // A link may repeat the gateway's credential, which must not be taken for a member of an object
  // parameter.
  if (!POSITION.test(key) && !SIZE.test(key)) return undefined;
  const [, outer, inner = key] = /^([^[\]]+)\[([^[\]]+)\]$/.exec(key) ?? [];
  const holder = parameters.find(({ name, style, explode, isJson, schema }) => {
    const isDeclared = Object.hasOwn(propertiesOf(schema), inner);
    return style === 'deepObject'
      ? name === outer && (isDeclared || schema.additionalProperties !== false)
      : outer === undefined && explode && !isJson && isDeclared;
  });
  return holder && { path: [holder.argument, inner], schema: memberOf(holder.schema, inner) };
}

function typed(text: string, schema: JsonObject): Json {
  const [type] = typesOf(schema);
  if (type === 'boolean') return /^(true|1)$/i.test(text);
  const isNumber =
    (type === 'integer' || type === 'number') && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER;
  return isNumber ? Number(text) : text;
}
