import { DiffField, namesOf } from '../diffs/diff-field';
import {
  type DiffOptions,
  DiffPreview,
  type EntityRef,
  fieldsBetween,
} from '../diffs/diff-preview';
import { FieldSet } from '../kernel/field-set';
import {
  DEEPEST_JSON,
  isDeeperThan,
  isJsonArray,
  type Json,
  type JsonObject,
  valueAt,
} from '../kernel/json';
import { ToolError } from '../kernel/tool-error';
import { MASK, masksIn } from '../secrets/mask';
import type { CompiledFacts, EffectRules, Forecast, Path } from './effects/effect-rules';

export interface Prediction {
  /** With its secrets. */
  readonly diff: DiffPreview;
  /** If so, the diff lists fields that stay as they are. */
  readonly altersNothing: boolean;
}

/** One call, with its record as it is now and as it will be. A delete that was read has no forecast. */
interface PredictedCall {
  readonly entity: EntityRef;
  readonly args: JsonObject;
  readonly operation: CompiledFacts['operation'];
  readonly live: JsonObject | null;
  readonly forecast?: Forecast;
}

export function refuseTooDeep(record: Json | undefined): void {
  if (isDeeperThan(record, DEEPEST_JSON))
    throw new ToolError(
      `The record is nested more than ${DEEPEST_JSON} deep, so it can't be previewed.`,
    );
}

/** Turns a forecast into the diff that a reviewer approves. */
export function predictionOf(
  facts: CompiledFacts,
  rules: EffectRules,
  predicted: PredictedCall,
): Prediction {
  const { entity, args, forecast, operation } = predicted;
  const { after = null, before: live = predicted.live, risks, atRisk, assumption } = forecast ?? {};
  const remarks = {
    basis: forecast?.basis ?? 'declared',
    atRisk: atRisk?.length ? atRisk : undefined,
    parentExists: (!live && !!predicted.live) || undefined,
    risks: risks?.length ? risks : undefined,
    assumption,
  };
  const options = { ...diffOptions(facts, rules, { ...predicted, live }), remarks };
  const altersNothing = !!live && !!after && fieldsBetween(live, after, options).length === 0;
  // An update must list a field, so one that alters nothing lists those that the call names.
  const named = live && !Object.keys(args).some((key) => key in live) ? live : args;
  const always = altersNothing ? ([key = '']: Path) => key in named : options.always;
  const diff =
    predicted.live || operation === 'CREATE' || operation === 'UPSERT'
      ? DiffPreview.calculate(entity, live, after, { ...options, always })
      : DiffPreview.unchecked(entity, operation, after ?? {}, options);
  if (!altersNothing && masksIn(args) > 0) refuseGatewayMasks(diff, args);
  return { diff, altersNothing };
}

/** The diff of a call that shows only what is `sent`. */
export function unreadDiff(
  entity: EntityRef,
  { operation, displayNames }: CompiledFacts,
  sent: JsonObject,
): DiffPreview {
  if (operation === 'CREATE')
    return DiffPreview.calculate(entity, null, sent, {
      displayNames,
      remarks: { basis: 'unchecked' },
    });
  const isUpdate = operation === 'UPDATE' || operation === 'UPSERT';
  const kind = !isUpdate ? operation : Object.keys(sent).length > 0 ? 'UPDATE' : 'ACTION';
  return DiffPreview.unchecked(entity, kind, sent, { displayNames });
}

/** An agent that reads a masked value and sends it back would overwrite the real one, unseen. */
function refuseGatewayMasks({ changedFields, beforeData }: DiffPreview, args: JsonObject): void {
  // With no record to compare with, any mask among the arguments would be sent.
  const fields = beforeData ? changedFields : DiffField.between({}, args);
  const masked = fields.filter((it) => masksIn(it.newValue) > masksIn(it.oldValue));
  if (masked.length === 0) return;
  throw new ToolError(
    `${namesOf(masked)} would be written with the text ${MASK}, which the gateway shows in place of a secret. Leave it out, or give the real value.`,
  );
}

function diffOptions(
  { secret, secretFields, guardFields, displayNames }: CompiledFacts,
  rules: EffectRules,
  { args, live, forecast }: PredictedCall,
): DiffOptions {
  const declared = new FieldSet(secretFields);
  const givenNames = new Set(secret.find(args).map(({ path }) => path.at(-1)));
  const givesDeclared = declared.occursIn(args);
  // A secret that is recognised only by its name is set by the argument of that name.
  const isSet = (path: Path, value: Json): boolean =>
    rules.setsSecret?.(path, args) ??
    (givenNames.has(path.at(-1)) ||
      (givesDeclared && declared.occursIn(value, path)) ||
      (isJsonArray(value) && Object.hasOwn(args, path[0] ?? '')));
  return {
    guardFields,
    displayNames,
    touched: live ? forecast?.touched : undefined,
    // A secret that is set counts as changed even if it is the same, or an agent could test guesses.
    always: (path) => {
      const value = givenNames.size > 0 ? valueAt(forecast?.after, path) : undefined;
      return (
        value !== undefined &&
        (secret.covers(path, value) || (isJsonArray(value) && secret.occursIn(value, path))) &&
        isSet(path, value)
      );
    },
    unreadable: (path) =>
      live !== null &&
      ((secret.covers(path, valueAt(forecast?.after, path)) && valueAt(live, path) === undefined) ||
        rules.isUnreadable?.(path, live) === true),
  };
}
