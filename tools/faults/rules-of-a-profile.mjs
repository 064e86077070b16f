// Checks the writes of imported tools against the ledger's own before and after.
import { isDeepStrictEqual } from 'node:util';
import { isObject, mergePatch, SECRET_FIELD } from './profiles.mjs';

const valueAt = (value, path) => path.reduce((inner, key) => inner?.[key], value);

/**
 * Each value of a record, with its path. The items of a list share the list's path. An empty field
 * has no value, as for the gateway, whose undo empties a field that it may be unable to remove.
 */
function valuesOf(value, path = []) {
  if (value === '' || value === null) return [];
  if (Array.isArray(value)) return value.map((item) => ({ path, value: item }));
  if (!isObject(value)) return [{ path, value }];
  return Object.entries(value).flatMap(([key, inner]) => valuesOf(inner, [...path, key]));
}

const holds = (record, { path, value }) => [valueAt(record, path)].flat().includes(value);

/** The values of one record that the other lacks. */
const missingFrom = (other, record) => valuesOf(record).filter((it) => !holds(other, it));

/** Whether a field of a diff is above or at this value's path, and has it on that side. */
function shows(field, side, { path, value }) {
  if (!field.path.every((key, depth) => key === path[depth])) return false;
  // A secret is masked, so only its path can be compared.
  if (path[0] === SECRET_FIELD) return field[side] !== undefined && field[side] !== null;
  return holds(field[side], { path: path.slice(field.path.length), value });
}

/**
 * The values that a write removed or altered, and that its diff showed neither as going nor as at
 * risk. A preview may miss a PATCH that resets top-level fields, or a create that overwrites. This
 * API does neither, so nothing is excused.
 */
export function lostUnseen({ before, after }, { changedFields, atRisk = [] }) {
  const isShownGoing = (lost) =>
    changedFields.some(
      (field) => shows(field, 'oldValue', lost) && !shows(field, 'newValue', lost),
    );
  return missingFrom(after, before).filter(
    (lost) => !isShownGoing(lost) && !atRisk.some((field) => shows(field, 'oldValue', lost)),
  );
}

/** Whether a record has all that the body sets, and nothing that it removes. */
export const hasBody = (record, body) =>
  isDeepStrictEqual(valuesAsSet(mergePatch(record, body)), valuesAsSet(record));

const valuesAsSet = (record) => new Set(valuesOf(record).map((it) => JSON.stringify(it)));

/** Whether it made the call's edit, and brought in no value that the call doesn't hold. */
export const writesOnlyBody = ({ before, after }, body) =>
  hasBody(after, body) && missingFrom(before, after).every((added) => holds(body, added));

/** Whether an undo brought back all that a write took, and took all that the write brought. */
export const restores = (undo, { before, after }) =>
  missingFrom(after, before).every((lost) => holds(undo.after, lost)) &&
  !missingFrom(before, after).some((added) => holds(undo.after, added));
