import type { Json } from '@countersign/domain';
import { isInteger, isSafeNumber, parse, stringify } from 'lossless-json';

/** 2^53 has sixteen digits, so text without such a number is safe with the far faster built-in. */
const LONG_INTEGER = /(?<![\w."])\d{16}/;

/** Making a `bigint`, and writing it out, take more than linear time. */
const MOST_DIGITS = 1000;

function parseNumber(text: string): number | bigint {
  if (isInteger(text) && text.replace('-', '').length > MOST_DIGITS) {
    throw new SyntaxError(`An integer has more than ${MOST_DIGITS} digits`);
  }
  const number = Number(text);
  return isInteger(text) && !Number.isSafeInteger(number) ? BigInt(text) : number;
}

/** `JSON.parse`, except that an integer beyond 2^53 becomes a `bigint`. */
export function parseJson(text: string): Json {
  if (!LONG_INTEGER.test(text)) return JSON.parse(text) as Json;
  return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as Json;
}

/** What `parseJson` makes of the fractions in a text that have more digits than a number holds. */
export function roundedIn(text: string): Set<number> {
  const long = text.match(/(?<![\w."-])-?(?=[\d.]{17})\d+\.\d+(?:e[+-]?\d+)?/gi) ?? [];
  // Seventeen digits are how other languages print a double, which loses nothing.
  const isExact = (numeral: string): boolean =>
    isSafeNumber(numeral) || numeral.replace(/e.*|\D/gi, '').replace(/^0+/, '').length <= 17;
  return new Set(long.filter((numeral) => !isExact(numeral)).map(Number));
}

/** `JSON.stringify`, except that a `bigint` is written with its digits. */
export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, null, indent) ?? 'null';
  } catch {
    return stringify(value, null, indent) ?? 'null';
  }
}

/** What is left of a value once it has been sent as JSON: no `undefined`, and dates as text. */
export function toJson(value: unknown): Json {
  return parseJson(stringifyJson(value));
}
