import { DiffField, nameOfPath } from '../../diffs/diff-field';
import type { ValueAtRisk } from '../../diffs/diff-preview';
import {
  isJsonArray,
  type Json,
  type JsonObject,
  pick,
  valueAt,
  withValues,
} from '../../kernel/json';
import { ToolError } from '../../kernel/tool-error';
import type { Behaviour } from '../behaviour/behaviour';
import { BodyPlan } from '../behaviour/body-plan';
import { namedItems, refuseDirectives } from '../behaviour/lists';
import { readBackAs } from '../behaviour/normalisations';
import { type Fact, isSurely } from '../facts/fact';
import { keysIn } from '../facts/fact-settings';
import { assumptionInWords } from '../facts/fact-words';
import { pathOf } from '../facts/knowledge';
import { refuseUnstatedEncoding } from '../records/encodings';
import { isBlank } from '../records/likeness';
import { RecordSchema } from '../records/record-schema';
import { refuseApiMasks, refuseToWipe, unreadableInLists } from '../records/unreadable-fields';
import type { CompiledFacts, EffectRules, Evidence, Forecast, Path } from './effect-rules';
import { fieldMaskOf, underMask } from './field-mask';
import * as http from './http-call';
import { asRehearsed } from './rehearsed';
import { RISKS, riskToHidden } from './risks';

const { PARAMETERS } = http;

/**
 * The rules for a PATCH, PUT or POST whose body holds a record's fields. The record is kept in the
 * form that the write uses, so that old values can be sent back as they are.
 */
export class FieldsRules implements EffectRules {
  private readonly effect = this.behaviour.effect;
  private readonly knowledge = this.behaviour.knowledge;
  readonly record = new RecordSchema(this.effect.record, this.facts.secret);
  private readonly guardPaths = this.facts.guardFields?.map((name) => name.split('.')) ?? [];
  /** Where the record's fields stand in the call's arguments. */
  private readonly at = [
    'body',
    ...(this.effect.envelopes.body ? [this.effect.envelopes.body] : []),
  ];
  /** Such a write is refused if it lacks a secret, rather than sent to find out whether that is lost. */
  private readonly isDefinedToReplace =
    this.behaviour.replacesWhole &&
    (this.effect.method === 'PUT' || this.behaviour.put.basis === 'declared');

  constructor(
    readonly behaviour: Behaviour,
    private readonly facts: CompiledFacts,
  ) {}

  forecast(args: JsonObject, before: JsonObject, evidence: Evidence): Forecast {
    const { effect, record, behaviour } = this;
    const fields = http.givenFields(effect, args);
    const exists = Object.keys(before).length > 0;
    // Otherwise an agent that may not read could test guesses at a read-only value.
    record.refuseReadOnly(fields, evidence.isWriteOnly ? {} : before);
    if (effect.address.lookUps === undefined || exists) refuseApiMasks(record, fields, this.at);
    if (behaviour.isStrategic) refuseDirectives(fields);
    const forecast = !exists
      ? this.creating(fields, evidence)
      : behaviour.ifPresent.value === 'another'
        ? this.makingAnother(args, before, fields)
        : this.updating(args, before, fields, evidence);
    const { rehearsed } = evidence;
    const known = rehearsed
      ? asRehearsed(forecast, rehearsed, fields, (it) => this.isUnreadable([it], rehearsed))
      : forecast;
    return { ...known, after: http.withParameters(known.after, effect, args) };
  }

  /** The fields that are sent: the given ones, and those that are filled in from the fresh read. */
  sentFields(args: JsonObject, before: JsonObject): JsonObject {
    const fields = http.givenFields(this.effect, args);
    if (this.behaviour.ifPresent.value === 'another') return fields;
    const readToGuard = this.guardPaths
      .flatMap((path) => this.record.unwritablePartOf(path) ?? [])
      .filter(({ path }) => valueAt(before, path) !== undefined);
    return this.plan(args, withValues(before, readToGuard)).sent;
  }

  body(args: JsonObject, before: JsonObject): JsonObject | undefined {
    return args.body === undefined
      ? undefined
      : http.wrap(this.sentFields(args, before), this.effect.envelopes.body);
  }

  isUnreadable(path: Path, live: JsonObject): boolean {
    const { record } = this;
    if (path[0] === PARAMETERS) return false;
    const isAbsent = valueAt(live, path) === undefined;
    if (isAbsent && this.knowledge.of('readsBack', path).value === 'never') return true;
    // A store of free-form records shows whatever it is given.
    const isFreeForm = record.writable.length === 0 && !record.isReadDescribed;
    return !isFreeForm && record.isUnreadable(path, live);
  }

  setsSecret(path: Path, args: JsonObject): boolean {
    return (
      path[0] === PARAMETERS || valueAt(http.givenFields(this.effect, args), path) !== undefined
    );
  }

  watchedPart(path: Path, value: Json | undefined, args: JsonObject): Json | undefined {
    const given = valueAt(http.givenFields(this.effect, args), path);
    if (!isJsonArray(value) || !isJsonArray(given)) return value;
    // If the list might be replaced instead, its other items are at risk, and are watched as such.
    const keys = keysIn(
      this.behaviour.list(path, value, given, this.behaviour.replacesWhole).value,
    );
    return keys ? namedItems(value, given, keys) : value;
  }

  /** The part of a record that a diff holds. The rest may be large or private, and is only verified. */
  shownPart(record: JsonObject, fields: JsonObject, more: readonly Path[] = []): JsonObject {
    const sendable =
      this.behaviour.isTakenToKeep || this.behaviour.isMergePatch
        ? {}
        : this.record.sendableIn(record);
    const names = new Set([
      ...[sendable, fields].flatMap(Object.keys),
      ...this.record.writable,
      ...[...this.guardPaths, ...more].map(([name]) => name),
    ]);
    const shown = pick(record, (name) => names.has(name));
    return Object.keys(shown).length > 0 ? shown : { [PARAMETERS]: {} };
  }

  private plan(
    args: JsonObject,
    before: JsonObject,
    fields = http.givenFields(this.effect, args),
  ): BodyPlan {
    const { effect, behaviour, record } = this;
    const old = withValues(before, [{ path: [PARAMETERS] }]);
    return new BodyPlan(behaviour, record, old, fields, http.addressOf(effect, args));
  }

  private creating(fields: JsonObject, { isAbsent }: Evidence): Forecast {
    const { knowledge, effect } = this;
    const ifAbsent = knowledge.of('ifAbsent');
    if (ifAbsent.value === 'fails' && ifAbsent.basis === 'declared')
      throw new ToolError(
        "There is no such record, and this write can't create one. Check the id with a read.",
      );
    if (this.isDefinedToReplace && !effect.address.lookUps)
      refuseToWipe(this.record, undefined, fields, this.at);
    const mayOverwrite = !isAbsent && knowledge.of('overwrites').value === 'yes';
    return {
      after: this.normalised(fields),
      basis: isAbsent ? 'observed' : 'unchecked',
      risks: [
        ...(mayOverwrite ? [RISKS.overwrites] : []),
        ...(ifAbsent.value === 'fails' ? [RISKS.cannotCreate] : []),
      ],
    };
  }

  /** A new record has no old value that an ignored field could keep, so only a normalised one differs. */
  private normalised(fields: JsonObject): JsonObject {
    const edits = this.knowledge.all('readsBack').flatMap((fact) => {
      const sent = valueAt(fields, pathOf(fact));
      const newValue = sent === undefined ? undefined : readBackAs(fact.value, sent, undefined);
      return newValue === undefined ? [] : { path: pathOf(fact), newValue };
    });
    return withValues(fields, edits);
  }

  private makingAnother(args: JsonObject, before: JsonObject, fields: JsonObject): Forecast {
    const { ifPresent } = this.behaviour;
    const made = { before: null, after: this.normalised(fields), ...this.restingOn([ifPresent]) };
    if (!ifPresent.possible.includes('updates')) return made;
    const { after, atRisk } = this.plan(args, before);
    const overwritten = DiffField.between(before, after)
      .filter(({ oldValue }) => !isBlank(oldValue))
      .map(({ fieldName, path, oldValue }) => ({ fieldName, path, oldValue }));
    return { ...made, atRisk: [...overwritten, ...atRisk] };
  }

  private updating(
    args: JsonObject,
    whole: JsonObject,
    fields: JsonObject,
    evidence: Evidence,
  ): Forecast {
    const { record, behaviour, effect, at } = this;
    // The agent can only be asked for a field that it is able to give.
    refuseUnstatedEncoding(record.sendableIn(whole), fields, at);
    const unreadable = this.isDefinedToReplace
      ? refuseToWipe(record, this.shownPart(whole, fields), fields, at)
      : unreadableInLists(record, whole, fields);
    const mask = fieldMaskOf(effect, args);
    const masked = mask && underMask(mask, fields, whole);
    const plan = this.plan(args, whole, masked?.heeded);
    const atRisk = DiffField.distinct([
      ...(masked?.atRisk ?? []),
      ...plan.atRisk,
      ...this.mayBeCleared(plan.after, fields),
    ]).filter(
      ({ path }) =>
        !this.facts.volatile.covers(path) && !isSurely(this.knowledge.of('moves', path), 'yes'),
    );
    const paths = atRisk.map(({ path }) => path);
    const mayOnlyAct = !isSurely(behaviour.ifPresent, 'updates');
    const before = this.shownPart(whole, fields, paths);
    const after = pick(
      plan.after,
      (name) => Object.hasOwn(before, name) || Object.hasOwn(fields, name),
    );
    return {
      before,
      after: PARAMETERS in before ? { ...after, [PARAMETERS]: {} } : after,
      atRisk,
      touched: this.touched(before, after, fields, atRisk),
      risks: [
        ...(effect.address.lookUps && mayOnlyAct ? [RISKS.exists] : []),
        ...(evidence.isNameTaken ? [RISKS.nameTaken] : []),
        ...riskToHidden([...unreadable, ...(this.isDefinedToReplace ? [] : plan.hidden)]),
      ],
      ...this.restingOn([...plan.facts, behaviour.ifPresent]),
    };
  }

  /** The fields to list although they are shown as staying, because the write may matter all the same. */
  private touched(
    before: JsonObject,
    after: JsonObject,
    fields: JsonObject,
    atRisk: readonly ValueAtRisk[],
  ): Path[] {
    const changed = new Set(DiffField.between(before, after).map(({ path }) => path[0]));
    if (isSurely(this.behaviour.ifPresent, 'updates'))
      return changed.size > 0
        ? []
        : atRisk.filter((it) => it.newValue !== undefined).map((it) => it.path);
    // A POST may act even if it sets nothing new, so it always touches at least one field.
    const names = isBlank(fields) ? Object.keys(before).slice(0, 1) : Object.keys(fields);
    return names.filter((name) => !changed.has(name)).map((name) => [name]);
  }

  private mayBeCleared(record: JsonObject, fields: JsonObject): ValueAtRisk[] {
    return this.knowledge
      .all('cleared')
      .filter((fact) => fact.possible.includes('yes'))
      .map(pathOf)
      .filter((path) => valueAt(fields, path) === undefined && !isBlank(valueAt(record, path)))
      .map((path) => ({ fieldName: nameOfPath(path), path, oldValue: valueAt(record, path) }));
  }

  private restingOn(facts: readonly Fact[]): Pick<Forecast, 'basis' | 'assumption'> {
    const assumed = facts.find(({ basis }) => basis === 'assumed');
    if (assumed)
      return { basis: 'assumed', assumption: assumptionInWords(assumed, this.effect.operationId) };
    return { basis: facts.some(({ basis }) => basis === 'observed') ? 'observed' : 'declared' };
  }
}
