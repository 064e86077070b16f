import { CountersignError } from '../kernel/errors';
import {
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  mapMembers,
} from '../kernel/json';

/** A value in the result of an earlier step, which isn't known until that step has been applied. */
export interface Reference {
  /** The name of the step. */
  readonly from: string;
  /** Keys and list positions, with dots between. */
  readonly path: string;
}

/** The value of a reference, or nothing if it isn't known. */
export type Values = (reference: Reference) => Json | undefined;

export const STEP_NAME = /^[A-Za-z0-9_-]{1,64}$/;
const PATH = /^(?=.{1,200}$)[^.⟪⟫\p{C}]+(\.[^.⟪⟫\p{C}]+)*$/u;
const STAND_IN = /⟪([\w-]{1,64})\.([^⟪⟫]{1,200})⟫/g;
const ENCODED_STAND_IN = /%E2%9F%AA[^/?&]{3,2000}?%E2%9F%AB/g;

/** The text that takes a reference's place in a preview, such as `⟪issue.number⟫`. */
export function standInFor({ from, path }: Reference): string {
  return `⟪${from}.${path}⟫`;
}

/** The references that the stand-ins in a value stand for. */
export function standInsIn(value: Json | undefined): Reference[] {
  if (isContainer(value)) return Object.values(value).flatMap(standInsIn);
  if (typeof value !== 'string' || !value.includes('⟪')) return [];
  return [...value.matchAll(STAND_IN)].map(([, from = '', path = '']) => ({ from, path }));
}

/** Replaces each stand-in whose value is known. One that is a whole text takes its value's type. */
export function withStandInsFilled(value: Json, values: Values): Json {
  if (isContainer(value)) return mapMembers(value, (it) => withStandInsFilled(it, values));
  const [first] = standInsIn(value);
  if (!first || typeof value !== 'string') return value;
  if (value === standInFor(first)) return values(first) ?? value;
  return value.replace(STAND_IN, (whole, from: string, path: string) =>
    String(values({ from, path }) ?? whole),
  );
}

/** Turns the stand-ins that were percent-encoded as part of a URL back into stand-ins. */
export function withStandInsDecoded<Value>(value: Value): Value {
  if (isContainer(value)) return mapMembers(value, withStandInsDecoded) as Value;
  if (typeof value !== 'string') return value;
  return value.replace(
    ENCODED_STAND_IN,
    (it) => new URLSearchParams(`=${it}`).get('') ?? it,
  ) as Value;
}

/** A `$from` or a `$text` in a step's arguments. */
interface Slot {
  readonly at: readonly string[];
  readonly parts: readonly (string | Reference)[];
  readonly isText: boolean;
}

/** The arguments of a step, in which `$from` and `$text` may stand for values. */
export class StepArguments {
  private readonly slots = new Map<Json, Slot>();

  /** Fails with `invalid_input` if a `$from` or a `$text` is malformed. */
  constructor(readonly given: JsonObject) {
    if ('$from' in given || '$text' in given)
      throw invalid([], 'a reference stands for one value, and not for all the arguments');
    this.find(given, []);
  }

  /** Each reference, with the path of the argument that holds it. */
  get references(): (Reference & { readonly at: readonly string[] })[] {
    return [...this.slots.values()].flatMap(({ at, parts }) =>
      parts.flatMap((part) => (typeof part === 'string' ? [] : { ...part, at })),
    );
  }

  /** The arguments as a tool is given them for a preview. */
  withStandIns(): JsonObject {
    return this.replaced(({ parts }) =>
      parts.map((part) => (typeof part === 'string' ? part : standInFor(part))).join(''),
    );
  }

  /** Fills in the references that are known, and keeps the others. A `$text` with none left is plain text. */
  filled(values: Values = () => undefined): JsonObject {
    return this.replaced(({ parts, isText }) => {
      const known = parts.map((part) =>
        typeof part === 'string' ? part : (values(part) ?? { $from: part.from, path: part.path }),
      );
      if (!isText) return known[0] as Json;
      const texts = known.map((it) => (isJsonObject(it) ? it : String(it)));
      return texts.some(isJsonObject) ? { $text: texts } : texts.join('');
    });
  }

  private replaced(replace: (slot: Slot) => Json): JsonObject {
    const within = (value: Json): Json => {
      const slot = this.slots.get(value);
      if (slot) return replace(slot);
      return isContainer(value) ? mapMembers(value, within) : value;
    };
    return within(this.given) as JsonObject;
  }

  private find(value: Json, at: readonly string[]): void {
    if (!isContainer(value)) return;
    if (isJsonArray(value) || !('$from' in value || '$text' in value)) {
      for (const [key, member] of Object.entries(value)) this.find(member, [...at, key]);
      return;
    }
    const isText = '$text' in value;
    this.slots.set(value, {
      at,
      isText,
      parts: isText ? partsOf(value, at) : [referenceOf(value, at)],
    });
  }
}

function partsOf({ $text, ...rest }: JsonObject, at: readonly string[]): Slot['parts'] {
  if (!isJsonArray($text) || Object.keys(rest).length > 0)
    throw invalid(
      at,
      'write it as { "$text": ["some text", { "$from": "a step", "path": "id" }] }',
    );
  return $text.map((part) => (typeof part === 'string' ? part : referenceOf(part, at)));
}

function referenceOf(value: Json, at: readonly string[]): Reference {
  const { $from: from, path, ...rest } = isJsonObject(value) ? value : ({} as JsonObject);
  const isPath = typeof path === 'string' && PATH.test(path);
  if (typeof from === 'string' && STEP_NAME.test(from) && isPath && Object.keys(rest).length === 0)
    return { from, path };
  throw invalid(
    at,
    'write a reference as { "$from": "the name of an earlier step", "path": "a.b" }, with nothing else in it',
  );
}

function invalid(at: readonly string[], advice: string): CountersignError {
  return new CountersignError('invalid_input', `${at.join('.') || 'arguments'}: ${advice}.`);
}
