import { DiffField, type DiffFieldProps } from '../diffs/diff-field';
import type { DiffPreview } from '../diffs/diff-preview';
import { type Json, type JsonObject, sameJson, valueAt } from '../kernel/json';
import type { Secrets } from '../secrets/secrets';
import { isAsExpected, isBlank } from './records/likeness';
import { changesOf, type ServerFields } from './side-effects';

/** What the record showed after a write. */
export interface ReadBack {
  /** Every approved value is there. An outcome is verified only if nothing else differs either. */
  readonly verified: boolean;
  readonly changedFields?: readonly DiffFieldProps[];
  /** `oldValue` is what was approved, and `newValue` what is there. */
  readonly differences?: readonly DiffFieldProps[];
  /** Why the record could not be read, or not all of it. */
  readonly readBackError?: string;
}

export function noReadBack(reason: string): ReadBack {
  return { verified: false, readBackError: reason };
}

export interface ReadBackRules extends ServerFields {
  readonly secrets: Secrets;
  /** Whether the record, as it is now, can't show this field. Nothing means that it isn't known. */
  readonly unreadable?: (path: readonly string[]) => boolean | undefined;
  /** A delete is known to leave its record readable. */
  readonly isDeleteSoft?: boolean;
}

/** Compares the record as it is now (`live`) with the approved diff and the record just before. */
export function compareReadBack(
  approved: DiffPreview,
  before: JsonObject | null,
  live: JsonObject | null,
  rules: ReadBackRules,
): ReadBack {
  const { volatile, secrets, unreadable } = rules;
  const shown = (fields: readonly DiffField[]): DiffFieldProps[] =>
    fields.map((field) => field.masked(secrets).toJSON());
  const { all, sideEffects, leniency } = changesOf(approved, before, live, rules);
  const changedFields = shown(all);
  if (approved.operation === 'DELETE') {
    const isDone = !live || (rules.isDeleteSoft === true && all.length > 0);
    const left = isDone ? [] : DiffField.between({}, live ?? {});
    return { verified: isDone, changedFields, differences: shown(left) };
  }
  if (!live) return noReadBack('the record is not there');

  const isUnreadable = ({ path, newValue, oldValueUnknown }: DiffField): boolean => {
    if (secrets.fields.covers(path, newValue)) return true;
    const found = valueAt(live, path);
    if (found !== undefined && sameJson(found, newValue)) return false;
    if (!before) return unreadable?.(path) === true;
    return oldValueUnknown && (found === undefined || unreadable?.(path) !== false);
  };
  const holdsSecret = ({ path, newValue = null }: DiffField): boolean =>
    secrets.fields.occursIn(newValue, path);
  const hidden = approved.changedFields.filter((it) => isUnreadable(it) || holdsSecret(it));
  const isMissed = ({ path, oldValue, newValue }: DiffField): boolean => {
    // No read shows a secret as it was written, so a list is compared without those of its items.
    const [was, wanted, found] = [oldValue, newValue, valueAt(live, path)].map(
      (it): Json | undefined =>
        it === undefined ? it : secrets.fields.replace(it, () => undefined, path),
    );
    // Otherwise a write that swaps one empty value for another would seem done although it wasn't.
    if (before && isBlank(was) && isBlank(wanted))
      return !sameJson(wanted ?? null, found ?? null) && sameJson(was, found);
    return !isAsExpected(wanted, found, was, leniency);
  };
  const missed = approved.changedFields
    .filter((field) => !isUnreadable(field) && !volatile.covers(field.path) && isMissed(field))
    .map((field) => DiffField.at(field.path, field.newValue, valueAt(live, field.path)));
  const names = hidden.map((field) => field.fieldName).join(', ');
  // A volatile field may have moved again since the write, so a mismatch there is no difference.
  // But if only such fields were written and none matches, nothing shows that the write happened.
  const isUnproven =
    approved.operation === 'UPDATE' &&
    approved.changedFields.every(
      ({ path, newValue }) => volatile.covers(path) && !sameJson(newValue, valueAt(live, path)),
    );
  const unseen = isUnproven ? 'only volatile fields were written' : undefined;
  return {
    verified: missed.length === 0 && hidden.length === 0 && !isUnproven,
    changedFields,
    differences: shown([...missed, ...sideEffects]),
    readBackError: hidden.length > 0 ? `${names} can't be read` : unseen,
  };
}
