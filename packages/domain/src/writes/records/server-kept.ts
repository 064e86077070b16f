import {
  canonicalJson,
  isContainer,
  isJsonArray,
  type Json,
  objectIn,
  textIn,
} from '../../kernel/json';
import { SECOND } from '../../kernel/time';
import { isBlank } from './likeness';

// Tells the changes that a server makes as bookkeeping from those that lose something. Names only
// suggest, so each rule also asks that the values behave as such a field's would.

const TIME = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;
const CLOCK_NAME =
  /updat|modif|edit|chang|creat|access|activ|seen|sync|^last|time_?stamp$|_at$|[a-z]At$/i;
const VERSION_NAME = /(version|revision|(^|_)(rev|sha)|serial|generation|sequence|etag)$/i;
const COUNTER_OR_HASH = /^(\d+|\d+-[\da-f]+|(W\/)?".+"|[\da-f-]{8,})$/i;
const MEASURE_NAME =
  /(count|size|length|total|hash|checksum|digest|sha\d*|md5|(updated|modified|edited)_?by)$|^(num|open|closed)_/i;
/** Comparing every change with every field that was set would take quadratic time. */
const MOST_CAUSES = 20;
/** A long text, like a structure, contains other values by chance. */
const LONGEST_CAUSE = 100;
const CLOCK_SKEW = 5 * SECOND;

/** One value, before and after. */
export interface Move {
  readonly oldValue?: Json;
  readonly newValue?: Json;
}

const isTime = (value: Json | undefined): value is string =>
  typeof value === 'string' && TIME.test(value);

export function isClock(name: string, value: Json | undefined): boolean {
  return CLOCK_NAME.test(name) && (isTime(value) || (typeof value === 'number' && value > 1e9));
}

export function isVersion(name: string, value: Json | undefined): boolean {
  return VERSION_NAME.test(name) && COUNTER_OR_HASH.test(textIn(value));
}

/** Whether a field is named as an id that the server makes up for each new record. */
export function isGenerated(name: string): boolean {
  return /^_?(u|uu|gu)?id$/i.test(name);
}

/** The latest time in an item of a list. */
function stampOf(item: Json): string {
  return Object.values(objectIn(item)).filter(isTime).sort().at(-1) ?? '';
}

/** A list whose new entries all bear a time no older than any that it had, as a history does. */
function isLog({ oldValue = [], newValue }: Move): boolean {
  if (!isJsonArray(oldValue) || !isJsonArray(newValue)) return false;
  const old = new Set(oldValue.map(canonicalJson));
  const latest = oldValue.map(stampOf).sort().at(-1) ?? '';
  const added = newValue.filter((item) => !old.has(canonicalJson(item))).map(stampOf);
  return !added.includes('') && added.some((stamp) => stamp >= latest);
}

/** A version never goes back, so one that did was reset. */
function isLater({ oldValue, newValue }: Move): boolean {
  const [was, is] = [Number(oldValue), Number(newValue)];
  return Number.isNaN(was + is) || is > was;
}

/** Whether a field that a write didn't set has moved as a clock, a version or a log does. */
export function isBookkeeping(name: string, move: Move, isWritable: boolean): boolean {
  const { oldValue, newValue } = move;
  if (isClock(name, newValue) || isLog(move)) return true;
  if (isVersion(name, newValue)) return oldValue === undefined || isLater(move);
  return !isWritable && (isTime(newValue) || isClock(name, oldValue) || MEASURE_NAME.test(name));
}

/** The letters and digits of a value, so that a title and its slug look alike. */
function gistOf(value: Json | undefined): string {
  if (isContainer(value)) return Object.values(value).map(gistOf).join('');
  const isText = typeof value === 'string' || (typeof value === 'number' && value >= 1000);
  return isText
    ? String(value)
        .toLowerCase()
        .replace(/[^\p{L}\d]/gu, '')
    : '';
}

function areAlike(one: string, other: string): boolean {
  return Math.min(one.length, other.length) > 1 && (one.includes(other) || other.includes(one));
}

/** Tests whether a value moved along with one of these, as a URL does with a name. */
export function followerOf(causes: readonly Move[]): (move: Move) => boolean {
  const gists = causes
    .filter((it) => ![it.oldValue, it.newValue].flat().some(isContainer))
    .slice(0, MOST_CAUSES)
    .map((it) => [gistOf(it.oldValue), gistOf(it.newValue)])
    .filter((both) => both.every((gist) => gist.length <= LONGEST_CAUSE));
  return ({ oldValue, newValue }) => {
    const [was, is] = [gistOf(oldValue), gistOf(newValue)];
    return gists.some(
      ([old = '', next = '']) =>
        areAlike(is, next) && (isBlank(oldValue) ? is === next : areAlike(was, old)),
    );
  };
}

/** The span in which a write was under way, by the gateway's clock. */
export interface Span {
  readonly startedAt?: string;
  readonly endedAt?: string;
}

/** The times in a record and its metadata whose names fit, in milliseconds. Those with no zone are left out. */
function timesIn(record: Json | undefined, name: RegExp): number[] {
  return [record, objectIn(record).metadata, objectIn(record).meta]
    .flatMap((it) => Object.entries(objectIn(it)))
    .filter(([key, it]) => name.test(key) && isTime(it) && /(Z|[+-]\d\d:?\d\d)$/.test(it))
    .map(([, it]) => Date.parse(textIn(it)))
    .filter((it) => it > 0);
}

/**
 * Whether a record says that it was made before a write. The API's clock may be a few seconds off
 * ours. But its own two times can be compared closely, if they aren't rounded to seconds.
 */
export function isOlderThan(
  record: Json | undefined,
  { startedAt = '', endedAt = '' }: Span,
): boolean {
  const created = Math.min(...timesIn(record, /^(date_?)?creat/i));
  const updated = Math.max(...timesIn(record, /^(date_?|last_?)?(updat|modif)/i));
  const [start, end] = [Date.parse(startedAt), Date.parse(endedAt)];
  const rounding = created % SECOND === 0 ? SECOND : 2;
  return created < start - CLOCK_SKEW || updated - created > end - start + rounding;
}
