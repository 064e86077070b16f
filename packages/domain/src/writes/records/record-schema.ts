import {
  canonicalJson,
  isContainer,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  objectIn,
  pick,
  sameJson,
  textIn,
  valueAt,
} from '../../kernel/json';
import { FieldSet } from '../../kernel/field-set';
import { ToolError } from '../../kernel/tool-error';
import { narrowedTo } from './branches';
import { convertText, referenceTo, valuesAlong } from './conversions';
import { isIdentity, isSetByWrites, referentsOf } from './field-names';
import { itemsOf, memberOf, propertiesOf, recordOf, takesNoObject, typesOf } from './json-schema';

export interface DeclaredField {
  /** Set for an object, or a list of objects, whose own fields are declared. */
  readonly holds?: 'record' | 'records';
  /** It is declared as a text, a number or a flag. */
  readonly isScalar?: boolean;
  readonly isReadOnly: boolean;
  readonly default?: Json;
  /** Its own, or that of its items. */
  readonly format?: string;
  readonly inner: DeclaredFields;
  /** For a discriminator: the field names of each subtype, by its value in lower case. */
  readonly subtypes?: ReadonlyMap<string, readonly string[]>;
}

/** Empty if the API doesn't declare them. */
export type DeclaredFields = ReadonlyMap<string, DeclaredField>;

export const NO_FIELDS: DeclaredFields = new Map();

/** What an API declares about a record, or about an object inside one. */
export interface RecordFacts {
  /** What the agent may give. */
  readonly schema: JsonObject;
  readonly read: DeclaredFields;
  /** The write's fields, read-only ones too. */
  readonly written: DeclaredFields;
  /** The config's `fields`: where the read shows each. Set for the whole record, and only for that. */
  readonly paths?: ReadonlyMap<string, string>;
}

/** Relates a record as it is read to the same record as it is written, so the two can be compared. */
export class RecordSchema {
  readonly schema = this.facts.schema;
  readonly read = this.facts.read;
  readonly isReadDescribed = this.read.size > 0;
  readonly writable = Object.keys(propertiesOf(this.schema));
  private readonly written = this.facts.written;
  private readonly paths = this.facts.paths;

  constructor(
    readonly facts: RecordFacts,
    readonly secret = new FieldSet(),
    /** Where this object lies in the whole record. */
    readonly path: readonly string[] = [],
  ) {}

  /** The schema of a field's object, or of the objects in its list. */
  inner(name: string): RecordSchema {
    const schema = recordOf(memberOf(this.schema, name));
    const read = (this.paths?.has(name) ? undefined : this.read.get(name)?.inner) ?? NO_FIELDS;
    const written = this.written.get(name)?.inner ?? NO_FIELDS;
    return new RecordSchema({ schema, read, written }, this.secret, [...this.path, name]);
  }

  /** Narrowed to this record's own branch, if the schema has several and the record says which. */
  branchFor(record: JsonObject): RecordSchema {
    const schema = narrowedTo(this.schema, record) ?? this.schema;
    if (schema === this.schema) return this;
    return new RecordSchema({ ...this.facts, schema }, this.secret, this.path);
  }

  /** The fields that belong only to other branches than this record's. */
  foreignFields(record: JsonObject): string[] {
    const own = new Set(this.branchFor(record).writable);
    return this.writable.filter((name) => !own.has(name));
  }

  /** The secrets of a record's subtype, which a write that declares only the base doesn't list. */
  subtypeSecrets(record: JsonObject): readonly string[] {
    const [tag = '', field] = [...this.written].find(([, { subtypes }]) => subtypes) ?? [];
    const names = field?.subtypes?.get(textIn(valueAt(record, [tag])).toLowerCase()) ?? [];
    return names.filter((name) => this.secret.covers([...this.path, name]));
  }

  /** If the read declares an object with a secret's name and doesn't return it, there is none. */
  mayBeSecret(name: string, old?: Json): boolean {
    const isAbsent = old === undefined && this.read.get(name)?.holds !== undefined;
    return !isAbsent && this.secret.covers([...this.path, name], old);
  }

  at(path: readonly string[]): RecordSchema {
    return path.reduce<RecordSchema>((outer, name) => outer.inner(name), this);
  }

  /** The start of a path, up to the first field that is read but not written. */
  unwritablePartOf(path: readonly string[]): { path: readonly string[] } | undefined {
    const depth = path.findIndex((name, at) => !this.at(path.slice(0, at)).isSentBack(name));
    return depth < 0 ? undefined : { path: path.slice(0, depth + 1) };
  }

  /** Whether a field is written, but can't be seen in a record that `asWritten` made. */
  isUnreadable([name = '', ...rest]: readonly string[], record: JsonObject): boolean {
    if (!Object.hasOwn(record, name)) {
      // Inside a nested object, a missing key counts as absent unless the API declares it writable.
      const mayBeHidden = this.paths || (this.isReadDescribed && this.writable.includes(name));
      return Boolean(mayBeHidden) && !this.isReadable(name);
    }
    const [old, branch] = [record[name], this.branchFor(record)];
    if (branch.isUnconvertible(name, old)) return true;
    return rest.length > 0 && isJsonObject(old) && branch.inner(name).isUnreadable(rest, old);
  }

  /** Whether the document or the config says that a read shows this field. */
  isReadable(name: string): boolean {
    return (
      this.paths?.has(name) === true || this.read.has(name) || this.referentOf(name) !== undefined
    );
  }

  /** The record's writable and `given` fields, each in the form that a write takes. */
  asWritten(record: JsonObject, given: Json | undefined): JsonObject {
    const names = new Set([...this.writable, ...Object.keys(objectIn(given))]);
    const branch = this.branchFor(record);
    return Object.fromEntries(
      [...names].flatMap((name) => {
        const found = this.find(record, name);
        if (found === undefined) return [];
        const wanted = valueAt(given, [name]);
        // A write clears a reference with 0 or '', which the read shows as `null`.
        const isReference = this.read.get(name)?.holds === 'record';
        if (found === null && (wanted === 0 || wanted === '') && isReference)
          return [[name, wanted]];
        return [[name, branch.convert(name, found, memberOf(branch.schema, name), wanted)]];
      }),
    );
  }

  /** Whether a write could set this field. Where it declares no fields, it could set any. */
  isWritable([name = '', ...rest]: readonly string[]): boolean {
    if (this.isReadOnly([name]) || (this.writable.length > 0 && !this.writable.includes(name)))
      return false;
    return rest.length === 0 || this.inner(name).isWritable(rest);
  }

  defaultOf(name: string): Json | undefined {
    return this.written.get(name)?.default ?? this.read.get(name)?.default;
  }

  isReadOnly([name = '', ...rest]: readonly string[]): boolean {
    if (this.read.get(name)?.isReadOnly || this.written.get(name)?.isReadOnly) return true;
    return rest.length > 0 && this.inner(name).isReadOnly(rest);
  }

  /** The fields of a reply that `asWritten` shows under these other names. */
  sourcesOf(names: readonly string[], record: JsonObject): string[] {
    return names.flatMap((name) => {
      const source =
        this.paths?.get(name)?.split('.')[0] ??
        (Object.hasOwn(record, name) ? undefined : this.referentOf(name, record));
      return source === undefined || source === name ? [] : source;
    });
  }

  /** The fields of a record that a replacement would have to send. */
  sendableIn(record: JsonObject): JsonObject {
    const writable = new Set(this.writable);
    // A reply with none of the writable fields may be something else than the record.
    const isRecord = writable.size === 0 || Object.keys(record).some((it) => writable.has(it));
    const undeclared = isRecord ? this.undeclaredFieldsOf(record) : {};
    return pick(record, (name) => writable.has(name) || Object.hasOwn(undeclared, name));
  }

  /** Fields that the write doesn't declare, but that a replacement might wipe if it left them out. */
  undeclaredFieldsOf(record: JsonObject): JsonObject {
    if (this.schema.additionalProperties === false) return {};
    const sources = [...(this.paths?.values() ?? [])].map((path) => path.split('.')[0]);
    const isOpen = this.writable.length === 0;
    // In a free-form nested object, a key such as `updated_at` is the user's own data.
    const hasClocks = this.paths !== undefined || !isOpen;
    const isKept = (name: string, value: Json): boolean =>
      (isOpen || !this.read.has(name)) &&
      !(this.read.get(name)?.isReadOnly || this.written.get(name)?.isReadOnly) &&
      !sources.includes(name) &&
      !(hasClocks && isSetByWrites(name, value));
    return pick(record, isKept);
  }

  /** Refuses to alter a field that the write declares `readOnly`. The API would ignore it at best. */
  refuseReadOnly(given: JsonObject, before: Json | undefined): void {
    for (const [name, value] of Object.entries(given)) {
      const old = valueAt(before, [name]);
      // `owner: { id: 7 }` refers to another record, and alters no id.
      const isReference = this.path.length > 0 && isIdentity(name);
      if (this.written.get(name)?.isReadOnly && !isReference && !sameJson(value, old))
        throw new ToolError(`${[...this.path, name].join('.')} is read-only, so leave it out.`);
      if (isJsonObject(value)) this.inner(name).refuseReadOnly(value, old);
    }
  }

  /** Without its id, an API would take a record inside another for a new one. */
  private identityOf(record: JsonObject): JsonObject {
    if (this.schema.additionalProperties === false) return {};
    return pick(record, (name) => isIdentity(name) && this.written.has(name));
  }

  private isSentBack(name: string): boolean {
    return (
      this.writable.includes(name) || Object.hasOwn(this.undeclaredFieldsOf({ [name]: null }), name)
    );
  }

  /** Whether the write takes a reference here, but no key of `old` was safe to use as one. */
  private isUnconvertible(name: string, old: Json | undefined): boolean {
    const member = memberOf(this.schema, name);
    return (
      !this.isReadAsPlain(name) &&
      takesNoObject(isJsonArray(old) ? itemsOf(member) : member) &&
      [old].flat().some(isJsonObject)
    );
  }

  /** If such a field holds an object, the document is wrong on both sides, and it is no reference. */
  private isReadAsPlain(name: string): boolean {
    return this.read.get(name)?.isScalar === true;
  }

  /** The field that `owner_id` or the like refers to, as the read declares or `record` shows. */
  private referentOf(name: string, record: JsonObject = {}): string | undefined {
    const { names, holds } = referentsOf(name);
    const isInRecord = (it: string): boolean =>
      Object.hasOwn(record, it) && !this.writable.includes(it);
    return names.find((it) =>
      this.read.has(it) ? this.read.get(it)?.holds === holds : isInRecord(it),
    );
  }

  private find(record: JsonObject, name: string): Json | undefined {
    const path = this.paths?.get(name);
    if (path !== undefined) return valuesAlong(record, path.split('.'));
    if (Object.hasOwn(record, name)) return record[name];
    const referent = this.referentOf(name, record);
    return referent === undefined ? undefined : valuesAlong(record, [referent, 'id']);
  }

  private convert(name: string, found: Json, schema: JsonObject, wanted: Json | undefined): Json {
    if (found === null) return isJsonArray(wanted) && wanted.length === 0 ? wanted : null;
    if (typeof found === 'string' && typeof wanted === 'string')
      return convertText(name, found, wanted);
    if (isJsonArray(found)) {
      const asked = isJsonArray(wanted) ? wanted : [];
      const items = found.map((item, at) =>
        this.convert(name, item, itemsOf(schema), asked[at] ?? asked[0]),
      );
      // An API may return referenced records in any order, so order is no difference.
      const sorted = (list: readonly Json[]): string => list.map(canonicalJson).sort().join();
      const areReferences =
        (found.some(isJsonObject) || this.referentOf(name) !== undefined) &&
        !items.some(isJsonObject);
      return areReferences && sorted(items) === sorted(asked) ? asked : items;
    }
    if (!isJsonObject(found)) return found;
    const types = typesOf(schema);
    const isScalar = wanted !== undefined && wanted !== null && !isContainer(wanted);
    // If the write also takes an object here, this one is the old value itself and not a reference.
    const isReference =
      types.length > 0
        ? !types.includes('object')
        : isScalar && this.read.get(name)?.holds !== undefined;
    if (isReference && this.isReadAsPlain(name) && !this.paths?.has(name)) return found;
    if (isReference) {
      const isSure = !isScalar || types.length === 1;
      const isText = isSure ? types.join() === 'string' : typeof wanted === 'string';
      return referenceTo(found, isText, this.written.get(name)?.format) ?? found;
    }
    const inner = this.inner(name);
    return {
      ...inner.identityOf(found),
      ...inner.undeclaredFieldsOf(found),
      ...inner.asWritten(found, wanted),
    };
  }
}
