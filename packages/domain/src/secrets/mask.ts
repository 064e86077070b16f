import { isContainer, isJsonObject, type Json, mapMembers } from '../kernel/json';
import { isSecretName } from './secret-names';

/** What is shown in a secret's place. */
export const MASK = '[secret]';

/**
 * Applies `scrub` to every string in a value, and masks the value of a pair such as `{ name:
 * 'DB_PASSWORD', value }`. Returns the same object if nothing changes.
 */
export function scrubbed(value: Json, scrub: (text: string) => string): Json {
  if (typeof value === 'string') return scrub(value);
  if (!isContainer(value)) return value;
  const name = isJsonObject(value) ? (value.name ?? value.key) : undefined;
  const isSecretPair = typeof name === 'string' && isSecretName(name) && /^\S+$/.test(name);
  return mapMembers(value, (member, key) =>
    isSecretPair && key === 'value' && typeof member === 'string' ? MASK : scrubbed(member, scrub),
  );
}

/** How many times the mask occurs in a value's strings. */
export function masksIn(value: Json | undefined): number {
  if (typeof value === 'string') return value.split(MASK).length - 1;
  return isContainer(value)
    ? Object.values(value).reduce<number>((sum, it) => sum + masksIn(it), 0)
    : 0;
}
