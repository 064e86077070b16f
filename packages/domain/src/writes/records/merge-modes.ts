import { isJsonObject, type JsonObject, sameJson, valueAt } from '../../kernel/json';
import { isIdentity } from './field-names';
import type { RecordSchema } from './record-schema';

const TAG = /(type|kind|mode)$/i;

/**
 * How each given value combines with the old one. An object with declared fields is `merged`. A
 * list or a map is taken `whole`, or nothing could ever be removed from it. An object with another
 * id or of another branch is a `new` record, and keeps nothing of the old one.
 */
export function mergeModes(
  record: RecordSchema,
  before: JsonObject | undefined,
  given: JsonObject,
): (name: string) => 'merged' | 'whole' | 'new' {
  const [was, is] = [record.branchFor(before ?? {}), record.branchFor({ ...before, ...given })];
  return (name) => {
    const [old, value] = [valueAt(before, [name]), valueAt(given, [name])];
    const isSwitched = !sameJson(was.inner(name).schema, is.inner(name).schema);
    if (old === undefined || isSwitched) return 'new';
    if (!isJsonObject(old) || !isJsonObject(value)) return 'whole';
    const ids = Object.keys(value).filter((key) => isIdentity(key) && Object.hasOwn(old, key));
    if (ids.some((key) => !sameJson(old[key], value[key]))) return 'new';
    return Object.keys(value).length > 0 && is.inner(name).writable.length > 0 ? 'merged' : 'whole';
  };
}

/**
 * The fields that a record loses by becoming another branch. Where the document declares none, a
 * branch is still known by its name, as in `{ type: "card", card: { … } }`.
 */
export function droppedFrom(record: RecordSchema, before: JsonObject, given: JsonObject): string[] {
  const kept = [...record.foreignFields(before), ...Object.keys(given)];
  const oldTags = Object.entries(given).flatMap(([name, value]) => {
    const old = valueAt(before, [name]);
    return TAG.test(name) && typeof old === 'string' && old !== value ? folded(old) : [];
  });
  const named = Object.keys(before).filter(
    (name) => isJsonObject(before[name]) && oldTags.includes(folded(name)),
  );
  return [...record.foreignFields({ ...before, ...given }), ...named].filter(
    (name) => !kept.includes(name),
  );
}

const folded = (name: string): string => name.toLowerCase().replaceAll(/[_-]/g, '');
