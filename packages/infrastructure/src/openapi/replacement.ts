import { roundedIn, ToolError } from '@countersign/application';
import {
  type FieldSet,
  isJsonObject,
  type Json,
  type JsonObject,
  sameJson,
  valueAt,
  withValues,
} from '@countersign/domain';
import { listIn, objectIn } from './document';
import { branchesOf } from './schema-shape';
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

/** An object with declared fields is merged. A map is given whole, or no key could be removed. */
function merges(form: WriteForm, old: Json | undefined, given: Json): given is JsonObject {
  return (
    isJsonObject(old) &&
    isJsonObject(given) &&
    form.writable.length > 0 &&
    Object.keys(given).length > 0
  );
}

/** The schema, and of its branches the one that a field such as `type: card` picks for this record. */
function partsFor({ schema }: WriteForm, record: JsonObject): JsonObject[] | undefined {
  const [own = {}, ...branches] = branchesOf(schema);
  const fitting = branches.filter(
    ({ properties }) =>
      properties &&
      Object.entries(objectIn(properties)).every(([name, member]) => {
        const [only, another] = listIn(objectIn(member).enum);
        const value = valueAt(record, [name]);
        return (
          only === undefined ||
          another !== undefined ||
          value === undefined ||
          sameJson(only, value)
        );
      }),
  );
  return branches.length === 0 || fitting.length === 1 ? [own, ...fitting] : undefined;
}

/** The fields that belong only to other branches than the record's. */
function foreignTo(form: WriteForm, record: JsonObject): string[] {
  const parts = partsFor(form, record);
  if (!parts) return [];
  return form.writable.filter((name) =>
    parts.every(({ properties }) => valueAt(properties, [name]) === undefined),
  );
}

export function replaced(form: WriteForm, before: JsonObject, given: JsonObject): JsonObject {
  const edits = Object.entries(given).map(([name, value]) => {
    const [inner, old] = [form.inner(name), valueAt(before, [name])];
    const newValue = merges(inner, old, value) ? replaced(inner, objectIn(old), value) : value;
    return { path: [name], newValue };
  });
  const after = withValues(before, edits);
  const left = foreignTo(form, after).filter((name) => !Object.hasOwn(given, name));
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

/** The paths that the agent must give too, since no read supplies them. A new record has no `before`. */
export function lacking(
  form: WriteForm,
  before: JsonObject | undefined,
  given: JsonObject,
  secret: FieldSet,
  parent: readonly string[] = [],
): string[][] {
  const after = { ...before, ...given };
  const foreign = foreignTo(form, after);
  const required = (partsFor(form, after) ?? [form.schema]).flatMap((it) => listIn(it.required));
  // With no schema for the read, a missing field is taken to be absent, unless they all are.
  const showsNone = form.writable.every((name) => valueAt(before, [name]) === undefined);
  const names = new Set([...form.writable, ...(required as string[]), ...Object.keys(after)]);
  return [...names].flatMap((name) => {
    const [path, old, value] = [[...parent, name], valueAt(before, [name]), valueAt(given, [name])];
    const within = (was: Json | undefined, is: JsonObject): string[][] =>
      lacking(form.inner(name), was as JsonObject | undefined, is, secret, path);
    if (value !== undefined) {
      if (!isJsonObject(value)) return [];
      return within(merges(form.inner(name), old, value) ? old : undefined, value);
    }
    if (foreign.includes(name)) return [];
    if (old === undefined && required.includes(name)) return [path];
    if (!before) return [];
    // What a read shows of a secret is often a row of stars.
    if (secret.covers(path)) return [path];
    const isSure = form.shown.size > 0 || old !== undefined || showsNone;
    if (isSure && form.hides([name], before)) return [path];
    return [old]
      .flat()
      .filter(isJsonObject)
      .flatMap((item) => within(item, {}));
  });
}
