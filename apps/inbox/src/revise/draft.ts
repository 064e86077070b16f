import { parseJson, stringifyJson } from '@countersign/application/json';
import { ExactNumber } from '@countersign/domain/exact-number';
import { isNumber, isRecord } from '../diff/json-text';
import type { Kind, Shape } from './shape';

/**
 * Unparsed text for a number or for JSON. A draft is the original arguments with one of these
 * in place of each edited value, so untouched values are never converted.
 */
export class Typed {
  constructor(
    readonly as: 'number' | 'json',
    readonly text: string,
  ) {}
}

export type Mode = Kind | 'json' | 'absent';

const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

/** A step's reference takes the place of a value of any type, so no control of that type fits it. */
const isReference = (draft: unknown): boolean =>
  isRecord(draft) && ('$from' in draft || '$text' in draft);

export function modeOf(draft: unknown, { kinds, choices }: Shape): Mode {
  if (draft instanceof Typed) return draft.as;
  if (draft === undefined) return 'absent';
  if (kinds.length === 0 || isReference(draft)) return 'json';
  if (draft === null) return 'null';
  if (choices.includes(draft)) return 'choice';
  if (isNumber(draft)) return 'number';
  if (typeof draft === 'object') return Array.isArray(draft) ? 'list' : 'object';
  return typeof draft === 'string' ? 'text' : 'boolean';
}

export function blankOf(mode: Mode, { choices }: Shape): unknown {
  if (mode === 'number' || mode === 'json') return new Typed(mode, '');
  const blanks = { text: '', boolean: false, object: {}, list: [], null: null, absent: undefined };
  return mode === 'choice' ? choices[0] : blanks[mode];
}

/** A value as the text of the JSON editor, which is empty if there is no value. */
export const editableJson = (value: unknown): string =>
  value === undefined ? '' : stringifyJson(value, 2);

/** Converts a draft to another mode, keeping its value to or from raw JSON. Throws like `settle`. */
export function recast(draft: unknown, mode: Mode, shape: Shape, path: string[]): unknown {
  if (mode === 'json') return new Typed('json', editableJson(settleOrBlank(draft, path)));
  if (modeOf(draft, shape) !== 'json' || mode === 'absent' || mode === 'null')
    return blankOf(mode, shape);
  const value = settleOrBlank(draft, path);
  if (value === undefined) return blankOf(mode, shape);
  if (modeOf(value, shape) === mode) return value;
  throw fault(path, 'this JSON is of another type. Correct it, or clear it first');
}

const settleOrBlank = (draft: unknown, path: string[]): unknown =>
  draft instanceof Typed && draft.text.trim() === '' ? undefined : settle(draft, path);

const fault = (path: string[], what: string): Error =>
  new Error(`${path.join('.') || 'The arguments'}: ${what}.`);

/** Parses a draft into JSON. Throws, naming the field, if a value is invalid or would be rounded. */
export function settle(draft: unknown, path: string[] = []): unknown {
  if (draft instanceof Typed) return settle(read(draft, path), path);
  if (Array.isArray(draft)) return draft.map((item, at) => settle(item, [...path, String(at)]));
  if (isRecord(draft)) {
    const given = Object.entries(draft).filter(([, value]) => value !== undefined);
    return Object.fromEntries(given.map(([key, value]) => [key, settle(value, [...path, key])]));
  }
  if (isNumber(draft) && Math.abs(Number(draft)) > Number.MAX_SAFE_INTEGER)
    throw fault(path, 'a number this large would be rounded. Give it as text');
  return draft;
}

/** People also type `+1`, `.5`, `5.` and `007`. */
const asJsonNumeral = (text: string): string =>
  text
    .replace(/^(?:\+|(-))?0*(?=[\d.])/, '$1')
    .replace(/^(-?)\./, (_, sign: string) => `${sign}0.`)
    .replace(/\.(?!\d)/, '');

function read({ as, text }: Typed, path: string[]): unknown {
  if (as === 'number') {
    if (NUMBER.test(text.trim())) return ExactNumber.of(asJsonNumeral(text.trim()));
    throw fault(path, 'give a number, such as 12 or 1.5');
  }
  try {
    return parseJson(text);
  } catch (error) {
    throw fault(path, `this isn't JSON (${(error as Error).message})`);
  }
}

/** A text area turns every line ending into LF, which would alter lines that nobody edited. */
export const withLineEndingsOf = (original: string, text: string): string =>
  original.includes('\r\n') && !/(?<!\r)\n/.test(original) ? text.replace(/\r?\n/g, '\r\n') : text;
