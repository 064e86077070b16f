import { isRecord } from '../diff/json-text';

export type Kind = 'text' | 'number' | 'boolean' | 'choice' | 'object' | 'list' | 'null';

/** The parts of a JSON Schema that the form uses. The gateway validates the rest. */
export interface Shape {
  /** Empty if only raw JSON can express the value. */
  kinds: Kind[];
  choices: unknown[];
  properties: Map<string, unknown>;
  required: unknown[];
  /** The schema of a list's items, and that of an object's unnamed members. */
  items: unknown;
  others: unknown;
  description?: string;
  isLong: boolean;
  isInteger: boolean;
  /** A `date` or a `date-time`. */
  hasDate: boolean;
}

type Schema = Record<string, unknown>;

const KINDS = new Map<unknown, Kind>([
  ['string', 'text'],
  ['number', 'number'],
  ['integer', 'number'],
  ['boolean', 'boolean'],
  ['object', 'object'],
  ['array', 'list'],
  ['null', 'null'],
]);
const ANY_KIND = [...new Set(KINDS.values())];
/** Bounds the walk, because references may be cyclic or fan out. */
const MAX_PARTS = 200;

const nullLast = (a: Kind, b: Kind): number => Number(a === 'null') - Number(b === 'null');
const listed = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const members = (value: unknown): [string, unknown][] =>
  isRecord(value) ? Object.entries(value) : [];

function referent(reference: unknown, root: unknown): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#')) return undefined;
  const keys = reference.split('/').slice(1);
  return keys.reduce(
    (at, key) => (at as Schema | undefined)?.[key.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
}

/** A schema and all that it reaches through `$ref`, `allOf`, `anyOf` and `oneOf`. */
function partsOf(schema: unknown, root: unknown): { parts: Schema[]; isUnion: boolean } {
  const parts = new Set([schema].filter(isRecord));
  let isUnion = false;
  for (const part of parts) {
    const branches = [...listed(part.anyOf), ...listed(part.oneOf)].filter(isRecord);
    isUnion ||= branches.filter(({ type }) => type !== 'null').length > 1;
    for (const next of [referent(part.$ref, root), ...listed(part.allOf), ...branches])
      if (isRecord(next) && parts.size < MAX_PARTS) parts.add(next);
  }
  return { parts: [...parts], isUnion };
}

const choicesOf = (part: Schema): unknown[] => ('const' in part ? [part.const] : listed(part.enum));

function kindsOf(part: Schema): Kind[] {
  const choices = choicesOf(part);
  if (choices.length) return choices.map((choice) => (choice === null ? 'null' : 'choice'));
  const types = [part.type ?? (part.properties ? 'object' : [])].flat();
  return types.flatMap((type) => KINDS.get(type) ?? []);
}

export function shapeOf(schema: unknown, root: unknown): Shape {
  const { parts, isUnion } = partsOf(schema, root);
  const first = (key: string): unknown => parts.find((part) => key in part)?.[key];
  const kinds = new Set(parts.flatMap(kindsOf));
  // An enum restricts its type, but in a union with free text or numbers it only suggests.
  const isOpen = isUnion && (kinds.has('text') || kinds.has('number'));
  if (isOpen) kinds.delete('choice');
  if (kinds.has('choice')) for (const kind of ['text', 'number'] as const) kinds.delete(kind);
  const nested = parts.filter((part) =>
    kindsOf(part).some((it) => ['object', 'list'].includes(it)),
  );
  const isBeyondForm = (isUnion && nested.length > 1) || !!first('prefixItems');
  const description = first('description');
  return {
    kinds: isBeyondForm ? [] : kinds.size ? [...kinds].sort(nullLast) : ANY_KIND,
    choices: isOpen ? [] : parts.flatMap(choicesOf).filter((choice) => choice !== null),
    properties: new Map(parts.flatMap((part) => members(part.properties))),
    required: parts.flatMap((part) => listed(part.required)),
    items: first('items'),
    others: first('additionalProperties'),
    description: typeof description === 'string' ? description : undefined,
    isLong: Number(first('maxLength')) > 500,
    hasDate: ['date', 'date-time'].some((format) => first('format') === format),
    isInteger: parts.some((part) => [part.type].flat().includes('integer')),
  };
}
