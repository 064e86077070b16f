import {
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  objectIn,
  pick,
  sameJson,
  valueAt,
} from '../../kernel/json';
import { cannotUndo } from '../cannot-undo';
import { isSurely } from '../facts/fact';
import { keysIn } from '../facts/fact-settings';
import { isEncodingField } from '../records/encodings';
import { branchesOf, memberOf, typesOf } from '../records/json-schema';
import { droppedFrom, mergeModes } from '../records/merge-modes';
import type { RecordSchema } from '../records/record-schema';
import type { Behaviour } from '../behaviour/behaviour';
import { type Instruction, instructionsAmong, keyOfItem, namedItems } from '../behaviour/lists';

/** One value: as it was before a write, as the call gave it, and as the write left it. */
type History<Value = Json | undefined> = readonly [old: Value, given: Value, now: Value];

/** How a strategic merge patch removes an item. */
const STRATEGIC: Instruction = { name: '$patch', word: 'delete', action: 'remove' };

/** Works out the smallest body that takes a record back to how it was. */
export class RestoringBody {
  constructor(private readonly behaviour: Behaviour) {}

  of(
    record: RecordSchema,
    [old, given, now]: History<JsonObject>,
    isReplaced: boolean,
  ): JsonObject {
    const modeOf = mergeModes(record, now, old);
    const dropped = isReplaced ? droppedFrom(record, now, old) : [];
    const restored = [...new Set([...Object.keys(old), ...Object.keys(now)])]
      .filter(
        (name) => !dropped.includes(name) && !sameJson(valueAt(old, [name]), valueAt(now, [name])),
      )
      .map((name): [string, Json] => {
        const history = [
          valueAt(old, [name]),
          valueAt(given, [name]),
          valueAt(now, [name]),
        ] as const;
        return [name, this.field(record, name, history, isReplaced, modeOf(name) === 'merged')];
      });
    const isRequired = (name: string): boolean => listIn(record.schema.required).includes(name);
    // A value that the call gave unchanged may be needed although the document doesn't say so.
    const isRepeated = (name: string, value: Json): boolean =>
      isRequired(name) ||
      (Object.hasOwn(given, name) &&
        Object.hasOwn(now, name) &&
        !isContainer(value) &&
        !record.mayBeSecret(name, value));
    // A replacement is filled in from the read anyway.
    const required = isReplaced ? {} : pick({ ...given, ...now }, isRepeated);
    return { ...required, ...pick(old, isEncodingField), ...Object.fromEntries(restored) };
  }

  private field(
    holder: RecordSchema,
    name: string,
    [old, given, now]: History,
    isInReplaced: boolean,
    isCompleted: boolean,
  ): Json {
    const record = holder.inner(name);
    if (isJsonArray(now) && (isJsonArray(old) || old === undefined || old === null))
      return this.list(record, [listIn(old), listIn(given), now], isInReplaced);
    if (isJsonObject(now) && (isJsonObject(old) || old === undefined || old === null)) {
      const fact = this.behaviour.object(record.path, isInReplaced);
      if (isJsonObject(old) && fact.value === 'replaced' && !isCompleted) return old;
      if (isJsonObject(old) || !this.takesNull(holder, name, old, isInReplaced))
        return fact.value === 'replaced' && !isCompleted
          ? {}
          : this.of(record, [objectIn(old), objectIn(given), now], isSurely(fact, 'replaced'));
    }
    if (old !== undefined && old !== null) return old;
    if (this.takesNull(holder, name, old, isInReplaced)) return null;
    // An API that leaves a field out of its replies usually does so when it is empty.
    const { format, pattern, minLength, enum: choices } = memberOf(holder.schema, name);
    if (typeof now === 'string' && !(format ?? pattern ?? minLength ?? choices)) return '';
    throw cannotUndo(`The API has no known way to empty ${record.path.join('.')} again.`);
  }

  /** A `null` that the document doesn't allow is ignored by many APIs, so it must have been seen to work. */
  private takesNull(
    holder: RecordSchema,
    name: string,
    old: Json | undefined,
    isInReplaced: boolean,
  ): boolean {
    const path = [...holder.path, name];
    const fact = this.behaviour.nulls(path, isInReplaced);
    if (fact.value === 'ignored') return false;
    const member = memberOf(holder.schema, name);
    const isAllowed = branchesOf(member).some(({ type }) => [type].flat().includes('null'));
    const isKnown =
      this.behaviour.takesAnyNull ||
      this.behaviour.knowledge.hasEvidence('nullIn', path) ||
      (old === null && fact.basis === 'observed');
    return isKnown || isAllowed || typesOf(member).length === 0;
  }

  private list(
    record: RecordSchema,
    [old, given, now]: History<readonly Json[]>,
    isInReplaced: boolean,
  ): Json {
    const { behaviour } = this;
    const { value } = behaviour.list(record.path, old.length > 0 ? old : now, given, isInReplaced);
    if (value === 'replaced') return old;
    const keys = keysIn(value) ?? [];
    const cannotRemove = cannotUndo(
      `The API has no known way to take an item out of ${record.path.join('.')}.`,
    );
    // An item that was given without a key got one from the API, and can't be told from other people's.
    if (keys.length === 0 || given.some((it) => keyOfItem(it, keys) === undefined))
      throw cannotRemove;
    const byKey = (list: readonly Json[]): Map<unknown, JsonObject> =>
      new Map(namedItems(list, given, keys).map((it) => [keyOfItem(it, keys), objectIn(it)]));
    const [was, is] = [byKey(old), byKey(now)];
    const used = given.map(instructionsAmong([...old, ...now])).find(Boolean);
    const instruction = behaviour.isStrategic ? STRATEGIC : used;
    // Where the call named its action in a word, every item must.
    const isSpelt = !behaviour.isStrategic && typeof used?.word === 'string';
    return [...byKey(given)].flatMap(([key, item]) => {
      const [earlier, later] = [was.get(key), is.get(key)];
      const identity = pick(item, (name) => keys.includes(name));
      if (sameJson(earlier, later)) return [];
      if (!earlier && !instruction) throw cannotRemove;
      if (!earlier) return { ...identity, ...instructionTo('remove', instruction) };
      if (isSpelt) return { ...earlier, ...instructionTo('replace', used) };
      return later ? { ...identity, ...this.of(record, [earlier, item, later], false) } : earlier;
    });
  }
}

/** An instruction in the field and the letter case of one that the API is known to take. */
function instructionTo(action: 'remove' | 'replace', like: Instruction | undefined): JsonObject {
  const { name = '', word = '' } = like ?? {};
  if (like?.action === action || typeof word !== 'string') return { [name]: word };
  const verb = action === 'remove' ? 'delete' : 'replace';
  return { [name]: word === word.toUpperCase() ? verb.toUpperCase() : verb };
}
