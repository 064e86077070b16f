import type { ValueAtRisk } from '../../diffs/diff-preview';
import {
  containsValue,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  mapMembers,
  objectIn,
  sameJson,
  valueAt,
} from '../../kernel/json';
import { nameOfPath } from '../../diffs/diff-field';
import { droppedFrom, mergeModes } from '../records/merge-modes';
import { isTrueValue } from '../records/unreadable-fields';
import { type Fact, isSurely } from '../facts/fact';
import { counterpartsIn, isBlank, without } from '../records/likeness';
import type { RecordSchema } from '../records/record-schema';
import type { Behaviour } from './behaviour';
import { hiddenIn, type LeftOutField, leftOutOf } from './left-out';
import { listAfter } from './lists';
import { isIgnored, readBackAs } from './normalisations';

/** What is sent for a value, and what a read is then likeliest to show. */
interface Planned<Value = Json> {
  readonly sent: Value;
  readonly after: Value | undefined;
}

/** How an object is written. */
interface Writing {
  readonly fact: Fact;
  /** Whether what it holds is surely replaced with it. */
  readonly isReplaced: boolean;
  /** Whether the call means to keep the fields that it leaves out. */
  readonly keepsRest: boolean;
}

const mayReplace = ({ possible }: Fact): boolean => possible.some((it) => it.startsWith('replace'));

/**
 * Works out, in one walk, the body to send and the record that is likeliest to result. Where the API
 * might drop what the call leaves out, that is filled in from the read if it is safe, and is
 * otherwise at risk.
 */
export class BodyPlan {
  readonly atRisk: ValueAtRisk[] = [];
  /** Fields that the API might drop, and that no read shows. */
  readonly hidden: string[] = [];
  /** The facts on which the result depends. */
  readonly facts: Fact[] = [];
  readonly sent: JsonObject;
  readonly after: JsonObject;

  /** `address` holds the values in the request's path. */
  constructor(
    private readonly behaviour: Behaviour,
    record: RecordSchema,
    before: JsonObject,
    given: JsonObject,
    private readonly address: readonly Json[],
  ) {
    const { put: fact, replacesWhole: isReplaced } = behaviour;
    const planned = this.object(record, before, given, { fact, isReplaced, keepsRest: true });
    [this.sent, this.after] = [planned.sent, planned.after ?? {}];
  }

  private object(
    record: RecordSchema,
    old: JsonObject,
    given: JsonObject,
    writing: Writing,
  ): Planned<JsonObject> {
    const [sent, after] = [new Map<string, Json>(), new Map(Object.entries(old))];
    const dropped = droppedFrom(record, old, given);
    const isDemanded = (name: string): boolean => this.behaviour.isSentBack([name]);
    for (const field of leftOutOf(record, old, given, this.address, isDemanded)) {
      const keepsRest = writing.keepsRest && !dropped.includes(field.name);
      const fate = this.fateOf(field, record, { ...writing, keepsRest });
      if (fate === 'filled') sent.set(field.name, field.value);
      if (fate === 'gone') after.delete(field.name);
    }
    const isQuiet = record.path.length === 0 && this.behaviour.isTakenToKeep;
    const hidden = hiddenIn(record, old, given);
    if (hidden.length > 0 && (isQuiet || !mayReplace(writing.fact))) this.facts.push(writing.fact);
    else if (writing.keepsRest) this.hidden.push(...hidden);

    const order = [...Object.keys(sent.size > 0 ? old : {}), ...Object.keys(given)];
    const [branch, modeOf] = [
      record.branchFor({ ...old, ...given }),
      mergeModes(record, old, given),
    ];
    for (const [name, value] of Object.entries(given)) {
      const was = valueAt(old, [name]);
      const planned = this.field(branch.inner(name), was, value, writing.isReplaced, modeOf(name));
      sent.set(name, planned.sent);
      if (planned.after === undefined) after.delete(name);
      else after.set(name, planned.after);
    }
    const inOrder = order.flatMap((name) => (sent.has(name) ? [[name, sent.get(name)]] : []));
    return { sent: Object.fromEntries(inOrder) as JsonObject, after: Object.fromEntries(after) };
  }

  private fateOf(
    field: LeftOutField,
    record: RecordSchema,
    writing: Writing,
  ): 'filled' | 'gone' | 'stays' {
    const { behaviour } = this;
    const { name, path, value, holdsValue } = field;
    const fact = field.isUndeclared ? behaviour.undeclared : writing.fact;
    const isLikely = fact.value.startsWith('replace');
    const isInDanger = mayReplace(fact) && !(fact === behaviour.put && behaviour.isTakenToKeep);
    // Sent to an API that merges, a list might be appended to, and an object lose what no read shows.
    const isHarmless = (): boolean =>
      (isLikely && (fact.possible.length === 1 || !behaviour.addsToListsIn(path))) ||
      (!field.isUndeclared &&
        !containsValue(value, (it) => isJsonArray(it) && it.length > 0) &&
        hiddenIn(record.inner(name), value).length === 0);
    const isWanted =
      behaviour.isSentBack(path) ||
      (writing.keepsRest && isInDanger && (isLikely || holdsValue) && isHarmless());
    if (isWanted && this.mayFill && isTrueValue(record, name, value)) return 'filled';

    if (holdsValue || (fact === behaviour.put && behaviour.isTakenToKeep)) this.facts.push(fact);
    if (isLikely && (!writing.keepsRest || (holdsValue && fact.possible.length === 1)))
      return 'gone';
    if (isInDanger && holdsValue) this.risk(path, value);
    return 'stays';
  }

  /** Nothing is added to a POST that might be an action, since a field could change what it does. */
  private get mayFill(): boolean {
    return isSurely(this.behaviour.ifPresent, 'updates');
  }

  private field(
    record: RecordSchema,
    old: Json | undefined,
    value: Json,
    isInReplaced: boolean,
    mode: 'merged' | 'whole' | 'new',
  ): Planned {
    const { path } = record;
    if (value === null) return { sent: value, after: this.afterNull(path, old, isInReplaced) };
    const readsBack = this.behaviour.readsBack(path, old, value);
    if (isIgnored(readsBack.value, value))
      return { sent: value, after: this.ignored(readsBack, path, old, value) };
    if (isJsonArray(value)) return this.list(record, old, value, isInReplaced);
    if (isJsonObject(value)) {
      const fact = this.behaviour.object(path, isInReplaced, isBlank(value));
      const keepsRest = mode === 'merged' || (mode === 'whole' && fact.value === 'merged');
      const isReplaced = isSurely(fact, 'replaced');
      return this.object(record, objectIn(old), value, { fact, isReplaced, keepsRest });
    }
    if (readsBack.basis === 'observed') this.facts.push(readsBack);
    return { sent: value, after: readBackAs(readsBack.value, value, old) ?? value };
  }

  /** An API may have ignored only the value that it was sent then, so the field is still at risk. */
  private ignored(
    fact: Fact,
    path: readonly string[],
    old: Json | undefined,
    value: Json,
  ): Json | undefined {
    if (sameJson(old, value)) return old;
    this.facts.push(fact);
    if (fact.basis !== 'declared') this.risk(path, old, value);
    return old;
  }

  private afterNull(
    path: readonly string[],
    old: Json | undefined,
    isInReplaced: boolean,
  ): Json | undefined {
    // Removing a field that the record doesn't show is predicted as `null`, so that it is seen.
    if (old === undefined || old === null) return null;
    const fact = this.behaviour.nulls(path, isInReplaced);
    if (fact.value === 'ignored') return this.ignored(fact, path, old, null);
    this.facts.push(fact);
    return fact.value === 'removed' ? undefined : null;
  }

  private list(
    record: RecordSchema,
    was: Json | undefined,
    given: readonly Json[],
    isInReplaced: boolean,
  ): Planned {
    const old = listIn(was);
    const fact = this.behaviour.list(record.path, was, given, isInReplaced);
    const oldOf = counterpartsIn(old);
    const sent = given.map((item) => this.withSentBack(record, oldOf(item), item));
    const ofItems = this.behaviour.object(record.path, isInReplaced);
    const after = listAfter(fact.value, old, sent, (earlier, item, at) => {
      const isReplaced = isSurely(ofItems, 'replaced');
      const planned = this.object(record, earlier, item, {
        fact: ofItems,
        isReplaced,
        keepsRest: true,
      });
      sent[at] = { ...objectIn(sent[at]), ...planned.sent };
      return planned.after ?? item;
    });
    const staying = without(old, without(old, after));
    const others = fact.possible.slice(1).map((choice) => listAfter(choice, old, sent));
    const lost = without(
      staying,
      others.reduce((left, it) => without(left, without(left, it)), staying),
    );
    if (lost.length > 0) this.risk(record.path, lost);
    const plain = listAfter(fact.value, old, sent);
    if (old.length > 0 && (others.length === 0 || others.some((it) => !sameJson(it, plain))))
      this.facts.push(fact);
    return { sent, after };
  }

  /** An item with the fields that the API would otherwise fill in anew. */
  private withSentBack(record: RecordSchema, old: Json | undefined, item: Json): Json {
    if (!isJsonObject(old) || !isJsonObject(item) || !this.mayFill) return item;
    const kept = Object.entries(old).filter(
      ([name, value]) =>
        !Object.hasOwn(item, name) &&
        this.behaviour.isSentBack([...record.path, name]) &&
        isTrueValue(record, name, value),
    );
    const inner = mapMembers(item, (it, name = '') =>
      isJsonObject(it) ? this.withSentBack(record.inner(name), valueAt(old, [name]), it) : it,
    );
    return kept.length > 0 ? { ...objectIn(inner), ...Object.fromEntries(kept) } : inner;
  }

  private risk(path: readonly string[], oldValue?: Json, newValue?: Json): void {
    this.atRisk.push({ fieldName: nameOfPath(path), path, oldValue, newValue });
  }
}
