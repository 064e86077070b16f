import { startGitea } from '@countersign/server/fixtures';
import { join } from 'node:path';
import { read, withGarden } from './fixtures/garden.fixture';

const garden = withGarden();
const { gateway } = garden;
let gitea: Awaited<ReturnType<typeof startGitea>>;
afterAll(() => gitea?.stop());

test('a plan across Gitea and the garden API is applied by one approval, and undone by one more', async () => {
  gitea = await startGitea(join(process.env.TEST_PROGRAMS!, 'gitea/bin'));
  await gitea.rest('POST', '/user/repos', { name: 'garden' });
  const auth = { headers: { Authorization: `token ${gitea.token}` } };
  Object.assign(gateway.options.config!.apis!, {
    gitea: { baseUrl: `${gitea.url}/api/v1`, openapi: `${gitea.url}/swagger.v1.json`, auth },
  });
  await gateway.restart();
  const agent = await garden.byKey('gardener-1');
  const repo = { owner: 'ann', repo: 'garden' };
  const number = { $from: 'issue', path: 'number' };
  const plan = await agent.propose('propose_plan', {
    title: 'Track the broken timer',
    steps: [
      {
        name: 'issue',
        tool: 'gitea_issueCreateIssue',
        arguments: { ...repo, body: { title: 'The timer is stuck' } },
      },
      {
        name: 'log',
        tool: 'log_work',
        arguments: {
          harvestCycleId: 'home-2026',
          reason: 'Issue',
          log: { $text: ['The timer is stuck: #', number] },
        },
      },
      {
        name: 'comment',
        tool: 'gitea_issueCreateComment',
        arguments: {
          ...repo,
          index: number,
          body: { body: { $text: ['Journal entry ', { $from: 'log', path: 'workLogId' }] } },
        },
      },
    ],
  });
  const entries = async () =>
    JSON.stringify(await read(agent, 'get_worklog_history', { reason: 'Issue' }));
  const done = await gateway.approve(plan);
  expect(done.status).toBe('Applied');
  expect(await entries()).toContain('The timer is stuck: #1');
  expect(await gitea.rest('GET', '/repos/ann/garden/issues/1/comments')).toMatchObject([
    { body: `Journal entry ${done.steps[1].outcome.result.workLogId}` },
  ]);

  const undo = (await gateway.rest('POST', `/changes/${plan.id}/undo`)).body;
  expect((await gateway.approve(undo)).plan.counts).toEqual({ Applied: 3 });
  expect(await entries()).not.toContain('The timer is stuck');
  expect(await gitea.rest('GET', '/repos/ann/garden/issues?state=all')).toEqual([]);
});
