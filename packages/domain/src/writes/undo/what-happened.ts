import { DiffField, nameOfPath } from '../../diffs/diff-field';
import { DiffPreview } from '../../diffs/diff-preview';
import { canonicalJson, type Json, valueAt, withValues } from '../../kernel/json';
import { masksIn } from '../../secrets/mask';
import type { ReadBack } from '../read-back';
import type { RecordSchema } from '../records/record-schema';

/**
 * What an update really did to the fields that a write can set, from the reads before and after it.
 * It is the approved diff itself if those show nothing.
 */
export function whatHappened(
  approved: DiffPreview,
  { changedFields, differences = [] }: Partial<ReadBack>,
  record: RecordSchema,
): DiffPreview {
  if (!changedFields || approved.operation !== 'UPDATE') return approved;
  const props = approved.toJSON();
  const observed = changedFields.map((it) => DiffField.fromJSON(it));
  const holders = new Set(
    approved.changedFields.flatMap(({ path }) =>
      path.map((_, at) => nameOfPath(path.slice(0, at + 1))),
    ),
  );
  const unapproved = new Set(approved.outside(observed).filter((it) => !holders.has(it.fieldName)));
  const flagged = new Set(differences.map((it) => it.fieldName));
  const sideEffects = [...unapproved].filter((it) => flagged.has(it.fieldName));
  const settable = sideEffects.filter(({ path }) => !record.unwritablePartOf(path.slice(0, 1)));
  // The outcome is stored masked, whereas the plan has the real values.
  const real = (value: Json | undefined, whole: Json, path: readonly string[]): Json | undefined =>
    masksIn(value) > 0 ? (valueAt(whole, path) ?? value) : value;
  const fields = [...observed.filter((it) => !unapproved.has(it)), ...settable].map(
    ({ path, oldValue, newValue }) =>
      DiffField.at(
        path,
        real(oldValue, props.beforeData, path),
        real(newValue, props.afterData, path),
      ),
  );

  // A field that no read shows is often no state at all, such as a commit's message. It stays in the
  // diff, and so bars the undo, if it is a secret or may have caused a change that can't be set back.
  const seen = new Set(observed.map((it) => it.fieldName));
  const elsewhere = new Set([...unapproved].map((it) => canonicalJson(it.newValue)));
  const mayMatter = ({ newValue }: DiffField): boolean =>
    fields.length === 0 ||
    settable.length < sideEffects.length ||
    elsewhere.has(canonicalJson(newValue));
  const unseen = approved.changedFields
    .filter((it) => !seen.has(it.fieldName))
    .filter(
      (it) => record.secret.covers(it.path, it.newValue) || (it.oldValueUnknown && mayMatter(it)),
    );

  if (fields.length + unseen.length === 0) return approved;
  const beforeData = withValues(
    props.beforeData,
    fields.map((it) => it.reversed()),
  );
  const all = [...fields, ...unseen].map((it) => it.toJSON());
  return DiffPreview.fromJSON({
    ...props,
    beforeData,
    afterData: withValues(beforeData, fields),
    changedFields: all,
  });
}
