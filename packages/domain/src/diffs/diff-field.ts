import { CountersignError } from '../kernel/errors';
import { isJsonObject, type Json, type JsonObject, sameJson, valueAt } from '../kernel/json';
import { ValueObject } from '../kernel/value-object';
import type { Secrets } from '../secrets/secrets';

export interface DiffFieldProps {
  readonly path: readonly string[];
  readonly fieldName: string;
  readonly displayName: string;
  /** A value that is left out is absent from the record, which is not the same as `null`. */
  readonly oldValue?: Json;
  readonly newValue?: Json;
  readonly oldValueUnknown?: boolean;
  readonly secret?: boolean;
}

/** One field, before and after. */
export class DiffField extends ValueObject<DiffFieldProps> {
  readonly path = this.props.path;
  readonly fieldName = this.props.fieldName;
  readonly oldValue = this.props.oldValue;
  readonly newValue = this.props.newValue;
  readonly oldValueUnknown = this.props.oldValueUnknown === true;

  static at(path: readonly string[], oldValue?: Json, newValue?: Json): DiffField {
    const displayName = path.map(inWords).join(' › ');
    return DiffField.fromJSON({
      path,
      fieldName: nameOfPath(path),
      displayName,
      oldValue,
      newValue,
    });
  }

  static fromJSON(props: DiffFieldProps): DiffField {
    if (props.path.length === 0)
      throw new CountersignError('invalid_input', 'A field needs a name.');
    return new DiffField(props);
  }

  /**
   * The fields in which two records differ. A list is one value, since its items have no identity.
   * A field for which `always` holds is listed even if it is the same in both.
   */
  static between(
    before: JsonObject,
    after: JsonObject,
    always: (path: readonly string[]) => boolean = () => false,
    parent: readonly string[] = [],
  ): DiffField[] {
    return [...new Set([...Object.keys(after), ...Object.keys(before)])].flatMap((key) => {
      const path = [...parent, key];
      const [was, is] = [valueAt(before, [key]), valueAt(after, [key])];
      if (always(path)) return [DiffField.at(path, was, is)];
      if (isJsonObject(was) && isJsonObject(is)) return DiffField.between(was, is, always, path);
      return sameJson(was, is) ? [] : [DiffField.at(path, was, is)];
    });
  }

  /** Keeps one field of each name. */
  static distinct<Field extends { fieldName: string }>(fields: readonly Field[]): Field[] {
    return [...new Map(fields.map((field) => [field.fieldName, field])).values()];
  }

  reversed(): DiffField {
    return new DiffField({ ...this.props, oldValue: this.newValue, newValue: this.oldValue });
  }

  withDisplayName(displayName: string | undefined): DiffField {
    return displayName === undefined ? this : new DiffField({ ...this.props, displayName });
  }

  withUnknownOldValue(): DiffField {
    return new DiffField({ ...this.props, oldValue: undefined, oldValueUnknown: true });
  }

  masked(secrets: Secrets): DiffField {
    const mask = (value?: Json): Json | undefined =>
      value === undefined ? undefined : secrets.mask(value, this.path);
    const [oldValue, newValue] = [mask(this.oldValue), mask(this.newValue)];
    const isSecret = secrets.fields.covers(this.path, this.newValue ?? this.oldValue);
    if (oldValue === this.oldValue && newValue === this.newValue && !isSecret) return this;
    // If only a password inside a text changes, both masked sides look the same. Marking the field
    // as secret tells the reviewer why.
    const isHidden =
      isSecret ||
      (typeof newValue === 'string' && oldValue === newValue && this.oldValue !== this.newValue);
    return new DiffField({ ...this.props, oldValue, newValue, secret: isHidden || undefined });
  }
}

/** The first ten names, for a sentence. */
export function namesOf(fields: readonly { readonly fieldName: string }[] = []): string {
  const names = fields.slice(0, 10).map((field) => field.fieldName);
  return names.join(', ') + (fields.length > 10 ? ` and ${fields.length - 10} more` : '');
}

/** A key that holds a dot is quoted, so that no two paths share a name. */
export function nameOfPath(path: readonly string[]): string {
  return path.map((key) => (/^$|[."]/.test(key) ? JSON.stringify(key) : key)).join('.');
}

function inWords(key: string): string {
  const words = key
    .replace(/([a-z0-9])([A-Z])(?=[a-z])/g, (_, a: string, b: string) => `${a} ${b.toLowerCase()}`)
    .replace(/[_-]+/g, ' ')
    .trim();
  return words === '' ? key : words.charAt(0).toUpperCase() + words.slice(1);
}
