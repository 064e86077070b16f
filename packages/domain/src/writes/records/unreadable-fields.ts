import {
  containsValue,
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  valueAt,
} from '../../kernel/json';
import { ToolError } from '../../kernel/tool-error';
import { secretsInText } from '../../secrets/text-secrets';
import { requiredOf } from './branches';
import type { RecordSchema } from './record-schema';
import { droppedFrom, mergeModes } from './merge-modes';

type Path = readonly string[];

// Finds the fields that a write would destroy unseen, because no read shows their real values.

const MASKED =
  /\*{3}|[•…]|\.{3}|^x{4}|^\W?(redacted|masked|filtered)\W?$|^[[<(](secret|hidden)[\]>)]$/i;
/** A mask is short, such as `Bearer ****`. In prose or a file, stars and dots are just text. */
const ONE_OR_TWO_WORDS = /^(\S{1,20} )?\S{1,200}$/;
/** Stands for a list's old items. They have no identity, so a given item may be any of them. */
const ANY_ITEM = true;

/** A field that the agent must give too. */
interface MissingField {
  readonly path: readonly string[];
  /** The read shows a placeholder for it, such as `null`, a row of stars or a hash. */
  readonly isShown?: boolean;
  /** It is neither secret nor required, so the API may well keep it or do without it. */
  readonly isPlain?: boolean;
}

/** `at` is where the fields stand in the call's arguments. */
function listPaths(missing: readonly MissingField[], at: Path, word: string): string {
  return [...new Set(missing.map(({ path }) => [...at, ...path].join('.')))].join(` ${word} `);
}

export function holdsMask(secret: Json): boolean {
  if (typeof secret === 'string') return ONE_OR_TWO_WORDS.test(secret) && MASKED.test(secret);
  return isContainer(secret) && Object.values(secret).some(holdsMask);
}

/** Whether the API has starred out a value, or the password in a URL, whatever the field is called. */
function isMaskedByApi(value: Json | undefined): boolean {
  if (typeof value !== 'string') return false;
  const isStarred =
    value.length <= 80 &&
    !value.includes('\n') &&
    /\*{4}|•{4}|^[[<]?(REDACTED|FILTERED)[\]>]?$/.test(value);
  return isStarred || (!/\s/.test(value) && secretsInText(value).some(holdsMask));
}

/** Whether what a read shows of a field can be sent back: it is no secret, mask or lossy conversion. */
export function isTrueValue(record: RecordSchema, name: string, value: Json): boolean {
  const isDamaged = (it: Json): boolean =>
    isMaskedByApi(it) || (typeof it === 'string' && it.includes('\ufffd'));
  return (
    !record.secret.occursIn(value, [...record.path, name]) &&
    !record.isUnreadable([name], { [name]: value }) &&
    !containsValue(value, isDamaged)
  );
}

/** An agent that writes back what it read would overwrite a secret with the API's mask for it. */
export function refuseApiMasks({ secret }: RecordSchema, given: JsonObject, at: Path): void {
  const masks = secret.find(given).filter(({ value }) => holdsMask(value));
  if (masks.length > 0)
    throw new ToolError(
      `${listPaths(masks, at, 'and')} looks like a mask, which would overwrite the secret. Give the real value.`,
    );
}

/**
 * Refuses a replacement that lacks a required field or a secret, since no read can supply those.
 * Returns the other fields that it leaves out and that no read shows.
 */
export function refuseToWipe(
  record: RecordSchema,
  before: JsonObject | undefined,
  given: JsonObject,
  at: Path,
): string[] {
  const all = missingFrom(record, before, given);
  const missing = all.filter((it) => !it.isPlain);
  if (missing.length === 0) return all.map(({ path }) => path.join('.'));
  if (!before)
    throw new ToolError(
      `There is no such record yet, and a new one needs ${listPaths(missing, at, 'and')}.`,
    );
  const [unread, shown] = [missing.filter((it) => !it.isShown), missing.filter((it) => it.isShown)];
  const reasons = [
    unread.length > 0 &&
      `No read shows ${listPaths(unread, at, 'or')}, so it would be wiped. Give it too, or an empty value if it has none.`,
    shown.length > 0 &&
      `What a read shows of a secret may be a mask, even if it is null, so give the real value of ${listPaths(shown, at, 'and')}.`,
  ];
  throw new ToolError(
    ['This PUT replaces the whole record.', ...reasons].filter(Boolean).join(' '),
  );
}

function missingFrom(
  record: RecordSchema,
  before: JsonObject | undefined,
  given: JsonObject,
): MissingField[] {
  const after = { ...before, ...given };
  const [branch, modeOf] = [record.branchFor(after), mergeModes(record, before, given)];
  const [foreign, required] = [record.foreignFields(after), requiredOf(record.schema, after)];
  const dropped = droppedFrom(record, before ?? {}, given);
  // With no schema for the read, a missing field is taken to be absent, unless they all are.
  const showsNone = record.writable.every((name) => valueAt(before, [name]) === undefined);
  const expected = [...record.writable, ...record.subtypeSecrets(after), ...required];
  return [...new Set([...expected, ...Object.keys(after)])].flatMap((name) => {
    const path = [...record.path, name];
    const [old, value] = [valueAt(before, [name]), valueAt(given, [name])];
    if (value !== undefined) {
      const [inner, mode] = [branch.inner(name), modeOf(name)];
      const base = mode === 'merged' ? (old as JsonObject) : undefined;
      return [
        ...(isJsonObject(value) ? missingFrom(inner, base, value) : []),
        ...(mode === 'whole' ? missingFromWhole(inner, old, value) : []),
      ];
    }
    if (dropped.includes(name) || (foreign.includes(name) && (old ?? null) === null)) return [];
    // An inner record that is sent back as it was read is valid, whatever the document requires.
    const isAsRead = record.path.length > 0 && !!before && Object.keys(given).length === 0;
    if (old === undefined && required.includes(name) && !isAsRead) return [{ path }];
    if (!before) return [];
    const items = [old].flat();
    if (record.mayBeSecret(name, old) || items.some(isMaskedByApi))
      return [{ path, isShown: old !== undefined }];
    const isReadKnown = record.isReadDescribed || old !== undefined || showsNone;
    if (isReadKnown && record.isUnreadable([name], before)) return [{ path, isPlain: true }];
    return items.filter(isJsonObject).flatMap((item) => missingFrom(branch.inner(name), item, {}));
  });
}

/** The unreadable fields that are missing from the items of the lists which a patch gives. */
export function unreadableInLists(
  record: RecordSchema,
  before: Json | undefined,
  given: JsonObject,
): string[] {
  return Object.entries(given).flatMap(([name, value]) => {
    const [inner, old] = [record.inner(name), valueAt(before, [name])];
    if (isJsonObject(value)) return unreadableInLists(inner, old, value);
    return [...new Set(missingFromWhole(inner, old, value).map(({ path }) => path.join('.')))];
  });
}

/** The unreadable fields that are missing from a list or a map, which is replaced whole. */
function missingFromWhole(
  record: RecordSchema,
  old: Json | undefined,
  given: Json,
): MissingField[] {
  if (isJsonArray(given)) {
    const hadItems = old === ANY_ITEM || (isJsonArray(old) && old.length > 0);
    return hadItems ? given.flatMap((it) => missingFromWhole(record, ANY_ITEM, it)) : [];
  }
  if (!isJsonObject(given) || !(old === ANY_ITEM || isJsonObject(old))) return [];
  // `{}` clears an object, and the diff shows that as long as the read showed some of it.
  if (isJsonObject(old) && Object.keys(given).length === 0 && Object.keys(old).length > 0)
    return [];
  const branch = record.branchFor(given);
  const expected = [...branch.writable, ...record.subtypeSecrets(given)];
  return [...new Set([...expected, ...Object.keys(given)])].flatMap((name) => {
    const [was, value] = [old === ANY_ITEM ? old : valueAt(old, [name]), valueAt(given, [name])];
    if (value !== undefined) return missingFromWhole(branch.inner(name), was, value);
    const isUnread = record.isReadDescribed && !record.isReadable(name);
    const isPlain = !record.mayBeSecret(name);
    return isUnread || !isPlain ? [{ path: [...record.path, name], isPlain }] : [];
  });
}
