import { ExactNumber } from './exact-number';

/** JSON in memory. A number that a double can't hold is a `bigint` if it is written as an integer. */
export type Json =
  null | boolean | number | bigint | ExactNumber | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

export function isJsonObject(value: unknown): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}

/** Whether a value is an object or a list. */
export function isContainer(value: unknown): value is JsonObject | readonly Json[] {
  return typeof value === 'object' && value !== null && !(value instanceof ExactNumber);
}

export function isJsonArray(value: unknown): value is readonly Json[] {
  return Array.isArray(value);
}

/** These three read JSON of unknown shape, and give an empty value for one of another type. */
export const objectIn = (value: Json | undefined): JsonObject => (isJsonObject(value) ? value : {});
export const listIn = (value: Json | undefined): readonly Json[] =>
  isJsonArray(value) ? value : [];
export const textIn = (value: Json | undefined): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value) : '';

/** The members of an object that pass the test. */
export function pick(object: JsonObject, test: (key: string, value: Json) => boolean): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key, value]) => test(key, value)));
}

/** One spelling for each value: keys are sorted, and properties that are `undefined` left out. */
export function canonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  if (typeof value === 'bigint') return value.toString();
  if (value instanceof ExactNumber) return value.canonical;
  if (!isJsonObject(value)) return JSON.stringify(value ?? null);
  const keys = Object.keys(value).filter((key) => value[key] !== undefined);
  const members = keys.sort().map((key) => `${JSON.stringify(key)}:${canonicalJson(value[key])}`);
  return `{${members.join(',')}}`;
}

/** Equality by value. `undefined` stands for an absent value, and is not equal to `null`. */
export function sameJson(a: Json | undefined, b: Json | undefined): boolean {
  if (a === b) return true;
  if (a === undefined || b === undefined) return false;
  if (isJsonArray(a) && isJsonArray(b))
    return a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
  if (isJsonObject(a) && isJsonObject(b)) {
    const isSameIn = (key: string): boolean => sameJson(valueAt(a, [key]), valueAt(b, [key]));
    return (
      Object.keys(a).every(isSameIn) &&
      Object.keys(b).every((key) => Object.hasOwn(a, key) || b[key] === undefined)
    );
  }
  return !isContainer(a) && !isContainer(b) && canonicalJson(a) === canonicalJson(b);
}

/** The value under these keys. Inherited properties, such as `constructor`, are absent. */
export function valueAt(root: Json | undefined, path: readonly string[]): Json | undefined {
  let value = root;
  for (const key of path) {
    value = isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
  }
  return value;
}

/** A copy with the value at each path replaced, or removed if there is no new one. */
export function withValues(
  root: Json | undefined,
  edits: readonly { readonly path: readonly string[]; readonly newValue?: Json }[],
): JsonObject {
  const members = new Map(Object.entries(isJsonObject(root) ? root : {}));
  const nested = new Map<string, { path: string[]; newValue?: Json }[]>();
  for (const { path, newValue } of edits) {
    const [key = '', ...rest] = path;
    if (rest.length > 0) {
      if (!nested.has(key)) nested.set(key, []);
      nested.get(key)?.push({ path: rest, newValue });
    } else if (newValue === undefined) members.delete(key);
    else members.set(key, newValue);
  }
  for (const [key, inner] of nested) members.set(key, withValues(members.get(key), inner));
  return Object.fromEntries(members);
}

/** Replaces each member of an object or a list. If none changes, the answer is the same object. */
export function mapMembers(
  container: JsonObject | readonly Json[],
  replace: (member: Json, key: string | undefined) => Json | undefined,
): Json {
  if (isJsonArray(container)) {
    const items = container.map((item) => replace(item, undefined) ?? null);
    return items.every((item, at) => item === container[at]) ? container : items;
  }
  let copy: Record<string, Json> | undefined;
  for (const key of Object.keys(container)) {
    const member = replace(container[key] as Json, key);
    if (member === container[key]) continue;
    copy ??= { ...container };
    if (member === undefined) delete copy[key];
    else copy[key] = member;
  }
  return copy ?? container;
}

/** Whether a value, or anything inside it, passes the test. */
export function containsValue(value: Json | undefined, test: (found: Json) => boolean): boolean {
  if (value === undefined) return false;
  return (
    test(value) ||
    (isContainer(value) && Object.values(value).some((it) => containsValue(it, test)))
  );
}

/** The deepest record or result that a change keeps. Walking a much deeper one overflows the stack. */
export const DEEPEST_JSON = 200;

export function isDeeperThan(value: unknown, depth: number): boolean {
  if (!isContainer(value)) return false;
  return depth === 0 || Object.values(value).some((member) => isDeeperThan(member, depth - 1));
}

/** A deep copy. `structuredClone` would round each ExactNumber. */
export function copyJson<Value>(value: Value): Value {
  return copied(value, (copy) => copy);
}

/** A deep copy that nobody can alter. What is frozen already is shared, so large records aren't copied again. */
export function frozenCopy<Value>(value: Value): Value {
  return copied(value, Object.freeze, Object.isFrozen);
}

function copied<Value>(
  value: Value,
  finish: (copy: object) => object,
  isShared: (original: object) => boolean = () => false,
): Value {
  if (!isContainer(value) || isShared(value)) return value;
  if (Array.isArray(value))
    return finish(value.map((item: unknown) => copied(item, finish, isShared))) as Value;
  // Spreading keeps a key called `__proto__` as a key, so that it can be assigned to.
  const copy: Record<string, unknown> = { ...(value as JsonObject) };
  for (const key of Object.keys(copy)) {
    if (copy[key] === undefined) delete copy[key];
    else copy[key] = copied(copy[key], finish, isShared);
  }
  return finish(copy) as Value;
}
