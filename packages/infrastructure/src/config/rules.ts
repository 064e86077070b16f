import { isJsonObject } from '@countersign/domain';
import proxyAddr from 'proxy-addr';
import { isSecureUrl } from '../auth/secure-url';
import { listOf, mapOf, type Rule, rule } from './section';
import { toBytes, toCount, toMilliseconds } from './units';

/** The gateway says who is asking, and its HTTP client frames the request. */
const RESERVED_HEADERS = [
  ...['x-user-id', 'x-tenant-id', 'x-correlation-id'],
  ...['connection', 'content-length', 'expect', 'keep-alive', 'transfer-encoding', 'upgrade'],
];

/** Text is held in one string, and V8's longest is about twice this. */
const LARGEST_SIZE = 256 * 2 ** 20;

const within = (number: number, most: number): boolean =>
  Number.isInteger(number) && number >= 1 && number <= most;

export function textThat(expected: string, holds: (text: string) => boolean): Rule {
  return rule(expected, (value) => typeof value === 'string' && holds(value));
}

export const text = textThat('text that is not empty', (value) => value.trim() !== '');

export function count(most?: number): Rule {
  return rule(`a whole number, ${most ? `from 1 to ${most}` : '1 or more'}`, (value) =>
    within(toCount(value), most ?? Number.MAX_SAFE_INTEGER),
  );
}

export function countFromZero(most: number): Rule {
  return rule(`a whole number, from 0 to ${most}`, (value) => within(toCount(value) + 1, most + 1));
}

export function oneOf(...choices: string[]): Rule {
  return textThat(choices.join(' or '), (value) => choices.includes(value));
}

export function duration(longest: string, shortest = '1ms'): Rule {
  const range = shortest === '1ms' ? `up to ${longest}` : `from ${shortest} to ${longest}`;
  return rule(
    `a time with its unit, such as 500ms, 5s, 10m or 24h, ${range}`,
    (value) =>
      within(toMilliseconds(value), toMilliseconds(longest)) &&
      toMilliseconds(value) >= toMilliseconds(shortest),
  );
}

export const size = rule('a size, such as 4096, 200kB or 4MiB, up to 256MiB', (value) =>
  within(toBytes(value), LARGEST_SIZE),
);

export const httpUrl: Rule = (value, path) => {
  if (typeof value !== 'string' || !/^\s*https?:\/\//i.test(value) || !URL.canParse(value)) {
    return [`${path} must be a URL that starts with http:// or https://`];
  }
  const { username, password } = new URL(value);
  if (username || password) return [`${path} must not hold a user name or password`];
  return /[?#]/.test(value) ? [`${path} must not have a query or a fragment`] : [];
};

/** For what keys and tokens come from, or go to. */
export const secureUrl: Rule = (value, path) => {
  const faults = httpUrl(value, path);
  if (faults.length > 0 || isSecureUrl(value as string)) return faults;
  return [`${path} must use https, unless it is on this machine`];
};

export const origin = textThat(
  'an origin with no path or wildcard, such as https://agents.example.com',
  (value) => /^[a-z][a-z\d+.-]*:\/\/[^/?#@*\s]+\/?$/i.test(value) && URL.canParse(value),
);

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

export const headerName: Rule = (value, path) => {
  if (typeof value !== 'string' || !/^[\w!#$%&'*+.^`|~-]+$/.test(value)) {
    return [`${path} must be a header name, with no space or colon in it`];
  }
  const reserved = RESERVED_HEADERS.includes(value.toLowerCase());
  return reserved ? [`${path} is a header that only the gateway may set`] : [];
};

const headerValue = textThat('one line of ASCII text (put a number in quotes)', (value) =>
  /^[\t\x20-\x7e]+$/.test(value.trim()),
);

export const headers: Rule = (value, path) => {
  const names = isJsonObject(value) ? Object.keys(value).map((name) => name.toLowerCase()) : [];
  const repeats = new Set(names).size < names.length;
  return [
    ...mapOf(headerName, headerValue)(value, path),
    ...(repeats ? [`${path} has the same header twice, in different letter case`] : []),
  ];
};

export const query: Rule = mapOf(
  textThat('a name in ASCII', (name) => /^[\x21-\x7e]+$/.test(name)),
  headerValue,
);

export const tenantScope: Rule = (value, path) => {
  if (Array.isArray(value)) return listOf(text)(value, path);
  return value === 'all' ? [] : [`${path} must be all, or a list of tenant ids`];
};

export const flag = rule('true or false', (value) => typeof value === 'boolean');
