import { DiffField, namesOf } from '../../diffs/diff-field';
import type { DiffPreview } from '../../diffs/diff-preview';
import type { FieldSet } from '../../kernel/field-set';
import {
  containsValue,
  type Json,
  type JsonObject,
  objectIn,
  pick,
  sameJson,
  valueAt,
  withValues,
} from '../../kernel/json';
import { masksIn } from '../../secrets/mask';
import { cannotUndo } from '../cannot-undo';
import { isAsExpected } from '../records/likeness';
import type { CompiledFacts, CompletedWrite, InverseCall } from '../effects/effect-rules';
import type { ReadBack } from '../read-back';

const MAY_BE_IN_ADDRESS = /(name|slug|key|path|login|handle|email|code)$/i;

/** The tools that an undo can call. */
export interface UndoTools {
  /** The name of the tool that made the write. */
  readonly own: string;
  /** Those that delete the same type of record, with the arguments that each requires. */
  readonly deletes: readonly { readonly name: string; readonly required: readonly string[] }[];
}

const urlDecoded = (text: string): string => new URLSearchParams(`=${text}`).get('') ?? text;

function fieldsToRestore(applied: DiffPreview, volatile: FieldSet): DiffField[] {
  return applied.changedFields.filter(({ path }) => !volatile.covers(path));
}

/** Refuses a write that no call could safely undo, whichever tool made it. */
export function refuseIrreversible(
  applied: DiffPreview,
  { volatile, secret }: CompiledFacts,
  isAddressKnown: boolean,
): void {
  const { operation, risks, basis, entityId = '' } = applied.toJSON();
  // In storage format 1, which has no basis, a create's only risk was that its name was taken.
  if (operation === 'CREATE' && risks && !basis)
    throw cannotUndo(
      'The record existed before, so deleting it would remove more than this change made.',
    );
  if (operation !== 'UPDATE') return;
  const fields = fieldsToRestore(applied, volatile);
  // A read often shows stars for a secret, and U+FFFD for bytes that it couldn't decode.
  const lost = fields.filter(
    ({ path, oldValue = null, oldValueUnknown }) =>
      oldValueUnknown ||
      masksIn(oldValue) > 0 ||
      secret.occursIn(oldValue, path) ||
      containsValue(oldValue, (it) => typeof it === 'string' && it.includes('\ufffd')),
  );
  if (lost.length > 0) throw cannotUndo(`The old value of ${namesOf(lost)} isn't known.`);
  const address = entityId.split('/').map((it) => urlDecoded(it).toLowerCase());
  const renamed = fields.filter(
    ({ path, oldValue, newValue }) =>
      oldValue !== newValue &&
      path.length === 1 &&
      MAY_BE_IN_ADDRESS.test(path[0] ?? '') &&
      typeof oldValue === 'string' &&
      address.includes(oldValue.toLowerCase()),
  );
  if (renamed.length > 0 && address.length > 1 && !isAddressKnown)
    throw cannotUndo(
      `It altered ${namesOf(renamed)}, which is part of the record's address, so that address may now be another record's.`,
    );
}

/** An update is called again with its old values, and a create is undone by the delete of its type. */
export function defaultInverse(
  { args, before, result, diff }: CompletedWrite,
  { operation, entityType, volatile }: CompiledFacts,
  tools: UndoTools,
): InverseCall {
  if (diff.operation === 'DELETE')
    throw cannotUndo("A deleted record can't be brought back. The diff shows what it held.");
  if (diff.operation === 'ACTION')
    throw cannotUndo('It was an action, which has no record to put back.');
  if (diff.operation === 'UPDATE') {
    const names = [...new Set(fieldsToRestore(diff, volatile).map(({ path }) => path[0] ?? ''))];
    const old = names
      .filter((name) => Object.hasOwn(args, name))
      .map((name) => ({ path: [name], newValue: valueAt(before, [name]) ?? null }));
    if (old.length > 0) return { args: withValues(args, old) };
    throw cannotUndo(`${tools.own} has no argument for ${names.join(', ')}.`);
  }
  const [only, another] = tools.deletes;
  if (!only || another)
    throw cannotUndo(`${only ? 'More than one' : 'No'} tool deletes a ${entityType}.`);
  const { name: toolName, required } = only;
  // An upsert's arguments identify its record. For a create, only the reply can.
  const reply = operation === 'UPSERT' ? args : objectIn(result);
  const known = { ...args, ...reply };
  const isIdentified = operation === 'UPSERT' || required.some((it) => Object.hasOwn(reply, it));
  if (!isIdentified || required.some((name) => !Object.hasOwn(known, name)))
    throw cannotUndo(
      `The API's answer doesn't give what ${toolName} needs: ${required.join(', ')}.`,
    );
  return { toolName, args: pick(known, (name) => required.includes(name)) };
}

export interface SinceWrite {
  /** What the read-back saw change. */
  readonly observed?: ReadBack['changedFields'];
  /** The record now, as the write's own call reads it. */
  readonly live?: JsonObject | null;
  readonly isRenamed?: boolean;
  /** The part of a value that the write was about. */
  readonly partOf?: (path: readonly string[], value: Json | undefined) => Json | undefined;
}

/**
 * Checks the prediction for an update's undo. It must restore every old value, and change nothing
 * else except the side effects that the read-back saw. Returns the names of the fields that have
 * moved in `live` since the update, if any have.
 */
export function checkInverse(
  applied: DiffPreview,
  inverse: DiffPreview,
  volatile: FieldSet,
  {
    observed = [],
    live = inverse.beforeData,
    isRenamed,
    partOf = (_, value) => value,
  }: SinceWrite = {},
): string | undefined {
  const { afterData, entityId } = inverse.toJSON();
  if (inverse.operation !== 'UPDATE' || (entityId !== applied.toJSON().entityId && !isRenamed))
    throw cannotUndo('The record is gone, or the old values would go to another.');

  const fields = fieldsToRestore(applied, volatile);
  const missed = fields.filter(
    ({ path, oldValue }) =>
      !restores(partOf(path, oldValue), partOf(path, valueAt(afterData, path))),
  );
  if (missed.length > 0) throw cannotUndo(`The tool has no way to put ${namesOf(missed)} back.`);
  const undone = fieldsToRestore(inverse, volatile);
  const sideEffects = new Set(observed.map(({ fieldName }) => fieldName));
  const more = applied.outside(undone).filter(({ fieldName }) => !sideEffects.has(fieldName));
  if (more.length > 0) throw cannotUndo(`That would alter ${namesOf(more)} too.`);
  const afterWrite = withValues(applied.toJSON().afterData, observed);
  // A field that already has its old value again is not in the undo's diff, but it has moved too.
  const moved = [...fields, ...undone].filter(
    ({ path }) =>
      !sameJson(partOf(path, valueAt(live, path)), partOf(path, valueAt(afterWrite, path))),
  );
  return namesOf(DiffField.distinct(moved)) || undefined;
}

/** A created record as it is now, read once by the create's tool and once by the delete's. */
interface CreatedRecord {
  readonly asCreated?: JsonObject | null;
  readonly asDeleted: JsonObject | null;
  readonly volatile: FieldSet;
  /** The outcome is stored masked, so the reads must be masked in the same way to compare them. */
  readonly mask: (record: JsonObject) => JsonObject;
  /** Whether an edit is the work of a later step of the same plan. */
  readonly isOwn?: (edit: DiffField) => boolean;
}

/** Names the fields of a created record that have been edited since, which its undo would delete. */
export function editsSinceCreate(
  created: DiffPreview,
  { changedFields, result }: Partial<ReadBack> & { readonly result?: Json },
  { asCreated, asDeleted, volatile, mask, isOwn }: CreatedRecord,
): string | undefined {
  // A count that has risen, such as that of comments, stands for work that would be deleted too.
  const watched = (record: JsonObject): JsonObject => ({
    ...volatile.omitFrom(record),
    ...pick(record, (_, value) => typeof value === 'number' && value < 1e9),
  });
  const edits = (then: JsonObject, now?: JsonObject | null): DiffField[] =>
    now ? DiffField.between(watched(then), watched(mask(now))) : [];
  const requested =
    changedFields || created.operation !== 'CREATE' ? {} : mask(created.toJSON().afterData ?? {});
  const all = [
    ...edits(withValues({}, changedFields ?? []), asCreated),
    // The request and the reply needn't have a read's fields, so only those in both are compared.
    ...edits({ ...requested, ...objectIn(result) }, asDeleted).filter(
      ({ oldValue = null, newValue }) => oldValue !== null && newValue !== undefined,
    ),
  ];
  return namesOf(DiffField.distinct(all.filter((it) => !isOwn?.(it)))) || undefined;
}

/** Few APIs can make a field absent again, so an empty value counts as restoring that. */
function restores(old: Json | undefined, value: Json | undefined): boolean {
  return (
    isAsExpected(old, value, undefined, { isAnyOrder: true }) &&
    isAsExpected(value, old, undefined, { isAnyOrder: true })
  );
}
