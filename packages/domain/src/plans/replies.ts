import { isContainer, type Json } from '../kernel/json';
import { masksIn } from '../secrets/mask';

/** What a schema says that a tool's reply holds, as far as a reference needs to know. */
export type ReplyShape =
  | 'value'
  | 'unknown'
  | { readonly items: ReplyShape }
  | { readonly fields: ReadonlyMap<string, ReplyShape> };

const MOST_NAMES = 30;

/** Why a path can't lead to a text, a number or a boolean in such a reply, if it can't. */
export function faultInPath(reply: ReplyShape, path: string): string | undefined {
  let shape = reply;
  let place = 'its result';
  for (const key of path.split('.')) {
    if (shape === 'unknown') return undefined;
    if (shape === 'value') return `${place} is a single value, so it has no ${key}`;
    if ('items' in shape && !/^\d+$/.test(key))
      return `${place} is a list, so the path must go on with a position, such as 0`;
    const next = 'items' in shape ? shape.items : shape.fields.get(key);
    if (!next) return `${place} has no ${key}. It has ${namesIn(shape)}`;
    [shape, place] = [next, key];
  }
  if (typeof shape === 'string') return undefined;
  return 'items' in shape
    ? `${place} is a list, and a reference gives one value`
    : `${place} is an object, and a reference gives one value. It has ${namesIn(shape)}`;
}

function namesIn(shape: Exclude<ReplyShape, string>): string {
  const names = 'fields' in shape ? [...shape.fields.keys()] : [];
  return names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ' and more' : '');
}

/** What a reply gave for one path that a later step refers to. It is stored as JSON. */
export type Output = { readonly value: Json } | { readonly fault: string };

/** `reply` must have its secrets masked. */
export function outputAt(reply: Json | undefined, path: string): Output {
  const value = path
    .split('.')
    .reduce<Json | undefined>(
      (holder, key) =>
        masksIn(isContainer(holder) ? undefined : holder) > 0
          ? holder
          : isContainer(holder)
            ? Object.entries(holder).find(([name]) => name === key)?.[1]
            : undefined,
      reply,
    );
  if (value === undefined || value === null) return { fault: 'is not in its result' };
  if (isContainer(value)) return { fault: 'is an object or a list, and not a single value' };
  return masksIn(value) > 0 ? { fault: 'is a secret' } : { value };
}
