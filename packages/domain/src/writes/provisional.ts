import { DiffField, namesOf } from '../diffs/diff-field';
import type { DiffPreview } from '../diffs/diff-preview';
import type { FieldSet } from '../kernel/field-set';
import {
  isContainer,
  isJsonArray,
  type Json,
  type JsonObject,
  sameJson,
  valueAt,
} from '../kernel/json';
import { standInsIn, type Values, withStandInsFilled } from '../plans/references';
import type { Prediction } from './prediction';
import { isBlank, isReordering, without } from './records/likeness';

/** A diff that was approved before all its values, or its record, could be known. */
export interface ProvisionalWrite {
  readonly diff: DiffPreview;
  /** It shows only the arguments, since the record couldn't be read. */
  readonly isUnread: boolean;
  readonly values: Values;
  /** The tool sends its arguments as they are, so a reference's value is sent just where it was shown. */
  readonly isVerbatim: boolean;
  /** If the plan created the record: all that the answer and the read-backs have shown of it. */
  readonly asCreated?: readonly JsonObject[];
}

/** Why a write, now that all is known, would do something that its provisional diff didn't show. */
export function unapprovedIn(
  { diff: fresh, altersNothing }: Prediction,
  approved: ProvisionalWrite,
  volatile: FieldSet,
): string | undefined {
  const { risks = [], atRisk = [] } = fresh.toJSON();
  const shown = approved.diff.toJSON();
  if (altersNothing) return undefined;
  const risk = risks.find((it) => !shown.risks?.includes(it));
  if (risk) return `The write has a risk that its preview didn't show. ${risk}`;
  const exposed = atRisk.filter(
    (field) =>
      !isFilledInByApi(field, approved) &&
      !shown.atRisk?.some(
        (it) => it.fieldName === field.fieldName && isOld(it.oldValue, field.oldValue, approved),
      ),
  );
  if (exposed.length > 0)
    return `The write could lose a value that its preview didn't show, in ${namesOf(exposed)}.`;
  const fields = fresh.changedFields.filter(({ path }) => !volatile.covers(path));
  return approved.isUnread ? overwrittenUnseen(fresh, fields) : differing(fresh, fields, approved);
}

/** A write to a record that nobody has seen may only add to it. */
function overwrittenUnseen(fresh: DiffPreview, fields: readonly DiffField[]): string | undefined {
  if (!fresh.beforeData) return undefined;
  const opening = 'Its record could only be read now, and the step would';
  if (fresh.operation === 'DELETE') return `${opening} delete it.`;
  const lost = fields.filter(({ oldValue, newValue }) => !isKeptIn(newValue, oldValue));
  return lost.length > 0 ? `${opening} alter or remove ${namesOf(lost)}.` : undefined;
}

function differing(
  fresh: DiffPreview,
  fields: readonly DiffField[],
  approved: ProvisionalWrite,
): string | undefined {
  const { operation, beforeData, afterData, guardFields = [] } = approved.diff.toJSON();
  if (fresh.operation !== operation)
    return `The write would now be ${fresh.operation === 'UPDATE' ? 'an update of a record that exists' : 'of another kind'}.`;
  const guards = guardFields
    .map(({ fieldName }) => fieldName.split('.'))
    .map((path) => DiffField.at(path, valueAt(fresh.beforeData, path)));
  const moved = (beforeData ? [...fields, ...guards] : []).filter(
    (field) =>
      !field.oldValueUnknown &&
      !isFilledInByApi(field, approved) &&
      !isOld(valueAt(beforeData, field.path), field.oldValue, approved),
  );
  if (moved.length > 0) return `The record is not as its preview showed, in ${namesOf(moved)}.`;
  const drifted = fields.filter(
    ({ path, newValue }) => !isNew(valueAt(afterData, path), newValue, approved),
  );
  if (drifted.length === 0) return undefined;
  return `With its references filled in, the call would set ${namesOf(drifted)} to something that its preview didn't show.`;
}

/** Whether a field of a record that the plan created holds only what the API itself put there. */
function isFilledInByApi(
  { path, oldValue }: Pick<DiffField, 'path'> & { readonly oldValue?: Json },
  { diff, asCreated }: ProvisionalWrite,
): boolean {
  if (!asCreated || valueAt(diff.beforeData, path) !== undefined) return false;
  return isBlank(oldValue) || asCreated.some((it) => sameJson(valueAt(it, path), oldValue));
}

function isOld(
  shown: Json | undefined,
  real: Json | undefined,
  approved: ProvisionalWrite,
): boolean {
  const filled = shown === undefined ? shown : withStandInsFilled(shown, approved.values);
  return fits(shown, real, approved.values) || isReordering(real, filled);
}

function isNew(
  shown: Json | undefined,
  real: Json | undefined,
  approved: ProvisionalWrite,
): boolean {
  return (
    (approved.isVerbatim && standInsIn(shown).length > 0) || fits(shown, real, approved.values)
  );
}

/** A number may have filled a text argument, so a reference's value is compared as text. */
function fits(shown: Json | undefined, real: Json | undefined, values: Values): boolean {
  if (shown === undefined || standInsIn(shown).length === 0) return sameJson(shown, real);
  if (!isContainer(shown))
    return !isContainer(real) && String(withStandInsFilled(shown, values)) === String(real);
  if (!isContainer(real) || isJsonArray(shown) !== isJsonArray(real)) return false;
  const [wanted, found] = [new Map(Object.entries(shown)), new Map(Object.entries(real))];
  return (
    wanted.size === found.size && [...wanted].every(([key, it]) => fits(it, found.get(key), values))
  );
}

/** Whether nothing of an old value is altered or removed in the new one. */
export function isKeptIn(value: Json | undefined, old: Json | undefined): boolean {
  if (isJsonArray(old) && isJsonArray(value)) return without(old, value).length === 0;
  return isBlank(old) || sameJson(old, value);
}
