import {
  containsValue,
  isJsonObject,
  type Json,
  type JsonObject,
  objectIn,
  pick,
  sameJson,
  valueAt,
} from '../../kernel/json';
import { isSameId } from '../records/addresses';
import { isIdentity } from '../records/field-names';
import { memberOf } from '../records/json-schema';
import { isBlank } from '../records/likeness';
import type { RecordSchema } from '../records/record-schema';
import { isClock, isVersion } from '../records/server-kept';

/** A field of an object that a write doesn't give. */
export interface LeftOutField {
  readonly name: string;
  readonly path: readonly string[];
  readonly value: Json;
  /** It is at the top level, and the write declares other fields but not this one. */
  readonly isUndeclared: boolean;
  /** A reset would lose something: it is not empty, its default, or the record's id or clock. */
  readonly holdsValue: boolean;
  /** If it survives, it was kept. A flag, a zero or one of a few choices may be a default instead. */
  readonly provesKeeping: boolean;
}

/** The fields of `old` that a write could set, but leaves out. `address` holds the path's values. */
export function leftOutOf(
  record: RecordSchema,
  old: JsonObject,
  given: JsonObject,
  address: readonly Json[],
  /** Whether the API wants a field back, even though it is read-only. */
  isDemanded: (name: string) => boolean = () => false,
): LeftOutField[] {
  const isRoot = record.path.length === 0;
  const writable = new Set(record.writable);
  const sendable = isRoot ? { ...record.sendableIn(old), ...pick(old, isDemanded) } : old;
  return Object.entries(sendable)
    .filter(([name]) => !Object.hasOwn(given, name))
    .map(([name, value]) => {
      const usual = record.defaultOf(name);
      const isMapEntry = !isRoot && writable.size === 0;
      const isServers =
        isIdentity(name) ||
        isClock(name, value) ||
        (isRoot && (isVersion(name, value) || address.some((it) => isSameId(it, value))));
      const holdsValue = !isBlank(value) && !isServers && !sameJson(value, usual);
      // A default of zero usually stands for one that the server works out.
      const mayBeDefault =
        memberOf(record.schema, name).enum !== undefined ||
        usual === 0 ||
        usual === '' ||
        !containsValue(value, (it) => typeof it !== 'boolean' && typeof it !== 'object' && !!it);
      return {
        ...{ name, value, holdsValue, path: [...record.path, name] },
        isUndeclared: isRoot && writable.size > 0 && !writable.has(name),
        provesKeeping: holdsValue && (isMapEntry || !mayBeDefault),
      };
    });
}

/** The writable fields of an object that no read shows, and that the write doesn't give. */
export function hiddenIn(record: RecordSchema, old: Json, given: JsonObject = {}): string[] {
  if (!isJsonObject(old) || !record.isReadDescribed) return [];
  return record
    .branchFor(old)
    .writable.filter(
      (it) => valueAt(old, [it]) === undefined && !Object.hasOwn(objectIn(given), it),
    )
    .filter((name) => record.isUnreadable([name], old))
    .map((name) => [...record.path, name].join('.'));
}
