import { ToolError } from '@countersign/application';
import {
  type FieldSet,
  isJsonObject,
  type Json,
  type JsonObject,
  valueAt,
  withValues,
} from '@countersign/domain';
import {
  applyOperation,
  type Operation as Instruction,
  unescapePathComponent,
} from 'fast-json-patch';
import { holdsMask } from './wiping';

/** Each one can double the record. */
const MOST_COPIES = 5;
const VALUE = ['body', 'value'];

/**
 * Objects are merged. In a merge patch `null` removes a field; one that the record doesn't show is
 * set to `null` instead, so that the reviewer still sees it.
 */
export function patched(
  before: Json | undefined,
  patch: JsonObject,
  isMergePatch: boolean,
): JsonObject {
  const edits = Object.entries(patch).map(([name, value]) => {
    const old = valueAt(before, [name]);
    if (value === null && isMergePatch && old !== undefined && old !== null)
      return { path: [name] };
    const merges = isJsonObject(value) && (isMergePatch || Object.keys(value).length > 0);
    return { path: [name], newValue: merges ? patched(old, value, isMergePatch) : value };
  });
  return withValues(before, edits);
}

function keysOf(pointer: Json | undefined): string[] {
  return typeof pointer === 'string' ? pointer.split('/').slice(1).map(unescapePathComponent) : [];
}

/** The field at a pointer's first steps. The path of a field has no places in lists. */
function fieldAt(pointer: Json | undefined, steps = Infinity): string[] {
  return keysOf(pointer)
    .slice(0, steps)
    .filter((key) => !/^(\d+|-)$/.test(key));
}

/** Whether an instruction writes this field, something inside it, or what holds it. */
export function jsonPatchSets(instructions: readonly Json[], path: readonly string[]): boolean {
  return instructions.some(
    (it) =>
      valueAt(it, ['op']) !== 'test' &&
      keysOf(valueAt(it, ['path'])).every((key, at) => (path[at] ?? key) === key),
  );
}

/** RFC 6902. */
export function jsonPatched(
  before: JsonObject,
  instructions: readonly Json[],
  secret: FieldSet,
): JsonObject {
  let record: unknown = structuredClone(before);
  let copies = 0;
  for (const [at, given] of instructions.entries()) {
    const refusal = (why: string): ToolError =>
      new ToolError(`Instruction ${at + 1} of the patch ${why}, so nothing was proposed.`);
    if (!isJsonObject(given)) throw refusal('is not an object');
    const { op, path, from } = given;
    const source = op === 'test' ? path : from;
    if (typeof source === 'string' && !secret.isEmpty) {
      const keys = keysOf(source);
      const found = keys.reduce<unknown>(
        (it, key) => (it as Record<string, unknown> | undefined)?.[key],
        record,
      );
      if (
        [keys, fieldAt(source)].some(
          (it) => secret.valuesIn((found ?? null) as Json, it).length > 0,
        )
      )
        throw refusal('reads a secret field');
    }
    // The diff would mask it, but the call's own instruction would not.
    const [field, { value }] = [fieldAt(path), given];
    if (value !== undefined && secret.covers(field, value) && !secret.covers(VALUE))
      throw refusal("sets a secret that isn't among the operation's secretFields");
    if (value !== undefined && secret.valuesIn(value, field).some(holdsMask))
      throw refusal('gives what looks like a mask, which would overwrite the secret');
    // With no secret among its arguments, a right guess would show as a call that alters nothing.
    if (from !== undefined && secret.covers(field))
      throw refusal('sets a secret from another field');
    if (op === 'copy' && ++copies > MOST_COPIES)
      throw refusal(`is a copy, of which ${MOST_COPIES} is the limit`);
    // A secret is there to be replaced, although no read shows it.
    const isSecretItself =
      secret.covers(field) && !secret.covers(fieldAt(path, keysOf(path).length - 1));
    const instruction = {
      ...structuredClone(given),
      op: op === 'replace' && isSecretItself ? 'add' : op,
    };
    try {
      record = applyOperation(record, instruction as Instruction, true).newDocument;
    } catch (error) {
      throw refusal(`doesn't fit the record (${(error as Error).message.split('\n')[0]})`);
    }
  }
  if (isJsonObject(record)) return record;
  throw new ToolError('The patch would leave no record, so nothing was proposed.');
}
