// Reads a diff as statements about the service's own record.
import { isAsShown, isSame, listOf, valueAt } from './values.mjs';

/** Cuts a path where it enters a list or a reference, since those are judged whole. */
function wholePart(path, diff, view) {
  for (let depth = 1; depth < path.length; depth++) {
    const part = path.slice(0, depth);
    const isList = [diff.beforeData, diff.afterData].some((it) => Array.isArray(valueAt(it, part)));
    if (isList || view.referenceKey(part)) return part;
  }
  return path;
}

/** A diff may show a whole list, and can't know of the items that a colleague edits later. */
function withLaterEdits(shown, atPreview, atApproval) {
  if (!Array.isArray(shown) || isSame(atPreview, atApproval)) return shown;
  const onlyIn = (a, b) => listOf(a).filter((item) => !listOf(b).some((it) => isSame(it, item)));
  const removed = onlyIn(atPreview, atApproval);
  const kept = shown.filter((item) => !removed.some((it) => isAsShown(item, it)));
  return [...kept, ...onlyIn(atApproval, atPreview)];
}

/**
 * The diff's `changes`, each with a path and the values `from` and `to`, and the paths `atRisk`.
 * `envelope` is the path in the record at which the diff's own paths start.
 */
export function claimsOf(diff, { previewed, before }, { view, envelope, readsAs = {} }) {
  const inRecord = ([first, ...rest]) => [...envelope, readsAs[first] ?? first, ...rest];
  // `_parameters` shows the request's query and headers, and says nothing of the record.
  const fields = diff.changedFields.filter(({ path }) => path[0] !== '_parameters');
  const changes = fields.map((field) => {
    const part = wholePart(field.path, diff, view);
    const path = inRecord(part);
    const shown =
      part === field.path
        ? [field.oldValue, field.newValue]
        : [valueAt(diff.beforeData, part), valueAt(diff.afterData, part)];
    const [from, to] = shown.map((value) =>
      withLaterEdits(view.of(value, path), valueAt(previewed, path), valueAt(before, path)),
    );
    return { path, from, to, isFromUnknown: field.oldValueUnknown === true };
  });
  return {
    changes: changes.filter(({ path }) => !view.hides(path)),
    atRisk: (diff.atRisk ?? []).map(({ path }) => inRecord(wholePart(path, diff, view))),
  };
}
