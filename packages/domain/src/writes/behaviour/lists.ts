import {
  canonicalJson,
  isContainer,
  isJsonObject,
  type Json,
  type JsonObject,
  objectIn,
  pick,
  valueAt,
} from '../../kernel/json';
import { ToolError } from '../../kernel/tool-error';
import { keysIn, mergedBy } from '../facts/fact-settings';
import { isKeyName } from '../records/field-names';
import { without } from '../records/likeness';

/** These tell items apart only together with a key. */
const QUALIFIER = /^(type|kind|protocol|namespace|scope)$/i;
const MOST_KEYS = 4;
const REMOVES = /^(delete|remove|destroy)$/i;
const WRITES = /^(replace|upsert|merge|update|add|create)$/i;

/** A field of an item that says what to do with it, and that is not stored. */
export interface Instruction {
  readonly name: string;
  readonly word: Json;
  readonly action: 'remove' | 'replace' | 'merge';
}

/** Finds an item's instruction: a word such as `delete`, in a field that no stored item has. */
export function instructionsAmong(old: readonly Json[]): (item: Json) => Instruction | undefined {
  const stored = new Set(old.flatMap((item) => Object.keys(objectIn(item))));
  return (item) => {
    for (const [name, word] of Object.entries(objectIn(item))) {
      if (stored.has(name) || (old.length === 0 && !/^[$_]/.test(name))) continue;
      const text = word === true ? name.replace(/^[$_]/, '') : word;
      if (typeof text !== 'string') continue;
      if (REMOVES.test(text)) return { name, word, action: 'remove' };
      if (word !== true && WRITES.test(text))
        return { name, word, action: /replace/i.test(text) ? 'replace' : 'merge' };
    }
    return undefined;
  };
}

export function withoutInstruction(item: Json, instruction: Instruction | undefined): Json {
  return instruction ? pick(objectIn(item), (name) => name !== instruction.name) : item;
}

/** An item's key as text, or nothing if it lacks a part of it. */
export function keyOfItem(item: Json, keys: readonly string[]): string | undefined {
  const parts = keys.map((name) => valueAt(item, [name]));
  return parts.some((it) => it === undefined || isContainer(it)) ? undefined : canonicalJson(parts);
}

/** The values of the fact `lists` that merge these lists by a key, the likeliest first. */
export function keyedChoices(
  old: readonly Json[],
  given: readonly Json[],
  anyName = false,
): string[] {
  const names = Object.keys(objectIn(old[0])).filter((name) =>
    given.some((item) => keyOfItem(item, [name]) !== undefined),
  );
  const qualifiers = names.filter((it) => QUALIFIER.test(it));
  const keys = names
    .filter((it) => !QUALIFIER.test(it) && (anyName || isKeyName(it)))
    .slice(0, MOST_KEYS);
  const pairs = keys.flatMap((key, at) => keys.slice(at + 1).map((other) => [key, other]));
  const isUnique = (choice: string[]): boolean => {
    const found = new Set(old.map((item) => keyOfItem(item, choice)));
    return found.size === old.length && !found.has(undefined);
  };
  return [
    ...keys.flatMap((key) => [...qualifiers.map((it) => [key, it]), [key]]),
    ...pairs.filter((pair) => !pair.some((key) => isUnique([key]))),
  ]
    .filter(isUnique)
    .map(mergedBy);
}

/** A list after a write, under one value of the fact `lists`. `merge` combines two items of one key. */
export function listAfter(
  choice: string,
  old: readonly Json[],
  given: readonly Json[],
  merge: (was: JsonObject, item: JsonObject, at: number) => Json = (_, item) => item,
): readonly Json[] {
  if (choice === 'appended') return [...old, ...given];
  if (choice === 'union') return [...old, ...without(given, old)];
  const keys = keysIn(choice);
  if (!keys) return given;
  const instructionOf = instructionsAmong(old);
  const items = new Map<unknown, Json>(old.map((it, at) => [keyOfItem(it, keys) ?? at, it]));
  // A key that the API's own items repeat can't be the one that it merges by, so none may be dropped.
  const repeated = without(old, [...items.values()]);
  for (const [at, whole] of given.entries()) {
    const instruction = instructionOf(whole);
    const item = withoutInstruction(whole, instruction);
    const key = keyOfItem(item, keys) ?? Symbol();
    const was = items.get(key);
    if (instruction?.action === 'remove') items.delete(key);
    else if (instruction?.action !== 'replace' && isJsonObject(was) && isJsonObject(item))
      items.set(key, merge(was, item, at));
    else items.set(key, item);
  }
  return [...repeated, ...items.values()];
}

/** Those of a list's items that have the key of a given one. */
export function namedItems(list: readonly Json[], given: readonly Json[], keys: string[]): Json[] {
  const named = new Set(given.map((item) => keyOfItem(item, keys)));
  return list.filter((item) => named.has(keyOfItem(item, keys)));
}

/** A strategic merge patch has more directives, such as `$retainKeys`, whose effect isn't predicted. */
export function refuseDirectives(value: Json, isItem = false): void {
  if (!isContainer(value)) return;
  for (const [name, inner] of Object.entries(value)) {
    if (name.startsWith('$') && !(isItem && name === '$patch' && inner === 'delete'))
      throw new ToolError(
        `The effect of ${name} can't be previewed. To remove an item of a list, give its key and "$patch": "delete".`,
      );
    refuseDirectives(inner, Array.isArray(value));
  }
}
