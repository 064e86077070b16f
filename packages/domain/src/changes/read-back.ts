import { DiffField, type DiffFieldProps } from '../diffs/diff-field';
import type { DiffOptions, DiffPreview } from '../diffs/diff-preview';
import type { FieldSet } from '../diffs/field-set';
import type { Secrets } from '../diffs/secrets';
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  sameJson,
  valueAt,
} from '../kernel/json';

/** What the record showed after a write. */
export interface ReadBack {
  /** Every approved value is there. */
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

/** Holds the record as it is now (`live`) against the approved diff and the record just before. */
export function compareReadBack(
  approved: DiffPreview,
  before: JsonObject | null,
  live: JsonObject | null,
  {
    volatile,
    secrets,
    unreadable,
  }: { volatile: FieldSet; secrets: Secrets } & Pick<DiffOptions, 'unreadable'>,
): ReadBack {
  const shown = (fields: DiffField[]): DiffFieldProps[] =>
    fields.map((field) => field.masked(secrets).toJSON());
  const changed = DiffField.between(volatile.omitFrom(before ?? {}), volatile.omitFrom(live ?? {}));
  const isDelete = approved.operation === 'DELETE';
  if (isDelete && !live) return { verified: true, changedFields: shown(changed), differences: [] };
  if (!live) return noReadBack('the record is not there');

  const isCreate = approved.operation === 'CREATE';
  const isHidden = ({ path, newValue, oldValueUnknown }: DiffField): boolean =>
    oldValueUnknown || secrets.fields.covers(path, newValue) || unreadable?.(path) === true;
  const holdsSecret = ({ path, newValue = null }: DiffField): boolean =>
    secrets.fields.valuesIn(newValue, path).length > 0;
  const hidden = approved.changedFields.filter(
    (field) => !isDelete && (isHidden(field) || holdsSecret(field)),
  );
  // No read shows a secret as it was written, so a list is compared without those of its items.
  const plain = (value: Json | undefined, path: readonly string[]): Json | undefined =>
    value === undefined || isDelete ? value : secrets.fields.replace(value, () => undefined, path);
  const missed = approved.changedFields
    .filter((field) => isDelete || !(isHidden(field) || volatile.covers(field.path)))
    .map((field) => DiffField.at(field.path, field.newValue, valueAt(live, field.path)))
    .filter(
      ({ path, oldValue, newValue }) =>
        !holds(plain(oldValue, path), plain(newValue, path), isCreate ? () => true : isIdentity),
    );
  const unasked = approved.operation === 'UPDATE' ? approved.outside(changed) : [];
  const names = hidden.map((field) => field.fieldName).join(', ');
  // A volatile field may have moved on, which is no difference. But then it proves no write either.
  const provesNothing =
    approved.operation === 'UPDATE' &&
    approved.changedFields.every(
      ({ path, newValue }) => volatile.covers(path) && !sameJson(newValue, valueAt(live, path)),
    );
  const unseen = provesNothing ? 'only volatile fields were written' : undefined;
  return {
    verified: !isDelete && missed.length === 0 && hidden.length === 0 && !provesNothing,
    changedFields: shown(changed),
    differences: shown([...missed, ...unasked]),
    readBackError: hidden.length > 0 ? `${names} can't be read` : unseen,
  };
}

/** Whether a field is named as its record's own id. */
export const isIdentity = (name: string): boolean => /^_?(uu|gu)?id$/i.test(name);

/** An API fills in more of a new record than it was given, and gives a new item an id. */
function holds(
  approved: Json | undefined,
  actual: Json | undefined,
  mayBeAdded: (name: string) => boolean,
): boolean {
  if (isJsonArray(approved) && isJsonArray(actual)) {
    return (
      approved.length === actual.length &&
      approved.every((item, i) => holds(item, actual[i], mayBeAdded))
    );
  }
  if (isJsonObject(approved) && isJsonObject(actual)) {
    return (
      Object.keys(actual).every((key) => Object.hasOwn(approved, key) || mayBeAdded(key)) &&
      Object.entries(approved).every(([key, value]) =>
        holds(value, valueAt(actual, [key]), mayBeAdded),
      )
    );
  }
  return sameJson(approved, actual);
}
