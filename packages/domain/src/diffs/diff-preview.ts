import { CountersignError } from '../kernel/errors';
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  sameJson,
  valueAt,
  withValues,
} from '../kernel/json';
import { ValueObject } from '../kernel/value-object';
import { DiffField, type DiffFieldProps } from './diff-field';
import { FieldSet } from '../kernel/field-set';
import type { Secrets } from '../secrets/secrets';

export type Operation = 'CREATE' | 'UPDATE' | 'DELETE' | 'ACTION';

export interface EntityRef {
  readonly entityType: string;
  readonly entityId?: string;
  readonly entityKey?: string;
}

/** The weakest source that a diff rests on, or `unchecked` if no record was read. */
export type DiffBasis = 'declared' | 'observed' | 'assumed' | 'unchecked';

/** A value that stays as the diff shows it, but that would go if the API behaved in another possible way. */
export interface ValueAtRisk {
  readonly fieldName: string;
  readonly path: readonly string[];
  /** For a list, the items that could go. */
  readonly oldValue?: Json;
  /** What is sent for a field that the API is expected to ignore. */
  readonly newValue?: Json;
}

/** A file that a write uploads. */
export interface SentFile {
  /** Where it is in the arguments. */
  readonly path: readonly string[];
  readonly name: string;
  readonly type: string;
  readonly size: number;
  readonly sha256: string;
  /** Set if its bytes start as those of a picture that can hold no script. */
  readonly pictureType?: string;
}

export interface DiffPreviewProps extends EntityRef {
  readonly operation: Operation;
  readonly beforeData: JsonObject | null;
  readonly afterData: JsonObject | null;
  readonly changedFields: readonly DiffFieldProps[];
  readonly guardFields?: readonly { readonly fieldName: string; readonly value?: Json }[];
  /** Diffs of storage format 1 have none. */
  readonly basis?: DiffBasis;
  /** No rule approves a diff that has any. */
  readonly atRisk?: readonly ValueAtRisk[];
  /** For a create: the call goes to a record that exists, and makes another below or beside it. */
  readonly parentExists?: boolean;
  /** What the write may do that the fields can't show. No rule approves a diff that has any. */
  readonly risks?: readonly string[];
  /** What the diff takes for granted about the API. No rule approves a diff that has one. */
  readonly assumption?: string;
  readonly files?: readonly SentFile[];
}

export interface DiffOptions {
  readonly guardFields?: readonly string[];
  readonly displayNames?: Readonly<Record<string, string>>;
  /** What the diff says besides its fields. */
  readonly remarks?: Pick<
    DiffPreviewProps,
    'basis' | 'atRisk' | 'parentExists' | 'risks' | 'assumption'
  >;
  /** Fields to list even if they stay the same. */
  readonly always?: (path: readonly string[]) => boolean;
  /** Fields that are written but can't be read, so that their old values are unknown. */
  readonly unreadable?: (path: readonly string[]) => boolean;
  /** Fields that the write touches. One that neither record shows is listed with an unknown old value. */
  readonly touched?: readonly (readonly string[])[];
}

/** Caches the instance for each stored diff, because a large one is slow to copy. */
const restored = new WeakMap<DiffPreviewProps, DiffPreview>();

/** What a write will do to one record. */
export class DiffPreview extends ValueObject<DiffPreviewProps> {
  readonly operation = this.props.operation;
  readonly beforeData = this.props.beforeData;
  /** A create has no old state to check. Any other diff without one was never checked. */
  readonly liveStateChecked = this.operation === 'CREATE' || this.beforeData !== null;
  readonly basis = this.props.basis ?? (this.beforeData ? 'assumed' : 'unchecked');
  readonly changedFields: readonly DiffField[] = Object.freeze(
    this.props.changedFields.map((field) => DiffField.fromJSON(field)),
  );

  /** With no `before` it is a CREATE, and with no `after` a DELETE. */
  static calculate(
    entity: EntityRef,
    before: JsonObject | null,
    after: JsonObject | null,
    options: DiffOptions = {},
  ): DiffPreview {
    if (!before && !after) throw invalid('A diff needs a record before it or after it.');
    const guarded = before ? options.guardFields : undefined;
    return DiffPreview.fromJSON({
      ...entity,
      ...options.remarks,
      operation: !before ? 'CREATE' : after ? 'UPDATE' : 'DELETE',
      beforeData: before,
      afterData: after,
      changedFields: fieldsOf(before ?? {}, after ?? {}, options),
      guardFields: guarded?.map((fieldName) => ({
        fieldName,
        value: valueAt(before, fieldName.split('.')),
      })),
    });
  }

  /** A write whose record can't be read. It shows what is sent, and invents no old value. */
  static unchecked(
    entity: EntityRef,
    operation: Exclude<Operation, 'CREATE'>,
    sent: JsonObject,
    { displayNames }: DiffOptions = {},
  ): DiffPreview {
    const afterData = operation === 'DELETE' ? null : sent;
    const unreadable = (): boolean => operation === 'UPDATE';
    const changedFields = fieldsOf({}, sent, { displayNames, unreadable });
    return DiffPreview.fromJSON({
      ...entity,
      operation,
      basis: 'unchecked',
      beforeData: null,
      afterData,
      changedFields,
    });
  }

  static fromJSON(props: DiffPreviewProps): DiffPreview {
    if (props.entityType.trim() === '') throw invalid('A diff needs the type of its record.');
    if (props.operation === 'UPDATE' && props.changedFields.length === 0) {
      throw invalid('An UPDATE must change at least one field.');
    }
    const diff = restored.get(props) ?? new DiffPreview(props);
    restored.set(props, diff);
    return diff;
  }

  withFiles(files: readonly SentFile[] = []): DiffPreview {
    return files.length === 0 ? this : new DiffPreview({ ...this.props, files });
  }

  withRisks(risks: readonly string[] = []): DiffPreview {
    if (risks.length === 0) return this;
    return new DiffPreview({ ...this.props, risks: [...(this.props.risks ?? []), ...risks] });
  }

  /** For a record that is only predicted: a field that the prediction lacks may have a value all the same. */
  withAbsentValuesUnknown(): DiffPreview {
    const changedFields = this.changedFields.map((it) =>
      (it.oldValue === undefined ? it.withUnknownOldValue() : it).toJSON(),
    );
    return new DiffPreview({ ...this.props, changedFields });
  }

  /** A record with the changed fields set, and all else as it was. */
  applyTo(record: JsonObject): JsonObject {
    return withValues(record, this.changedFields);
  }

  /** The same write, to the record as it is now. */
  rebasedOn(live: JsonObject | null): DiffPreview {
    if (!live) return this;
    const afterData = this.operation === 'DELETE' ? null : this.applyTo(live);
    return new DiffPreview({ ...this.props, beforeData: live, afterData });
  }

  /** The watched fields whose values differ between the preview and `live`. */
  movedIn(live: JsonObject, volatile = new FieldSet()): DiffField[] {
    const { beforeData, guardFields = [] } = this.props;
    if (!beforeData) return [];
    const touched =
      this.operation === 'DELETE'
        ? DiffField.between(volatile.omitFrom(beforeData), volatile.omitFrom(live))
        : this.changedFields.filter((field) => !volatile.covers(field.path));
    const guards = guardFields.map(({ fieldName }) => DiffField.at(fieldName.split('.')));
    const fields = [...touched, ...guards]
      .map(({ path }) => comparablePart(path, beforeData, live))
      .map((path) => DiffField.at(path, valueAt(beforeData, path), valueAt(live, path)));
    return DiffField.distinct(fields).filter((it) => !sameJson(it.oldValue, it.newValue));
  }

  /** Of these fields, the ones that this diff doesn't change. */
  outside(fields: readonly DiffField[]): DiffField[] {
    const isChanged = isAtOrBelowAny(this.changedFields);
    return fields.filter(({ path }) => !isChanged(path));
  }

  /** Returns this same diff if it holds no secret. */
  masked(secrets: Secrets): DiffPreview {
    const { entityId, entityKey, beforeData, afterData, guardFields, atRisk } = this.props;
    const masked = new DiffPreview({
      ...this.props,
      entityId: entityId && secrets.scrub(entityId),
      entityKey: entityKey && secrets.scrub(entityKey),
      beforeData: secrets.mask(beforeData),
      afterData: secrets.mask(afterData),
      changedFields: this.changedFields.map((field) => field.masked(secrets).toJSON()),
      atRisk: atRisk?.map(({ fieldName, path, ...values }) => {
        const { oldValue, newValue } = DiffField.at(path, values.oldValue, values.newValue).masked(
          secrets,
        );
        return { fieldName, path, oldValue, newValue };
      }),
      guardFields: guardFields?.map(({ fieldName, value }) => ({
        fieldName,
        value: value === undefined ? undefined : secrets.mask(value, fieldName.split('.')),
      })),
    });
    return sameJson(masked.props as object as Json, this.props as object as Json) ? this : masked;
  }
}

/** Cuts a path at a list, which is compared whole, or at an object that is no longer an object. */
function comparablePart(
  path: readonly string[],
  before: JsonObject,
  live: JsonObject,
): readonly string[] {
  for (let depth = 1; depth < path.length; depth++) {
    const part = path.slice(0, depth);
    const was = valueAt(before, part);
    if (isJsonArray(was) || (isJsonObject(was) && !isJsonObject(valueAt(live, part)))) return part;
  }
  return path;
}

function isAtOrBelowAny(fields: readonly DiffField[]): (path: readonly string[]) => boolean {
  const paths = new Set(fields.map(({ path }) => JSON.stringify(path)));
  return (path) => path.some((_, depth) => paths.has(JSON.stringify(path.slice(0, depth + 1))));
}

/** The fields that a diff between these two records lists. */
export function fieldsBetween(
  before: JsonObject,
  after: JsonObject,
  { always, touched = [] }: DiffOptions,
): DiffField[] {
  const paths = new Map(touched.map((path) => [JSON.stringify(path), path]));
  const isTouched = (path: readonly string[]): boolean =>
    paths.size > 0 && paths.has(JSON.stringify(path));
  const fields = DiffField.between(
    before,
    after,
    (path) => isTouched(path) || always?.(path) === true,
  );
  const isListed = isAtOrBelowAny(fields);
  const unseen = [...paths.values()].filter((path) => !isListed(path));
  return [...fields, ...unseen.map((path) => DiffField.at(path).withUnknownOldValue())];
}

function fieldsOf(before: JsonObject, after: JsonObject, options: DiffOptions): DiffFieldProps[] {
  const names = new Map(Object.entries(options.displayNames ?? {}));
  return fieldsBetween(before, after, options).map((field) => {
    const named = field.withDisplayName(names.get(field.fieldName));
    return (options.unreadable?.(field.path) ? named.withUnknownOldValue() : named).toJSON();
  });
}

function invalid(message: string): CountersignError {
  return new CountersignError('invalid_input', message);
}
