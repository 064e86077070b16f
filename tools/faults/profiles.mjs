// The records of the imported tools. The document says what a request may hold, and this module
// decides what is done with it, so the gateway has to find that out from its own writes.
const MERGE_PATCH = 'application/merge-patch+json';

/** The operationIds of the writes. Each is named for its method. */
export const PROFILE_WRITES = ['post', 'patch'];
/** The gateway masks this field because of its name, and never copies it from a read. */
export const SECRET_FIELD = 'webhookSecret';

export const isProfile = (path) => path.includes('/profiles/');
export const isObject = (value) => !!value && typeof value === 'object' && !Array.isArray(value);

export const newProfile = (path) => ({
  id: path.split('/').at(-1),
  title: 'A title',
  note: 'A note',
  settings: { colour: 'green', size: 'large' },
  tags: ['first', 'second'],
  [SECRET_FIELD]: 'not-a-real-secret',
});

/** The document offers plain JSON for both writes, which is wrong for the PATCH. */
export const takesMediaType = (method, type = '') =>
  method !== 'PATCH' || type.startsWith(MERGE_PATCH);

/** A PATCH merges. A POST drops whatever it leaves out, at every depth. Both replace a list. */
export const profileAfter = (method, before, body) => ({
  ...mergePatch(method === 'PATCH' ? before : {}, body),
  id: before.id,
});

export function mergePatch(old, patch) {
  if (!isObject(patch)) return patch;
  const merged = isObject(old) ? { ...old } : {};
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete merged[name];
    else merged[name] = mergePatch(merged[name], value);
  }
  return merged;
}
