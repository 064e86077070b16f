import type { DiffPreview } from '../../diffs/diff-preview';
import { type Json, type JsonObject } from '../../kernel/json';
import { cannotUndo } from '../cannot-undo';
import type { CompletedWrite, InverseCall } from '../effects/effect-rules';
import { addressOf, siblingCall } from '../effects/http-call';
import { checkInverse, defaultInverse, refuseIrreversible, type UndoTools } from './inverse';
import type { ReadBack } from '../read-back';
import type { Span } from '../records/server-kept';
import type { DeletesRecord } from '../write-facts';
import type { PlannedWrite, WriteModel } from '../write-model';
import { deletionAfter, restorationAfter } from './http-inverse';
import { remakingBody, requireCreate } from './remaking';
import { whatHappened } from './what-happened';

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
  const imported =
    fields && finder && approved.liveStateChecked ? { rules: fields, finder } : undefined;
  const diff = imported ? whatHappened(approved, outcome, imported.rules.record) : approved;
  const [before, after] = [diff.beforeData ?? {}, diff.toJSON().afterData ?? {}];
  const write: CompletedWrite = { ...outcome, args: context.args ?? args, before, after, diff };
  const ofFields = imported && { ...write, ...imported, observed: outcome.changedFields ?? [] };
  const deletion = ofFields && deletionAfter(ofFields);
  if (!deletion || diff.operation === 'CREATE')
    refuseIrreversible(diff, facts, context.args !== undefined);
  const call = ofFields
    ? (deletion ?? restorationAfter(ofFields, approved))
    : (rules.invert?.(write) ?? defaultInverse(write, facts, context));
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
  const { body, risk } = remakingBody(fields, finder, deleted, addressOf(effect, args));
  const call = siblingCall(creation, args);
  return { ...call, args: { ...call.args, body }, risks: [risk], check: requireCreate };
}
