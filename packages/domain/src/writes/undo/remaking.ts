import type { DiffPreview } from '../../diffs/diff-preview';
import {
  isJsonObject,
  type Json,
  type JsonObject,
  mapMembers,
  objectIn,
  pick,
} from '../../kernel/json';
import { hiddenIn } from '../behaviour/left-out';
import { cannotUndo } from '../cannot-undo';
import type { FieldsRules } from '../effects/fields-effect';
import { wrap } from '../effects/http-call';
import type { RecordFinder } from '../effects/record-finder';
import { listOfNames } from '../effects/risks';
import { isSameId } from '../records/addresses';
import { isBlank } from '../records/likeness';
import { isBookkeeping, isGenerated } from '../records/server-kept';
import { isTrueValue } from '../records/unreadable-fields';

/** The body with which a write makes a deleted record again, and a warning of what won't come back. */
export function remakingBody(
  { record, behaviour }: FieldsRules,
  finder: RecordFinder,
  deleted: JsonObject,
  address: readonly Json[],
): { body: JsonObject; risk: string } {
  const whole = finder.recordIn(deleted, {}).record ?? {};
  const lost = hiddenIn(record, whole);
  const isServers = (name: string, value: Json): boolean =>
    isGenerated(name) || isBookkeeping(name, { newValue: value }, true);
  const kept = (holder: JsonObject, parent: readonly string[]): JsonObject =>
    pick(holder, (name, value) => {
      const isAddress = address.some((it) => isSameId(it, value));
      const isKept =
        value !== null &&
        (isAddress || !isServers(name, value)) &&
        record.isWritable([...parent, name]);
      if (!isKept && !isBlank(value) && !(isAddress && finder.isInPath))
        lost.push([...parent, name].join('.'));
      return isKept;
    });
  const fields = objectIn(
    mapMembers(kept(whole, []), (it, name = '') =>
      /^meta(data)?$/.test(name) && isJsonObject(it) ? kept(it, [name]) : it,
    ),
  );
  // Without its secrets, or the records that it held, it would not be the same record.
  const holdsRecords = (value: Json): boolean => Array.isArray(value) && value.some(isJsonObject);
  const essential = pick(whole, (name, value) =>
    Object.hasOwn(fields, name)
      ? !isTrueValue(record, name, value)
      : holdsRecords(value) && !isServers(name, value),
  );
  if (!isBlank(essential) || isBlank(fields))
    throw cannotUndo(
      `No write can bring back ${listOfNames(Object.keys(essential)) || 'what the record held'}.`,
    );
  const more = lost.length > 0 ? `, nor will these fields: ${listOfNames(lost)}` : '';
  return {
    body: wrap(fields, behaviour.effect.envelopes.body),
    risk: `This makes the record anew. What the API deleted with it won't come back${more}.`,
  };
}

export function requireCreate(predicted: DiffPreview): undefined {
  if (predicted.operation !== 'CREATE' || predicted.toJSON().parentExists)
    throw cannotUndo('There is a record at that address now.');
}
