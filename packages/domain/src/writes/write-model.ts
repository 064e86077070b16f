import type { DiffPreview } from '../diffs/diff-preview';
import { digest } from '../kernel/digest';
import { FieldSet } from '../kernel/field-set';
import { type Json, type JsonObject, pick, sameJson, valueAt, withValues } from '../kernel/json';
import { ToolError } from '../kernel/tool-error';
import type { Credentials } from '../secrets/credentials';
import { secretFieldsOf } from '../secrets/secret-fields';
import { Secrets } from '../secrets/secrets';
import { Behaviour } from './behaviour/behaviour';
import type { CompiledFacts, EffectRules, Evidence } from './effects/effect-rules';
import { FieldsRules } from './effects/fields-effect';
import { givenFields, withParameters } from './effects/http-call';
import { jsonPatchRules } from './effects/json-patch-effect';
import { type Aftermath, RecordFinder } from './effects/record-finder';
import { isSurely, type Lesson } from './facts/fact';
import { Knowledge } from './facts/knowledge';
import * as learning from './learning';
import { type Prediction, predictionOf, refuseTooDeep, unreadDiff } from './prediction';
import { compareReadBack, type ReadBack, type ReadBackRules } from './read-back';
import { isAsExpected, isReordering } from './records/likeness';
import { isGenerated } from './records/server-kept';
import { changesOf } from './side-effects';
import {
  type IsSameFor,
  staleIfMoved,
  staleIfPredictionDiffers,
  type Staleness,
} from './staleness';
import { type AppliedOutcome, type Inverse, inverseOf, type UndoContext } from './undo/undoing';
import type { Effect, SetsArguments, WriteFacts } from './write-facts';

/** A call and its diff, secrets included. */
export interface PlannedWrite {
  readonly args: JsonObject;
  readonly diff: DiffPreview;
  /** The gateway's own, for the tool's APIs. They are masked wherever they turn up, and never stored. */
  readonly credentials?: Credentials;
}

/** What a tool needs to send an approved write. */
export interface BuiltWrite {
  readonly args: JsonObject;
  readonly before: JsonObject;
  readonly after: JsonObject;
  /** The body to send, if it is not the one in the arguments. */
  readonly body?: JsonObject;
  readonly mediaType?: string;
}

/** The pure functions that a tool may bring, as `WriteTool` documents them. */
export interface ToolHooks extends Pick<EffectRules, 'isUnreadable' | 'setsSecret' | 'invert'> {
  entityId?(args: JsonObject): string | undefined;
  entityKey?(record: JsonObject, args: JsonObject): string | undefined;
}

/**
 * What one operation of an API does with a request. It predicts, builds, verifies and inverts every
 * write, whatever kind of tool makes it. It does no I/O: the caller reads and sends.
 */
export class WriteModel {
  readonly facts: CompiledFacts;
  /** Whether a prediction rests on a read of the record that the call is about. */
  readonly readsRecord: boolean;
  /** Set for an imported operation whose record can be read. */
  readonly finder?: RecordFinder;
  /** Set if its body holds a record's fields. It is then the same as `rules`. */
  readonly fields?: FieldsRules;
  readonly rules: EffectRules;

  constructor(
    private readonly given: WriteFacts,
    private readonly hooks: ToolHooks = {},
    readonly knowledge = new Knowledge('configured' in given.effect ? given.effect.configured : []),
  ) {
    const { operation, hasRead, volatileFields } = given;
    this.facts = {
      ...given,
      secret: secretFieldsOf(given),
      volatile: new FieldSet(volatileFields),
    };
    this.readsRecord = hasRead && operation !== 'CREATE' && operation !== 'ACTION';
    const effect = withLearnedFields(given.effect, knowledge);
    if (effect.kind !== 'arguments') this.finder = new RecordFinder(effect, this.facts, knowledge);
    if (effect.kind === 'fields')
      this.rules = this.fields = new FieldsRules(new Behaviour(effect, knowledge), this.facts);
    else if (effect.kind === 'json-patch') this.rules = jsonPatchRules(effect, this.facts);
    else
      this.rules = {
        ...hooks,
        forecast: argumentsForecast(effect.kind === 'arguments' ? effect : {}),
      };
  }

  /** The same operation, once these lessons are taken in. What was stored is taken in the same way. */
  knowing(lessons: readonly Lesson[]): WriteModel {
    if (lessons.length === 0) return this;
    return new WriteModel(this.given, this.hooks, this.knowledge.after(lessons));
  }

  /** Whether the read's ETag is sent as `If-Match`. */
  get sendsIfMatch(): boolean {
    return this.knowledge.of('ifMatch').value === 'honoured' || this.requiresIfMatch;
  }

  /** Whether even a weak ETag is sent, since the API refuses a write without one. */
  get requiresIfMatch(): boolean {
    return this.knowledge.of('ifMatch').value === 'required';
  }

  /** Whether `predict` would use evidence. It needs none to show a delete, or to refuse a call. */
  needsEvidence(live: JsonObject | null): boolean {
    const { operation } = this.facts;
    return !this.readsRecord || operation === 'UPSERT' || (operation === 'UPDATE' && live !== null);
  }

  /** What a call would do to the record `live`. Throws a ToolError if the call must be refused. */
  predict(args: JsonObject, live: JsonObject | null, evidence: Evidence = {}): Prediction {
    const { facts, rules, hooks } = this;
    const { entityType } = facts;
    const entityId = hooks.entityId?.(args);
    const operation =
      evidence.isUnread && facts.operation !== 'DELETE' ? 'ACTION' : facts.operation;
    const forecast = evidence.isUnread
      ? { after: evidence.stated ?? {} }
      : this.needsEvidence(live)
        ? rules.forecast(args, live ?? {}, evidence)
        : undefined;
    const record = live ?? forecast?.after;
    if (!record)
      throw new ToolError(
        `There is no ${entityType} ${entityId}, so nothing was proposed. Check the id with a read.`,
      );
    refuseTooDeep(forecast?.after);
    const named = forecast && 'before' in forecast && !forecast.before ? forecast.after : record;
    const entity = { entityType, entityId, entityKey: hooks.entityKey?.(named, args) };
    return predictionOf(facts, rules, { entity, operation, args, live, forecast });
  }

  /** For a call whose record can't be found yet. It shows the arguments, and claims nothing of the record. */
  predictUnread(args: JsonObject): Prediction {
    const entity = { entityType: this.facts.entityType, entityId: this.entityIdOf(args) };
    const effect = entity.entityId === undefined ? undefined : this.fields?.behaviour.effect;
    const sent = effect ? withParameters(givenFields(effect, args), effect, args) : args;
    return { diff: unreadDiff(entity, this.facts, sent), altersNothing: false };
  }

  /** Which record a call is about, if the tool can tell from these arguments. */
  entityIdOf(args: JsonObject): string | undefined {
    try {
      return this.hooks.entityId?.(args);
    } catch {
      // The preview makes the same call, and reports what is wrong.
      return undefined;
    }
  }

  /** The first half of the stale check: whether the record has moved in a field that is watched. */
  checkRecord(plan: PlannedWrite, live: JsonObject | null): Staleness | undefined {
    const { diff } = plan;
    if (!diff.liveStateChecked) return undefined;
    if (diff.operation === 'CREATE' && !diff.toJSON().parentExists)
      return live ? { reason: 'The record has been created since.' } : undefined;
    if (!live) return { reason: 'The record is gone.' };
    const moving = diff.operation === 'DELETE' && this.finder ? this.moving() : undefined;
    const isSame = this.isSameFor(plan);
    const moved = diff
      .movedIn(live, this.facts.volatile)
      .filter(({ path, oldValue, newValue }) =>
        moving
          ? !moving.has(path.join('.')) && !isReordering(oldValue, newValue)
          : !isSame(path, oldValue, newValue),
      );
    return staleIfMoved(moved, () => this.secretsOf(plan, live));
  }

  /** Whether a write's prediction can differ from the approved one although `checkRecord` passes. */
  needsFreshPrediction({ diff }: PlannedWrite): boolean {
    return diff.liveStateChecked && (diff.operation === 'UPDATE' || this.fields !== undefined);
  }

  /** The second half: whether the call would now change or risk anything that wasn't approved. */
  checkPrediction(plan: PlannedWrite, fresh: Prediction): Staleness | undefined {
    const secrets = (): Secrets => this.secretsOf(plan, fresh.diff.beforeData);
    return staleIfPredictionDiffers(
      plan.diff,
      fresh,
      this.facts.volatile,
      secrets,
      this.isSameFor(plan),
    );
  }

  /** Builds on the fresh read `live`, so that other people's edits to other fields survive. */
  buildRequest({ args, diff }: PlannedWrite, live: JsonObject | null): BuiltWrite {
    const before = live ?? {};
    const after = diff.operation === 'DELETE' ? {} : diff.applyTo(before);
    const body = diff.beforeData ? this.rules.body?.(args, before) : undefined;
    return { args, before, after, body, mediaType: this.fields?.behaviour.mediaType.value };
  }

  /**
   * Compares the record after the write with the diff, and with the record just before. If that
   * read was lost, `before` is nothing, and the diff's own record stands in for it.
   */
  verify(plan: PlannedWrite, before: JsonObject | null | undefined, found: Aftermath): ReadBack {
    const { fields } = this;
    const { diff, args } = plan;
    const old = before === undefined ? diff.beforeData : before;
    const compare = (was: JsonObject | null, live: JsonObject | null): ReadBack =>
      compareReadBack(diff, was, live, this.readBackRules(plan, was, live));
    if (!fields) return compare(old, found.live);
    if (diff.operation === 'UPDATE' && before !== undefined) {
      // An API that is known to move a record gives it a new id, which is no difference.
      const isMoveKnown = found.hasMoved && isSurely(this.knowledge.of('address'), 'moves');
      const ids = isMoveKnown ? pick(old ?? {}, isGenerated) : {};
      return compare(old, found.live && { ...found.live, ...ids });
    }
    if (diff.operation === 'UPDATE') {
      const names = { ...old, ...diff.toJSON().afterData };
      return compare(old, found.live && pick(found.live, (name) => Object.hasOwn(names, name)));
    }
    const write = this.observed(plan, old, found);
    if (old && learning.wasUpdated(fields, write)) {
      const { changedFields } = compare(old, found.live);
      return { verified: false, changedFields, differences: changedFields };
    }
    const made = (diff.toJSON().parentExists ? found.made : found.live) ?? null;
    const asked = diff.toJSON().afterData ?? givenFields(fields.behaviour.effect, args);
    const readBack = compare(null, made && fields.shownPart(made, asked));
    if (!learning.hasOverwritten(fields, write)) return readBack;
    return {
      ...readBack,
      verified: false,
      differences: readBack.changedFields?.map((it) => ({ ...it, oldValueUnknown: true })),
      readBackError: 'the record seems to have existed before, and what it held then is not known',
    };
  }

  /** Whether a record looks as if this write had reached it: it has appeared, or has a new value of the call's. */
  showsWrite({ diff }: PlannedWrite, before: JsonObject | null, live: JsonObject | null): boolean {
    if (!before || !live) return !before !== !live;
    return diff.changedFields.some(({ path, oldValue, newValue }) => {
      const found = valueAt(live, path);
      const isSecret = this.facts.secret.covers(path, newValue);
      return (
        !sameJson(found, valueAt(before, path)) &&
        (isSecret || isAsExpected(newValue, found, oldValue, { isAnyOrder: true }))
      );
    });
  }

  /** What a write that the API carried out has shown about it. */
  learn(plan: PlannedWrite, before: JsonObject | null, found: Aftermath): Lesson[] {
    const write = this.observed(plan, before, found);
    const recordKey = digest(plan.diff.toJSON().entityId ?? '').slice(0, 16);
    if (this.fields) return learning.lessonsOfFields(this.fields, write, recordKey);
    if (this.facts.effect.kind === 'delete') return learning.lessonsOfDelete(this.knowledge, write);
    return learning.lessonsOfSideEffects(write, recordKey);
  }

  learnFromRefusal(
    plan: PlannedWrite,
    before: JsonObject | null,
    refusal: learning.Refusal,
  ): Lesson[] {
    return learning.lessonsOfRefusal(this.fields, refusal, { ...plan, before });
  }

  /** The call that undoes an applied write. Throws `cannot_undo` with the reason if there is none. */
  invert(plan: PlannedWrite, outcome: AppliedOutcome, context: UndoContext): Inverse {
    return inverseOf(this, plan, outcome, context);
  }

  /** Masks this operation's secret fields, and their values in the plan and in `more` anywhere else. */
  secretsOf({ args, diff, credentials }: PlannedWrite, ...more: Json[]): Secrets {
    const sources = [args, diff.beforeData, diff.toJSON().afterData, ...more];
    return new Secrets(this.facts.secret, sources, credentials);
  }

  private moving(): Set<string> {
    const facts = this.knowledge.all('moves').filter((it) => isSurely(it, 'yes'));
    return new Set(facts.map(({ path = '' }) => path));
  }

  private isSameFor({ args }: PlannedWrite): IsSameFor {
    const { rules } = this;
    return (path, one, other) =>
      sameJson(one, other) ||
      (!!rules.watchedPart &&
        sameJson(rules.watchedPart(path, one, args), rules.watchedPart(path, other, args)));
  }

  private observed(
    { args, diff }: PlannedWrite,
    before: JsonObject | null,
    found: Aftermath,
  ): learning.ObservedWrite {
    const server = {
      volatile: this.facts.volatile,
      moving: this.moving(),
      record: this.fields?.record,
    };
    return { ...found, args, diff, before, changes: changesOf(diff, before, found.live, server) };
  }

  private readBackRules(
    plan: PlannedWrite,
    before: JsonObject | null,
    live: JsonObject | null,
  ): ReadBackRules {
    return {
      volatile: this.facts.volatile,
      moving: this.finder && this.moving(),
      record: this.fields?.record,
      secrets: this.secretsOf(plan, before, live),
      unreadable: (path) => (live ? this.rules.isUnreadable?.(path, live) : undefined),
      isDeleteSoft: this.finder && isSurely(this.knowledge.of('delete'), 'marks'),
    };
  }
}

/** Adds the fields that have been seen to read back under another name to the config's `fields`. */
function withLearnedFields(effect: Effect, knowledge: Knowledge): Effect {
  const learned = knowledge.all('fields').filter((it) => it.possible.length === 1);
  if (effect.kind !== 'fields' || learned.length === 0) return effect;
  const paths = new Map([
    ...learned.map((it) => [it.path ?? '', it.value] as const),
    ...(effect.record.paths ?? []),
  ]);
  return { ...effect, record: { ...effect.record, paths } };
}

/** Every argument that doesn't identify the record is shown as a field, so that none goes unseen. */
function argumentsForecast({
  recordKeys,
  fieldPaths,
}: Partial<SetsArguments>): EffectRules['forecast'] {
  const paths = new Map(Object.entries(fieldPaths ?? {}));
  return (args, before, { stated }) => {
    const edits = Object.entries(args)
      .filter(([name]) => !recordKeys?.includes(name))
      .map(([name, newValue]) => ({ path: paths.get(name)?.split('.') ?? [name], newValue }));
    return { after: stated ?? withValues(before, edits) };
  };
}
