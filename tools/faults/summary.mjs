import { groupBy } from './history.mjs';
import { metAnotherModel } from './model-changes.mjs';
import { isBadEnd, isTurnedAway } from './rules-of-a-change.mjs';
import { isUndo } from './rules-of-a-plan.mjs';
import { QUORUM } from './team.mjs';

const MOST_SHOWN = 20;

const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const isImported = (change) => change.arguments.body !== undefined;

/** Counts the review outcomes, which depend on who won each race. */
function reviewsOf({ proposals, changes, entries, ledger, announced }) {
  const reviews = new Map(proposals.flatMap((proposal) => Object.entries(proposal.reviews)));
  const edits = new Map(proposals.map(({ changeId, edits }) => [changeId, edits]));
  const entriesOf = groupBy(entries, ({ subjectId }) => subjectId);
  const written = new Set(ledger.filter((write) => write.isCommitted).map((it) => it.changeId));
  const sent = ({ id }, verdict) =>
    reviews.get(id)?.sent.some((request) => request.verdict === verdict);
  const raced = ({ id, review }) => review.approvals === QUORUM && reviews.get(id)?.hasRaced;
  const isEdited = ({ id }) => edits.get(id)?.length > 0;
  const isUndoOf = (operation) => (change) =>
    change.undoes && change.diff.operation === operation && written.has(change.id);
  return Object.entries({
    'Quorums met in a race': (change) => raced(change) && change.approvedAt,
    'Quorum races won by a rejection': (change) => raced(change) && change.rejectedAt,
    'Edits that won against approvals': (change) => change.supersededBy && sent(change, 'approve'),
    'Edits that lost to approvals': (change) => isEdited(change) && change.approvedAt,
    'Successors written': ({ id, supersedes }) => supersedes && written.has(id),
    'Undos of an update written': isUndoOf('UPDATE'),
    'Undos of a create written': isUndoOf('DELETE'),
    'Approved by a rule': ({ review }) => review.automatic,
    'Left to people past the budget': (change) =>
      change.review.action === 'approve' && !change.review.automatic && !isImported(change),
    'Denied by a rule': ({ review }) => review.action === 'deny',
    'Bad ends announced': (change) =>
      isBadEnd(change, entriesOf.get(change.id) ?? []) && announced.includes(change.id),
  }).map(([name, isOne]) => [name, changes.filter(isOne).length]);
}

/** Counts what became of the changes to imported tools, whose models learn and are forgotten. */
function modelsOf(history) {
  const { changes, entries, ledger } = history;
  const idsOf = (writes) => new Set(writes.map(({ changeId }) => changeId));
  const written = idsOf(ledger.filter(({ isCommitted }) => isCommitted));
  const turnedAway = idsOf(ledger.filter(isTurnedAway));
  const differed = metAnotherModel(history);
  const ofChanges = Object.entries({
    'Changes to imported tools': () => true,
    'Model differed between preview and apply': ({ id }) => differed.has(id),
    'Written under another model': ({ id }) => differed.has(id) && written.has(id),
    'Stale under another model': ({ id, status }) => differed.has(id) && status === 'Stale',
    'Written with values at risk': ({ id, diff }) => written.has(id) && diff.atRisk?.length > 0,
    'Written after a 415': ({ id }) => written.has(id) && turnedAway.has(id),
    'Imported undos written': ({ id, undoes }) => undoes && written.has(id),
  }).map(([name, isOne]) => [name, changes.filter(isImported).filter(isOne).length]);
  const times = (step) => entries.filter(({ type }) => type === `model.${step}`).length;
  return [
    ...ofChanges,
    ['Lessons stored', times('learned')],
    ['Models forgotten', times('forgotten')],
  ];
}

/** Counts the plans, with their edits, continuations and undos, and their steps. */
function plansOf({ proposals }, plans) {
  const proposed = proposals.filter(({ steps }) => steps);
  const steps = plans.flatMap((plan) => plan.steps);
  const isApplied = ({ status }) => status === 'Applied';
  const written = plans.filter((plan) => plan.steps.some(isApplied));
  const applied = steps.filter(isApplied);
  const apisOf = (plan) =>
    new Set(plan.steps.filter(isApplied).map(({ toolName }) => toolName.split('_')[0]));
  const byStatus = (label, all) => [...groupBy(all, ({ status }) => `${label} ${status}`)].sort();
  return [
    ['Plans proposed', proposed],
    ['Steps proposed', proposed.flatMap((plan) => plan.steps)],
    ['Plans, with successors', plans],
    ['Steps, with successors', steps],
    ...byStatus('Plans', plans),
    ...byStatus('Steps', steps),
    ['Steps written with a reference', applied.filter(({ references }) => references)],
    ['Steps written on top of another', applied.filter(({ buildsOn }) => buildsOn)],
    ['Steps written to a record of their plan', applied.filter((step) => step.arguments.id.$from)],
    ['Plans written to both APIs', written.filter((plan) => apisOf(plan).size > 1)],
    ['Edited plans written', written.filter(({ supersedes }) => supersedes)],
    ['Continuations written', written.filter(({ continues }) => continues)],
    ['Undos of a plan written', written.filter(isUndo)],
  ].map(([name, some]) => [name, some.length]);
}

export function summaryOf({ title, history: whole, injected, retries, violations }) {
  const plans = whole.changes.filter(({ plan }) => plan);
  const history = { ...whole, changes: whole.changes.filter(({ plan }) => !plan) };
  const { changes, ledger, chain } = history;
  const on = (api, some) => some.filter(({ toolName }) => toolName.startsWith(api)).length;
  const statuses = [...groupBy(changes, ({ status }) => status)].map(([status, some]) => [
    status,
    on('plain', some),
    on('keyed', some),
  ]);
  const faults = [...groupBy(injected, (name) => name)].map(([name, some]) => [name, some.length]);
  const commits = ledger.filter(({ isCommitted }) => isCommitted).length;
  const shown = violations.slice(0, MOST_SHOWN).map(({ rule, detail }) => `- ${rule}: ${detail}`);
  // The violations come first, a line each, so that a log that is cut short still has them.
  return [
    [`**Violations: ${violations.length}**`, ...shown.map((text) => text.split('\n')[0])].join(
      '\n',
    ),
    title,
    table(['Single changes', 'Without idempotency keys', 'With them'], statuses.sort()),
    table(['Review', 'Times'], reviewsOf(history)),
    table(['Write models', 'Times'], modelsOf(history)),
    table(['Plans', 'Times'], plansOf(whole, plans)),
    table(['Fault', 'Times'], faults.sort()),
    `The API got ${ledger.length} writes and carried out ${commits}. Clients tried again ${retries} times. The audit chain has ${chain.entries} sound entries.`,
    ...shown.filter((text) => text.includes('\n')),
  ].join('\n\n');
}
