import { isDeepStrictEqual } from 'node:util';

/** The steps that follow a fresh prediction at the apply. */
const RECHECKS = ['change.applying', 'change.stale'];

/**
 * The ids of the approved changes whose operation's model at an apply was not the one at their
 * preview. It replays the audit trail, which has each lesson and each `forget` in order.
 */
export function metAnotherModel({ changes, entries }) {
  const approved = changes.filter(({ approvedAt }) => approvedAt);
  const modelIds = new Map(approved.map(({ id, toolName }) => [id, toolName.replace('_', '/')]));
  const [models, previewedWith, found] = [new Map(), new Map(), new Set()];
  for (const { type, subjectId, data } of [...entries].sort((one, other) => one.seq - other.seq)) {
    if (type === 'model.forgotten') models.delete(subjectId);
    if (type === 'model.learned') {
      const facts = data.facts.map(({ name, path, possible }) => [`${name} ${path}`, possible]);
      models.set(subjectId, { ...models.get(subjectId), ...Object.fromEntries(facts) });
    }
    const model = models.get(modelIds.get(subjectId));
    if (type === 'change.created') previewedWith.set(subjectId, model);
    if (RECHECKS.includes(type) && !isDeepStrictEqual(model, previewedWith.get(subjectId)))
      found.add(subjectId);
  }
  return found;
}
