import { DiffField } from '../../diffs/diff-field';
import {
  isContainer,
  isJsonObject,
  type Json,
  type JsonObject,
  valueAt,
  withValues,
} from '../../kernel/json';
import { ToolError } from '../../kernel/tool-error';
import { cannotUndo } from '../cannot-undo';
import { withIntegers } from '../records/json-schema';
import type { HttpCall, Sibling } from '../write-facts';
import type { InverseCall } from './effect-rules';

/** The field of a diff that shows what is sent besides the path and the body. */
export const PARAMETERS = '_parameters';

/** The content of an envelope, or the whole value if it turns out to have none. */
export function unwrap(value: Json | undefined, key: string | undefined): Json | undefined {
  const inner = key === undefined ? undefined : valueAt(value, [key]);
  return isJsonObject(inner) ? inner : value;
}

export function wrap(fields: JsonObject, key: string | undefined): JsonObject {
  return key ? { [key]: fields } : fields;
}

export function givenBody(schema: JsonObject | undefined, { body }: JsonObject): Json | undefined {
  return schema && body !== undefined ? withIntegers(body, schema) : undefined;
}

/** The record's fields that a call's body gives. */
export function givenFields({ bodySchema, envelopes }: HttpCall, args: JsonObject): JsonObject {
  const whole = givenBody(bodySchema, args) ?? {};
  const body = envelopes.body ? valueAt(whole, [envelopes.body]) : whole;
  if (isJsonObject(body) && !(PARAMETERS in body)) return body;
  throw new ToolError(`body must be an object, with no field called ${PARAMETERS}.`);
}

/** The values in a call's path. */
export function addressOf({ address }: HttpCall, args: JsonObject): Json[] {
  return address.arguments.flatMap((name) => args[name] ?? []);
}

export function givenParameters(names: readonly string[], args: JsonObject): JsonObject {
  const given = names.filter((name) => Object.hasOwn(args, name));
  return Object.fromEntries(given.map((name) => [name, args[name] as Json]));
}

/** Adds the call's parameters to a predicted record, so that the reviewer sees them too. */
export function withParameters(record: JsonObject, call: HttpCall, args: JsonObject): JsonObject {
  const given = givenParameters(call.parameters, args);
  return Object.keys(given).length > 0 ? { ...record, [PARAMETERS]: given } : record;
}

export function changedFields(before: JsonObject, after: JsonObject): DiffField[] {
  return DiffField.between(before, after).filter(({ path }) => path[0] !== PARAMETERS);
}

/** The same call with another body. Its preconditions are dropped, since the write outdated them. */
export function callWithBody(call: HttpCall, args: JsonObject, body: Json): InverseCall {
  const dropped = call.preconditions.map((name) => ({ path: [name] }));
  return { args: { ...withValues(args, dropped), body } };
}

/** The call that deletes the record which a write with these arguments created. */
export function deleteCall(
  deletion: Sibling | undefined,
  args: JsonObject,
  id?: Json,
): InverseCall {
  if (!deletion) throw cannotUndo('It is not known which tool, if any, deletes what was created.');
  return siblingCall(deletion, args, id);
}

export function siblingCall(
  sibling: Sibling,
  args: JsonObject,
  id?: Json,
): Required<Omit<InverseCall, 'risks'>> {
  const filled = sibling.arguments.flatMap(({ name, type, isId, from = '' }) => {
    const value = (isId ? id : undefined) ?? args[from];
    if (value === undefined) return [];
    // A reply often gives as a number the id that the path takes as a string, and the reverse.
    const isNumeral = type === 'integer' && typeof value === 'string' && /^\d+$/.test(value);
    const isText = type === 'string' && !isContainer(value);
    return [[name, isNumeral ? Number(value) : isText ? String(value) : value]];
  });
  return { toolName: sibling.toolName, args: Object.fromEntries(filled) as JsonObject };
}
