// The kinds of value in a config. Each message completes a sentence that starts with the key's path.
import { isJsonObject } from '@countersign/domain';
import proxyAddr from 'proxy-addr';
import { z } from 'zod';
import { isSecureUrl } from '../auth/secure-url';
import { toBytes, toCount, toMilliseconds } from './units';

/** The gateway sets the first three to say who is calling, and its HTTP client sets the rest. */
const RESERVED_HEADERS = [
  ...['x-user-id', 'x-tenant-id', 'x-correlation-id'],
  ...['connection', 'content-length', 'expect', 'keep-alive', 'transfer-encoding', 'upgrade'],
];

/** A body is held in one string, and Node's longest string is about twice this. */
const LARGEST_SIZE = 256 * 2 ** 20;

/** Makes the compiler require a schema for each key of a config's type. */
export type Keys<Config> = Record<keyof NonNullable<Config>, z.ZodType>;

/** A mapping with fixed keys. */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    // The message for an unknown key lists the known ones, so that the nearest can be suggested.
    error: ({ code }) =>
      code === 'unrecognized_keys'
        ? Object.keys(shape).join(' ')
        : 'must be a mapping of keys to values',
  });
}

/** For a key that may be left blank, which YAML reads as null. */
export function blankAs<Value>(empty: object, schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((value) => value ?? empty, schema).prefault(empty);
}

/** A mapping whose keys the user chooses. `z.record` would let a key named `__proto__` go unchecked. */
export function mapOf<Value>(
  name: z.ZodString,
  entry: z.ZodType<Value>,
): z.ZodType<Map<string, Value>> {
  return z.preprocess(
    (value) => (isJsonObject(value) ? new Map(Object.entries(value)) : value),
    z.map(name, entry, 'must be a mapping of names to values'),
  );
}

/** Like `mapOf`, but gives an object, without the entries that were left blank. */
export function recordOf<Value>(
  name: z.ZodString,
  entry: z.ZodType<Value | null>,
): z.ZodType<Record<string, Value>> {
  return mapOf(name, entry).transform((map) =>
    Object.fromEntries([...map].filter((pair): pair is [string, Value] => pair[1] !== null)),
  );
}

export function listOf<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item, 'must be a list, such as [a, b]');
}

export function textThat(expected: string, holds: (text: string) => boolean): z.ZodString {
  return z.string(`must be ${expected}`).refine(holds, { abort: true });
}

export function matching(expected: string, pattern: RegExp): z.ZodString {
  return textThat(expected, (value) => pattern.test(value));
}

export function oneOf<Choice extends string>(...choices: Choice[]): z.ZodType<Choice> {
  return z.enum(choices, `must be ${choices.join(' or ')}`);
}

export const text = matching('text that is not empty', /\S/);
export const texts = listOf(text);
export const optionalTexts = texts.optional();
export const flag = z.boolean('must be true or false');

/** A whole number within a range, after `read` has resolved its unit. */
function amount(
  expected: string,
  read: (value: unknown) => number,
  least: number,
  most: number,
): z.ZodType<number> {
  const fits = (number: number): boolean =>
    Number.isInteger(number) && number >= least && number <= most;
  return z.custom((value) => fits(read(value)), `must be ${expected}`).transform(read);
}

export function count(least = 1, most?: number): z.ZodType<number> {
  const range = most ? `from ${least} to ${most}` : `${least} or more`;
  return amount(`a whole number, ${range}`, toCount, least, most ?? Number.MAX_SAFE_INTEGER);
}

export function duration(longest: string, shortest = '1ms'): z.ZodType<number> {
  const range = shortest === '1ms' ? `up to ${longest}` : `from ${shortest} to ${longest}`;
  const expected = `a time with its unit, such as 500ms, 5s, 10m or 24h, ${range}`;
  return amount(expected, toMilliseconds, toMilliseconds(shortest), toMilliseconds(longest));
}

export const size = amount(
  'a size, such as 4096, 200kB or 4MiB, up to 256MiB',
  toBytes,
  1,
  LARGEST_SIZE,
);

const webUrl = textThat(
  'a URL that starts with http:// or https://',
  (url) => /^\s*https?:\/\//i.test(url) && URL.canParse(url),
);
const anyUrl = webUrl.refine((url) => !new URL(url).username && !new URL(url).password, {
  error: 'must not hold a user name or password',
  abort: true,
});
const NO_SUFFIX = { error: 'must not have a query or a fragment', abort: true };

export const httpUrl = anyUrl.regex(/^[^?#]*$/, NO_SUFFIX);
export const baseUrl = httpUrl.transform((url) => new URL(url).href.replace(/\/+$/, ''));
export const urlWithQuery = anyUrl.regex(/^[^#]*$/, NO_SUFFIX);
/** An address as a service hands it out, which may have a login and a query. */
export const pastedUrl = webUrl.regex(/^[^#]*$/, {
  error: 'must not have a fragment',
  abort: true,
});
export const SIGNS_IN_TWICE = 'has a login in its address and an Authorization header: remove one';

/** For addresses that send or receive keys and tokens. */
export function secure(url: z.ZodString): z.ZodString {
  return url.refine(isSecureUrl, 'must use https, unless it is on this machine');
}

/** Gives it as browsers send it. `URL.origin` would be "null" for a browser extension's. */
export const origin = textThat(
  'an origin with no path or wildcard, such as https://agents.example.com',
  (value) => /^[a-z][a-z\d+.-]*:\/\/[^/?#@*\s]+\/?$/i.test(value) && URL.canParse(value),
).transform((value) => `${new URL(value).protocol}//${new URL(value).host}`);

export const addressRange = textThat(
  'an IP address, a range such as 10.0.0.0/8, or loopback, linklocal or uniquelocal',
  (value) => {
    try {
      proxyAddr.compile([value]);
      return true;
    } catch {
      return false;
    }
  },
);

export const headerName = matching(
  'a header name, with no space or colon in it',
  /^[\w!#$%&'*+.^`|~-]+$/,
).refine(
  (name) => !RESERVED_HEADERS.includes(name.toLowerCase()),
  'is a header that only the gateway may set',
);

export const headerValue = textThat('one line of ASCII text (put a number in quotes)', (value) =>
  /^[\t\x20-\x7e]+$/.test(value.trim()),
);

export function headers(value: z.ZodString): z.ZodType<Record<string, string>> {
  return recordOf(headerName, value).refine((all) => {
    const lowered = Object.keys(all).map((name) => name.toLowerCase());
    return new Set(lowered).size === lowered.length;
  }, 'has the same header twice, in different letter case');
}

export function tenants(list: z.ZodType<string[]>): z.ZodType<'all' | string[]> {
  return z.union([z.literal('all', 'must be all, or a list of tenant ids'), list]);
}

/** The keys that correct the preview of any write tool. */
export const previewKeys = {
  description: text.optional(),
  read: text.optional(),
  fields: recordOf(text, text).optional(),
  guardFields: optionalTexts,
  volatileFields: optionalTexts,
  secretFields: optionalTexts,
  plainFields: optionalTexts,
};
