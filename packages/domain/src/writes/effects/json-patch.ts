import type { FieldSet } from '../../kernel/field-set';
import {
  containsValue,
  copyJson,
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  sameJson,
  valueAt,
} from '../../kernel/json';
import { ToolError } from '../../kernel/tool-error';
import { secretsInText } from '../../secrets/text-secrets';
import {
  applyOperation,
  type Operation as Instruction,
  unescapePathComponent,
  validator,
} from 'fast-json-patch';
import { holdsMask } from '../records/unreadable-fields';

/** Each `copy` instruction can double the size of the record. */
const MOST_COPIES = 5;
const VALUE_ARGUMENT = ['body', 'value'];

export function keysOf(pointer: Json | undefined): string[] {
  return typeof pointer === 'string' ? pointer.split('/').slice(1).map(unescapePathComponent) : [];
}

/** The field that a pointer's first steps lead to. A field's path has no list indexes. */
function fieldAt(pointer: Json | undefined, steps = Infinity): string[] {
  return keysOf(pointer)
    .slice(0, steps)
    .filter((key) => !/^(\d+|-)$/.test(key));
}

function holdsSecretText(value: Json): boolean {
  return typeof value === 'string' && secretsInText(value).length > 0;
}

interface Caller {
  readonly secret: FieldSet;
  /** It has no read permission. */
  readonly isWriteOnly: boolean;
}

/** Applies an RFC 6902 patch. Throws a ToolError if it doesn't fit, or could leak a secret. */
export function jsonPatched(
  before: JsonObject,
  instructions: readonly Json[],
  caller: Caller,
): JsonObject {
  const patcher = new Patcher(copyJson(before), caller);
  for (const [at, instruction] of instructions.entries()) {
    const why = isJsonObject(instruction) ? patcher.tryToApply(instruction) : 'is not an object';
    if (why)
      throw new ToolError(`Instruction ${at + 1} of the patch ${why}, so nothing was proposed.`);
  }
  if (isJsonObject(patcher.record)) return patcher.record;
  throw new ToolError('The patch would leave no record, so nothing was proposed.');
}

/** Applies instructions to a record, one at a time. */
class Patcher {
  private copies = 0;
  /** Values that hold no secret. Searching one again at each move would take quadratic time. */
  private readonly searched = new WeakSet<object>();

  constructor(
    public record: Json,
    private readonly caller: Caller,
  ) {}

  /** Returns the reason if the instruction can't be applied. */
  tryToApply(instruction: JsonObject): string | undefined {
    const { op, path, from, value } = instruction;
    const isReading = op === 'test' || op === 'move' || op === 'copy';
    if (isReading && this.caller.isWriteOnly) return `is a ${op}, which needs read permission`;
    const source = op === 'test' ? path : from;
    const found = isReading ? this.valueAt(source) : undefined;
    const refusal =
      (isReading ? this.whyUnreadable(source, found) : undefined) ??
      this.whyUnwritable(instruction);
    if (refusal) return refusal;
    if (isReading && found === undefined)
      return "doesn't fit the record (there is nothing at its source)";
    if (op === 'test')
      return sameJson(found, value) ? undefined : "doesn't fit the record (Test operation failed)";
    if (op === 'copy' && ++this.copies > MOST_COPIES)
      return `is a copy, of which ${MOST_COPIES} is the limit`;
    try {
      // The library's own move and copy clone the whole record, and round its numbers.
      if (op === 'move') this.apply({ op: 'remove', path: from });
      if (isReading)
        this.apply({ op: 'add', path, value: op === 'copy' ? copyJson(found) : found });
      else
        this.apply({
          op: this.replacesSecret(instruction) ? 'add' : op,
          path,
          value: copyJson(value),
        });
      return undefined;
    } catch (error) {
      return `doesn't fit the record (${(error as Error).message.split('\n')[0]})`;
    }
  }

  private valueAt(pointer: Json | undefined): Json | undefined {
    if (typeof pointer !== 'string' || !/^(\/|$)/.test(pointer)) return undefined;
    const step = (it: Json | undefined, key: string): Json | undefined =>
      isJsonArray(it) ? (/^\d+$/.test(key) ? it[Number(key)] : undefined) : valueAt(it, [key]);
    return keysOf(pointer).reduce(step, this.record);
  }

  private whyUnreadable(source: Json | undefined, found: Json = null): string | undefined {
    const { secret } = this.caller;
    const isSearched = isContainer(found) && this.searched.has(found);
    const isSecret = [keysOf(source), fieldAt(source)].some((path) =>
      isSearched ? secret.covers(path, found) : secret.occursIn(found, path),
    );
    if (isSecret || (!isSearched && containsValue(found, holdsSecretText)))
      return 'reads a secret field';
    if (isContainer(found)) this.searched.add(found);
    return undefined;
  }

  private whyUnwritable({ path, from, value }: JsonObject): string | undefined {
    const [field, { secret }] = [fieldAt(path), this.caller];
    // The diff would mask the value, but the stored arguments would show it.
    if (value !== undefined && secret.covers(field, value) && !secret.covers(VALUE_ARGUMENT))
      return "sets a secret that isn't among the operation's secretFields";
    if (value !== undefined && secret.valuesIn(value, field).some(holdsMask))
      return 'gives what looks like a mask, which would overwrite the secret';
    // The arguments would hold no secret, so a right guess would show as a call that alters
    // nothing.
    return from !== undefined && secret.covers(field)
      ? 'sets a secret from another field'
      : undefined;
  }

  /** A `replace` of a secret is valid although no read shows the field. */
  private replacesSecret({ op, path }: JsonObject): boolean {
    const { secret } = this.caller;
    return (
      op === 'replace' &&
      secret.covers(fieldAt(path)) &&
      !secret.covers(fieldAt(path, keysOf(path).length - 1))
    );
  }

  private apply(instruction: Record<string, Json | undefined>): void {
    // The library's validator would walk the whole value, which is already known to be JSON.
    const shallow = { ...instruction, value: instruction.value === undefined ? undefined : null };
    this.record = applyOperation(this.record, instruction as object as Instruction, (_, ...rest) =>
      validator(shallow as Instruction, ...rest),
    ).newDocument;
  }
}
