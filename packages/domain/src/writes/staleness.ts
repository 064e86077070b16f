import { type DiffField, type DiffFieldProps, namesOf } from '../diffs/diff-field';
import type { DiffPreview } from '../diffs/diff-preview';
import type { FieldSet } from '../kernel/field-set';
import type { Secrets } from '../secrets/secrets';
import { type Json, sameJson } from '../kernel/json';
import type { Prediction } from './prediction';
import { isReordering } from './records/likeness';

/** Why an approved diff no longer describes what its write would do. */
export interface Staleness {
  readonly reason: string;
  /** With secrets masked. */
  readonly moved?: readonly DiffFieldProps[];
}

/** Tests whether two values of a field are the same in the part that a call depends on. */
export type IsSameFor = (path: readonly string[], one?: Json, other?: Json) => boolean;

export function staleIfMoved(fields: DiffField[], secrets: () => Secrets): Staleness | undefined {
  if (fields.length === 0) return undefined;
  const masking = secrets();
  const moved = fields.map((field) => field.masked(masking).toJSON());
  return { reason: `The record has moved since the preview, in ${namesOf(moved)}.`, moved };
}

/** Compares the approved diff with a prediction of the same call from a fresh read. */
export function staleIfPredictionDiffers(
  approved: DiffPreview,
  { diff: fresh, altersNothing }: Prediction,
  volatile: FieldSet,
  secrets: () => Secrets,
  isSame: IsSameFor,
): Staleness | undefined {
  if (fresh.operation !== approved.operation)
    return {
      reason: `The write would now be ${fresh.operation === 'UPDATE' ? 'an update of a record that exists' : 'of another kind'}.`,
    };
  const isUpdate = approved.operation === 'UPDATE';
  const changed = isUpdate ? fresh.changedFields.filter(({ path }) => !volatile.covers(path)) : [];
  // A field that the call sets to the value it had is in no diff. If it has moved since, the write
  // would put it back, which nobody approved.
  const unapproved = altersNothing ? [] : approved.outside(changed).map((it) => it.reversed());
  if (unapproved.length > 0) return staleIfMoved(unapproved, secrets);

  const values = new Map(approved.changedFields.map((it) => [it.fieldName, it.newValue]));
  const drifted = changed.filter(
    ({ fieldName, path, newValue }) =>
      values.has(fieldName) && !isSame(path, values.get(fieldName), newValue),
  );
  if (drifted.length > 0)
    return {
      reason: `The record has moved, or the API is now known to behave otherwise, so that the call would now set ${namesOf(drifted)} to something else.`,
    };

  const shown = new Map(approved.toJSON().atRisk?.map((it) => [it.fieldName, it.oldValue]));
  const atRisk = fresh
    .toJSON()
    .atRisk?.filter(
      ({ oldValue, fieldName }) =>
        !sameJson(oldValue, shown.get(fieldName)) && !isReordering(oldValue, shown.get(fieldName)),
    );
  if (atRisk?.length)
    return {
      reason: `The write could now lose a value that its preview didn't show, in ${namesOf(atRisk)}.`,
    };

  const risk = fresh.toJSON().risks?.find((it) => !approved.toJSON().risks?.includes(it));
  if (!risk) return undefined;
  return { reason: `The write has a risk that its preview didn't show. ${risk}` };
}
