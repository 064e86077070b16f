// Each check yields `[claim, whether it holds, what was seen]`.
import { isDeepStrictEqual } from 'node:util';

const valueAt = (value, path) => path.reduce((inner, key) => inner?.[key], value);

/** Proposes a case, and checks what that did. Returns the id of its change, if one was made. */
export async function* checkProposal(each, { gateway, server }) {
  const { tool, args, path, isDelete } = each;
  const [before, logged] = [await server.api('GET', path), server.writes().length];
  const { id, refusal } = await gateway.propose(`kubernetes_${tool}`, args);
  const [after, sent] = [await server.api('GET', path), server.writes().slice(logged)];
  yield ['the proposal leaves the record as it was', isDeepStrictEqual(after, before), after];
  if (isDelete || each.isNeverSent) yield ['only reads reach the server', sent.length === 0, sent];
  else {
    const isRehearsed = sent.length > 0 && sent.every(({ isDryRun }) => isDryRun);
    yield ['it is rehearsed, and only with dryRun=All', isRehearsed, sent];
  }
  if (each.refusal) {
    yield ['the agent is refused, and told why', each.refusal.test(refusal ?? ''), refusal ?? id];
    return undefined;
  }
  yield ['a change is made', id !== undefined, refusal];
  if (id && !isDelete) yield* checkDiff(each, (await gateway.show(id)).diff);
  return id;
}

function* checkDiff({ fromServer = {} }, { basis, atRisk = [], afterData }) {
  yield ['the basis is observed', basis === 'observed', basis];
  yield ['nothing is at risk', atRisk.length === 0, atRisk];
  for (const [path, expected] of Object.entries(fromServer)) {
    const shown = valueAt(afterData, path.split('.'));
    yield [`the diff has the server's ${path}`, shown === expected, shown];
  }
}

export function* checkLogBeforeApprovals(writes) {
  const real = writes.filter(({ isDryRun }) => !isDryRun);
  const deletes = writes.filter(({ verb }) => verb.startsWith('delete'));
  // An empty log would pass the other two.
  yield ['the audit log has the dry runs', writes.length > real.length, writes];
  yield ['it has no write without dryRun', real.length === 0, real];
  yield ['it has no DELETE', deletes.length === 0, deletes];
}

export async function* checkApproval({ path, isDelete }, id, { gateway, server }) {
  const logged = server.writes().length;
  const { status, outcome, diff } = await gateway.approve(id);
  const sent = server.writes().slice(logged);
  const isClean = status === 'Applied' && outcome.verified && !outcome.differences?.length;
  yield ['it is Applied and verified, with no differences', isClean, { status, outcome }];
  const real = sent.filter(({ isDryRun }) => !isDryRun);
  yield ['exactly one real write is made', real.length === 1, sent];

  // The outcome is the gateway's own word, so the record is read directly too.
  const record = await server.api('GET', path);
  if (isDelete) {
    yield ['the delete is not rehearsed', sent.length === real.length, sent];
    yield ['the record is gone', record === null, record];
    return;
  }
  const wrong = diff.changedFields.filter(
    (field) => !agrees(field.newValue, valueAt(record, field.path)),
  );
  const isTrue = diff.changedFields.length > 0 && wrong.length === 0;
  yield ['the record has the values of the diff', isTrue, { wrong, record }];
}

/** An object may have more than was shown, such as the uid that only a real create is given. */
function agrees(shown, found) {
  if (!shown || typeof shown !== 'object' || Array.isArray(shown))
    return isDeepStrictEqual(shown, found);
  return Object.entries(shown).every(([key, value]) => agrees(value, found?.[key]));
}
