import { isDeepStrictEqual } from 'node:util';
import { isProfile } from './profiles.mjs';
import { rulesOfAChange } from './rules-of-a-change.mjs';
import {
  markOf,
  rulesOfAPlan,
  rulesOfAPlanFamily,
  saysUnconfirmed,
  stepId,
} from './rules-of-a-plan.mjs';
import { restores } from './rules-of-a-profile.mjs';
import { personIn } from './team.mjs';

const HOUR_MS = 3_600_000;
const NOTHING_WRITTEN = ['Rejected', 'Stale', 'Cancelled', 'Failed', 'Expired'];
const UNREVIEWED = { sent: [], votes: [], decisions: [] };

export function groupBy(items, nameOf) {
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(nameOf(item))) groups.set(nameOf(item), []);
    groups.get(nameOf(item)).push(item);
  }
  return groups;
}

const broken = (rules) => Object.keys(rules).filter((rule) => rules[rule]);

/** Each broken guarantee, as `{ rule, detail }`. */
export function violationsOf(history) {
  const { proposals, changes, entries, chain, ledger, ownExits, budget } = history;
  const changesOf = groupBy(changes, (change) =>
    change.plan ? markOf(change) : change.arguments.mark,
  );
  const writesOf = groupBy(ledger, ({ changeId, mark }) => `${changeId} ${mark}`);
  const entriesOf = groupBy(entries, ({ subjectId }) => subjectId);
  for (const { id, steps = [] } of changes)
    for (const [position, { name }] of steps.entries())
      entriesOf.set(
        stepId(id, position),
        (entriesOf.get(id) ?? []).filter(({ data }) => data?.step === name),
      );
  const exposed = exposedWrites(ledger, entriesOf);
  /** Each write is claimed once, so those that are left belong to nothing that was proposed. */
  const claim = (id, mark) => {
    const arrivals = writesOf.get(`${id} ${mark}`) ?? [];
    writesOf.delete(`${id} ${mark}`);
    const commits = arrivals.filter(({ isCommitted }) => isCommitted);
    return { arrivals, commits, entries: entriesOf.get(id) ?? [] };
  };
  const withWrites = (change, mark) => {
    if (!change.plan) return { ...change, ...claim(change.id, mark) };
    const steps = change.steps.map((step, position) => ({
      ...step,
      ...claim(stepId(change.id, position), step.arguments.mark),
    }));
    const [arrivals, commits] = ['arrivals', 'commits'].map((key) =>
      steps.flatMap((step) => step[key]),
    );
    return { ...change, steps, arrivals, commits, entries: entriesOf.get(change.id) ?? [] };
  };
  const announced = new Set(history.announced);
  const found = ownExits.map((detail) => ({ rule: 'a gateway exited by itself', detail }));
  if (!chain.intact)
    found.push({ rule: 'the audit chain is broken', detail: JSON.stringify(chain.problem) });
  if (isOverBudget(changes, budget))
    found.push({ rule: 'more automatic approvals than the budget', detail: `${budget} an hour` });

  for (const proposal of proposals) {
    const { mark, api, operation } = proposal;
    const report = (rules, about) =>
      found.push(...broken(rules).map((rule) => ({ rule, detail: `${mark}, ${about}` })));
    // A proposal's change, its successor and their undos all have the same mark.
    const family = (changesOf.get(mark) ?? []).map((change) => withWrites(change, mark));
    const [rulesOfAll, rulesOfOne] = proposal.steps
      ? [rulesOfAPlanFamily, rulesOfAPlan]
      : [rulesOfAFamily, rulesOfAChange];
    report(rulesOfAll(proposal, family), `${api ?? 'a'} ${operation}, change ${proposal.changeId}`);
    for (const change of family) {
      const review = proposal.reviews[change.id] ?? UNREVIEWED;
      const rules = rulesOfOne(change, { ...proposal, family, review, exposed, announced });
      report(rules, `${change.toolName}, change ${change.id}, ${change.status}`);
    }
  }
  for (const write of writesOf.keys())
    found.push({ rule: 'a write without approval', detail: `${write}, which nobody proposed` });
  return found;
}

function isOverBudget(changes, budget) {
  const moments = changes
    .filter(({ review }) => review.automatic)
    .flatMap(({ approvedAt, plan }) => Array(plan?.size ?? 1).fill(Date.parse(approvedAt)))
    .sort((one, other) => one - other);
  return moments.slice(budget).some((moment, n) => moment - moments[n] < HOUR_MS);
}

/**
 * Without an idempotency key or an ETag, a write can still land after its change was marked
 * Unconfirmed. It may undo a later change, or fall between the next one's read and its write.
 */
function exposedWrites(ledger, entriesOf) {
  const wasUnconfirmed = (write) => entriesOf.get(write?.changeId)?.some(saysUnconfirmed);
  const bare = ledger.filter(
    ({ path, isCommitted }) => isCommitted && /^\/plain\/\w+\/bare-/.test(path),
  );
  return [...groupBy(bare, ({ path }) => path).values()].flatMap((writes) =>
    writes.filter((write, n) => wasUnconfirmed(write) || wasUnconfirmed(writes[n - 1])),
  );
}

function rulesOfAFamily(proposal, family) {
  const byId = (id) => family.find((change) => change.id === id);
  const undos = family.filter(({ undoes }) => undoes);
  const line = family.filter(({ undoes }) => !undoes);
  const successorsOf = ({ id }) => family.filter(({ supersedes }) => supersedes === id);
  return {
    'an acknowledged proposal is lost': Object.keys(proposal.reviews).some((id) => !byId(id)),
    'a retry made a second change': line.filter(({ supersedes }) => !supersedes).length > 1,
    'a change is not what was asked for': family.some((change) => !wasAskedFor(change, proposal)),
    'a change has two successors': family.some((change) => successorsOf(change).length > 1),
    'an edit was half made': family.some((change) => {
      const successorId = successorsOf(change)[0]?.id;
      return (
        change.supersededBy !== successorId || (change.status === 'Cancelled') !== !!successorId
      );
    }),
    'both a change and its successor were sent':
      line.filter(({ arrivals }) => arrivals.length > 0).length > 1,
    'a change was undone twice': undos.filter(({ commits }) => commits.length > 0).length > 1,
    'a change has two undos in force':
      undos.filter(({ status }) => !NOTHING_WRITTEN.includes(status)).length > 1,
    "an undo didn't put back what was there": undos.some(({ commits, undoes }) =>
      commits.some((write) => !reverses(write, byId(undoes))),
    ),
  };
}

function wasAskedFor(change, { args, edits, undoers, changeId }) {
  const author = personIn(change.author);
  if (change.undoes) return undoers.includes(author);
  if (!change.supersedes) return isDeepStrictEqual(change.arguments, args);
  return (
    change.supersedes === changeId &&
    edits.some((edit) => edit.by === author && isDeepStrictEqual(edit.arguments, change.arguments))
  );
}

function reverses({ method, record, after }, undone) {
  const [write] = undone?.commits ?? [];
  if (record !== write?.record) return false;
  if (isProfile(record)) return restores({ after }, write);
  if (write.method === 'POST') return method === 'DELETE';
  return after?.[undone.arguments.field] === undone.diff.changedFields[0].oldValue;
}
