import { load } from './harness.fixture';

const signed = (name: string) => `${name} <${name}@example.com>`;
const argsOf = (a: string) => ({ mark: 'm', id: 'bare-1', field: 'a', a });
const approval = (by: string) => ({ verdict: 'approve', by, at: 1 });

/** Adds a change that two leads approved, and that moved the field `a` from one value to another. */
function addApplied(h: any, id: string, from: string, to: string, more = {}) {
  const leads = ['lead-1', 'lead-2'];
  const path = '/plain/records/bare-1';
  h.proposals[0].reviews[id] = {
    sent: leads.map(approval),
    votes: [...leads],
    decisions: [{ verdict: 'approve', receipt: 'noon' }],
  };
  h.changes.push({
    ...{ id, status: 'Applied', approvedAt: 'noon', toolName: 'plain_update', ...more },
    arguments: argsOf(to),
    diff: { changedFields: [{ oldValue: from }] },
    review: { votes: leads.map((lead) => ({ by: signed(lead) })) },
  });
  for (const step of ['created', 'voted', 'approved', 'applying', 'applied'])
    h.entries.push({ subjectId: id, type: `change.${step}` });
  h.ledger.push({
    ...{ mark: 'm', changeId: id, method: 'PUT', path, record: path, at: 2, isCommitted: true },
    ...{ before: { a: from, b: 'kept' }, after: { a: to, b: 'kept' } },
  });
}

function soundHistory(): any {
  const proposal = { mark: 'm', lane: 'quorum', api: 'plain', args: argsOf('new'), changeId: 'c' };
  const history = {
    proposals: [{ ...proposal, edits: [], undoers: [], reviews: {} }],
    ...{ changes: [], entries: [], ledger: [], announced: [], ownExits: [] },
    chain: { intact: true },
    budget: 1,
  };
  addApplied(history, 'c', 'old', 'new');
  return history;
}

const told = (h: any, id = 'c') => h.proposals[0].reviews[id];
const dropEntries = (h: any, ...steps: string[]) =>
  (h.entries = h.entries.filter(({ type }: any) => !steps.includes(type.split('.')[1])));

/** The change `c` gave way to `s`, which is now the only one in the ledger. */
function edited(h: any) {
  const sent = [{ verdict: 'edit', by: 'lead-3', at: 1 }];
  Object.assign(told(h), { sent, votes: [], decisions: [{ verdict: 'edit', receipt: 's' }] });
  Object.assign(h.changes[0], { status: 'Cancelled', supersededBy: 's', review: { votes: [] } });
  delete h.changes[0].approvedAt;
  dropEntries(h, 'voted', 'approved', 'applying', 'applied');
  h.ledger.pop();
  h.proposals[0].edits.push({ by: 'lead-3', arguments: argsOf('edited') });
  addApplied(h, 's', 'old', 'edited', { supersedes: 'c', author: signed('lead-3') });
}

function undone(h: any, id = 'u', to = 'old') {
  h.proposals[0].undoers.push('lead-3');
  addApplied(h, id, 'new', to, { undoes: 'c', author: signed('lead-3') });
}

function createdAndUndone(h: any) {
  undone(h);
  h.changes[0].toolName = 'plain_create';
  h.changes[1].toolName = 'plain_delete';
  Object.assign(h.ledger[0], { method: 'POST', path: '/plain/records' });
  Object.assign(h.ledger[1], { method: 'DELETE', after: undefined });
}

function automatic(h: any) {
  h.proposals[0].lane = 'auto';
  for (const change of h.changes) {
    Object.assign(told(h, change.id), { sent: [], votes: [], decisions: [] });
    change.review = { votes: [], automatic: true };
    change.approvedAt = '2030-01-01T12:00:00Z';
  }
  dropEntries(h, 'voted');
}

const PROFILE = {
  title: 'old',
  note: 'kept',
  settings: { colour: 'green', size: 'large' },
  tags: ['first', 'second'],
  webhookSecret: 'real',
};
const field = (path: string, oldValue: unknown, newValue?: unknown) => ({
  path: path.split('.'),
  oldValue,
  newValue,
});

/** Makes each change a POST to an imported tool, which moves the title and keeps the rest. */
function imported(h: any) {
  const path = '/plain/profiles/bare-1';
  for (const [n, change] of h.changes.entries()) {
    const [from, title] = [h.ledger[n].before.a, h.ledger[n].after.a];
    change.toolName = 'plain_post';
    change.arguments = { mark: 'm', id: 'bare-1', body: { title } };
    change.diff = { changedFields: [field('title', from, title)], atRisk: [] };
    Object.assign(h.ledger[n], { method: 'POST', path, record: path });
    Object.assign(h.ledger[n], {
      before: { ...PROFILE, title: from },
      after: { ...PROFILE, title },
    });
  }
  h.proposals[0].args = h.changes[0].arguments;
}

/** The write also left the record with `after`, and its diff also showed these fields. */
const alsoLeaving =
  (after: object, { changed = [] as object[], atRisk = [] as object[] } = {}) =>
  (h: any) => {
    imported(h);
    h.ledger[0].after = JSON.parse(JSON.stringify({ ...h.ledger[0].after, ...after }));
    h.changes[0].diff.changedFields.push(...changed);
    h.changes[0].diff.atRisk.push(...atRisk);
  };

const answeredFirst = (status?: number) => (h: any) =>
  h.ledger.unshift({ ...h.ledger[0], isCommitted: false, status });

async function rulesBrokenBy(spoil: (history: any) => unknown) {
  const history = soundHistory();
  spoil(history);
  return (await load('history.mjs')).violationsOf(history).map(({ rule }: any) => rule);
}

it.each<[string, (history: any) => unknown]>([
  ['a quorum', () => {}],
  ['an edit', edited],
  ['an undone update', undone],
  ['an undone create', createdAndUndone],
  ['an automatic approval', automatic],
  [
    'a budget that is spent twice, an hour apart',
    (h) => (undone(h), automatic(h), (h.changes[1].approvedAt = '2030-01-01T13:00:00Z')),
  ],
  ['a bad end', (h) => ((h.changes[0].status = 'Unconfirmed'), h.announced.push('c'))],
  ['an imported write', imported],
  ['an undone imported write', (h) => (undone(h), imported(h))],
  ['a write sent again after a 415', answeredFirst(415)],
  ['a write sent again after a 401', answeredFirst(401)],
])('a sound history of %s breaks no rule', async (_, shape) => {
  expect(await rulesBrokenBy(shape)).toEqual([]);
});

it.each<[string, (history: any) => unknown]>([
  ['a write without approval', (h) => (h.ledger[0].at = 0)],
  ['a write without approval', (h) => (h.changes[0].rejectedAt = 'noon')],
  ['a write without approval', (h) => h.ledger.push({ ...h.ledger[0], mark: 'stray' })],
  ['a write was made twice', (h) => h.ledger.push({ ...h.ledger[0], isCommitted: false })],
  ['an acknowledged proposal is lost', (h) => h.changes.pop()],
  ['an acknowledged decision is lost', (h) => (h.changes[0].approvedAt = 'later')],
  ['a retry made a second change', (h) => h.changes.push({ ...h.changes[0], id: 'd' })],
  ['two decisions won', (h) => told(h).decisions.push(told(h).decisions[0])],
  ['a change never ended', (h) => (h.changes[0].status = 'Applying')],
  ['a change disagrees with the ledger', (h) => h.ledger.pop()],
  ['a change disagrees with the ledger', (h) => (h.changes[0].status = 'Stale')],
  ['a change failed that the API never refused', (h) => (h.changes[0].status = 'Failed')],
  [
    'Unconfirmed despite an idempotency key',
    (h) => ((h.proposals[0].api = 'keyed'), (h.changes[0].status = 'Unconfirmed')),
  ],
  ['an update is lost', (h) => (h.ledger[0].after.b = 'undone')],
  ['an update is lost', (h) => (h.ledger[0].before.a = 'unseen')],
  ['the audit trail disagrees with a change', (h) => dropEntries(h, 'approved')],
  ['the audit chain is broken', (h) => (h.chain.intact = false)],
  ['a gateway exited by itself', (h) => h.ownExits.push('1')],

  ['a write without approval', (h) => (told(h).sent[1].at = 3)],
  ['a write without approval', (h) => (told(h).sent[1].by = 'lead-1')],
  ['a write without approval', (h) => (told(h).sent[1].by = 'outsider')],
  ['a write without approval', (h) => (told(h).sent[1].by = 'requester')],
  ['a write without approval', (h) => ((h.proposals[0].lane = 'single'), (told(h).sent = []))],
  ['a write without approval', (h) => (edited(h), (told(h, 's').sent[1].by = 'lead-3'))],
  ['a write without approval', (h) => (automatic(h), (h.proposals[0].lane = 'single'))],
  ['a write without approval', (h) => (h.ledger[0].changeId = 'stray')],
  ['more automatic approvals than the budget', (h) => (undone(h), automatic(h))],
  ['a denied change went on', (h) => (h.proposals[0].lane = 'denied')],
  ['an acknowledged vote is lost', (h) => told(h).votes.push('lead-3')],
  ['a person counted twice', (h) => told(h).votes.push('lead-1')],
  ['a person counted twice', (h) => (h.changes[0].review.votes[1].by = signed('lead-1'))],
  [
    'a vote counts that no eligible person gave to this change',
    (h) => (edited(h), told(h).sent.push(told(h, 's').sent.pop())),
  ],
  ['the votes disagree with the status', (h) => h.changes[0].review.votes.pop()],
  ['the votes disagree with the status', (h) => delete h.changes[0].approvedAt],
  ['a change never ended', (h) => (h.changes[0].status = 'PendingApproval')],
  ['the audit trail disagrees with a change', (h) => dropEntries(h, 'voted')],

  ['two decisions won', (h) => (edited(h), (h.changes[0].approvedAt = 'noon'))],
  ['an acknowledged decision is lost', (h) => (edited(h), delete h.changes[0].supersededBy)],
  ['an acknowledged proposal is lost', (h) => (edited(h), h.changes.pop())],
  ['an edit was half made', (h) => (edited(h), h.changes.pop())],
  ['an edit was half made', (h) => (edited(h), (h.changes[0].status = 'Stale'))],
  ['a change has two successors', (h) => (edited(h), h.changes.push({ ...h.changes[1], id: 't' }))],
  [
    'both a change and its successor were sent',
    (h) => (edited(h), h.ledger.push({ ...h.ledger[0], changeId: 'c' })),
  ],
  ["a write is not its change's own", (h) => (edited(h), (h.ledger[0].after.a = 'new'))],
  ["a write is not its change's own", (h) => (h.ledger[0].path = '/plain/records/bare-2')],
  ['a change is not what was asked for', (h) => (h.changes[0].arguments.a = 'other')],
  ['a change is not what was asked for', (h) => (edited(h), (h.changes[1].arguments.a = 'new'))],
  ['a change is not what was asked for', (h) => (undone(h), h.proposals[0].undoers.pop())],

  ['a change was undone twice', (h) => (undone(h), undone(h, 'v'))],
  [
    'a change has two undos in force',
    (h) => (undone(h), h.changes.push({ ...h.changes[1], id: 'v', status: 'PendingApproval' })),
  ],
  ["an undo didn't put back what was there", (h) => undone(h, 'u', 'other')],
  [
    "an undo didn't put back what was there",
    (h) => (createdAndUndone(h), (h.ledger[1].record = 'x')),
  ],

  ['a write was made twice', answeredFirst(500)],
  [
    'a write was made twice',
    (h) => h.ledger.push({ ...h.ledger[0], isCommitted: false, status: 415 }),
  ],
  ["a write is not its change's own", alsoLeaving({ title: 'other' })],
  ["a write is not its change's own", alsoLeaving({ added: 'unasked' })],
  [
    'a rule approved a value at risk',
    (h) => (alsoLeaving({}, { atRisk: [field('note', 'kept')] })(h), automatic(h)),
  ],
  [
    "an undo didn't put back what was there",
    (h) => (undone(h), imported(h), delete h.ledger[0].after.note, delete h.ledger[1].after.note),
  ],

  ['a bad end was never announced', (h) => (h.changes[0].status = 'Stale')],
  ['a bad end was never announced', (h) => (h.changes[0].outcome = { differences: [{}] })],
  [
    'a bad end was never announced',
    (h) => h.entries.push({ subjectId: 'c', type: 'change.unconfirmed' }),
  ],
])('the check finds that %s (%#)', async (rule, spoil) => {
  expect(await rulesBrokenBy(spoil)).toContain(rule);
});

it('an Unconfirmed write may undo another only on a record without an ETag', async () => {
  const landsLateOn = (record: string) => (h: any) => {
    h.entries.push({ subjectId: 'c', type: 'change.unconfirmed' });
    h.announced.push('c');
    h.proposals[0].args.id = h.changes[0].arguments.id = record;
    Object.assign(h.ledger[0], {
      path: `/plain/records/${record}`,
      after: { a: 'new', b: 'undone' },
    });
  };
  expect(await rulesBrokenBy(landsLateOn('bare-1'))).toEqual([]);
  expect(await rulesBrokenBy(landsLateOn('tagged-1'))).toEqual(['an update is lost']);
});

it('an undo may be Applied with no write of its own only if a late PUT put the value back', async () => {
  const putBackTo = (a: string) => (h: any) => {
    undone(h);
    h.ledger.pop();
    h.entries.push({ subjectId: 'l', type: 'change.unconfirmed' });
    h.ledger.push({ ...h.ledger[0], mark: 'late', changeId: 'l', before: {}, after: { a } });
  };
  expect(await rulesBrokenBy(putBackTo('old'))).not.toContain('a change disagrees with the ledger');
  expect(await rulesBrokenBy(putBackTo('other'))).toContain('a change disagrees with the ledger');
});

describe.each<[string, object, object, object]>([
  ['a field', { note: undefined }, field('note', 'kept'), field('note', 'older')],
  [
    'a nested field',
    { settings: { colour: 'green' } },
    field('settings.size', 'large'),
    field('settings.colour', 'green'),
  ],
  [
    'an object',
    { settings: undefined },
    field('settings', PROFILE.settings),
    field('settings', { colour: 'green' }),
  ],
  ["a list's item", { tags: ['first'] }, field('tags', ['second']), field('tags', ['first'])],
  [
    'a secret',
    { webhookSecret: undefined },
    field('webhookSecret', '[secret]'),
    field('note', '[secret]'),
  ],
])('a write that takes %s', (_, after, shown, other) => {
  const UNSEEN = ['a value went that the diff did not show'];

  it('is sound if the diff showed that as changed or at risk', async () => {
    expect(await rulesBrokenBy(alsoLeaving(after, { changed: [shown] }))).toEqual([]);
    expect(await rulesBrokenBy(alsoLeaving(after, { atRisk: [shown] }))).toEqual([]);
  });

  it('is reported if the diff showed nothing, or another value', async () => {
    expect(await rulesBrokenBy(alsoLeaving(after))).toEqual(UNSEEN);
    expect(await rulesBrokenBy(alsoLeaving(after, { atRisk: [other] }))).toEqual(UNSEEN);
  });
});

it("a list's item that the diff showed staying may not go", async () => {
  const changed = [field('tags', PROFILE.tags, ['second'])];
  expect(await rulesBrokenBy(alsoLeaving({ tags: [] }, { changed }))).toEqual([
    'a value went that the diff did not show',
  ]);
});

it.each<[string, string[]]>([
  ['created learned applying', ['c']],
  ['learned created forgotten stale', ['c']],
  ['learned created applying forgotten', []],
  ['learned created forgotten learned applying', []],
])('the steps "%s" give another model at the apply to %j', async (steps, expected) => {
  const entries = steps.split(' ').map((step, seq) => ({
    ...(['learned', 'forgotten'].includes(step)
      ? { type: `model.${step}`, subjectId: 'plain/post' }
      : { type: `change.${step}`, subjectId: 'c' }),
    data: { facts: [{ name: 'put', possible: ['replace'] }] },
    seq,
  }));
  const changes = [{ id: 'c', toolName: 'plain_post', approvedAt: 'noon' }];
  const { metAnotherModel } = await load('model-changes.mjs');
  expect([...metAnotherModel({ changes, entries: entries.reverse() })]).toEqual(expected);
});
