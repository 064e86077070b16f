import { DiffField, namesOf } from '../../diffs/diff-field';
import { DiffPreview } from '../../diffs/diff-preview';
import {
  isJsonObject,
  type Json,
  type JsonObject,
  objectIn,
  pick,
  sameJson,
  valueAt,
  withValues,
} from '../../kernel/json';
import { masksIn } from '../../secrets/mask';
import { hiddenIn } from '../behaviour/left-out';
import { RestoringBody } from '../behaviour/restoring-body';
import { cannotUndo } from '../cannot-undo';
import { isSurely } from '../facts/fact';
import type { ReadBack } from '../read-back';
import { isSameId } from '../records/addresses';
import { isBlank } from '../records/likeness';
import { isBookkeeping, isGenerated, isOlderThan } from '../records/server-kept';
import { isTrueValue } from '../records/unreadable-fields';
import type { CompletedWrite, InverseCall } from './effect-rules';
import type { FieldsRules } from './fields-effect';
import * as http from './http-call';
import type { RecordFinder } from './record-finder';
import { listOfNames } from './risks';

/** Works out the calls that undo a write of fields, and that make a deleted record again. */
export class FieldsInverse {
  private readonly behaviour = this.rules.behaviour;
  private readonly effect = this.behaviour.effect;

  constructor(
    private readonly rules: FieldsRules,
    private readonly finder: RecordFinder,
  ) {}

  /**
   * What an update really did to the fields that a write can set, from the reads before and after
   * it. A field that it set and that no read shows stays as approved, since it can't be restored.
   */
  whatHappened(
    approved: DiffPreview,
    { changedFields, differences = [] }: Partial<ReadBack>,
  ): DiffPreview {
    const props = approved.toJSON();
    if (!changedFields || approved.operation !== 'UPDATE') return approved;
    const sideEffects = new Set(differences.map((it) => it.fieldName));
    const observed = changedFields.map((it) => DiffField.fromJSON(it));
    const unapproved = new Set(approved.outside(observed));
    const holdsApproved = ({ path }: DiffField): boolean =>
      approved.changedFields.some((it) => path.every((key, at) => it.path[at] === key));
    // The outcome is stored masked, whereas the plan has the real values.
    const real = (value: Json | undefined, record: Json, { path }: DiffField): Json | undefined =>
      masksIn(value) > 0 ? (valueAt(record, path) ?? value) : value;
    const fields = observed
      .filter(
        (it) =>
          !unapproved.has(it) ||
          holdsApproved(it) ||
          (sideEffects.has(it.fieldName) &&
            !this.rules.record.unwritablePartOf(it.path.slice(0, 1))),
      )
      .map((it) =>
        DiffField.at(
          it.path,
          real(it.oldValue, props.beforeData, it),
          real(it.newValue, props.afterData, it),
        ),
      );
    const seen = new Set(observed.map((it) => it.fieldName));
    // A field that no read shows is often no state at all, such as a commit's message. But it may be
    // the cause of a change that no write can set back.
    const isAllSeen = observed.every(
      (it) =>
        fields.some((own) => own.fieldName === it.fieldName) || !sideEffects.has(it.fieldName),
    );
    const unseen = approved.changedFields.filter((it) =>
      this.rules.record.secret.covers(it.path, it.newValue)
        ? !seen.has(it.fieldName)
        : !seen.has(it.fieldName) &&
          it.oldValueUnknown &&
          (fields.length === 0 ||
            !isAllSeen ||
            observed.some(
              (other) => sameJson(other.newValue, it.newValue) && unapproved.has(other),
            )),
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

  /** The delete of a record that the write made, or nothing if it made none. */
  ofCreate(write: CompletedWrite, record: JsonObject): InverseCall | undefined {
    const { args, diff, result, httpStatus } = write;
    const { effect, finder } = this;
    const { basis, parentExists } = diff.toJSON();
    const made = effect.method === 'POST' ? finder.answeredIn(result, args) : undefined;
    if (
      diff.operation !== 'CREATE' &&
      !(
        made &&
        httpStatus === 201 &&
        finder.isInPath &&
        !isSurely(this.behaviour.ifPresent, 'updates')
      )
    )
      return undefined;
    const wasAbsent =
      diff.operation === 'CREATE' && !parentExists && (finder.isInPath || basis === 'observed');
    if (wasAbsent && finder.isInPath) return http.deleteCall(effect.deletion, args);
    if (!wasAbsent && effect.answers201 && httpStatus === 200)
      throw cannotUndo('The API answered 200 and not 201, so the record may have existed before.');
    if (!wasAbsent && [result, record].some((it) => isOlderThan(it, write)))
      throw cannotUndo('The record is older than the write, so it existed before.');
    const id = made?.id ?? (wasAbsent ? finder.ownId(args) : undefined);
    if (effect.deletion && id === undefined)
      throw cannotUndo("The API's answer doesn't say which record it made.");
    return http.deleteCall(effect.deletion, args, id);
  }

  ofUpdate(
    { args, before, after, diff, result }: CompletedWrite,
    approved: DiffPreview,
    observed: ReadBack['changedFields'] = [],
  ): InverseCall {
    const { effect, behaviour, rules, finder } = this;
    if (diff === approved && !isSurely(behaviour.ifPresent, 'updates'))
      throw cannotUndo(
        'It was a POST to a record that existed. That may have added a child or only acted, so no call is known to take it back.',
      );
    if (!finder.isInPath && finder.answeredIn(result, args))
      throw cannotUndo('The API answered with another record than the one that the write named.');
    const given = http.givenFields(effect, args);
    // What the server has moved, such as a version, is not restored, and is wanted as it is now.
    const restored = new Set(diff.changedFields.map((it) => it.fieldName));
    const moved = observed.filter(
      (it) => !restored.has(it.fieldName) && masksIn(it.newValue) === 0,
    );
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

  /** The body that makes a deleted record again at this address, and what won't come back. */
  remaking(
    deleted: JsonObject,
    address: readonly Json[],
  ): Required<Pick<InverseCall, 'risks'>> & { body: Json } {
    const { record } = this.rules;
    const whole = this.finder.recordIn(deleted, {}).record ?? {};
    const isAddress = (value: Json): boolean => address.some((it) => isSameId(it, value));
    const lost: string[] = hiddenIn(record, whole);
    const kept = (holder: JsonObject, path: readonly string[]): JsonObject =>
      pick(holder, (name, value) => {
        const isServers =
          !isAddress(value) &&
          (isGenerated(name) || isBookkeeping(name, { newValue: value }, true));
        const isKept = value !== null && !isServers && record.isWritable([...path, name]);
        const isAddressKept = isAddress(value) && this.finder.isInPath;
        if (!isKept && !isBlank(value) && !isAddressKept) lost.push([...path, name].join('.'));
        return isKept;
      });
    const top = kept(whole, []);
    const metadata = Object.keys(top).filter(
      (name) => /^meta(data)?$/.test(name) && isJsonObject(top[name]),
    );
    const fields = {
      ...top,
      ...Object.fromEntries(metadata.map((it) => [it, kept(objectIn(top[it]), [it])])),
    };
    const holdsRecords = (value: Json): boolean => Array.isArray(value) && value.some(isJsonObject);
    const untrue = Object.entries(whole).filter(([name, value]) =>
      Object.hasOwn(fields, name)
        ? !isTrueValue(record, name, value)
        : holdsRecords(value) && !isBookkeeping(name, { newValue: value }, true),
    );
    if (untrue.length > 0 || isBlank(fields))
      throw cannotUndo(
        `No write can bring back ${listOfNames(untrue.map(([name]) => name)) || 'what the record held'}.`,
      );
    return {
      body: http.wrap(fields, this.effect.envelopes.body),
      risks: [
        `This makes the record anew. What the API deleted with it won't come back${lost.length > 0 ? `, nor will these fields: ${listOfNames(lost)}` : ''}.`,
      ],
    };
  }
}
