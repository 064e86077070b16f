import { join } from 'node:path';
import { type Agent, withBilling } from '../fixtures/gateway.fixture';
import { startGitea } from '../openapi/gitea.fixture';
import { create, from, proposePlan, refusalOf, statusesOf, step, successor } from './plans.fixture';

const repo = { owner: 'ann', repo: 'garden' };
const REPO = '/repos/ann/garden';
let gitea: Awaited<ReturnType<typeof startGitea>>;
let agent: Agent;

const { gateway, ledger } = withBilling();
beforeAll(async () => {
  gitea = await startGitea(join(process.env.TEST_PROGRAMS!, 'gitea/bin'));
  await gitea.rest('POST', '/user/repos', { name: 'garden' });
  Object.assign(gateway.options.config!.apis!, {
    gitea: {
      baseUrl: `${gitea.url}/api/v1`,
      openapi: `${gitea.url}/swagger.v1.json`,
      auth: { headers: { Authorization: `token ${gitea.token}` } },
    },
  });
  await gateway.restart();
  agent = await gateway.agent();
});
afterAll(() => gitea?.stop());

const call = (name: string, operation: string, args: object) =>
  step(name, `gitea_${operation}`, { ...repo, ...args });
const number = from('issue', 'number');
const everything = () =>
  Promise.all(
    ['labels', 'milestones', 'issues?state=all', 'issues/comments'].map((it) =>
      gitea.rest('GET', `${REPO}/${it}`),
    ),
  );

test('one approval makes a label, a milestone, an issue that has both, and a comment, and one more undoes it all', async () => {
  const plan = await proposePlan(agent, [
    call('label', 'issueCreateLabel', { body: { name: 'irrigation', color: '00aabb' } }),
    call('milestone', 'issueCreateMilestone', { body: { title: 'Spring' } }),
    call('issue', 'issueCreateIssue', {
      body: { title: 'The timer is stuck', labels: [from('label')], milestone: from('milestone') },
    }),
    call('comment', 'issueCreateComment', {
      index: number,
      body: { body: { $text: ['Filed as #', number] } },
    }),
  ]);
  expect(await everything()).toEqual([[], [], [], []]);
  expect(plan.steps[3].diff.entityKey).toContain('/issues/⟪issue.number⟫/comments');
  expect(await gateway.approve(plan)).toMatchObject({
    status: 'Applied',
    outcome: { verified: true },
  });
  const [, , [issue], [comment]] = await everything();
  expect(issue).toMatchObject({
    labels: [{ name: 'irrigation' }],
    milestone: { title: 'Spring' },
    comments: 1,
  });
  expect(comment.body).toBe(`Filed as #${issue.number}`);

  const undo = await successor(gateway, plan, 'undo');
  expect(undo.steps.map((it: any) => `${it.diff.operation} ${it.name}`)).toEqual([
    'DELETE comment',
    'DELETE issue',
    'DELETE milestone',
    'DELETE label',
  ]);
  expect(undo.warnings).toBeUndefined();
  expect((await gateway.approve(undo)).outcome.summary).toBe('Applied. 4 steps were written.');
  expect(await everything()).toEqual([[], [], [], []]);
});

test('a plan edits and labels the issue that it opens, and tells another API its number', async () => {
  const plan = await proposePlan(agent, [
    call('label', 'issueCreateLabel', { body: { name: 'done', color: '00aabb' } }),
    call('issue', 'issueCreateIssue', { body: { title: 'Order seeds' } }),
    call('close', 'issueEditIssue', {
      index: number,
      body: { title: 'Seeds ordered', state: 'closed' },
    }),
    call('tag', 'issueAddLabel', { index: number, body: { labels: [from('label')] } }),
    create('bill', number),
  ]);
  expect(plan.steps[2].diff.changedFields).toMatchObject([
    { fieldName: 'title', oldValue: 'Order seeds' },
    { fieldName: 'state', oldValueUnknown: true },
  ]);
  const done = await gateway.approve(plan);
  expect([done.outcome.summary, ...statusesOf(done)]).toEqual([
    expect.stringMatching(/^Applied/),
    ...Array(5).fill('Applied'),
  ]);
  const [, , [issue]] = await everything();
  expect(issue).toMatchObject({ state: 'closed', labels: [{ name: 'done' }] });
  expect(ledger.invoices.get(done.steps[4].outcome.result.id).notes).toBe(String(issue.number));
  const undo = await successor(gateway, plan, 'undo');
  expect(undo.steps.map((it: any) => it.name)).toEqual(['bill', 'issue', 'label']);
  expect((await gateway.approve(undo)).status).toBe('Applied');
});

test("a path is checked against the document's reply, and the other arguments against its schema", async () => {
  const text = await refusalOf(agent, [
    call('issue', 'issueCreateIssue', { body: { title: 'Weeds' } }),
    call('typo', 'issueCreateComment', { index: from('issue', 'index'), body: { body: 'Hello' } }),
    call('whole', 'issueCreateComment', { index: number, body: { body: from('issue', 'user') } }),
    call('empty', 'issueCreateComment', { index: number, body: {} }),
  ]);
  expect(text).toMatch(/Step 2 \(typo\): .*its result has no index\. It has .*number/);
  expect(text).toMatch(/Step 3 \(whole\): .*user is an object/);
  expect(text).toMatch(/Step 4 \(empty\): .*must have required property 'body'/);
});
