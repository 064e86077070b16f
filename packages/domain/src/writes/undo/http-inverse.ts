import { namesOf } from '../../diffs/diff-field';
import type { DiffPreview } from '../../diffs/diff-preview';
import { type JsonObject, withValues } from '../../kernel/json';
import { masksIn } from '../../secrets/mask';
import { cannotUndo } from '../cannot-undo';
import type { CompletedWrite, InverseCall } from '../effects/effect-rules';
import type { FieldsRules } from '../effects/fields-effect';
import * as http from '../effects/http-call';
import type { RecordFinder } from '../effects/record-finder';
import { isSurely } from '../facts/fact';
import type { ReadBack } from '../read-back';
import { isOlderThan } from '../records/server-kept';
import { RestoringBody } from './restoring-body';

/** An imported write of fields that was carried out. `observed` is what its read-back saw change. */
export interface FieldsWrite extends CompletedWrite {
  readonly rules: FieldsRules;
  readonly finder: RecordFinder;
  readonly observed: NonNullable<ReadBack['changedFields']>;
}

/** The delete of the record that a write made, or nothing if it made none. */
export function deletionAfter(write: FieldsWrite): InverseCall | undefined {
  const { args, diff, result, httpStatus, rules, finder, observed } = write;
  const { effect, ifPresent } = rules.behaviour;
  const { basis, parentExists } = diff.toJSON();
  const made = effect.method === 'POST' ? finder.answeredIn(result, args) : undefined;
  const madeChild =
    made && httpStatus === 201 && finder.isInPath && !isSurely(ifPresent, 'updates');
  if (diff.operation !== 'CREATE' && !madeChild) return undefined;
  const wasAbsent =
    diff.operation === 'CREATE' && !parentExists && (finder.isInPath || basis === 'observed');
  if (wasAbsent && finder.isInPath) return http.deleteCall(effect.deletion, args);
  if (!wasAbsent && effect.answers201 && httpStatus === 200)
    throw cannotUndo('The API answered 200 and not 201, so the record may have existed before.');
  if (made && [result, withValues({}, observed)].some((it) => isOlderThan(it, write)))
    throw cannotUndo('The record is older than the write, so it existed before.');
  const id = made?.id ?? (wasAbsent ? finder.ownId(args) : undefined);
  if (effect.deletion && id === undefined)
    throw cannotUndo("The API's answer doesn't say which record it made.");
  return http.deleteCall(effect.deletion, args, id);
}

/** The same call, with a body that puts back what the update really changed. */
export function restorationAfter(
  { args, before, after, diff, result, rules, finder, observed }: FieldsWrite,
  approved: DiffPreview,
): InverseCall {
  const { behaviour } = rules;
  const { effect } = behaviour;
  if (diff === approved && !isSurely(behaviour.ifPresent, 'updates'))
    throw cannotUndo(
      'It was a POST to a record that existed. That may have added a child or only acted, so no call is known to take it back.',
    );
  if (!finder.isInPath && finder.answeredIn(result, args))
    throw cannotUndo('The API answered with another record than the one that the write named.');
  const given = http.givenFields(effect, args);
  // What the server has moved, such as a version, is not restored, and is wanted as it is now.
  const restored = new Set(diff.changedFields.map((it) => it.fieldName));
  const moved = observed.filter((it) => !restored.has(it.fieldName) && masksIn(it.newValue) === 0);
  const asLeft = (record: JsonObject): JsonObject =>
    withValues(record, [{ path: [http.PARAMETERS] }, ...moved]);
  const fields = new RestoringBody(behaviour).of(
    rules.record,
    [asLeft(before), given, asLeft(after)],
    behaviour.replacesWhole,
  );
  const unset = approved.outside(diff.changedFields);
  const unknown = diff.outside(approved.changedFields.filter((it) => it.oldValueUnknown));
  return {
    ...http.callWithBody(effect, args, http.wrap(fields, effect.envelopes.body)),
    risks: [
      unset.length > 0 &&
        `This also restores ${namesOf(unset)}, which the write didn't set. Someone else may have altered that.`,
      unknown.length > 0 &&
        `No read shows ${namesOf(unknown)}, which the write set, so that isn't restored.`,
    ].filter((it) => it !== false),
  };
}
