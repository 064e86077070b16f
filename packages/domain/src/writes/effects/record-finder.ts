import { DiffField } from '../../diffs/diff-field';
import {
  isContainer,
  isJsonObject,
  type Json,
  type JsonObject,
  objectIn,
  pick,
  sameJson,
  valueAt,
  withValues,
} from '../../kernel/json';
import { cannotUndo } from '../cannot-undo';
import { isSurely, type Lesson, stating } from '../facts/fact';
import type { Knowledge } from '../facts/knowledge';
import { idIn, isSameId } from '../records/addresses';
import { withGivenEncoding } from '../records/encodings';
import { envelopeIn } from '../records/envelope';
import { memberOf, typesOf } from '../records/json-schema';
import { isReordering } from '../records/likeness';
import { RecordSchema } from '../records/record-schema';
import type { Span } from '../records/server-kept';
import type { AppliesJsonPatch, DeletesRecord, WritesFields } from '../write-facts';
import { LOCATION } from '../write-request';
import type { CompiledFacts, Path } from './effect-rules';
import { givenFields, PARAMETERS, unwrap } from './http-call';

const NAME_FIELD = /(name|slug|key|path|login|handle|email|code)$/i;

/** A record other than the one in a call's path: the value that one parameter of a read takes. */
export interface Place {
  readonly parameter: string;
  readonly id: Json;
}

/** What the reads after a write found. */
export interface Aftermath extends Span {
  /** The record that the call is about, or the one that a create made. */
  readonly live: JsonObject | null;
  /** Another record, which the answer to a POST names. */
  readonly made?: JsonObject | null;
  /** `live` was found at the address that a rename gave it. */
  readonly hasMoved?: boolean;
  readonly httpStatus?: number;
}

/** Says where an HTTP call's record can be read, and finds it in the reply. */
export class RecordFinder {
  readonly address = this.effect.address;
  /** Whether the call's path says which record it is about. A create's doesn't. */
  readonly isInPath = this.address.lookUps === undefined;
  private readonly record = new RecordSchema(this.effect.record, this.facts.secret);

  constructor(
    private readonly effect: WritesFields | AppliesJsonPatch | DeletesRecord,
    private readonly facts: CompiledFacts,
    private readonly knowledge: Knowledge,
  ) {}

  /** Whether it is yet to be seen which fields differ from one read to the next. */
  get wantsMoreReads(): boolean {
    return !this.knowledge.hasLearned('compared');
  }

  /** One difference may be someone's edit, so a field moves by itself only if every read differs. */
  lessonsOfReads(reads: readonly JsonObject[]): Lesson[] {
    const [first = [], ...others] = reads
      .slice(1)
      .map((read, at) =>
        DiffField.between(reads[at] ?? {}, read).filter(
          (it) => !isReordering(it.oldValue, it.newValue),
        ),
      );
    const names = others.map((fields) => new Set(fields.map((it) => it.fieldName)));
    const moving = first.filter(
      (it) => names.length > 0 && names.every((each) => each.has(it.fieldName)),
    );
    return [
      stating('compared', [], 'yes'),
      ...moving.map(({ path }) => stating('moves', path, 'yes')),
    ];
  }

  /** The records that a create's body names, which it might overwrite. */
  namedBy(args: JsonObject): Place[] {
    return (this.address.lookUps ?? []).flatMap((parameter) => {
      const id = idIn(this.given(args), parameter, this.address.path);
      return id === undefined ? [] : { parameter, id };
    });
  }

  /** The id or name by which the call's path, or a create's body, says which record it is about. */
  ownId(args: JsonObject): Json | undefined {
    const { parameter, argument = '' } = this.address;
    return args[argument] ?? this.namedBy(args).find((it) => it.parameter === parameter)?.id;
  }

  /** The record that a write's answer is about, unless that is the one which the call names. */
  answeredIn(result: Json | undefined, args: JsonObject): Place | undefined {
    const { parameter, path } = this.address;
    if (parameter === undefined) return undefined;
    const id =
      idIn(this.unwrapped(result, args).inner, parameter, path) ??
      idIn(result, parameter, path) ??
      idInLocation(result, path);
    return id === undefined || isSameId(id, this.ownId(args)) ? undefined : { parameter, id };
  }

  /** Where the record would be if the call renames it, by setting the field that is its address. */
  renamedBy(
    args: JsonObject,
    before: JsonObject,
  ): (Place & { readonly field: string }) | undefined {
    const { parameter, argument } = this.address;
    if (!parameter || !argument || isSurely(this.knowledge.of('address'), 'stays'))
      return undefined;
    const [field, id] =
      Object.entries(this.given(args)).find(
        ([name, value]) =>
          NAME_FIELD.test(name) &&
          !isContainer(value) &&
          isSameId(valueAt(before, [name]), args[argument]) &&
          !sameJson(value, valueAt(before, [name])),
      ) ?? [];
    return field === undefined || !id ? undefined : { parameter, id, field };
  }

  /** Tells what `other` is: the record that a rename or the write's answer points to. */
  aftermathOf(
    before: JsonObject,
    live: JsonObject | null,
    other: JsonObject | null | undefined,
    isRenamed: boolean,
  ): Aftermath {
    if (!other) return { live };
    if (!live || (isRenamed && sameJson(live, other))) return { live: other, hasMoved: true };
    if (isRenamed || sameJson(live, other)) return { live };
    // Some APIs update a record by retiring it in favour of a new one. A parent changes as it gains a child.
    const isRetired = !this.isInPath && !sameJson(before, live);
    return isRetired ? { live: other, hasMoved: true } : { live, made: other };
  }

  /** The arguments that reach a renamed record, given what its old and its new address now show. */
  argumentsAfterRename(
    args: JsonObject,
    { id, field = 'its name' }: Place & { readonly field?: string },
    [atOld, atNew]: readonly (JsonObject | null)[],
  ): JsonObject {
    // Some APIs lead the old address on to the new one.
    if (atNew && (!atOld || sameJson(atOld, atNew)))
      return { ...args, [this.address.argument ?? '']: id };
    if (isSameId(valueAt(atOld, [field]), id)) return args;
    throw cannotUndo(
      `It altered ${field}, which is part of the record's address, and ${atOld ? "the old address is now another record's" : 'the record is at neither address'}.`,
    );
  }

  /** The whole record, with the fields that the write takes in the form that it takes them. */
  recordIn(reply: Json | undefined, args: JsonObject): { record?: JsonObject; lessons: Lesson[] } {
    const { inner, lessons } = this.unwrapped(reply, args);
    const { effect } = this;
    if (effect.kind === 'delete') {
      const record = isJsonObject(inner)
        ? inner
        : inner === undefined
          ? { exists: true }
          : { content: inner };
      return { record, lessons };
    }
    if (effect.kind === 'json-patch')
      return { record: isJsonObject(inner) ? inner : undefined, lessons };
    if (effect.method === 'POST' && this.isInPath && !isJsonObject(inner))
      return { record: { _reply: inner ?? '' }, lessons };
    // Neither a list nor an empty reply shows a field, so every old value is unknown.
    const isBlank = this.isInPath && (inner === undefined || Array.isArray(inner));
    const live = isBlank && !this.record.isReadDescribed ? {} : inner;
    return {
      record: isJsonObject(live) ? this.asWritten(live, args) : undefined,
      lessons,
    };
  }

  private given(args: JsonObject): JsonObject {
    return this.effect.kind === 'fields' ? givenFields(this.effect, args) : {};
  }

  /** The live reply outranks the document, and what was learned serves only where it says nothing. */
  private unwrapped(
    reply: Json | undefined,
    args: JsonObject,
  ): { inner?: Json; lessons: Lesson[] } {
    const { effect, record } = this;
    const fact = this.knowledge.of('envelope');
    const known = fact.value === '' ? [] : fact.value.split('.');
    const atKnown = valueAt(reply, known);
    if (fact.basis === 'declared' && isJsonObject(atKnown)) return { inner: atKnown, lessons: [] };
    const declared = unwrap(reply, effect.envelopes.reply);
    if (declared !== reply || effect.kind === 'json-patch') return { inner: declared, lessons: [] };
    const names = new Set([...record.writable, ...record.read.keys()]);
    const path = envelopeIn(reply, { names, given: this.given(args) });
    if (path.length > 0)
      return { inner: valueAt(reply, path), lessons: [stating('envelope', [], path.join('.'))] };
    const showsNothing = !Object.keys(objectIn(reply)).some(
      (it) => it !== known[0] && names.has(it),
    );
    return { inner: showsNothing && isJsonObject(atKnown) ? atKnown : reply, lessons: [] };
  }

  private asWritten(live: JsonObject, args: JsonObject): JsonObject {
    const { record } = this;
    const fields = this.given(args);
    // A body may repeat the record's address, under a name that no read has.
    const id = args[this.address.argument ?? ''];
    const repeated = pick(
      fields,
      (name, it) => !Object.hasOwn(live, name) && typeof it === 'string' && isSameId(it, id),
    );
    const written = withGivenEncoding({ ...repeated, ...record.asWritten(live, fields) }, fields);
    const sources = record.sourcesOf(Object.keys(written), live);
    const isFollower = (name: string): boolean =>
      // `assignee` follows the list `assignees`, and the reverse. Neither is a side effect.
      this.effect.method === 'PATCH' &&
      !Object.hasOwn(fields, name) &&
      (typesOf(memberOf(record.schema, name)).includes('array')
        ? Object.hasOwn(fields, name.replace(/s$/, ''))
        : Array.isArray(valueAt(fields, [`${name}s`])));
    const whole = pick(
      { ...live, ...written },
      (name) => !isFollower(name) && (!sources.includes(name) || Object.hasOwn(written, name)),
    );
    const guards = (this.facts.guardFields ?? [])
      .map((name) => ({ path: name.split('.'), newValue: valueAt(live, name.split('.')) }))
      .filter(({ path, newValue }) => newValue !== undefined && isVacant(whole, path));
    const guarded = withValues(whole, guards);
    // An empty object would be mistaken for an absent record.
    return Object.keys(guarded).length > 0 ? guarded : { [PARAMETERS]: {} };
  }
}

/** The last segment of a `Location`, if that is in the collection which was written to. */
function idInLocation(result: Json | undefined, collection: string): Json | undefined {
  const location = valueAt(result, [LOCATION]);
  if (typeof location !== 'string') return undefined;
  const [id = '', parent] = location.split('/').filter(Boolean).reverse();
  if (parent !== collection.split('/').findLast(Boolean)) return undefined;
  try {
    return /^[1-9]\d{0,14}$/.test(id) ? Number(id) : decodeURIComponent(id);
  } catch {
    return undefined;
  }
}

/** Whether a path can be added to a record without overwriting any of it. */
function isVacant(record: JsonObject, path: Path): boolean {
  return path.every((_, depth) => {
    const value = valueAt(record, path.slice(0, depth + 1));
    return value === undefined || (depth < path.length - 1 && isJsonObject(value));
  });
}
