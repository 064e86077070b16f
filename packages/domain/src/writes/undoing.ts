import type { DiffPreview } from '../diffs/diff-preview';
import { type Json, type JsonObject, withValues } from '../kernel/json';
import { cannotUndo } from './cannot-undo';
import type { CompletedWrite, InverseCall } from './effects/effect-rules';
import { FieldsInverse } from './effects/fields-inverse';
import { addressOf, siblingCall } from './effects/http-call';
import { checkInverse, defaultInverse, refuseIrreversible, type UndoTools } from './inverse';
import type { ReadBack } from './read-back';
import { isSameId } from './records/addresses';
import type { DeletesRecord } from './write-facts';
import type { PlannedWrite, WriteModel } from './write-model';

export interface AppliedOutcome extends Partial<ReadBack> {
  readonly result?: Json;
  readonly httpStatus?: number;
  readonly startedAt?: string;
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
    return remaking(facts.effect, args, approved.beforeData, context);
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
    inverse?.ofUpdate(write, approved) ??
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
  context: UndoContext,
): Inverse {
  const id = args[effect.address.argument ?? ''];
  for (const creation of effect.creations ?? []) {
    const { fields, finder } = context.modelOf?.(creation.toolName) ?? {};
    if (!fields || !finder) continue;
    const { body, risks } = new FieldsInverse(fields, finder).remaking(
      deleted,
      addressOf(effect, args),
    );
    const call = siblingCall(creation, args);
    const whole = { ...call.args, body };
    if (finder.isInPath || finder.namedBy(whole).some((it) => isSameId(it.id, id)))
      return { ...call, args: whole, risks, check: requireCreate };
    // The API chooses the ids of such records, so a PUT can't make one either.
    break;
  }
  throw cannotUndo(
    'No write of this API makes a record at the same address again. The diff shows what it held.',
  );
}

function requireCreate(predicted: DiffPreview): undefined {
  if (predicted.operation !== 'CREATE' || predicted.toJSON().parentExists)
    throw cannotUndo('There is a record at that address now.');
}
