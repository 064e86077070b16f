import { DiffField } from '../diffs/diff-field';
import type { DiffPreview } from '../diffs/diff-preview';
import { isJsonArray, listIn } from '../kernel/json';
import { isKeptIn } from './provisional';
import type { ReadBack } from './read-back';
import { without } from './records/likeness';

/** The fields in which a write really lost a value that its diff showed as staying. */
export function lostBy(
  approved: DiffPreview,
  { changedFields = [], differences = [] }: ReadBack,
): DiffField[] {
  if (approved.operation !== 'UPDATE') return [];
  const flagged = new Set(differences.map((it) => it.fieldName));
  const unexpected = changedFields
    .filter((it) => flagged.has(it.fieldName))
    .map((it) => DiffField.fromJSON(it));
  const unset = new Set(approved.outside(unexpected));
  const shown = new Map(approved.changedFields.map((it) => [it.fieldName, it.newValue]));
  return unexpected.filter((field) => {
    const { fieldName, oldValue, newValue } = field;
    if (unset.has(field)) return !isKeptIn(newValue, oldValue);
    if (!isJsonArray(oldValue)) return false;
    const staying = without(oldValue, without(oldValue, listIn(shown.get(fieldName))));
    return !isKeptIn(newValue, staying);
  });
}
