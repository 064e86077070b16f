// How the judge compares what a diff shows with what a service holds.

const MASK = '[secret]';
const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

export const isMap = (value) => typeof value === 'object' && !!value && !Array.isArray(value);
export const valueAt = (record, path) => path.reduce((value, key) => value?.[key], record);
export const startsWith = (path, start) => start.every((key, depth) => key === path[depth]);
export const keysIn = (...maps) => Object.keys(Object.assign({}, ...maps));
export const listOf = (value) => (Array.isArray(value) ? value : []);

/** Absent, null and empty count as one value, since a reviewer reads them all as "nothing". */
export function isEmpty(value) {
  if (typeof value === 'object' && value) return Object.values(value).every(isEmpty);
  return (value ?? '') === '';
}

/** Whether two items of a list are versions of one thing. */
export function isSameItem(a, b) {
  if (!isMap(a) || !isMap(b) || a.type !== b.type) return false;
  const key = ['id', 'name', 'key'].find((each) => !isEmpty(a[each]) && !isEmpty(b[each]));
  return key !== undefined && a[key] === b[key];
}

/** Text that holds JSON loses its spacing, which a service may change as it stores it. */
function compact(text) {
  try {
    return /^[{[]/.test(text) ? JSON.stringify(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}

function isSameText(shown, real) {
  if (INSTANT.test(shown) && INSTANT.test(real)) return Date.parse(shown) === Date.parse(real);
  if (!shown.includes(MASK)) return compact(shown) === compact(real);
  return shown.split(MASK).every((part) => real.includes(part));
}

/** `mayFill` says whether `real` may have a field that `shown` leaves out. */
function compare(shown, real, mayFill, old) {
  if (shown === MASK || (isEmpty(shown) && isEmpty(real))) return true;
  if (typeof shown === 'string' && typeof real === 'string') return isSameText(shown, real);
  if (Array.isArray(shown) && Array.isArray(real)) {
    const unpaired = new Set(real.keys());
    const pair = (item) => {
      const oldItem = listOf(old).find((each) => isSameItem(each, item));
      return unpaired.delete([...unpaired].find((i) => compare(item, real[i], mayFill, oldItem)));
    };
    return shown.every(pair) && unpaired.size === 0;
  }
  if (!isMap(shown) || !isMap(real)) return shown === real;
  return keysIn(shown, real).every(
    (key) =>
      (!(key in shown) && mayFill(key, old)) || compare(shown[key], real[key], mayFill, old?.[key]),
  );
}

/** Equal, but for the order of lists, the spelling of times and JSON, and masked secrets. */
export const isSame = (a, b) => compare(a, b, () => false);

/**
 * Like `isSame`, but the service may fill in fields that aren't shown. A field that `old` has is
 * not one of those: by leaving it out, the diff said that it would go.
 */
export const isAsShown = (shown, real, old) =>
  compare(shown, real, (key, was) => isEmpty(was?.[key]), old);

/** The paths at which two records differ. It doesn't look into lists. */
export function pathsThatDiffer(a, b, path = []) {
  if (isSame(a, b)) return [];
  if (!isMap(a ?? {}) || !isMap(b ?? {})) return [path];
  return keysIn(a, b).flatMap((key) => pathsThatDiffer(a?.[key], b?.[key], [...path, key]));
}

/** A copy of the record, with one value set. */
export function withValue(record, [key, ...rest], value) {
  if (key === undefined) return value;
  return { ...(isMap(record) && record), [key]: withValue(record?.[key], rest, value) };
}

export function inBrief(value, length = 160) {
  const text = JSON.stringify(value) ?? 'absent';
  return text.length > length ? `${text.slice(0, length)}…` : text;
}
