import { roundedIn, ToolError } from '@countersign/application';
import {
  type FieldSet,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  sameJson,
  valueAt,
  withValues,
} from '@countersign/domain';
import { foreignTo, requiredOf } from './branches';
import { listIn, objectIn } from './document';
import type { WriteForm } from './write-form';

// A PUT that replaces its record is built from a read, with the given fields on top.

/** The agent may leave out any field of a record, since the read supplies it. */
export function partial({ required, ...schema }: JsonObject): JsonObject {
  const members = Object.entries(objectIn(schema.properties));
  return {
    ...schema,
    ...(schema.anyOf && { anyOf: listIn(schema.anyOf).map((it) => partial(objectIn(it))) }),
    ...(schema.properties && {
      properties: Object.fromEntries(members.map(([name, it]) => [name, partial(objectIn(it))])),
    }),
  };
}

/**
 * The old object that a given one is laid over, if it has declared fields. A map is given whole, or
 * no key could be removed. So is an object that becomes another, along with its record's branch.
 */
function mergedInto(
  form: WriteForm,
  before: JsonObject | undefined,
  given: JsonObject,
): (name: string) => JsonObject | undefined {
  const [was, is] = [form.fitting(before ?? {}), form.fitting({ ...before, ...given })];
  return (name) => {
    const [old, value] = [valueAt(before, [name]), valueAt(given, [name])];
    const merges =
      isJsonObject(old) &&
      Object.keys(objectIn(value)).length > 0 &&
      is.inner(name).writable.length > 0 &&
      sameJson(was.inner(name).schema, is.inner(name).schema);
    return merges ? old : undefined;
  };
}

export function replaced(form: WriteForm, before: JsonObject, given: JsonObject): JsonObject {
  const [fitting, baseOf] = [
    form.fitting({ ...before, ...given }),
    mergedInto(form, before, given),
  ];
  const edits = Object.entries(given).map(([name, value]) => {
    const base = baseOf(name);
    const newValue = base ? replaced(fitting.inner(name), base, objectIn(value)) : value;
    return { path: [name], newValue };
  });
  const after = withValues(before, edits);
  const left = foreignTo(form.schema, after).filter((name) => !Object.hasOwn(given, name));
  return withValues(
    after,
    left.map((name) => ({ path: [name] })),
  );
}

/** A decimal that was read with more digits than a double has would be sent back as another number. */
export function refuseToRound(body: JsonObject, readText: string): void {
  const rounded = roundedIn(readText);
  const holdsOne = (value: Json): boolean =>
    typeof value === 'object' && value !== null
      ? Object.values(value).some(holdsOne)
      : rounded.has(value as number);
  const [name] =
    Object.entries(body).find(([, value]) => rounded.size > 0 && holdsOne(value)) ?? [];
  if (name === undefined) return;
  throw new ToolError(
    `This PUT replaces the whole record, and ${name} has more digits than the gateway can send back.`,
  );
}

/** A field that the agent must give too, since no read supplies it. */
export interface Gap {
  readonly path: readonly string[];
  /** A read shows something in its place, which may be a row of stars or a hash. */
  readonly isShownSecret: boolean;
}

/** A new record has no `before`. */
export function lacking(
  form: WriteForm,
  before: JsonObject | undefined,
  given: JsonObject,
  secret: FieldSet,
  parent: readonly string[] = [],
): Gap[] {
  const after = { ...before, ...given };
  const [fitting, baseOf] = [form.fitting(after), mergedInto(form, before, given)];
  const [foreign, required] = [foreignTo(form.schema, after), requiredOf(form.schema, after)];
  // With no schema for the read, a missing field is taken to be absent, unless they all are.
  const showsNone = form.writable.every((name) => valueAt(before, [name]) === undefined);
  return [...new Set([...form.writable, ...required, ...Object.keys(after)])].flatMap((name) => {
    const [path, old, value] = [[...parent, name], valueAt(before, [name]), valueAt(given, [name])];
    const gap = (isShownSecret = false): Gap[] => [{ path, isShownSecret }];
    if (isJsonObject(value)) return lacking(fitting.inner(name), baseOf(name), value, secret, path);
    if (isJsonArray(value))
      return isJsonArray(old) && old.length > 0
        ? secretsLeftOut(fitting.inner(name), value, secret, path)
        : [];
    if (value !== undefined) return isStars(value) && secret.covers(path) ? gap(true) : [];
    if (foreign.includes(name)) return [];
    if (old === undefined && required.includes(name)) return gap();
    if (!before) return [];
    const isAbsent = old === undefined && form.shown.get(name)?.holds !== undefined;
    if (secret.covers(path, old) && !isAbsent) return gap(old !== undefined && old !== null);
    const isSure = form.shown.size > 0 || old !== undefined || showsNone;
    if (isSure && form.hides([name], before)) return gap();
    return [old]
      .flat()
      .filter(isJsonObject)
      .flatMap((item) => lacking(fitting.inner(name), item, {}, secret, path));
  });
}

const isStars = (value: Json): boolean => typeof value === 'string' && /^[*•]{3,}$/.test(value);

/** A list's items have no identity, so any that is given may stand for one that has a secret. */
function secretsLeftOut(
  form: WriteForm,
  given: Json,
  secret: FieldSet,
  parent: readonly string[],
): Gap[] {
  if (isJsonArray(given)) return given.flatMap((it) => secretsLeftOut(form, it, secret, parent));
  if (!isJsonObject(given)) return [];
  const fitting = form.fitting(given);
  return [...new Set([...fitting.writable, ...Object.keys(given)])].flatMap((name) => {
    const [path, value] = [[...parent, name], valueAt(given, [name])];
    if (value !== undefined && !isStars(value))
      return secretsLeftOut(fitting.inner(name), value, secret, path);
    const isAbsent = value === undefined && form.shown.get(name)?.holds !== undefined;
    return secret.covers(path) && !isAbsent ? [{ path, isShownSecret: value !== undefined }] : [];
  });
}
