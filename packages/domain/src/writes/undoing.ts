import type { DiffPreview } from '../diffs/diff-preview';
import { type Json, type JsonObject, withValues } from '../kernel/json';
import { cannotUndo } from './cannot-undo';
import type { CompletedWrite, InverseCall } from './effects/effect-rules';
import { FieldsInverse } from './effects/fields-inverse';
import { addressOf, siblingCall } from './effects/http-call';
import { checkInverse, defaultInverse, refuseIrreversible, type UndoTools } from './inverse';
import type { ReadBack } from './read-back';
import type { Span } from './records/server-kept';
import type { DeletesRecord } from './write-facts';
import type { PlannedWrite, WriteModel } from './write-model';

export interface AppliedOutcome extends Partial<ReadBack>, Span {
  readonly result?: Json;
  readonly httpStatus?: number;
}

export interface UndoContext extends UndoTools {
  modelOf?(toolName: string): WriteModel | undefined;
  /** After a rename: the write's arguments, with the address at which its record now is. */
  readonly args?: JsonObject;
}

export interface Inverse extends InverseCall {
  /**
   * Throws unless the call's own diff does undo the write. Returns the names of the fields that have
   * moved since, in `live` if that is given.
   */
  check(diff: DiffPreview, live?: JsonObject | null): string | undefined;
}

/** Picks the inverse of a write, by what the write turned out to do. */
export function inverseOf(
  model: WriteModel,
  { args, diff: approved }: PlannedWrite,
  outcome: AppliedOutcome,
  context: UndoContext,
): Inverse {
  const { facts, fields, finder, rules } = model;
  if (facts.effect.kind === 'delete' && approved.beforeData)
    return remaking(facts.effect, args, approved.beforeData, outcome, context);
  const inverse =
    fields && finder && approved.liveStateChecked ? new FieldsInverse(fields, finder) : undefined;
  const diff = inverse?.whatHappened(approved, outcome) ?? approved;
  const [before, after] = [diff.beforeData ?? {}, diff.toJSON().afterData ?? {}];
  const write: CompletedWrite = { ...outcome, args: context.args ?? args, before, after, diff };
  const deletion = inverse?.ofCreate(write, withValues({}, outcome.changedFields ?? []));
  if (!deletion || diff.operation === 'CREATE')
    refuseIrreversible(diff, facts, context.args !== undefined);
  const call =
    deletion ??
    inverse?.ofUpdate(write, approved, outcome.changedFields) ??
    rules.invert?.(write) ??
    defaultInverse(write, facts, context);
  return {
    ...call,
    check: (predicted, live) =>
      deletion || diff.operation !== 'UPDATE'
        ? undefined
        : checkInverse(diff, predicted, facts.volatile, {
            observed: outcome.changedFields,
            live,
            isRenamed: context.args !== undefined,
            partOf: (path, value) =>
              rules.watchedPart ? rules.watchedPart(path, value, args) : value,
          }),
  };
}

function remaking(
  effect: DeletesRecord,
  args: JsonObject,
  deleted: JsonObject,
  { changedFields = [], differences = [] }: AppliedOutcome,
  context: UndoContext,
): Inverse {
  if (differences.length > 0 || changedFields.some((it) => it.newValue !== undefined))
    throw cannotUndo(
      'The delete only marked the record, and no call is known to take the mark off.',
    );
  const { creation } = effect;
  const { fields, finder } = (creation && context.modelOf?.(creation.toolName)) ?? {};
  if (!creation || !fields || !finder)
    throw cannotUndo(
      'No write of this API makes such a record again. The diff shows what it held.',
    );
  const { body, risks } = new FieldsInverse(fields, finder).remaking(
    deleted,
    addressOf(effect, args),
  );
  const call = siblingCall(creation, args);
  return { ...call, args: { ...call.args, body }, risks, check: requireCreate };
}

function requireCreate(predicted: DiffPreview): undefined {
  if (predicted.operation !== 'CREATE' || predicted.toJSON().parentExists)
    throw cannotUndo('There is a record at that address now.');
}
