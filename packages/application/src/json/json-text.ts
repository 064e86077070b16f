import type { Json } from '@countersign/domain';
import { ExactNumber } from '@countersign/domain/exact-number';
import { isInteger, parse, stringify } from 'lossless-json';

/** A double holds every number of up to 15 digits with a short exponent, so only the others are checked. */
const LONG_NUMERAL =
  /(?<=(?:^|[\s:,[])-?)(?=[\d.]{16}|[\d.]+e[+-]?\d{3})\d[\d.]*(?:e[+-]?\d+)?(?![^\s,\]}])/gi;

/** Making a `bigint`, and writing it out, take more than linear time. */
const MOST_DIGITS = 1000;

const EXACT_NUMBERS = [
  { test: (value: unknown) => value instanceof ExactNumber, stringify: String },
];

function parseNumber(text: string): number | bigint | ExactNumber {
  if (!isInteger(text)) return ExactNumber.of(text);
  if (text.replace('-', '').length > MOST_DIGITS) {
    throw new SyntaxError(`An integer has more than ${MOST_DIGITS} digits`);
  }
  return Number.isSafeInteger(Number(text)) ? Number(text) : BigInt(text);
}

function fitsDoubles(text: string): boolean {
  // This pattern finds the same and more, but far faster.
  if (!/(?:^|[\s:,[])-?(?:[\d.]{16}|[\d.]+[eE][+-]?\d{3})/.test(text)) return true;
  const numerals = text.match(LONG_NUMERAL) ?? [];
  return numerals.every((it) => it.length < MOST_DIGITS && typeof parseNumber(it) === 'number');
}

/** `JSON.parse`, except that a number which a double can't hold becomes a `bigint` or an ExactNumber. */
export function parseJson(text: string): Json {
  // The built-in parser is several times faster.
  if (fitsDoubles(text)) return JSON.parse(text) as Json;
  return parse(text, null, { parseNumber, onDuplicateKey: ({ newValue }) => newValue }) as Json;
}

/** `JSON.stringify`, except that a `bigint` or an ExactNumber is written with its digits. */
export function stringifyJson(value: unknown, indent?: number): string {
  const { timesRounded } = ExactNumber;
  try {
    const text = JSON.stringify(value, null, indent) ?? 'null';
    if (ExactNumber.timesRounded === timesRounded) return text;
  } catch {
    // It holds a bigint. Any other cause fails again below.
  }
  return stringify(value, null, indent, EXACT_NUMBERS) ?? 'null';
}

/** Whether `toJson` would return an equal value, and that is nested no deeper than `depth`. */
export function isPlainJson(value: unknown, depth: number): value is Json {
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object') return typeof value === 'string' || typeof value === 'boolean';
  if (value === null) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && depth > 0 && Object.values(value).every((it) => isPlainJson(it, depth - 1));
}

/** What is left of a value once it has been sent as JSON: no `undefined`, and dates as text. */
export function toJson(value: unknown): Json {
  return parseJson(stringifyJson(value));
}

/** The object or list that a text holds as JSON, if it holds one. */
export function jsonIn(text: string): Json | undefined {
  try {
    return /^\s*[[{]/.test(text) ? parseJson(text) : undefined;
  } catch {
    return undefined;
  }
}
