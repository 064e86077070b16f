import type { DiffPreview } from '../diffs/diff-preview';
import { canonicalJson, type Json, type JsonObject, sameJson, valueAt } from '../kernel/json';
import { Lessons } from './behaviour/lessons';
import type { FieldsRules } from './effects/fields-effect';
import { addressOf, givenFields } from './effects/http-call';
import { fieldMaskOf } from './effects/field-mask';
import type { Aftermath } from './effects/record-finder';
import { isSurely, type Lesson, stating } from './facts/fact';
import type { Knowledge } from './facts/knowledge';
import { isBlank } from './records/likeness';
import { isBookkeeping, isGenerated, isOlderThan, isVersion } from './records/server-kept';
import type { Changes } from './side-effects';
import type { WriteRequest } from './write-request';

/** A write that the API says it has carried out. */
export interface ObservedWrite extends Aftermath {
  readonly args: JsonObject;
  readonly diff: DiffPreview;
  readonly before: JsonObject | null;
  readonly changes: Changes;
}

/** A write that the API turned down. */
export interface Refusal {
  readonly httpStatus?: number;
  readonly result?: Json;
  readonly request?: WriteRequest;
}

/** Whether the record in a POST's path now holds what the POST gave. */
export function wasUpdated(rules: FieldsRules, { args, before, live }: ObservedWrite): boolean {
  return Object.keys(givenFields(rules.behaviour.effect, args)).some(
    (name) =>
      !!live &&
      !sameJson(valueAt(before, [name]), valueAt(live, [name])) &&
      !isBookkeeping(
        name,
        { oldValue: valueAt(before, [name]), newValue: valueAt(live, [name]) },
        true,
      ),
  );
}

/** Whether a create seems to have met a record that no read could find beforehand. */
export function hasOverwritten(rules: FieldsRules, write: ObservedWrite): boolean {
  const { diff, live, httpStatus } = write;
  if (diff.operation !== 'CREATE' || diff.basis !== 'unchecked') return false;
  return (rules.behaviour.effect.answers201 && httpStatus === 200) || isOlderThan(live, write);
}

export function lessonsOfFields(
  rules: FieldsRules,
  write: ObservedWrite,
  recordKey: string,
): Lesson[] {
  const { behaviour, record } = rules;
  const { effect, knowledge } = behaviour;
  const { args, before, live, made, changes } = write;
  const lessons: Lesson[] = [];
  if (knowledge.hasLearned('mediaType'))
    lessons.push(stating('mediaType', [], behaviour.mediaType.value));
  if (hasOverwritten(rules, write)) return [...lessons, stating('overwrites', [], 'yes')];
  if (!live) return lessons;
  const address = addressOf(effect, args);
  const compare = (
    old: JsonObject,
    sent: JsonObject,
    after: JsonObject,
    sideEffects = changes.sideEffects,
  ): Lesson[] => {
    const comparison = { ...changes, sideEffects, before: old, sent, after, address, recordKey };
    return [...lessons, ...new Lessons(behaviour, record, comparison).all];
  };
  if (!before) {
    if (knowledge.hasEvidence('ifAbsent')) lessons.push(stating('ifAbsent', [], 'creates'));
    return compare({}, givenFields(effect, args), live);
  }
  if (effect.method === 'POST') {
    const isUpdated = wasUpdated(rules, write);
    if (isUpdated || made)
      lessons.push(stating('ifPresent', [], isUpdated ? 'updates' : 'another'));
    if (made && !isUpdated) return compare({}, givenFields(effect, args), made, []);
    if (write.diff.operation === 'CREATE' && !isUpdated) return lessons;
  }
  if (write.hasMoved) lessons.push(stating('address', [], 'moves'));
  // A field mask decides what is written, so the call says nothing of one without it.
  if (fieldMaskOf(effect, args)) return lessons;
  return compare(before, rules.sentFields(args, before), live);
}

/** For a write whose meaning is fixed, so that only the fields that move by themselves are unknown. */
export function lessonsOfSideEffects({ changes }: ObservedWrite, seenOnlyOn: string): Lesson[] {
  return changes.sideEffects
    .filter(({ newValue }) => !isBlank(newValue))
    .map(({ path }) => ({ ...stating('moves', path, 'yes'), seenOnlyOn }));
}

export function lessonsOfDelete(knowledge: Knowledge, { live, changes }: ObservedWrite): Lesson[] {
  if (!live) return knowledge.hasEvidence('delete') ? [stating('delete', [], 'removes')] : [];
  const isMarked = changes.all.some(
    (it) => isBlank(it.oldValue) || !isBookkeeping(it.path.at(-1) ?? '', it, false),
  );
  return isMarked ? [stating('delete', [], 'marks')] : [];
}

/** What a refusal shows. A 400 has many causes, so it counts only if it names the cause. */
export function lessonsOfRefusal(
  rules: FieldsRules | undefined,
  { httpStatus = 0, result, request }: Refusal,
  { args, diff, before }: Pick<ObservedWrite, 'args' | 'diff' | 'before'>,
): Lesson[] {
  const reason = canonicalJson(result);
  const blamesCondition =
    httpStatus === 501 ||
    (httpStatus === 400 && /if.?match|precondition|conditional|etag/i.test(reason));
  if (blamesCondition && request?.headers['if-match']) return [stating('ifMatch', [], 'refused')];
  const lacksCondition = httpStatus === 428 && request && !request.headers['if-match'];
  const conditions = lacksCondition ? [stating('ifMatch', [], 'required')] : [];
  if (!rules) return conditions;
  const { mediaType, effect } = rules.behaviour;
  if (httpStatus === 415) {
    const untried = mediaType.basis === 'assumed' ? mediaType.possible : effect.mediaTypes;
    // Another write may have taught the model since this request was made.
    const sent = request?.headers['content-type'] ?? mediaType.value;
    const others = untried.filter((it) => it !== sent);
    return others.length > 0 ? [stating('mediaType', [], ...others)] : [];
  }
  if (httpStatus === 404 && diff.operation === 'CREATE' && !before && !effect.address.lookUps)
    return [stating('ifAbsent', [], 'fails')];
  const blamesVersion =
    [409, 412, 428].includes(httpStatus) ||
    ([400, 422].includes(httpStatus) && /version|revision|_rev/i.test(reason));
  if (!before || !isSurely(rules.behaviour.ifPresent, 'updates')) return conditions;
  const sent = rules.sentFields(args, before);
  const words = new Set([400, 409, 422].includes(httpStatus) ? reason.split(/\W+/) : []);
  const sendable = rules.record.sendableIn(before);
  const isWanted = (name: string, value: Json): boolean =>
    isVersion(name, value)
      ? blamesVersion && (httpStatus !== 428 || Object.hasOwn(sendable, name))
      : isGenerated(name) && words.has(name);
  const wanted = Object.entries(before)
    .filter(([name, value]) => isWanted(name, value) && !Object.hasOwn(sent, name))
    .map(([name]) => stating('sendBack', [name], 'yes'));
  return [...conditions, ...wanted];
}
