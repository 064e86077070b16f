import {
  canonicalJson,
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  listIn,
  objectIn,
  sameJson,
  valueAt,
} from '../../kernel/json';
import { isIdentity, isKeyName } from './field-names';

/** Past this, unequal items are not paired in every way, since that takes quadratic time. */
const MOST_UNPAIRED = 200;

/** APIs swap absent, `null` and empty values freely, and none of them holds anything to lose. */
export function isBlank(value: Json | undefined): boolean {
  if (isContainer(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null || value === '';
}

/** What tells an item of a list from the others, if anything does. */
function identityOf(item: Json): string | undefined {
  const name = ['id', 'name', 'key', ...Object.keys(objectIn(item)).filter(isKeyName).sort()].find(
    (it) => !isBlank(valueAt(item, [it])),
  );
  return name && canonicalJson([name, valueAt(item, [name]), valueAt(item, ['type'])]);
}

/** Finds, for an item of another list, the item of this one that stands for the same thing. */
export function counterpartsIn(list: Json | undefined): (item: Json) => Json | undefined {
  const key = (item: Json): string => identityOf(item) ?? canonicalJson(item);
  const items = new Map(listIn(list).map((item) => [key(item), item]));
  return (item) => items.get(key(item));
}

export interface Leniency {
  readonly isAnyOrder?: boolean;
  /** Whether the server may alter by itself a value that was expected to stay. */
  readonly mayMove?: (
    name: string,
    oldValue: Json | undefined,
    newValue: Json | undefined,
  ) => boolean;
}

/**
 * Whether a value is the expected one. The server may fill in fields, but may not keep one of `old`
 * that was expected to go.
 */
export function isAsExpected(
  expected: Json | undefined,
  actual: Json | undefined,
  old: Json | undefined,
  leniency: Leniency = {},
): boolean {
  if (isBlank(expected) && isBlank(actual)) return true;
  if (isJsonArray(expected) && isJsonArray(actual))
    return areItems(expected, actual, old, leniency);
  if (!isJsonObject(expected) || !isJsonObject(actual)) return sameJson(expected, actual);
  return [...new Set([...Object.keys(expected), ...Object.keys(actual)])].every((name) => {
    const [wanted, found, was] = [expected, actual, old].map((it) => valueAt(it, [name]));
    if (wanted === undefined && (isBlank(was) || isIdentity(name))) return true;
    const wasLeft = wanted === undefined || sameJson(wanted, was);
    return (
      isAsExpected(wanted, found, was, leniency) ||
      (wasLeft && leniency.mayMove?.(name, was, found) === true)
    );
  });
}

function areItems(
  expected: readonly Json[],
  actual: readonly Json[],
  old: Json | undefined,
  leniency: Leniency,
): boolean {
  if (expected.length !== actual.length) return false;
  const oldOf = counterpartsIn(old);
  const fits = (item: Json, found?: Json): boolean =>
    isAsExpected(item, found, oldOf(item), leniency);
  if (expected.every((item, at) => fits(item, actual[at]))) return true;
  // A write that only reorders a list can be told from no write by the order alone.
  if (!leniency.isAnyOrder || isReordering(expected, old)) return false;
  const [wanted, left] = [without(expected, actual), without(actual, expected)];
  if (wanted.length > MOST_UNPAIRED) return false;
  return wanted.every((item) => {
    const at = left.findIndex((found) => fits(item, found));
    return at >= 0 && left.splice(at, 1);
  });
}

/** Whether two lists differ only in their order, which many APIs don't keep. */
export function isReordering(list: Json | undefined, old: Json | undefined): boolean {
  if (!isJsonArray(list) || !isJsonArray(old) || list.length !== old.length) return false;
  return without(list, old).length === 0 && !sameJson(list, old);
}

/** The items that are left once each of `others` has taken away one that equals it. */
export function without(items: readonly Json[], others: readonly Json[]): Json[] {
  const counts = new Map<string, number>();
  for (const key of others.map(canonicalJson)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const key = canonicalJson(item);
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}
