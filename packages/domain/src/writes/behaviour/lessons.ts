import { DiffField } from '../../diffs/diff-field';
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  objectIn,
  sameJson,
  valueAt,
} from '../../kernel/json';
import { FACT_VALUES, type FactName, isSurely, type Lesson, stating } from '../facts/fact';
import { keysIn } from '../facts/fact-settings';
import { pathOf } from '../facts/knowledge';
import { counterpartsIn, isAsExpected, isBlank, type Leniency } from '../records/likeness';
import type { RecordSchema } from '../records/record-schema';
import type { Behaviour } from './behaviour';
import { type LeftOutField, leftOutOf } from './left-out';
import { instructionsAmong, keyedChoices, keyOfItem, listAfter } from './lists';
import { readBackAs } from './normalisations';

/** A write of fields, with its record as it was read just before and just after. */
export interface Comparison {
  readonly before: JsonObject;
  readonly sent: JsonObject;
  readonly after: JsonObject;
  readonly address: readonly Json[];
  readonly recordKey: string;
  /** The changes that were not predicted, and that are not the server's bookkeeping. */
  readonly sideEffects: readonly DiffField[];
  readonly leniency: Leniency;
}

/** One value: as it was, as it was sent, and as it is now. */
type Three<Value = Json | undefined> = readonly [old: Value, sent: Value, now: Value];

/** Works out which values of its facts a write has ruled out. It is silent on what it can't tell apart. */
export class Lessons {
  readonly all: Lesson[] = [];
  /** The dotted paths whose side effects a lesson accounts for. */
  private readonly explained = new Set<string>();
  private readonly disturbed: ReadonlySet<string>;

  constructor(
    private readonly behaviour: Behaviour,
    private readonly root: RecordSchema,
    private readonly write: Comparison,
  ) {
    const { before, sent, after, sideEffects } = write;
    this.disturbed = new Set(sideEffects.flatMap(({ path }) => prefixesOf(path)));
    this.object(root, [before, sent, after], behaviour.replacesWhole);
    for (const field of sideEffects) this.sideEffect(field);
    for (const fact of behaviour.knowledge.all('cleared')) {
      const old = valueAt(before, pathOf(fact));
      if (!isBlank(old) && sameJson(old, valueAt(after, pathOf(fact))))
        this.learn('cleared', pathOf(fact), 'no');
    }
  }

  private learn(name: FactName, path: readonly string[], ...possible: string[]): void {
    if (possible.length > 0) this.all.push(stating(name, path, ...possible));
  }

  private object(record: RecordSchema, values: Three<JsonObject>, isReplaced: boolean): void {
    const [old, sent, now] = values;
    const { path } = record;
    const leftOut = leftOutOf(record, old, sent, this.write.address).filter((it) => it.holdsValue);
    const own = leftOut.filter((it) => !it.isUndeclared);
    const shown = this.leftOut(path.length === 0 ? 'put' : 'objects', record, own, values);
    this.leftOut(
      'undeclared',
      record,
      leftOut.filter((it) => it.isUndeclared),
      values,
    );
    const known = path.length === 0 ? this.behaviour.put : this.behaviour.object(path, isReplaced);
    const isMerged = shown
      ? shown === 'kept'
      : known.possible.every((it) => it.startsWith('merge'));
    for (const [name, value] of Object.entries(sent)) {
      const three = [valueAt(old, [name]), value, valueAt(now, [name])] as const;
      if (value === null) this.nulls([...path, name], three, isMerged);
      else if (!record.secret.covers([...path, name], value))
        this.field(record.inner(name), three, isReplaced && !isMerged);
    }
  }

  private leftOut(
    name: FactName,
    record: RecordSchema,
    fields: readonly LeftOutField[],
    [old, sent, now]: Three<JsonObject>,
  ): 'kept' | 'reset' | undefined {
    const [kept = '', reset = ''] = FACT_VALUES[name];
    const valueOf = (it: LeftOutField): Json | undefined => valueAt(now, [it.name]);
    const stayed = fields.filter((it) => it.provesKeeping && sameJson(it.value, valueOf(it)));
    const gone = fields.filter(
      (it) => isBlank(valueOf(it)) || sameJson(valueOf(it), record.defaultOf(it.name)),
    );
    const altered = fields.filter((it) => this.disturbed.has(it.path.join('.')));
    // A PATCH that keeps most fields and empties one has a side effect on that one.
    if (
      this.behaviour.effect.method === 'PATCH' &&
      name === 'put' &&
      gone.length > 0 &&
      stayed.length > gone.length
    )
      return undefined;
    if (gone.length > 0 || (altered.length > 0 && stayed.length === 0)) {
      for (const it of fields) this.explained.add(it.path.join('.'));
      // Evidence for both leaves the fact open. A field with another value may have had another writer.
      if (stayed.length > 0 || gone.length === 0) this.learn(name, record.path, kept);
      this.learn(name, record.path, reset);
      return 'reset';
    }
    // If nothing that was sent has arrived, the write may not have been carried out yet.
    const hadEffect = Object.keys(sent).some(
      (it) => !sameJson(valueAt(old, [it]), valueAt(now, [it])),
    );
    if (stayed.length === 0 || !hadEffect) return undefined;
    this.learn(name, record.path, kept);
    return 'kept';
  }

  /** A field may be ignored whatever it is sent, and vanishes with an object that is replaced. Those teach only of that field. */
  private nulls(path: readonly string[], [old, , now]: Three, isMerged: boolean): void {
    const seen = sameJson(old, now)
      ? 'ignored'
      : now === null
        ? 'stored'
        : now === undefined && 'removed';
    if (isBlank(old) || !seen) return;
    const general = this.behaviour.nulls([], false);
    const isGeneral =
      (seen === 'stored' || (seen === 'removed' && isMerged)) &&
      !this.behaviour.knowledge.hasEvidence('nullIn', path) &&
      (general.basis === 'assumed' || general.value === seen) &&
      this.all.every((it) => it.name !== 'nulls' || it.possible[0] === seen);
    if (!isGeneral) this.learn('nullIn', path, seen);
    else if (general.basis !== 'declared' || this.behaviour.knowledge.hasEvidence('nulls'))
      this.learn('nulls', [], seen);
  }

  private field(record: RecordSchema, [old, value, now]: Three, isInReplaced: boolean): void {
    const sent = value as Json;
    if (isJsonObject(sent) && isJsonObject(old) && (isJsonObject(now) || isBlank(now)))
      return this.object(
        record,
        [old, sent, objectIn(now)],
        isSurely(this.behaviour.object(record.path, isInReplaced), 'replaced'),
      );
    const isListWritten = isJsonArray(sent) && !sameJson(old, now) && now !== undefined;
    if (isListWritten) this.list(record, [listIn(old), sent, listIn(now)], isInReplaced);
    if (sameJson(old, sent)) return;
    const otherName = now === undefined && record.path.length === 1 && this.otherNameOf(sent);
    if (otherName) return this.learn('fields', record.path, otherName);
    if (old === undefined && now === undefined) {
      // A field that no read shows and one that is ignored look the same, if it was absent before.
      const isShown =
        !isBlank(this.write.before) &&
        this.root.at(record.path.slice(0, -1)).isReadable(record.path.at(-1) ?? '');
      const choices = isShown ? ['ignored', 'never'] : ['never', 'ignored'];
      return isBlank(sent) || sent === false || sent === 0
        ? undefined
        : this.learn('readsBack', record.path, ...choices);
    }
    const isAdded =
      isJsonArray(sent) && sent.length > 0 && sameJson(listAfter('union', listIn(old), sent), now);
    const fitting = FACT_VALUES.readsBack.filter((it) => {
      if (it === 'never') return false;
      if ((isListWritten || isAdded) && it !== 'ignored') return true;
      return isAsExpected(readBackAs(it, sent, old), now, undefined);
    });
    // A field that an update ignores is often taken when it is first set.
    const isKnown =
      old !== undefined && this.behaviour.knowledge.hasEvidence('readsBack', record.path);
    if (!fitting.includes('asSent') || isKnown) this.learn('readsBack', record.path, ...fitting);
  }

  /** The one field that has taken this value. A flag or a small number could do so by chance. */
  private otherNameOf(sent: Json): string | undefined {
    const { before, after, sent: all } = this.write;
    if (isBlank(sent) || typeof sent === 'boolean' || sent === 0 || sent === 1 || isBlank(before))
      return undefined;
    const [only, another] = DiffField.between(before, after).filter(
      (it) => sameJson(it.newValue, sent) && valueAt(all, it.path) === undefined,
    );
    if (only && !another) this.explained.add(only.path.join('.'));
    return another ? undefined : only?.path.join('.');
  }

  private list(
    record: RecordSchema,
    [old, sent, now]: Three<readonly Json[]>,
    isInReplaced: boolean,
  ): void {
    if (old.length === 0) return;
    const fact = this.behaviour.list(record.path, old, sent, isInReplaced);
    const leniency = { ...this.write.leniency, isAnyOrder: true };
    const fitting = (choices: readonly string[]): string[] =>
      [...new Set(choices)].filter((choice) => {
        const expected = listAfter(choice, old, sent);
        const keys = keysIn(choice);
        if (!keys) return isAsExpected(expected, now, undefined, leniency);
        // The fields of a merged item are another fact, so here only the keys count.
        const keysOf = (list: readonly Json[]): string =>
          list
            .map((it) => keyOfItem(it, keys))
            .sort()
            .join();
        const hasNewKeys = expected.some((it) => keyOfItem(it, keys) === undefined);
        return hasNewKeys ? expected.length === now.length : keysOf(expected) === keysOf(now);
      });
    const usual = fitting([...fact.possible, ...FACT_VALUES.lists, ...keyedChoices(old, sent)]);
    const possible = usual.length > 0 ? usual : fitting(keyedChoices(old, sent, true));
    if (fact.basis !== 'declared' || !possible.includes(fact.value))
      this.learn('lists', record.path, ...possible);

    const [oldOf, nowOf, instructionOf] = [
      counterpartsIn(old),
      counterpartsIn(now),
      instructionsAmong(old),
    ];
    const isKeyed = possible.length > 0 && possible.every(keysIn);
    for (const item of sent) {
      const [was, is] = [oldOf(item), nowOf(item)];
      if (!isJsonObject(was) || !isJsonObject(item) || !isJsonObject(is)) continue;
      if (isKeyed && !instructionOf(item)) this.object(record, [was, item, is], false);
      else this.refilled(record.path, [was, item, is]);
    }
  }

  /** The API keeps, or fills in anew, some fields of an item that it replaces. */
  private refilled(path: readonly string[], [old, sent, now]: Three<JsonObject>): void {
    for (const [name, was] of Object.entries(old)) {
      const [given, is] = [valueAt(sent, [name]), valueAt(now, [name])];
      if (isJsonObject(was) && isJsonObject(given) && isJsonObject(is))
        this.refilled([...path, name], [was, given, is]);
      const isRefilled = given === undefined && !isBlank(was) && !isBlank(is);
      if (
        isRefilled &&
        !isAsExpected({}, { [name]: is as Json }, { [name]: was }, this.write.leniency)
      )
        this.learn('sendBack', [...path, name], 'yes');
    }
  }

  private sideEffect({ path, oldValue, newValue }: DiffField): void {
    if (prefixesOf(path).some((it) => this.explained.has(it))) return;
    const { sent, recordKey, before } = this.write;
    if (isBlank(newValue))
      return isBlank(oldValue) ? undefined : this.learn('cleared', path, 'yes');
    this.all.push({ ...stating('moves', path, 'yes'), seenOnlyOn: recordKey });
    // It may have been reset to a default. Only if it moves although it is sent is it the server's.
    const [name = '', inner] = path;
    const isLeftOut = inner === undefined && !Object.hasOwn(sent, name) && !isBlank(before[name]);
    if (isLeftOut && this.root.writable.includes(name)) this.learn('sendBack', path, 'yes');
  }
}

function prefixesOf(path: readonly string[]): string[] {
  return path.map((_, at) => path.slice(0, at + 1).join('.'));
}
