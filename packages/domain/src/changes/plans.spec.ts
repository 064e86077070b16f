import type { Execution } from '../executions/execution';
import { noticesOf } from '../notifications/notice';
import { strictestOf, ttlOf } from '../policies/plan-ruling';
import { NO_RULE } from '../policies/policy';
import type { Steps } from './change-state';
import { answer, at, LEASE, NOW, PROPOSAL, request, STEP, voter } from './change.fixture';
import { PendingChange } from './pending-change';
import { progressOfStep } from './plan-progress';
import { answersRetry } from './retries';

function approvedPlan() {
  const steps = ['a', 'b', 'c'].map((name) => ({ ...STEP, name })) as unknown as Steps;
  const plan = PendingChange.create(
    { ...PROPOSAL, steps, plan: { title: 'A job', toolName: 'propose_plan' } },
    NOW,
  );
  plan.approve(voter('reviewer'), NOW);
  return plan;
}

function act(plan: PendingChange, work: (execution: Execution) => unknown) {
  const execution = plan.latest!;
  plan.carryOut(execution, NOW, () => work(execution));
}
const begin = (plan: PendingChange) =>
  act(plan, (it) => (it.claim('w', LEASE, NOW), it.startApplying(request(false), NOW)));
const end = (plan: PendingChange, status: number) =>
  act(plan, (it) => it.conclude(answer(status), { verified: status === 200 }, NOW));
const statusesOf = (plan: PendingChange) =>
  [
    plan.status,
    ...plan.steps.map((_, at) => progressOfStep(plan.snapshot, plan.executions, at).status),
  ].join(' ');

function answeredWith(...statuses: number[]) {
  const plan = approvedPlan();
  for (const status of statuses) {
    begin(plan);
    end(plan, status);
  }
  return plan;
}

test.each([
  [[], 'Approved Approved Pending Pending'],
  [[200], 'Applying Applied Approved Pending'],
  [[200, 200, 200], 'Applied Applied Applied Applied'],
  [[400], 'Failed Failed Skipped Skipped'],
  [[412], 'Stale Stale Skipped Skipped'],
  [[200, 400], 'PartlyApplied Applied Failed Skipped'],
  [[200, 429], 'Applying Applied Approved Pending'],
  [[200, 500], 'Unconfirmed Applied Unconfirmed Skipped'],
])('after the answers %j a plan and its steps are %s', (answers, statuses) => {
  expect(statusesOf(answeredWith(...answers))).toBe(statuses);
});

test.each([
  [[500], true, 'PartlyApplied'],
  [[500], false, 'Failed'],
  [[200, 500], false, 'PartlyApplied'],
  [[200, 200, 500], true, 'Applied'],
])(
  'a plan that met %j and is settled as %s is %s, and no further step gets an execution',
  (answers, applied, status) => {
    const plan = answeredWith(...answers);
    plan.resolve('reviewer', applied, 'Looked.', NOW);
    expect([plan.status, plan.executions.length]).toEqual([status, answers.length]);
  },
);

test('a cancellation waits for the step that is being sent, and holds even if that is put off', () => {
  const [sent, putOff, between] = [approvedPlan(), approvedPlan(), answeredWith(200)];
  for (const plan of [sent, putOff]) begin(plan);
  for (const plan of [sent, putOff, between]) plan.withdraw(NOW);
  end(sent, 200);
  end(putOff, 429);
  expect([sent, putOff, between].map(statusesOf)).toEqual([
    'PartlyApplied Applied Skipped Skipped',
    'Cancelled Cancelled Skipped Skipped',
    'PartlyApplied Applied Cancelled Skipped',
  ]);
});

test('a step that fails the first check is the one that is blamed', () => {
  const plan = approvedPlan();
  act(plan, (it) => it.halt({ kind: 'stale', reason: 'It moved.', position: 2 }, NOW));
  expect(statusesOf(plan)).toBe('Stale Skipped Skipped Stale');
  expect(plan.progress.outcome?.summary).toBe(
    'The plan stopped at step 3 (c). It moved. Nothing was written.',
  );
});

test('in a restored backup, no later step is said never to have been sent', () => {
  const plan = answeredWith(200);
  plan.noteRestore(at(1000));
  expect(statusesOf(plan)).toBe('Unconfirmed Applied Unconfirmed Unconfirmed');
});

test('a plan that stops half-way is announced once, without its title, and answers a retry for good', () => {
  const plan = answeredWith(200, 400);
  const subscription = {
    kinds: ['endedBadly'],
    tenants: 'all',
    expiryWarningMs: 0,
    tools: ['update_*'],
  } as const;
  const notices = noticesOf(plan, plan.pullEvents(), subscription);
  expect(notices).toMatchObject([
    { change: { status: 'PartlyApplied', operation: 'PLAN', stepCount: 3 } },
  ]);
  expect(JSON.stringify(notices)).not.toContain('A job');
  expect([false, true].map((repeat) => answersRetry(plan, repeat, at(1e9)))).toEqual([true, false]);
});

test("a plan's ruling is the strictest of its steps'", () => {
  const approve = { action: 'approve', rule: 'small' } as const;
  const leads = {
    action: 'review',
    rule: 'leads',
    quorum: { approvals: 2, groups: ['leads'] },
    ttlMs: 500,
  } as const;
  const deny = { action: 'deny', rule: 'never' } as const;
  expect(strictestOf([approve, { ...approve, rule: 'tiny' }])).toMatchObject({
    action: 'approve',
    rule: 'small, tiny',
  });
  expect(strictestOf([approve, NO_RULE]).action).toBe('review');
  expect(strictestOf([approve, leads, deny])).toBe(deny);
  const mixed = strictestOf([approve, leads, NO_RULE]);
  expect(mixed.quorum).toMatchObject(leads.quorum);
  expect([ttlOf(mixed, 100), ttlOf(mixed, 900), ttlOf(strictestOf([approve, leads]), 100)]).toEqual(
    [100, 500, 500],
  );
});
