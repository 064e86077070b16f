import { DiffField } from '../diffs/diff-field';
import type { DiffPreview } from '../diffs/diff-preview';
import type { FieldSet } from '../kernel/field-set';
import type { JsonObject } from '../kernel/json';
import { isBlank, isReordering, type Leniency } from './records/likeness';
import type { RecordSchema } from './records/record-schema';
import { followerOf, isBookkeeping, isVersion, type Move } from './records/server-kept';

/** What is known of the fields that the server keeps. */
export interface ServerFields {
  readonly volatile: FieldSet;
  /** The dotted paths that have been seen to move by themselves. */
  readonly moving?: ReadonlySet<string>;
  /** Only an imported tool has one. Such a tool's lists may also come back in another order. */
  readonly record?: RecordSchema;
}

export interface Changes {
  readonly all: readonly DiffField[];
  /** Those that were not predicted, and that the server didn't make as bookkeeping. */
  readonly sideEffects: readonly DiffField[];
  readonly leniency: Leniency;
}

/** Sorts what a write changed in a record that existed. */
export function changesOf(
  approved: DiffPreview,
  before: JsonObject | null,
  live: JsonObject | null,
  { volatile, moving, record }: ServerFields,
): Changes {
  const all = DiffField.between(volatile.omitFrom(before ?? {}), volatile.omitFrom(live ?? {}));
  const unpredicted = before && live ? approved.outside(all) : [];
  const versions = unpredicted.filter((it) => isVersion(it.path.at(-1) ?? '', it.newValue));
  let follows: ((move: Move) => boolean) | undefined;
  const isServers = (name: string, move: Move, isWritable: boolean): boolean =>
    isBookkeeping(name, move, isWritable) ||
    (follows ??= followerOf([...versions, ...approved.changedFields]))(move);
  const sideEffects = unpredicted.filter((field) => {
    const { path, oldValue, newValue } = field;
    const isWritable = record?.isWritable(path) ?? true;
    if ((record && isReordering(oldValue, newValue)) || (!isWritable && !oldValue && !newValue))
      return false;
    if (
      isBlank(newValue)
        ? isBlank(oldValue)
        : moving?.has(path.join('.')) || record?.isReadOnly(path)
    )
      return false;
    return !isServers(path.at(-1) ?? '', field, isWritable);
  });
  const mayMove: Leniency['mayMove'] = (name, oldValue, newValue) =>
    isServers(name, { oldValue, newValue }, true);
  return { all, sideEffects, leniency: { isAnyOrder: record !== undefined, mayMove } };
}
