import { isContainer, type Json, mapMembers } from './json';

/** The end of a dotted path, or a test of a field's name and value (`undefined` if absent). */
export type FieldName = string | ((name: string, value: unknown) => boolean);

/** Fields matched by the end of their path: `token` at any depth, or `auth.token`. */
export class FieldSet {
  private readonly endings: readonly (readonly string[])[];
  private readonly tests: readonly Exclude<FieldName, string>[];

  constructor(names: readonly FieldName[] = []) {
    this.endings = names.filter((it) => typeof it === 'string').map((name) => name.split('.'));
    this.tests = names.filter((it) => typeof it !== 'string');
  }

  get isEmpty(): boolean {
    return this.endings.length === 0 && this.tests.length === 0;
  }

  /** Whether the field at this path, which holds `value`, is in the set or lies inside one that is. */
  covers(path: readonly string[], value?: Json): boolean {
    return path.some((_, at) => this.has(path, at, at === path.length - 1 ? value : {}));
  }

  /** Replaces every field of the set in a value that lies at `path`, in lists too. */
  replace(
    value: Json,
    replacement: (found: Json, path: readonly string[]) => Json | undefined,
    path: readonly string[] = [],
  ): Json | undefined {
    if (this.isEmpty) return value;
    // One path is grown and shrunk, since every answer to a read is walked here.
    const own = [...path];
    const within = (member: Json, key: string | undefined): Json | undefined => {
      if (key === undefined) return isContainer(member) ? mapMembers(member, within) : member;
      const isIn = this.has(own, own.push(key) - 1, member);
      const result = isIn ? replacement(member, [...own]) : within(member, undefined);
      own.pop();
      return result;
    };
    return this.covers(path, value) ? replacement(value, path) : within(value, undefined);
  }

  omitFrom<Value extends Json>(value: Value): Value {
    return this.replace(value, () => undefined) as Value;
  }

  /** Every field of the set in a value that lies at `path`. */
  find(value: Json, path: readonly string[] = []): { value: Json; path: readonly string[] }[] {
    const found: ReturnType<FieldSet['find']> = [];
    this.replace(value, (it, at) => (found.push({ value: it, path: at }), it), path);
    return found;
  }

  valuesIn(value: Json, path?: readonly string[]): Json[] {
    return this.find(value, path).map((it) => it.value);
  }

  occursIn(value: Json, path?: readonly string[]): boolean {
    return this.find(value, path).length > 0;
  }

  /** Whether the field at this step of a path is itself in the set. */
  private has(path: readonly string[], at: number, value: Json | undefined): boolean {
    const endsHere = (ending: readonly string[]): boolean =>
      ending.every((key, offset) => path[at + 1 - ending.length + offset] === key);
    return this.endings.some(endsHere) || this.tests.some((test) => test(path[at] ?? '', value));
  }
}
