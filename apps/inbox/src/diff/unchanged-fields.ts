import type { DiffJson } from '@countersign/contracts';
import { isRecord, jsonText } from './json-text';

export interface NamedValue {
  fieldName: string;
  value?: unknown;
}

/** The parts of the record that no changed field covers, and that aren't wholly at risk. */
export function unchangedFields({
  beforeData,
  changedFields,
  atRisk = [],
}: DiffJson): NamedValue[] {
  const keyOf = (path: string[]): string => JSON.stringify(path);
  const changed = new Set(changedFields.map(({ path }) => keyOf(path)));
  const parents = new Set(
    changedFields.flatMap(({ path }) => path.map((_, at) => keyOf(path.slice(0, at)))),
  );
  const flagged = new Map(atRisk.map(({ path, oldValue }) => [keyOf(path), oldValue]));
  // Of a list, only some items may be at risk.
  const isAtRisk = (path: string[], value: unknown): boolean =>
    flagged.has(keyOf(path)) && jsonText(flagged.get(keyOf(path))) === jsonText(value);
  const within = (record: Record<string, unknown>, parent: string[]): NamedValue[] =>
    Object.entries(record).flatMap(([name, value]) => {
      const path = [...parent, name];
      if (changed.has(keyOf(path)) || isAtRisk(path, value)) return [];
      if (parents.has(keyOf(path)) && isRecord(value)) return within(value, path);
      return [{ fieldName: path.join('.'), value }];
    });
  return within(beforeData ?? {}, []);
}
