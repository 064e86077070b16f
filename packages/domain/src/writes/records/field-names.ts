import type { Json } from '../../kernel/json';

// What a field's name suggests about it.

export const WRITE_CLOCK = /^(last_?)?(?:updated|modified|edited)(_?(?:at|on|time|date))?$/i;
const ETAG = /^_?etag$/i;
const ID_FIELD = /^(.+?)(?:_id|Id)(s?)$/;

/** Whether a field is named as its record's own id. */
export const isIdentity = (name: string): boolean => /^_?(uu|gu)?id$/i.test(name);

/** Whether a field might tell an item of a list from the others. */
export const isKeyName = (name: string): boolean =>
  /(id|name|key|slug|code|sku|port|path|label|email|login)$/i.test(name);

/** A bare word, such as `login` or `modified`, names a timestamp only if the field holds a time. */
export function isTimestampOrEtag(clock: RegExp, name: string, holdsTime: boolean): boolean {
  const [found, prefix, suffix] = clock.exec(name) ?? [];
  return ETAG.test(name) || Boolean(found && (prefix || suffix || holdsTime));
}

/** Whether the API itself sets this undeclared field at each write. */
export function isSetByWrites(name: string, value: Json): boolean {
  const holdsTime =
    (typeof value === 'number' && value > 1e9) ||
    (typeof value === 'string' && /^\d{4}-\d\d-\d\d[T ]/.test(value));
  return typeof value !== 'boolean' && isTimestampOrEtag(WRITE_CLOCK, name, holdsTime);
}

/** The fields that an id field may refer to: `owner` for `owner_id`, and `tags` for `tagIds`. */
export function referentsOf(name: string): { names: string[]; holds: 'record' | 'records' } {
  const [, stem, isList] = ID_FIELD.exec(name) ?? [];
  if (stem === undefined || !isList) return { names: stem ? [stem] : [], holds: 'record' };
  return { names: [`${stem}s`, `${stem}es`, stem.replace(/y$|$/, 'ies')], holds: 'records' };
}
