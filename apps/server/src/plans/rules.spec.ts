import { type Agent, withBilling } from '../fixtures/gateway.fixture';
import { person } from '../fixtures/people.fixture';
import { create, from, proposePlan, statusesOf, step, successor, update } from './plans.fixture';

const policies = [
  { name: 'trusted-title', when: 'plan.title == "Trust me"', then: 'approve' },
  { name: 'long-plans', when: 'plan.size > 5 && "create_invoice" in plan.tools', then: 'deny' },
  {
    name: 'no-fortunes',
    when: 'tool == "update_invoice" && has(args.amount) && args.amount > 1000',
    then: 'deny',
  },
  {
    name: 'deletes',
    when: 'diff.operation == "DELETE"',
    then: { approvals: 2, groups: ['leads'], ttl: '3d' },
  },
  {
    name: 'payments',
    when: 'tool == "mark_paid"',
    then: { approvals: 1, groups: ['finance'], ttl: '2h' },
  },
  {
    name: 'notes',
    when: 'diff.operation == "UPDATE" && diff.changedFields.all(f, f.fieldName == "notes")',
    then: 'approve',
  },
];
const { gateway, ledger } = withBilling({ policies, limits: { autoApprovalsPerHour: 5 } });
let agent: Agent;
beforeAll(async () => void (agent = await gateway.agent()));

const notes = (count: number) =>
  Array.from({ length: count }, (_, at) => update(`s${at}`, ledger.add(), { notes: 'new' }));
const deletion = () => step('gone', 'delete_invoice', { id: ledger.add() });
const hoursOf = ({ createdAt, expiresAt }: any) =>
  (Date.parse(expiresAt) - Date.parse(createdAt)) / 3_600_000;

test('a rule that denies any step denies the plan, and can see the plan', async () => {
  await expect(
    proposePlan(agent, [...notes(1), update('big', ledger.add(), { amount: 5000 })]),
  ).rejects.toThrow(/The rule no-fortunes forbids the step big/);
  await expect(proposePlan(agent, [...notes(5), create('new')])).rejects.toThrow(/long-plans/);
});

test('a plan is approved automatically only if every step is, and each step uses up the budget', async () => {
  expect((await proposePlan(agent, [...notes(2), create('new')])).status).toBe('PendingApproval');
  expect(await proposePlan(agent, notes(3))).toMatchObject({
    status: 'Applied',
    approvedBy: 'policy:notes',
  });
  expect((await proposePlan(agent, notes(3))).status).toBe('PendingApproval');
  expect((await proposePlan(agent, notes(2))).status).toBe('Applied');
});

test('no rule about plans gives a step less review than it would get alone', async () => {
  const plan = await proposePlan(agent, [deletion()], { title: 'Trust me' });
  expect(plan).toMatchObject({
    status: 'PendingApproval',
    review: { needed: 2, groups: ['leads'] },
  });
});

test("every step's quorum must be met, one vote counts in each, and the shortest expiry holds", async () => {
  const plan = await proposePlan(agent, [
    deletion(),
    step('paid', 'mark_paid', { id: ledger.add() }),
  ]);
  expect(hoursOf(plan)).toBe(2);
  expect(hoursOf(await proposePlan(agent, [deletion(), create('new')]))).toBe(24);
  const vote = async (...groups: string[]) =>
    (
      await (
        await person(gateway, 'reviewer', { groups })
      ).rest('POST', `/changes/${plan.id}/approve`)
    ).body.status;
  expect(await vote('leads')).toBe('PendingApproval');
  expect(await vote('leads', 'finance')).toBe('Approved');
});

test('dropping the step that needed a quorum does not lessen the review', async () => {
  const plan = await proposePlan(agent, [...notes(1), deletion()]);
  const lead = await person(gateway, 'reviewer', { groups: ['leads'] });
  const { body } = await lead.rest('POST', `/changes/${plan.id}/edit`, { drop: ['gone'] });
  expect(body).toMatchObject({ status: 'PendingApproval', review: { needed: 2 } });
});

test('a reference is unknown to a rule, so its step is ruled on again with the real value', async () => {
  const [source, target] = [ledger.add({ total: 9000 }), ledger.add()];
  const plan = await proposePlan(agent, [
    update('a', source, { status: 'sent' }),
    update('b', target, { amount: from('a', 'total') }),
  ]);
  expect((await gateway.change(plan.id)).review.notes[0]).toMatch(
    /no-fortunes.*an earlier step has yet to give/,
  );
  const stopped = await gateway.approve(plan);
  expect([stopped.status, ...statusesOf(stopped)]).toEqual([
    'PartlyApplied',
    'Applied',
    'Cancelled',
  ]);
  expect(stopped.outcome.summary).toContain('The rule no-fortunes forbids the step b.');
  expect(ledger.invoices.get(target).amount).toBe(100);
  await expect(successor(gateway, plan, 'continue')).rejects.toThrow(/no-fortunes/);
});

test('a reviewer who is limited to some tools sees only plans that use no other', async () => {
  const [mixed, own] = [
    await proposePlan(agent, [create('a'), ...notes(1)]),
    await proposePlan(agent, [create('only')]),
  ];
  const limited = await person(gateway, 'reviewer', { tools: ['create_*'] });
  expect((await limited.rest('GET', '/changes')).body.items.map(({ id }: any) => id)).toEqual([
    own.id,
  ]);
  expect((await limited.rest('POST', `/changes/${mixed.id}/approve`)).status).toBe(404);
});
