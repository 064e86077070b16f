import { type FieldName, FieldSet } from '../kernel/field-set';
import type { Json } from '../kernel/json';
import { isSecretField } from './secret-names';

export interface SecretSettings {
  readonly secretFields?: readonly FieldName[];
  readonly plainFields?: readonly FieldName[];
}

/** A tool's `secretFields`, plus every field with a secret's name that isn't in its `plainFields`. */
export function secretFieldsOf({ secretFields = [], plainFields }: SecretSettings): FieldSet {
  const plain = new FieldSet(plainFields);
  return new FieldSet([
    ...secretFields,
    (name, value) => isSecretField(name, value) && !plain.covers([name], value as Json),
  ]);
}
