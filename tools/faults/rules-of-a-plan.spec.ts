import { load } from './harness.fixture';

const ID = { $from: 's1', path: 'id' };
const STEPS = [
  { name: 's1', tool: 'keyed_create', arguments: { mark: 's1-m', id: 'x', field: 'a', a: 'made' } },
  { name: 's2', tool: 'keyed_update', arguments: { mark: 's2-m', id: ID, field: 'a', a: 'next' } },
  {
    ...{ name: 's3', tool: 'plain_update' },
    arguments: { mark: 's3-m', id: 'bare-1', field: 'a', a: { $text: ['see ', ID] } },
  },
];
const [NEW, OLD] = ['/keyed/records/new-1', '/plain/records/bare-1'];
const put = (path: string, from: string, to: string) => ({
  ...{ method: 'PUT', path, record: path, before: { a: from }, after: { a: to } },
});
const WRITES: any = {
  s1: { method: 'POST', path: '/keyed/records', record: NEW, after: { a: 'made' } },
  s2: put(NEW, 'made', 'next'),
  s3: put(OLD, 'old', 'see new-1'),
};
const INVERSES: any = {
  s1: { method: 'DELETE', path: NEW, record: NEW },
  s3: put(OLD, 'see new-1', 'old'),
};

/** Adds a plan that one person approved. Its steps have these statuses, and the ledger agrees. */
function addPlan(h: any, key: string, status: string, statuses: object, more: any = {}) {
  const id = `${key}-0000`;
  const note = (type: string, data = {}) =>
    h.entries.push({ subjectId: id, seq: h.entries.length, type: `change.${type}`, data });
  h.proposals[0].reviews[id] = {
    sent: [{ verdict: 'approve', by: 'lead-1', at: 0 }],
    votes: ['lead-1'],
    decisions: [{ verdict: 'approve', receipt: 'noon' }],
  };
  for (const type of ['created', 'approved']) note(type);
  const steps = Object.entries(statuses).map(([name, status], n) => {
    const { tool, arguments: args } = STEPS.find((step) => step.name === name)!;
    const write = structuredClone((more.undoes ? INVERSES : WRITES)[name]);
    if (status !== 'Skipped') {
      const answer = { Applied: { isCommitted: true }, Failed: { status: 422 } }[status as string];
      const changeId = `${key}-000${n + 1}`;
      h.ledger.push({ ...write, ...answer, changeId, mark: args.mark, at: h.ledger.length + 1 });
      note('applying', { step: name });
      note('step_ended', { step: name, status });
    }
    const diff = { changedFields: [{ oldValue: write.before?.a }] };
    return { name, toolName: tool, status, arguments: args, diff };
  });
  h.announced.push(id);
  h.changes.push({
    ...{ id, status, steps, approvedAt: 'noon', diff: {}, ...more },
    plan: { title: more.undoes ? 'Undo: m' : 'm', size: steps.length },
    review: { votes: [{ by: 'lead-1@example.com' }] },
  });
}

const applied = (h: any) =>
  addPlan(h, 'p', 'Applied', { s1: 'Applied', s2: 'Applied', s3: 'Applied' });
const stopped = (h: any) =>
  addPlan(h, 'p', 'PartlyApplied', { s1: 'Applied', s2: 'Failed', s3: 'Skipped' });
const inDoubt = (h: any) =>
  addPlan(h, 'p', 'Unconfirmed', { s1: 'Applied', s2: 'Applied', s3: 'Unconfirmed' });
const continued = (h: any, key = 'c', continues = 'p-0000') =>
  addPlan(h, key, 'Applied', { s2: 'Applied', s3: 'Applied' }, { continues });
const undone = (h: any, steps: object = { s3: 'Applied', s1: 'Applied' }) =>
  addPlan(h, 'u', 'Applied', steps, { undoes: 'p-0000' });
const failedToContinue = (h: any) =>
  addPlan(h, 'f', 'Failed', { s2: 'Failed', s3: 'Skipped' }, { continues: 'p-0000' });

/** The last step failed unsent, for want of the id in this answer to the first. */
const failedToRefer = (result?: object) => (h: any) => {
  addPlan(h, 'p', 'PartlyApplied', { s1: 'Applied', s2: 'Applied', s3: 'Skipped' });
  const [first, , last] = h.changes[0].steps;
  first.outcome = { result };
  Object.assign(last, { status: 'Failed', references: [{ from: 's1', path: 'id' }] });
};

type Spoil = (history: any) => unknown;

async function rulesBrokenBy(...spoils: Spoil[]) {
  const proposal = { mark: 'm', lane: 'single', steps: STEPS, mishap: {}, edits: [], reviews: {} };
  const history = {
    ...{ proposals: [proposal], changes: [], entries: [], ledger: [], announced: [], ownExits: [] },
    ...{ chain: { intact: true }, budget: 2 },
  };
  for (const spoil of spoils) spoil(history);
  return (await load('history.mjs')).violationsOf(history).map(({ rule }: any) => rule);
}

it.each<[string, ...Spoil[]]>([
  ['is applied', applied],
  ['stops', stopped],
  ['is in doubt', inDoubt],
  ['stops for want of an answer to refer to', failedToRefer()],
  ['is continued', stopped, continued],
  ['is continued at the second try', stopped, failedToContinue, (h) => continued(h, 'c', 'f-0000')],
  ['is undone', applied, undone],
])('a plan that %s breaks no rule', async (_, ...spoils) => {
  expect(await rulesBrokenBy(...spoils)).toEqual([]);
});

const stepIs = (n: number, status: string) => (h: any) => (h.changes[0].steps[n].status = status);
const planIs = (status: string) => (h: any) => (h.changes[0].status = status);
const entry = (h: any, type: string, step: string) =>
  h.entries.find((it: any) => it.type === `change.${type}` && it.data.step === step);

it.each<[string, ...Spoil[]]>([
  ['a step was sent twice', applied, (h) => h.ledger.push(h.ledger[1])],
  ['a step was sent twice', applied, (h) => h.ledger.push({ ...h.ledger[2], isCommitted: false })],
  ['a step was sent out of order', applied, (h) => (h.ledger[1].at = 9)],
  ['a step was sent out of order', applied, (h) => (entry(h, 'applying', 's1').seq = 99)],
  [
    'a step was sent after one that failed',
    (h) => addPlan(h, 'p', 'PartlyApplied', { s1: 'Applied', s2: 'Failed', s3: 'Applied' }),
  ],
  [
    'a step was sent after one whose outcome was unknown',
    applied,
    (h) => (entry(h, 'step_ended', 's2').data.status = 'Unconfirmed'),
  ],
  ['a write without approval', applied, (h) => (h.proposals[0].reviews['p-0000'].sent[0].at = 1.5)],
  ['a write without approval', applied, (h) => h.ledger.push({ mark: 's3-m', changeId: 'p-0004' })],
  ['a reference was filled with the wrong value', applied, (h) => (h.ledger[1].path += '0')],
  ['a reference was filled with the wrong value', applied, (h) => (h.ledger[2].after.a += '0')],
  ["a write is not its change's own", applied, (h) => (h.ledger[0].after.a = 'other')],
  ['a change is not what was asked for', stopped, (h) => h.changes[0].steps.pop()],
  ['an update is lost', applied, (h) => (h.ledger[2].before.a = 'from outside')],
  ['a plan has two written successors', stopped, continued, (h) => undone(h, { s1: 'Applied' })],
  [
    'a plan has two written successors',
    stopped,
    failedToContinue,
    continued,
    (h) => continued(h, 'd', 'f-0000'),
  ],
  ['a step was written by two plans', applied, continued],
  ['a retry made a second change', stopped, (h) => addPlan(h, 'q', 'Failed', { s1: 'Failed' })],
  ['an acknowledged proposal is lost', applied, (h) => h.changes.pop()],
  ["a step's status is untrue", applied, stepIs(2, 'Skipped')],
  ["a step's status is untrue", stopped, stepIs(1, 'Skipped')],
  ["a step's status is untrue", stopped, stepIs(2, 'Applied')],
  ["a step's status is untrue", stopped, stepIs(2, 'Failed')],
  ["a step's status is untrue", stopped, stepIs(2, 'Pending')],
  ["a step's status is untrue", failedToRefer({ id: 'new-1' })],
  ["a plan's status is untrue", applied, planIs('PartlyApplied')],
  ["a plan's status is untrue", stopped, planIs('Applied')],
  ["a plan's status is untrue", stopped, planIs('Failed')],
  ["a plan's status is untrue", stopped, planIs('Unconfirmed')],
  ["a plan's status is untrue", inDoubt, planIs('PartlyApplied')],
  ["a plan's status is untrue", (h) => addPlan(h, 'p', 'Cancelled', { s1: 'Skipped' })],
  ['a change never ended', applied, planIs('Applying')],
  ['Unconfirmed despite an idempotency key', stopped, stepIs(1, 'Unconfirmed')],
  ["an undo didn't put back what was there", applied, undone, (h) => (h.ledger[3].after.a = '')],
  [
    "an undo didn't go last step first",
    applied,
    (h) => undone(h, { s1: 'Applied', s3: 'Applied' }),
  ],
  ['a bad end was never announced', stopped, (h) => h.announced.pop()],
  ['the audit trail disagrees with a change', applied, (h) => h.entries.pop()],
  ['more automatic approvals than the budget', applied, automatic],
])('the check finds that %s (%#)', async (rule, ...spoils) => {
  expect(await rulesBrokenBy(...spoils)).toContain(rule);
});

it("a plan's editor doesn't count in the quorum of its continuation", async () => {
  const needingTwo = (h: any) => {
    h.proposals[0].lane = 'quorum';
    for (const { id, review } of h.changes) {
      h.proposals[0].reviews[id].sent.push({ verdict: 'approve', by: 'lead-2', at: 0 });
      review.votes.push({ by: 'lead-2@example.com' });
      h.entries.push({ subjectId: id, type: 'change.voted' });
    }
  };
  const editedBy = (lead: string) => (h: any) => (h.changes[0].author = `${lead}@example.com`);
  const timesUnapproved = async (lead: string) =>
    (await rulesBrokenBy(stopped, continued, needingTwo, editedBy(lead))).filter(
      (rule: string) => rule === 'a write without approval',
    ).length;
  expect([await timesUnapproved('lead-3'), await timesUnapproved('lead-2')]).toEqual([0, 2]);
});

function automatic(h: any) {
  Object.assign(h.changes[0], { approvedAt: '2030-01-01', review: { votes: [], automatic: true } });
}
