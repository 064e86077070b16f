// Gitea: Swagger 2.0, written from Go comments. Its requests and its records have separate types.
import { client } from '../client.mjs';
import { fromConda } from '../install.mjs';
import { freePort } from '../sandbox.mjs';

export const install = () => fromConda('gitea=1.25.5');

const settings = (port) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[cron.update_checker]
ENABLED = false
`;

export async function start(sandbox) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  sandbox.dropRoot();
  sandbox.env.GITEA_WORK_DIR = sandbox.home;
  const ini = sandbox.save('app.ini', settings(port));
  const gitea = (line) => sandbox.run('gitea', ['-c', ini, ...line.split(' ')]).trim();
  gitea('migrate');
  for (const user of ['agent', 'developer']) {
    const flags = '--random-password --admin --must-change-password=false';
    gitea(`admin user create --username ${user} --email ${user}@example.com ${flags}`);
  }
  const token = gitea('admin user generate-access-token --username agent --scopes all --raw');
  const headers = { Authorization: `token ${token}` };
  const api = client(`${url}/api/v1`, headers);
  const readDocument = () => client(url)('GET', '/swagger.v1.json');
  const document = await sandbox.serve('gitea', ['-c', ini, 'web'], readDocument);

  /** Records are named without their ids, since one that is made again gets a new id. */
  async function snapshot() {
    const all = {};
    async function add(path, key) {
      const records = (await api('GET', path)) ?? [];
      for (const record of records) all[`${path} ${record[key]}`] = { ...record, id: undefined };
      return records;
    }
    for (const { username: org } of await add('/orgs', 'username')) {
      await add(`/orgs/${org}/teams`, 'name');
      await add(`/orgs/${org}/repos`, 'name');
      const shop = `/repos/${org}/shop`;
      await add(`${shop}/issues?state=all`, 'number');
      await add(`${shop}/labels`, 'name');
      await add(`${shop}/milestones?state=all`, 'title');
      await add(`${shop}/branch_protections`, 'rule_name');
      all[`${shop} README`] = await api('GET', `${shop}/contents/README.md`);
    }
    return all;
  }
  const openapi = sandbox.save('openapi.json', document);
  return { config: { baseUrl: `${url}/api/v1`, openapi, auth: { headers } }, api, snapshot };
}

export const defaults = {
  ignore: [
    ...['created_at', 'updated_at', 'closed_at'], // Clocks.
    ...['open_issues', 'closed_issues', 'open_issues_count', 'size'], // Counters.
    // Made from a record's name or id.
    ...['url', 'html_url', 'ssh_url', 'clone_url', 'languages_url', 'full_name'],
    'assignee', // The first of `assignees`.
    // Git's hashes and dates.
    ...['sha', 'last_commit_sha', 'last_committer_date', 'last_author_date', 'git_url', '_links'],
  ],
  references: { assignees: 'login', milestone: 'id', labels: 'id', user: 'login', owner: 'login' },
};

async function seed(api, owner) {
  const shop = `/repos/${owner}/shop`;
  const add = async (path, body) => (await api('POST', shop + path, body)).id;
  await api('POST', '/orgs', {
    ...{ username: owner, description: 'The web shop' },
    ...{ website: 'https://example.com', location: 'Lisbon' },
  });
  for (const name of ['shop', 'draft']) {
    const repo = { name, description: `The ${name}`, auto_init: true, readme: 'Default' };
    await api('POST', `/orgs/${owner}/repos`, repo);
  }
  const ids = {};
  for (const name of ['bug', 'urgent', 'backend', 'stale']) {
    ids[name] = await add('/labels', { name, color: '#aa3300', description: `Is ${name}` });
  }
  for (const title of ['v1', 'v2']) ids[title] = await add('/milestones', { title });
  for (let number = 1; number <= 7; number++) {
    await add('/issues', {
      ...{ title: `Fault ${number} in ${owner}`, body: 'The basket empties itself.' },
      ...{ assignees: ['agent'], labels: [ids.bug], milestone: ids.v1 },
    });
  }
  await api('PUT', `${shop}/topics`, { topics: ['web', 'shop'] });
  await add('/branch_protections', {
    ...{ rule_name: 'release', required_approvals: 1 },
    ...{ enable_status_check: true, status_check_contexts: ['lint', 'test'] },
  });
  // It isn't active, so nothing is sent to its address.
  ids.hook = await add('/hooks', {
    ...{ type: 'gitea', active: false, events: ['release', 'fork'], branch_filter: 'main' },
    config: { url: 'http://127.0.0.1/hook', content_type: 'json' },
  });
  const team = { name: 'support', description: 'First line', permission: 'read' };
  const units_map = { 'repo.code': 'read', 'repo.issues': 'read', 'repo.wiki': 'write' };
  ids.team = (await api('POST', `/orgs/${owner}/teams`, { ...team, units_map })).id;
  return ids;
}

export async function cases({ write, api, pass }) {
  const owner = `team${pass}`;
  const ids = await seed(api, owner);
  const repo = { owner, repo: 'shop' };
  const shop = `/repos/${owner}/shop`;
  const get = (path) => () => api('GET', path);
  const colleague = (index, body) => () => api('PATCH', `${shop}/issues/${index}`, body);
  const editIssue = (label, index, body, options) =>
    write(
      label,
      'issueEditIssue',
      { ...repo, index, body },
      { read: get(`${shop}/issues/${index}`), ...options },
    );

  const issue = { title: `Slow search in ${owner}`, assignees: ['developer'], labels: [ids.bug] };
  await write(
    'open an issue',
    'issueCreateIssue',
    { ...repo, body: issue },
    { read: get(`${shop}/issues/8`), undo: true },
  );
  await editIssue(
    'close an issue, whose text is then edited',
    1,
    { state: 'closed' },
    { undo: colleague(1, { body: 'Only on phones.' }) },
  );
  await editIssue(
    'reassign an issue and move its milestone',
    2,
    { assignees: ['developer'], milestone: ids.v2 },
    { undo: true },
  );
  await editIssue("clear an issue's milestone", 3, { milestone: 0 }, { undo: true });
  await editIssue(
    'retitle an issue while a colleague closes it',
    4,
    { title: `Basket ${pass}` },
    { meanwhile: colleague(4, { state: 'closed' }) },
  );
  await editIssue(
    'retitle an issue while a colleague does too',
    5,
    { title: `Basket ${pass}` },
    { meanwhile: colleague(5, { title: 'Cart' }), conflict: true },
  );
  await write(
    'add a label to an issue',
    'issueAddLabel',
    { ...repo, index: 6, body: { labels: [ids.urgent] } },
    { read: get(`${shop}/issues/6`) },
  );
  await write(
    'rename a label',
    'issueEditLabel',
    { ...repo, id: ids.backend, body: { name: 'server' } },
    { read: get(`${shop}/labels/${ids.backend}`), undo: true },
  );
  await write(
    'delete a label',
    'issueDeleteLabel',
    { ...repo, id: ids.stale },
    { read: get(`${shop}/labels/${ids.stale}`), undo: true },
  );
  const milestone = {
    title: 'v3',
    description: `Spring ${pass}`,
    due_on: '2040-04-01T12:00:00+02:00',
  };
  await write(
    'create a milestone',
    'issueCreateMilestone',
    { ...repo, body: milestone },
    { read: get(`${shop}/milestones/v3`), undo: true },
  );
  await write(
    "replace a repository's topics",
    'repoUpdateTopics',
    { ...repo, body: { topics: ['shop', `year-${pass}`] } },
    { read: get(`${shop}/topics`) },
  );
  await write(
    'rename a repository',
    'repoEdit',
    { owner, repo: 'draft', body: { name: 'catalogue' } },
    {
      read: async () =>
        (await api('GET', `/repos/${owner}/catalogue`)) ?? api('GET', `/repos/${owner}/draft`),
      undo: true,
    },
  );
  await write(
    "change one of the issue tracker's settings",
    'repoEdit',
    { ...repo, body: { has_issues: true, internal_tracker: { enable_time_tracker: false } } },
    { read: get(shop) },
  );
  await write(
    "change a branch's required checks",
    'repoEditBranchProtection',
    { ...repo, name: 'release', body: { status_check_contexts: ['test', `e2e-${pass}`] } },
    { read: get(`${shop}/branch_protections/release`), undo: true },
  );
  await write(
    "change a webhook's branch filter",
    'repoEditHook',
    { ...repo, id: ids.hook, body: { branch_filter: `release-${pass}` } },
    {
      read: get(`${shop}/hooks/${ids.hook}`),
      exception: 'reset',
    },
  );
  await write(
    "change an organisation's description",
    'orgEdit',
    { org: owner, body: { description: `Shop ${pass}` } },
    { read: get(`/orgs/${owner}`), exception: 'reset', undo: true },
  );
  await write(
    "raise one of a team's permissions",
    'orgEditTeam',
    { id: ids.team, body: { name: 'support', units_map: { 'repo.issues': 'write' } } },
    {
      read: get(`/teams/${ids.team}`),
      ignore: ['units'], // The keys of `units_map`.
    },
  );
  const readme = `${shop}/contents/README.md`;
  const file = {
    sha: (await api('GET', readme)).sha,
    content: btoa(`# Shop ${pass}\n`),
    message: 'Shorten the README',
  };
  await write(
    'edit a file',
    'repoUpdateFile',
    { ...repo, filepath: 'README.md', body: file },
    { read: get(readme), writeOnly: ['message'], undo: true },
  );
  await write(
    'delete an issue',
    'issueDelete',
    { ...repo, index: 7 },
    { read: get(`${shop}/issues/7`) },
  );
  await write("mark a repository's notifications as read", 'notifyReadRepoList', repo, {
    action: 'It acts on many records.',
  });
}
