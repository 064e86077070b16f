import { MASK } from '@countersign/domain';
import { unescape } from 'node:querystring';

type Query = Readonly<Record<string, string>> | undefined;

/** Anything shorter would blot out ordinary words. */
const SHORTEST_SECRET = 8;

/** Adds the config's `auth.query` to a path, in place of any parameter of the same name. */
export function withQueryCredential(path: string, query: Query): string {
  if (!query) return path;
  const [bare, ...search] = path.split('?');
  const others = search
    .join('?')
    .split('&')
    .filter((pair) => pair && !Object.hasOwn(query, unescape(pair.split('=')[0] ?? '')));
  const own = Object.entries(query).map((pair) => pair.map(encodeURIComponent).join('='));
  return `${bare}?${[...others, ...own].join('&')}`;
}

/** Each value as it is, and as URLs spell it. */
export function querySecrets(query: Query = {}): string[] {
  return Object.values(query)
    .filter((value) => value.length >= SHORTEST_SECRET)
    .flatMap((value) => [
      value,
      encodeURIComponent(value),
      new URLSearchParams({ '': value }).toString().slice(1),
    ]);
}

/** An API's links to itself, such as that to the next page, often repeat the query. */
export function withoutQueryCredential(text: string, query: Query): string {
  return query
    ? querySecrets(query).reduce((rest, secret) => rest.replaceAll(secret, MASK), text)
    : text;
}
