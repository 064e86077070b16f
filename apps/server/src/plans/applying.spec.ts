import { type Agent, eventually, withBilling } from '../fixtures/gateway.fixture';
import { answer } from '../fixtures/ledger-api.fixture';
import { create, from, proposePlan, statusesOf, step, successor, update } from './plans.fixture';

const { gateway, ledger } = withBilling({ limits: { requestsPerMinute: 100_000 } });
let agent: Agent;
beforeAll(async () => void (agent = await gateway.agent()));
beforeEach(() => void (ledger.requests.length = 0));

const writes = () => ledger.requests.filter(({ method }) => method !== 'GET');
const asUsual = (response: any, commit: any) =>
  answer(...(commit() as [number, unknown]))(response);
const threeUpdates = async () => {
  const ids = [ledger.add(), ledger.add(), ledger.add()];
  return {
    ids,
    plan: await proposePlan(
      agent,
      ids.map((id, at) => update(`s${at}`, id, { amount: 7 })),
    ),
  };
};
const amountsOf = (ids: string[]) => ids.map((id) => ledger.invoices.get(id).amount);

test('one approval applies the steps in order, each with the results of those before it', async () => {
  const old = ledger.add();
  const plan = await proposePlan(agent, [
    create('new'),
    update('amount', from('new'), { amount: 5, notes: 'priced' }),
    update('link', old, { notes: { $text: ['Replaced by ', from('new')] } }),
  ]);
  expect(plan).toMatchObject({ status: 'PendingApproval', diff: { operation: 'PLAN' } });
  expect(writes()).toEqual([]);
  expect(ledger.requests.map(({ path }) => path)).toEqual([`/invoices/${old}`]);

  const { steps } = await gateway.change(plan.id);
  expect(steps[1].diff.changedFields).toMatchObject([
    { fieldName: 'notes', oldValue: 'new', newValue: 'priced' },
    { fieldName: 'amount', oldValueUnknown: true, newValue: 5 },
  ]);
  expect(steps[2].diff.changedFields).toMatchObject([
    { oldValue: 'first', newValue: 'Replaced by ⟪new.id⟫' },
  ]);
  expect(steps[2].references).toEqual([
    {
      standIn: '⟪new.id⟫',
      from: 'new',
      path: 'id',
      meaning: 'the id of the invoice that step 1 creates',
    },
  ]);

  const done = await gateway.approve(plan);
  const { id } = done.steps[0].outcome.result;
  expect(done).toMatchObject({ status: 'Applied', plan: { counts: { Applied: 3 } } });
  expect(writes().map(({ path }) => path)).toEqual([
    '/invoices',
    `/invoices/${id}`,
    `/invoices/${old}`,
  ]);
  expect(ledger.invoices.get(id)).toMatchObject({ amount: 5, notes: 'priced' });
  expect(ledger.invoices.get(old).notes).toBe(`Replaced by ${id}`);
  expect(done.steps[2].references[0].value).toBe(id);
  // These tools might write by their own means, so Applying is committed before their request is known too.
  const each = ['change.applying', 'change.applying', 'change.step_ended'];
  expect(await gateway.trail(plan.id)).toEqual([
    'change.created',
    'change.approved',
    ...each,
    ...each,
    ...each,
    'change.applied',
  ]);
});

test("steps on one record build on each other, and one that would alter nothing isn't sent", async () => {
  const id = ledger.add();
  const plan = await proposePlan(agent, [
    update('a', id, { amount: 200 }),
    step('tax', 'add_tax', { id }),
    update('again', id, { amount: 200 }),
    update('b', id, { amount: 300 }),
  ]);
  expect(plan.steps[1].diff.changedFields).toMatchObject([{ fieldName: 'tax', newValue: 20 }]);
  expect(plan.steps[3].diff.changedFields).toMatchObject([{ oldValue: 200, newValue: 300 }]);
  expect((await gateway.rest('GET', `/changes/${plan.id}/freshness`)).body.state).toBe('fresh');
  const done = await gateway.approve(plan);
  expect([done.status, ...statusesOf(done)]).toEqual([
    'Applied',
    'Applied',
    'Applied',
    'Skipped',
    'Applied',
  ]);
  expect(writes()).toHaveLength(3);
  expect(ledger.invoices.get(id)).toMatchObject({ amount: 300, tax: 20 });
});

test('nothing is written if a later step is stale, and Continue previews the plan afresh', async () => {
  const { ids, plan } = await threeUpdates();
  ledger.edit(ids[2]!, { amount: 1 });
  expect((await gateway.rest('GET', `/changes/${plan.id}/freshness`)).body).toMatchObject({
    state: 'moved',
    step: 's2',
  });
  const stale = await gateway.approve(plan);
  expect([stale.status, ...statusesOf(stale)]).toEqual(['Stale', 'Skipped', 'Skipped', 'Stale']);
  expect(stale.outcome.summary).toBe(
    'The plan stopped at step 3 (s2). The record has moved since the preview, in amount. Nothing was written.',
  );
  expect(writes()).toEqual([]);
  const again = await successor(gateway, plan, 'continue');
  expect(again.steps[2].diff.changedFields).toMatchObject([{ oldValue: 1, newValue: 7 }]);
  expect((await gateway.approve(again)).status).toBe('Applied');
});

test('a step that fails stops the plan, which can then be continued, but only once', async () => {
  const other = ledger.add();
  const plan = await proposePlan(agent, [
    create('new'),
    update('link', other, { notes: from('new') }),
    update('last', ledger.add(), { amount: 1 }),
  ]);
  ledger.writeFaults.push(asUsual, answer(422, { message: 'locked' }));
  const stopped = await gateway.approve(plan);
  expect([stopped.status, ...statusesOf(stopped)]).toEqual([
    'PartlyApplied',
    'Applied',
    'Failed',
    'Skipped',
  ]);
  expect(stopped.plan.stoppedAt).toBe('link');
  expect(stopped.outcome.summary).toMatch(
    /stopped at step 2 \(link\)\. Refused: .*Of 3 steps, 1 was written/,
  );
  expect(writes()).toHaveLength(2);

  const [rest, same] = await Promise.all([1, 2].map(() => successor(gateway, plan, 'continue')));
  expect(same.id).toBe(rest.id);
  const { id } = stopped.steps[0].outcome.result;
  expect(rest).toMatchObject({
    status: 'PendingApproval',
    continues: plan.id,
    steps: [{ arguments: { notes: id } }, { name: 'last' }],
  });
  await expect(successor(gateway, plan, 'undo')).rejects.toThrow(/409.*is still open/);
  expect((await gateway.approve(rest)).status).toBe('Applied');
  expect(ledger.invoices.get(other).notes).toBe(id);
  for (const verb of ['continue', 'undo'])
    await expect(successor(gateway, plan, verb)).rejects.toThrow(/has continued it already/);
});

test('a continuation that wrote nothing and its plan are never both continued', async () => {
  const { plan } = await threeUpdates();
  ledger.writeFaults.push(asUsual, answer(422), answer(422));
  await gateway.approve(plan);
  const failed = await gateway.approve(await successor(gateway, plan, 'continue'));
  expect(failed.status).toBe('Failed');
  const next = await successor(gateway, plan, 'continue');
  expect((await successor(gateway, failed, 'continue')).id).toBe(next.id);
  await gateway.approve(next);
  await expect(successor(gateway, failed, 'continue')).rejects.toThrow(/has continued it already/);
});

test('an undo takes back the applied steps, last first, and names those that it cannot', async () => {
  const id = ledger.add();
  const plan = await proposePlan(agent, [
    create('new'),
    update('onNew', from('new'), { notes: 'edited' }),
    update('a', id, { amount: 200 }),
    update('b', id, { amount: 300 }),
    step('mail', 'send_reminder', { to: 'ann' }),
  ]);
  const made = (await gateway.approve(plan)).steps[0].outcome.result.id;
  const undo = await successor(gateway, plan, 'undo');
  expect(undo.steps.map((it: any) => [it.name, it.toolName])).toEqual([
    ['b', 'update_invoice'],
    ['a', 'update_invoice'],
    ['new', 'delete_invoice'],
  ]);
  expect(undo.warnings).toEqual([
    'The step mail is not undone. It was an action, which has no record to put back.',
  ]);
  expect((await gateway.approve(undo)).status).toBe('Applied');
  expect([ledger.invoices.get(id).amount, ledger.invoices.has(made)]).toEqual([100, false]);
});

test('the same plan again is a retry until it has been undone, and then a new plan', async () => {
  const steps = [create('new'), update('a', ledger.add(), { amount: 200 })];
  const plan = await gateway.approve(await proposePlan(agent, steps));
  const undo = await successor(gateway, plan, 'undo');
  expect((await proposePlan(agent, steps)).id).toBe(plan.id);
  await gateway.approve(undo);
  expect((await proposePlan(agent, steps)).status).toBe('PendingApproval');
});

test('after a step whose outcome is unknown nothing is sent, even once it is settled', async () => {
  const { ids, plan } = await threeUpdates();
  ledger.writeFaults.push(asUsual, answer(500));
  const unsure = await gateway.approve(plan);
  expect([unsure.status, ...statusesOf(unsure)]).toEqual([
    'Unconfirmed',
    'Applied',
    'Unconfirmed',
    'Skipped',
  ]);
  for (const verb of ['continue', 'undo'])
    await expect(successor(gateway, plan, verb)).rejects.toThrow(/409/);
  expect((await agent.propose('update_invoice', { id: ids[1], notes: 'x' })).warnings[0]).toContain(
    plan.id,
  );

  await gateway.rest('POST', `/changes/${plan.id}/resolve`, { applied: true, note: 'Looked.' });
  await gateway.pass(60_000);
  const settled = await gateway.change(plan.id);
  expect([settled.status, ...statusesOf(settled)]).toEqual([
    'PartlyApplied',
    'Applied',
    'Applied',
    'Skipped',
  ]);
  expect(writes()).toHaveLength(2);
  expect((await successor(gateway, plan, 'continue')).steps).toMatchObject([{ name: 's2' }]);
});

test("a step that loses a value which its diff didn't show stops the plan", async () => {
  const { ids, plan } = await threeUpdates();
  ledger.writeFaults.push((response, commit) => {
    commit();
    ledger.edit(ids[0]!, { notes: null });
    answer(200, {})(response);
  });
  const stopped = await gateway.approve(plan);
  expect(stopped.status).toBe('PartlyApplied');
  expect(stopped.outcome.summary).toContain(
    "after step 1 (s0). It lost a value that its diff didn't show, in notes.",
  );
  expect(amountsOf(ids)).toEqual([7, 100, 100]);
});

test('a cancellation lets the step that is under way finish, and no other begin', async () => {
  const { ids, plan } = await threeUpdates();
  ledger.writeFaults.push(async (response, commit) => {
    expect((await agent.call('cancel_change', { id: plan.id })).isError).toBeUndefined();
    asUsual(response, commit);
  });
  const stopped = await gateway.approve(plan);
  expect([stopped.status, ...statusesOf(stopped)]).toEqual([
    'PartlyApplied',
    'Applied',
    'Skipped',
    'Skipped',
  ]);
  expect(stopped.outcome.summary).toContain('The proposer withdrew it.');
  expect(amountsOf(ids)).toEqual([7, 100, 100]);
});

test('a pause takes effect between steps, and the plan goes on after a restart', async () => {
  const { ids, plan } = await threeUpdates();
  ledger.writeFaults.push(async (response, commit) => {
    await gateway.rest('POST', '/operations/pause', { reason: 'An incident.' });
    asUsual(response, commit);
  });
  expect(await gateway.approve(plan)).toMatchObject({
    status: 'Applying',
    waiting: 'An admin has paused all applies.',
  });
  expect((await gateway.rest('GET', '/changes?status=Applying')).body.items).toMatchObject([
    { id: plan.id },
  ]);
  expect(amountsOf(ids)).toEqual([7, 100, 100]);
  await gateway.restart();
  await gateway.rest('POST', '/operations/resume');
  await eventually(async () => expect((await gateway.change(plan.id)).status).toBe('Applied'));
  expect(writes()).toHaveLength(3);
});

test('a record that is addressed by another reference is read in its turn, and nothing in it is overwritten unseen', async () => {
  const target = ledger.add({ notes: 'precious' });
  const plan = await proposePlan(agent, [
    update('pointer', ledger.add({ parent: target }), { amount: 1 }),
    update('adds', from('pointer', 'parent'), { colour: 'red' }),
    update('overwrites', from('pointer', 'parent'), { notes: 'gone' }),
  ]);
  expect(plan.steps[2].diff.basis).toBe('unchecked');
  const stopped = await gateway.approve(plan);
  expect(statusesOf(stopped)).toEqual(['Applied', 'Applied', 'Stale']);
  expect(ledger.invoices.get(target)).toMatchObject({ colour: 'red', notes: 'precious' });
  const rest = await successor(gateway, plan, 'continue');
  expect(rest.steps[0].diff.changedFields).toMatchObject([
    { oldValue: 'precious', newValue: 'gone' },
  ]);
});

test.each([
  ['missing', 'nowhere', 'is not in its result'],
  ['an object', 'address', 'is an object or a list'],
  ['a secret inside a text', 'dsn', 'is a secret'],
  [
    'of the wrong type',
    'isOpen',
    'the tool refuses the call. Invalid arguments for create_invoice',
  ],
])('a value that is %s stops the plan', async (_, path, cause) => {
  const id = ledger.add({
    address: { city: 'Oslo' },
    dsn: 'postgres://ann:hunter2hunter2@db/x',
    isOpen: true,
  });
  const stopped = await gateway.approve(
    await proposePlan(agent, [update('a', id, { amount: 1 }), create('b', from('a', path))]),
  );
  expect([stopped.status, ...statusesOf(stopped)]).toEqual(['PartlyApplied', 'Applied', 'Failed']);
  expect(stopped.outcome.summary).toContain(cause);
  expect(writes()).toHaveLength(1);
});

test('a number fills a text argument, from a reply that is too long to be stored', async () => {
  const id = ledger.add({ pad: 'x'.repeat(70_000), zone: { sizes: [4, 9] } });
  const done = await gateway.approve(
    await proposePlan(agent, [
      update('a', id, { amount: 1 }),
      create('b', from('a', 'zone.sizes.1')),
    ]),
  );
  expect(done.steps[0].outcome.result).toMatch(/\(cut\)$/);
  const shown = done.steps[1].diff.changedFields.find((it: any) => it.fieldName === 'issuedAt');
  expect(JSON.parse(writes()[1]!.body)).toEqual({ notes: '9', issuedAt: shown.newValue });
});

test('each step has an idempotency key of its own', async () => {
  const plan = await proposePlan(
    agent,
    ['a', 'b'].map((name) => step(name, 'create_once', { notes: name })),
  );
  await gateway.approve(plan);
  expect(writes().map(({ headers }) => headers['idempotency-key'])).toEqual(
    ['0001', '0002'].map((end) => plan.id.slice(0, -4) + end),
  );
});

test("a step's secret is sealed, also once its references are filled in", async () => {
  const plan = await proposePlan(
    agent,
    [create('new'), step('lock', 'set_password', { id: from('new'), password: 'open sesame 42' })],
    { why: 'To set open sesame 42.' },
  );
  const done = await gateway.approve(plan);
  expect(ledger.invoices.get(done.steps[0].outcome.result.id).password).toBe('open sesame 42');
  expect(await gateway.dump()).not.toContain('open sesame');
});

test('a plan stops when its proposer loses one of its tools', async () => {
  const own = await gateway.agent();
  const plan = await proposePlan(own, [update('a', ledger.add(), { amount: 1 }), create('b')]);
  await gateway.rest('PATCH', `/keys/${own.id}`, {
    permissions: { read: true, write: true, tools: ['update_*'] },
  });
  expect((await gateway.change(plan.id)).status).toBe('Cancelled');
});
