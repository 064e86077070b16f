// Gives one undo its verdict, from snapshots of all of a service's records. No I/O.
import { inBrief, isSame, keysIn, pathsThatDiffer, valueAt, withValue } from './values.mjs';
import { View } from './view.mjs';

/** The record as an undo should leave it: the write is taken back, and later edits stay. */
function wantedRecord(original, written, current) {
  if (isSame(written, current)) return original;
  if (!original || !written || !current) return current;
  return pathsThatDiffer(original, written)
    .filter((path) => isSame(valueAt(written, path), valueAt(current, path)))
    .reduce((record, path) => withValue(record, path, valueAt(original, path)), current);
}

/**
 * `undo` is the undoing change as it ended, or undefined if the gateway made none. Each snapshot
 * maps names to records: before the write (`original`), after it (`written`), before the undo
 * (`current`) and after the undo (`undone`).
 */
export function judgeUndo(undo, { original, written, current, undone }, options = {}) {
  const view = new View(options);
  const names = keysIn(original, written, current, undone);
  const isUntouched = (name) => isSame(view.of(current[name]), view.of(undone[name]));
  if (undo?.status !== 'Applied' && names.every(isUntouched)) {
    return { verdict: 'refused', notes: [] };
  }
  const notes = names.flatMap((name) => {
    const wanted = wantedRecord(...[original, written, current].map((all) => view.of(all[name])));
    const real = view.of(undone[name]);
    if (!wanted !== !real) return `${name} should ${wanted ? 'exist' : 'be gone'}`;
    return pathsThatDiffer(wanted, real).map((path) => {
      const [should, is] = [wanted, real].map((record) => inBrief(valueAt(record, path)));
      return `${name}: ${path.join('.')} should be ${should}, but is ${is}`;
    });
  });
  return { verdict: notes.length === 0 ? 'right' : 'wrong', notes };
}
