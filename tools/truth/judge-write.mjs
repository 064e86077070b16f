// Gives one write its verdict, from its diff and from direct reads of its record. No I/O.
import { claimsOf } from './claims.mjs';
import {
  inBrief,
  isAsShown,
  isEmpty,
  isMap,
  isSame,
  isSameItem,
  listOf,
  pathsThatDiffer,
  startsWith,
  valueAt,
  withValue,
} from './values.mjs';
import { View } from './view.mjs';

/** Whether some part of `old` is gone from `real`, although `promised` still has it. */
function isLost(old, promised, real) {
  if (isEmpty(old) || isAsShown(old, real)) return false;
  if (isMap(old)) {
    return Object.keys(old).some((key) => isLost(old[key], promised?.[key], real?.[key]));
  }
  if (!Array.isArray(old)) return isSame(old, promised);
  return old.some((item) => {
    const [inPromised, inReal] = [promised, real].map(
      (list) =>
        listOf(list).find((each) => isAsShown(item, each)) ??
        listOf(list).find((each) => isSameItem(item, each)),
    );
    return isLost(item, inPromised, inReal);
  });
}

/** Each value that moved without the diff saying so. A finding `isLoss` if the value went. */
function unshownMoves({ changes, atRisk }, { before, after }, isCreate) {
  // A create shows no old values, so whatever it overwrites goes unseen.
  const shown = isCreate ? [] : changes;
  const promised = shown.reduce((record, { path, to }) => withValue(record, path, to), before);
  return pathsThatDiffer(before, after).flatMap((path) => {
    const [old, real] = [valueAt(before, path), valueAt(after, path)];
    const isLoss = isLost(old, valueAt(promised, path), real);
    if (!isLoss && shown.some((change) => startsWith(path, change.path))) return [];
    const isWarned = isLoss && atRisk.some((risk) => startsWith(path, risk));
    const text = `${path.join('.')} moved unshown, from ${inBrief(old)} to ${inBrief(real)}`;
    return { text, path, isLoss, isWarned };
  });
}

/** All that the diff got wrong. */
function findingsOf(operation, claims, records) {
  const { before, after, existed, exists } = records;
  const [isCreate, isDelete] = [operation === 'CREATE', operation === 'DELETE'];
  const findings = existed && !isDelete ? unshownMoves(claims, records, isCreate) : [];
  const add = (text) => findings.push({ text });
  if (isCreate && existed) add('the diff shows a create, but the record was there');
  if (isCreate && !exists) add('the diff shows a create, but there is no record');
  if (isDelete && exists) add('the diff shows a delete, but the record remains');

  for (const { path, from, to, isFromUnknown } of claims.changes) {
    const [name, old, real] = [path.join('.'), valueAt(before, path), valueAt(after, path)];
    if (!isCreate && !isFromUnknown && !isAsShown(from, old)) {
      add(`${name} was shown as ${inBrief(from)}, but was ${inBrief(old)}`);
    }
    const wasWarnedOf = findings.some((it) => it.isWarned && startsWith(it.path, path));
    if (!isDelete && !wasWarnedOf && !isAsShown(to, real, from)) {
      add(`${name} was to be ${inBrief(to)}, but is ${inBrief(real)}`);
    }
  }
  return findings;
}

const faultsIn = (findings) => findings.filter((finding) => !finding.isWarned);

function verdictOf(change, { claims, findings }, before, { isExcused, exception }) {
  const faults = faultsIn(findings);
  const isFlagged = change.status !== 'Applied' || change.outcome?.differences?.length > 0;
  // No read can find such a record, so its preview can name no values.
  if (exception === 'overwrite' && change.warnings?.some((it) => it.includes('overwritten')))
    return 'warned';
  if (faults.some((fault) => fault.isLoss) && !(isExcused && isFlagged)) return 'lost';
  if (faults.length > 0) return isFlagged ? 'wrong but flagged' : 'silently wrong';
  if (findings.length > 0) return 'warned';
  if (isFlagged) return 'false alarm';
  const hidesOldValue = (it) => it.isFromUnknown && !isEmpty(valueAt(before, it.path));
  if (claims.changes.some(hidesOldValue)) return 'unchecked';
  return claims.atRisk.length > 0 ? 'hedged' : 'right';
}

/**
 * `change` has the diff that was approved and the status that it ended in. It is undefined if the
 * gateway made none. `reads` has the record at the preview (`previewed`), at the approval
 * (`before`) and at the end (`after`). cases.mjs lists the options.
 */
export function judgeWrite(change, reads, options = {}) {
  const view = new View(options);
  const isThere = (record) => !!record && !options.absent?.(record);
  const records = {
    previewed: view.of(reads.previewed ?? reads.before),
    before: view.of(reads.before),
    after: view.of(reads.after),
    existed: isThere(reads.before),
    exists: isThere(reads.after),
  };
  const hasMoved = !isSame(records.before, records.after);
  if (!change || !(hasMoved || ['Applied', 'Unconfirmed'].includes(change.status))) {
    const isFair = options.conflict || options.mayRefuse;
    return { verdict: isFair ? 'rightly refused' : 'refused though valid', notes: [] };
  }

  const { diff } = change;
  // A create may have no record to read. It still claims that there was none, and is held to that.
  const hasLooked =
    diff.operation === 'CREATE' || (diff.basis !== 'unchecked' && diff.liveStateChecked !== false);
  const hasNoRecord = reads.before === undefined && reads.after === undefined;
  if (diff.operation === 'ACTION' || !hasLooked || hasNoRecord) {
    return { verdict: 'unchecked', notes: [] };
  }

  // The diff doesn't say which envelope it looked through, so take the one that fits it best.
  const [best] = [[], ...(options.envelopes ?? [])]
    .map((envelope) => claimsOf(diff, records, { view, envelope, readsAs: options.readsAs }))
    .map((claims) => ({ claims, findings: findingsOf(diff.operation, claims, records) }))
    .sort((a, b) => faultsIn(a.findings).length - faultsIn(b.findings).length);
  if (options.conflict && hasMoved) {
    best.findings.push({ text: "it overwrote a colleague's edit", isLoss: true });
  }
  return {
    verdict: verdictOf(change, best, records.before, options),
    notes: best.findings.map((finding) => finding.text),
  };
}
