import { loadConfigFile } from '@countersign/infrastructure';
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Agent, TestGateway } from '../fixtures/gateway.fixture';
import { startGitea } from './gitea.fixture';

const ROOT = join(__dirname, '../../../..');
const PROGRAMS = process.env.TEST_PROGRAMS!;
const folder = mkdtempSync(join(tmpdir(), 'countersign-init-'));
const repo = { owner: 'ann', repo: 'garden' };
const REPO = '/repos/ann/garden';
const gateway = new TestGateway();
let gitea: Awaited<ReturnType<typeof startGitea>>;
let agent: Agent;

async function node(program: string, args: string[]) {
  const env = { PATH: process.env.PATH, HOME: folder, GITEA_TOKEN: gitea.token };
  return promisify(execFile)(program, args, { cwd: folder, env, maxBuffer: 2 ** 26 });
}
const countersign = (...args: string[]) =>
  node(process.execPath, [join(ROOT, 'dist/cli/main.js'), ...args]);

beforeAll(async () => {
  gitea = await startGitea(join(PROGRAMS, 'gitea/bin'));
  await gitea.rest('POST', '/user/repos', { name: 'garden' });
  await countersign('init', '--openapi', `${gitea.url}/swagger.v1.json`);
  const env = { GITEA_URL: gitea.url, GITEA_TOKEN: gitea.token };
  const started = loadConfigFile(join(folder, 'countersign.yaml'), env).apis!;
  expect(started.gitea!.mode).toBe('search');
  const apis = {
    // Listed all the same, so that the Inspector sees every schema.
    gitea: { ...started.gitea!, mode: 'list' as const },
    sought: { ...started.gitea!, mode: 'search' as const, include: ['issue*'] },
    example: loadConfigFile(join(ROOT, 'examples/gitea/countersign.yaml'), env).apis!.gitea!,
    github: {
      baseUrl: gitea.url,
      openapi: join(ROOT, 'node_modules/@octokit/openapi/generated/api.github.com.json'),
    },
  };
  gateway.options = { config: { apis } };
  agent = await (await gateway.start()).agent();
});
afterAll(async () => {
  await gitea?.stop();
  await gateway.stop();
  rmSync(folder, { recursive: true });
});

const newIssue = async (more = {}) =>
  (await gitea.rest('POST', `${REPO}/issues`, { title: 'Weeds', body: 'Many', ...more })).number;
const edit = (index: number, body: object) =>
  agent.propose('gitea_issueEditIssue', { ...repo, index, body });
const fields = (list: any[]) =>
  Object.fromEntries(
    list.map((it) => [it.fieldName, [it.oldValueUnknown ? '?' : it.oldValue, it.newValue]]),
  );
const verified = { status: 'Applied', outcome: { verified: true, differences: [] } };

test('with the config that init writes, 99% of operations are tools, and 85% of PATCHes get a live diff', async () => {
  const { paths } = (await (await fetch(`${gitea.url}/swagger.v1.json`)).json()) as any;
  const { tools } = JSON.parse((await countersign('check', '--json')).stdout);
  const patches = Object.values<any>(paths).flatMap(({ patch }) =>
    patch ? `gitea_${patch.operationId}` : [],
  );
  const live = tools.filter(
    ({ name, preview }: any) => patches.includes(name) && preview === 'live diff',
  );
  expect(
    tools.length / Object.values<object>(paths).flatMap(Object.keys).length,
  ).toBeGreaterThanOrEqual(0.99);
  expect(live.length / patches.length).toBeGreaterThanOrEqual(0.85);
});

test("the Inspector's --strict accepts Gitea's and GitHub's tools", async () => {
  const inspector = join(PROGRAMS, 'inspector/node_modules/.bin/mcp-inspector');
  const args = [
    '--cli',
    `${gateway.url}/mcp`,
    '--transport',
    'http',
    '--method',
    'tools/list',
    '--strict',
  ];
  const { stdout, stderr } = await node(join(PROGRAMS, 'node-lts/bin/node'), [
    inspector,
    ...args,
    '--header',
    `Authorization: Bearer ${agent.key}`,
  ]);
  expect(JSON.parse(stdout).tools.length).toBeGreaterThan(1690);
  expect(stderr).not.toMatch(/^Error|`type` is an array/m);
});

test("a new comment doesn't make a title change Stale, and the 201 is a success", async () => {
  const index = await newIssue();
  const change = await edit(index, { title: 'Nettles' });
  expect(fields(change.diff.changedFields)).toEqual({ title: ['Weeds', 'Nettles'] });
  await gitea.rest('POST', `${REPO}/issues/${index}/comments`, { body: 'Agreed' });
  expect(await gateway.approve(change)).toMatchObject({
    ...verified,
    outcome: { ...verified.outcome, httpStatus: 201 },
  });
});

test("someone else's new title does", async () => {
  const index = await newIssue();
  const change = await edit(index, { title: 'Nettles' });
  await gitea.rest('PATCH', `${REPO}/issues/${index}`, { title: 'Thistles' });
  expect((await gateway.approve(change)).status).toBe('Stale');
  expect((await gitea.rest('GET', `${REPO}/issues/${index}`)).title).toBe('Thistles');
});

test('a refused write that half applied says what changed', async () => {
  const { status, outcome } = await gateway.approve(
    await edit(await newIssue(), { title: 'x', state: 'nope' }),
  );
  expect([status, outcome.httpStatus]).toEqual(['Failed', 412]);
  // Gitea's clock counts whole seconds, so it shows the write only if one has passed.
  const { updated_at, ...changed } = fields(outcome.changedFields);
  expect(changed).toEqual({ title: ['Weeds', 'x'] });
});

test.each([{ title: '' }, { body: null }, { labels: [1] }])(
  'the ignored field %j is flagged',
  async (body) => {
    const { outcome } = await gateway.approve(await edit(await newIssue(), body));
    expect(outcome).toMatchObject({
      verified: false,
      differences: [{ fieldName: Object.keys(body)[0] }],
    });
  },
);

test('a milestone and assignees are compared as they are written', async () => {
  const [{ id }, index] = [
    await gitea.rest('POST', `${REPO}/milestones`, { title: 'Spring' }),
    await newIssue(),
  ];
  expect(
    await gateway.approve(await edit(index, { milestone: String(id), assignees: ['ann'] })),
  ).toMatchObject(verified);
  const back = await edit(index, { milestone: 0, assignees: [] });
  expect(fields(back.diff.changedFields)).toEqual({ milestone: [id, 0], assignees: [['ann'], []] });
  expect(await gateway.approve(back)).toMatchObject(verified);
});

test('a colour is the same with and without its #', async () => {
  const { id } = await gitea.rest('POST', `${REPO}/labels`, { name: 'urgent', color: '#00ff00' });
  const paint = () =>
    agent.propose('gitea_issueEditLabel', { ...repo, id, body: { color: '#ff0000' } });
  const change = await paint();
  expect(fields(change.diff.changedFields)).toEqual({ color: ['#00ff00', '#ff0000'] });
  expect(await gateway.approve(change)).toMatchObject(verified);
  expect(await paint()).toBeNull();
});

test('unset_due_date has no old value, and is not claimed as verified', async () => {
  const change = await edit(await newIssue(), { unset_due_date: true });
  expect(fields(change.diff.changedFields)).toEqual({ unset_due_date: ['?', true] });
  expect((await gateway.approve(change)).outcome).toMatchObject({
    verified: false,
    readBackError: "unset_due_date can't be read",
  });
});

test('settings, which the document declares as a list, get a live diff', async () => {
  const change = await agent.propose('gitea_updateUserSettings', { body: { location: 'Leeds' } });
  expect(fields(change.diff.changedFields)).toEqual({ location: ['', 'Leeds'] });
  expect(await gateway.approve(change)).toMatchObject(verified);
});

test("counters and clocks don't make a delete Stale", async () => {
  const index = await newIssue();
  const change = await agent.propose('gitea_issueDelete', { ...repo, index });
  await gitea.rest('POST', `${REPO}/issues/${index}/comments`, { body: 'Agreed' });
  expect(await gateway.approve(change)).toMatchObject(verified);
});

test('the example opens an issue, comments on it, closes it and pages through the list', async () => {
  const created = await gateway.approve(
    await agent.propose('create_issue', { ...repo, body: { title: 'Slugs', assignees: ['ann'] } }),
  );
  expect(created).toMatchObject(verified);
  const issue = { ...repo, index: created.outcome.result.number };
  expect(
    await gateway.approve(await agent.propose('add_comment', { ...issue, body: { body: 'Gone' } })),
  ).toMatchObject(verified);
  await expect(agent.propose('update_status', { ...issue, body: { title: 'x' } })).rejects.toThrow(
    'additional properties',
  );
  expect(
    await gateway.approve(
      await agent.propose('update_status', { ...issue, body: { state: 'closed' } }),
    ),
  ).toMatchObject(verified);
  expect(
    (await agent.call('get_issue', { ...issue, _fields: ['state', 'comments'] })).structuredContent,
  ).toEqual({ state: 'closed', comments: 1 });
  await newIssue();
  const { _nextPage } = (await agent.call('list_issues', { ...repo, state: 'all', limit: 1 }))
    .structuredContent;
  expect((await agent.call('list_issues', _nextPage)).structuredContent.result).toMatchObject([
    { title: 'Slugs' },
  ]);
});

test('a new title and a new comment are undone, and a first due date says why it is not', async () => {
  const index = await newIssue();
  const issue = `${REPO}/issues/${index}`;
  const undo = async (change: any) =>
    (await gateway.rest('POST', `/changes/${(await gateway.approve(change)).id}/undo`)).body;
  await gateway.approve(await undo(await edit(index, { title: 'Nettles' })));
  expect((await gitea.rest('GET', issue)).title).toBe('Weeds');

  await gitea.rest('POST', `${issue}/comments`, { body: 'Kept' });
  const args = { ...repo, index, body: { body: 'Taken back' } };
  await gateway.approve(await undo(await agent.propose('gitea_issueCreateComment', args)));
  expect(await gitea.rest('GET', `${issue}/comments`)).toMatchObject([{ body: 'Kept' }]);

  const { detail } = await undo(await edit(index, { due_date: '2030-01-01T00:00:00Z' }));
  expect(detail).toMatch('no known way to empty due_date again');
});

test('an undo does not mistake the spelling of a colour for a later edit', async () => {
  const { id } = await gitea.rest('POST', `${REPO}/labels`, { name: 'loud', color: '#00ff00' });
  const args = { ...repo, id, body: { color: '#FF0000' } };
  const change = await gateway.approve(await agent.propose('gitea_issueEditLabel', args));
  const { body: undo } = await gateway.rest('POST', `/changes/${change.id}/undo`);
  expect(undo.status).toBe('PendingApproval');
  expect(undo.warnings ?? []).toEqual([]);
});

test('a new runner token, which the document declares as a header, is masked', async () => {
  const change = await agent.propose('gitea_repoCreateRunnerRegistrationToken', repo);
  expect((await gateway.approve(change)).outcome.result).toEqual({ token: '[secret]' });
});

test.each([
  ['edit issue', 'issueEditIssue'],
  ['close an issue', 'issueEditIssue'],
  ['create issue', 'issueCreateIssue'],
  ['add a comment to an issue', 'issueCreateComment'],
])('a search for %j finds %s first', async (query, id) => {
  const { tools } = (await agent.call('search_tools', { query, limit: 50 })).structuredContent;
  expect(tools.find(({ name }: any) => name.startsWith('sought_')).name).toBe(`sought_${id}`);
});
