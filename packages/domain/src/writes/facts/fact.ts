/** The values that each fact can have, the usual one first. Most names are also keys of the config. */
export const FACT_VALUES = {
  /** Where a read's reply holds the record, as a dotted path. It is empty for the reply itself. */
  envelope: [],
  ifAbsent: ['creates', 'fails'],
  ifPresent: ['updates', 'another', 'acts'],
  /** A create can overwrite a record that no read finds beforehand. */
  overwrites: ['no', 'yes'],
  /** What becomes of the top-level fields that a write leaves out. */
  put: ['merge', 'replace'],
  /** The same, for fields that the document doesn't know. Those are often the server's own. */
  undeclared: ['merge', 'replace'],
  objects: ['merged', 'replaced'],
  /** A list can also be merged by a key, which is written as `by name,type`. */
  lists: ['replaced', 'appended', 'union'],
  nulls: ['stored', 'removed', 'ignored'],
  /** The same for one field, where it differs or nothing else is known. */
  nullIn: ['stored', 'removed', 'ignored'],
  readsBack: [
    'asSent',
    'trimmed',
    'lowercased',
    'uppercased',
    'number',
    'seconds',
    'text',
    'parsed',
    'compactJson',
    'spacedJson',
    'ignoredIfEmpty',
    'ignored',
    'never',
  ],
  /** The dotted path at which a read shows a field that it doesn't show under its own name. */
  fields: [],
  /** The field must be sent as it was read, as a version is. */
  sendBack: ['no', 'yes'],
  moves: ['no', 'yes'],
  /** The write can empty this field, although it doesn't set it. */
  cleared: ['no', 'yes'],
  address: ['stays', 'moves'],
  delete: ['removes', 'marks'],
  ifMatch: ['honoured', 'ignored', 'refused', 'required'],
  mediaType: [],
  /** Reads of one record have been compared, to find the fields that differ each time. */
  compared: ['no', 'yes'],
  rehearsal: ['harmless', 'writes'],
} as const satisfies Record<string, readonly string[]>;

export type FactName = keyof typeof FACT_VALUES;

/** Where a fact comes from, the strongest source first. */
export type Basis = 'declared' | 'observed' | 'assumed';

/** Says which values a fact may have, the likeliest first. It holds no value of any record. */
export interface Statement {
  readonly name: FactName;
  /** The dotted path of the field that it is about. A list's items have the path of the list. */
  readonly path?: string;
  readonly possible: readonly string[];
}

/** What one write, or one run of reads, has shown. */
export interface Lesson extends Statement {
  /** The key of the record. It is set if the lesson counts only once another record shows the same. */
  readonly seenOnlyOn?: string;
}

/** What all lessons on a fact come to. This shape is stored as JSON. */
export interface Belief extends Lesson {
  /** Set since two writes disagreed. It holds what the latest write after those showed, if any did. */
  readonly reopened?: readonly string[];
}

/** A fact with all its evidence weighed. It is settled if it has one possible value. */
export interface Fact extends Statement {
  readonly value: string;
  readonly basis: Basis;
}

export function keyOf({ name, path = '' }: Pick<Statement, 'name' | 'path'>): string {
  return `${name} ${path}`;
}

export function stating(name: FactName, path: readonly string[], ...possible: string[]): Statement {
  return path.length > 0 ? { name, path: path.join('.'), possible } : { name, possible };
}

export function isSurely({ possible }: Statement, value: string): boolean {
  return possible.length === 1 && possible[0] === value;
}

/**
 * Drops the values that a lesson rules out. If none would be left, someone else may have written
 * during either write. The fact is then unsure until two more writes in a row agree.
 */
export function revised(known: Belief | undefined, lesson: Lesson): Belief {
  const { name, path, possible, seenOnlyOn } = lesson;
  if (!known) return seenOnlyOn === undefined ? lesson : { ...lesson, possible: FACT_VALUES[name] };
  if (seenOnlyOn !== undefined && known.seenOnlyOn === seenOnlyOn) return known;
  const left = (known.reopened ?? known.possible).filter((it) => possible.includes(it));
  if (left.length > 0) return { name, path, possible: left };
  const either = [...new Set([...possible, ...known.possible])];
  return { name, path, possible: either, reopened: known.reopened ? possible : [] };
}
