import { DiffField } from '../../diffs/diff-field';
import { type JsonObject, objectIn, pick, valueAt, withValues } from '../../kernel/json';
import { isBlank } from '../records/likeness';
import { isBookkeeping, isGenerated } from '../records/server-kept';
import type { Forecast } from './effect-rules';

/** A forecast from the answer to a dry run, less what the API would make up anew for the real write. */
export function asRehearsed(
  guess: Forecast,
  rehearsed: JsonObject,
  given: JsonObject,
  isUnreadable: (name: string) => boolean,
): Forecast {
  const { before, risks } = guess;
  const isShown = (name: string): boolean =>
    !before || Object.hasOwn(guess.after, name) || Object.hasOwn(before, name);
  const edits = leavesOf(DiffField.between(before ?? {}, pick(rehearsed, isShown))).filter(
    (field) => {
      const name = field.path.at(-1) ?? '';
      return (
        valueAt(given, field.path) !== undefined ||
        !(isBookkeeping(name, field, true) || isGenerated(name))
      );
    },
  );
  const unseen = pick(given, (name) => !Object.hasOwn(rehearsed, name) && isUnreadable(name));
  return { before, after: { ...withValues(before, edits), ...unseen }, risks, basis: 'observed' };
}

/** Opens the objects that are new, so that each of their fields can be judged. */
function leavesOf(fields: readonly DiffField[]): DiffField[] {
  return fields.flatMap((field) =>
    field.oldValue === undefined && !isBlank(objectIn(field.newValue))
      ? leavesOf(DiffField.between({}, objectIn(field.newValue), undefined, field.path))
      : field,
  );
}
