import type { DiffPreviewProps } from '../diffs/diff-preview';
import { canonicalJson } from '../kernel/json';

/** What tells one step from another at a glance. */
export interface Look {
  readonly toolName: string;
  readonly diff: DiffPreviewProps;
  /** Anything else that a reviewer must not overlook, such as its status and its warnings. */
  readonly marks: unknown;
}

/** Fewer steps than this are quicker to read one by one. */
const SMALLEST_GROUP = 3;
/** A value is usual for a field if this share of the steps sets it. */
const USUAL_SHARE = 0.8;

/**
 * Sorts steps into groups that can be read as one, by their positions. The steps of a group do the same
 * to the same fields. A step is left by itself if few are like it, or if it sets an unusual value.
 */
export function groupsOfSteps(steps: readonly Look[]): number[][] {
  const alike = groupBy([...steps.keys()], (position) => shapeOf(steps[position] as Look));
  return alike
    .flatMap((positions) => {
      const odd = withUnusualValues(positions, steps);
      const usual = positions.filter((position) => !odd.has(position));
      const apart = usual.length < SMALLEST_GROUP ? positions : [...odd];
      return [...(usual.length < SMALLEST_GROUP ? [] : [usual]), ...apart.map((it) => [it])];
    })
    .sort(([one = 0], [other = 0]) => one - other);
}

function shapeOf({ toolName, diff, marks }: Look): string {
  // A delete's fields are only what its record happened to hold.
  const fields = diff.operation === 'DELETE' ? [] : diff.changedFields;
  const names = fields.map((it) => `${it.fieldName} ${it.newValue === undefined}`).sort();
  return canonicalJson([toolName, diff.operation, diff.basis, names, marks]);
}

function withUnusualValues(positions: readonly number[], steps: readonly Look[]): Set<number> {
  const settings = positions.flatMap((position) =>
    (steps[position] as Look).diff.changedFields.map((field) => ({ position, field })),
  );
  const odd = groupBy(settings, ({ field }) => field.fieldName).flatMap((ofField) => {
    const byValue = groupBy(ofField, ({ field }) => canonicalJson(field.newValue));
    const usual = byValue.find(({ length }) => length >= USUAL_SHARE * ofField.length);
    return usual ? byValue.filter((it) => it !== usual).flat() : [];
  });
  return new Set(odd.map(({ position }) => position));
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
