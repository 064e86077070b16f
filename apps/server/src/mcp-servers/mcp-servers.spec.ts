import { everythingOverHttp, freePort, isRunning } from '@countersign/client/fixtures';
import { HOUR, MINUTE } from '@countersign/domain';
import { loadConfigFile } from '@countersign/infrastructure';
import {
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Agent, eventually, TestGateway } from '../fixtures/gateway.fixture';
import { PACKAGE_ROOT } from '../version';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mcp-servers-')));
const at = (name: string) => join(folder, name);
const read = (name: string) => readFileSync(at(name), 'utf8');
const gateway = new TestGateway();
let agent: Agent;
let port: number;

beforeAll(async () => {
  port = await freePort();
  const configDir = join(PACKAGE_ROOT, 'examples/filesystem');
  const example = loadConfigFile(join(configDir, 'countersign.yaml'), {
    ...process.env,
    FILES: folder,
  });
  const notes = {
    ...{ command: 'node', args: [join(__dirname, '../fixtures/notes-server.fixture.mjs'), folder] },
    ...{ env: { ONLY: 'this' }, trustAnnotations: true, exclude: ['hid*'], timeout: '3s' },
  };
  const remote = {
    url: `http://127.0.0.1:${port}/mcp`,
    include: ['echo', 'get-sum'],
    readOnly: ['echo'],
  };
  gateway.options = { configDir, config: { mcpServers: { ...example.mcpServers, notes, remote } } };
  agent = await (await gateway.start()).agent();
  await eventually(async () =>
    expect(await agent.toolNames()).toEqual(
      expect.arrayContaining(['files_write_file', 'notes_add']),
    ),
  );
});
beforeEach(() => writeFileSync(at('notes'), ''));
afterAll(async () => {
  await gateway.stop();
  rmSync(folder, { recursive: true });
});

const about = async () => JSON.parse((await agent.call('notes_about_me')).content[0].text);
const add = (note: string) => agent.propose('notes_add', { note });
const hasTool = (name: string, is = true) =>
  eventually(async () => expect((await agent.toolNames()).includes(name)).toBe(is));

test('a tool needs approval unless the config, or an annotation that it trusts, says that it reads', async () => {
  const { tools } = (await agent.rpc('tools/list')).result;
  const ofServers = tools.filter(({ name }: any) => /^(notes|files)_/.test(name));
  expect(
    Object.fromEntries(ofServers.map((tool: any) => [tool.name, tool.annotations.readOnlyHint])),
  ).toEqual({
    ...{ notes_about_me: true, notes_count: false, notes_add: false, files_write_file: false },
    ...{
      files_read_text_file: true,
      files_list_directory: true,
      files_list_allowed_directories: true,
      files_search_files: true,
    },
  });
});

test('the servers belong to the default tenant alone', async () => {
  await gateway.rest('POST', '/tenants', { name: 'acme' });
  expect(await (await gateway.agent({}, 'acme')).toolNames()).toHaveLength(3);
});

describe('with the official filesystem server', () => {
  const write = (name: string, content: string) =>
    agent.propose('files_write_file', { path: at(name), content });

  test("a plan's writes to one file build on each other", async () => {
    writeFileSync(at('p.txt'), 'one');
    const steps = ['two', 'three'].map((content) => ({
      tool: 'files_write_file',
      arguments: { path: at('p.txt'), content },
    }));
    const plan = await agent.propose('propose_plan', { title: 'Count', steps });
    expect(plan.steps[1].diff.changedFields).toMatchObject([
      { oldValue: 'two', newValue: 'three' },
    ]);
    expect((await gateway.approve(plan)).status).toBe('Applied');
    expect(read('p.txt')).toBe('three');
  });

  test('a write is a diff of the real file, and waits for its approval', async () => {
    writeFileSync(at('a.txt'), 'one\ntwo\n');
    const change = await write('a.txt', 'one\n2\n');
    expect(change.diff).toMatchObject({
      operation: 'UPDATE',
      entityId: at('a.txt'),
      changedFields: [{ oldValue: 'one\ntwo\n', newValue: 'one\n2\n' }],
    });
    expect((await agent.call('files_read_text_file', { path: at('a.txt') })).content[0].text).toBe(
      'one\ntwo\n',
    );

    expect(await gateway.approve(change)).toMatchObject({
      status: 'Applied',
      outcome: { verified: true },
    });
    expect(read('a.txt')).toBe('one\n2\n');
  });

  test.each([
    ['edited', 'b.txt', 'first'],
    ['created', 'c.txt', undefined],
  ])('a file that is %s in between makes it Stale', async (_, name, first) => {
    if (first) writeFileSync(at(name), first);
    const change = await write(name, 'mine');
    writeFileSync(at(name), 'theirs');
    expect((await gateway.approve(change)).status).toBe('Stale');
    expect(read(name)).toBe('theirs');
  });

  test('a new file is a create, and one that cannot be read is no proposal', async () => {
    const change = await write('new.txt', 'hello');
    expect([change.diff.operation, existsSync(at('new.txt'))]).toEqual(['CREATE', false]);
    expect((await gateway.approve(change)).outcome.verified).toBe(true);
    await expect(write('../ENOENT: outside', 'x')).rejects.toThrow('Access denied');
  });
});

describe('an unpaired write', () => {
  test("shows its arguments, says that live state wasn't checked, and is sent once", async () => {
    const change = await add('milk');
    expect(change).toMatchObject({
      diff: { operation: 'ACTION', changedFields: [{ newValue: 'milk' }] },
      warnings: [expect.stringContaining('Live state')],
    });
    expect(read('notes')).toBe('');
    expect((await gateway.approve(change)).status).toBe('Applied');
    expect(read('notes')).toBe('milk\n');
  });

  test('that the server refuses is Failed, with its reason', async () => {
    expect(await gateway.approve(await add('refuse'))).toMatchObject({
      status: 'Failed',
      outcome: { result: 'Not that one.' },
    });
  });

  test.each(['crash', 'hang'])(
    'that meets a %s is Unconfirmed, and is not sent again',
    async (note) => {
      expect((await gateway.approve(await add(note))).status).toBe('Unconfirmed');
      await gateway.pass(HOUR);
      expect(read('notes')).toBe(`${note}\n`);
    },
  );
});

test('a child that is down takes only its own tools away, and an approved change waits for it', async () => {
  const change = await add('later');
  writeFileSync(at('down'), '');
  process.kill((await about()).pid, 'SIGKILL');
  await hasTool('notes_add', false);
  await hasTool('files_write_file');
  expect(await gateway.approve(change)).toMatchObject({
    status: 'Approved',
    waiting: expect.stringContaining('is down'),
  });

  rmSync(at('down'));
  await hasTool('notes_add');
  await gateway.pass(MINUTE);
  expect(read('notes')).toBe('later\n');
});

test("a change is Stale if its tool's schema changes while it waits", async () => {
  const change = await add('outdated');
  const { pid } = await about();
  writeFileSync(at('v2'), '');
  process.kill(pid, 'SIGKILL');
  await eventually(() => expect(isRunning(pid)).toBe(false));
  expect((await gateway.approve(change)).status).toBe('Stale');
  expect(read('notes')).toBe('');
});

test('an HTTP server that was down at the start joins by itself', async () => {
  await hasTool('remote_echo', false);
  const remote = await everythingOverHttp(port);
  try {
    await hasTool('remote_echo');
    expect((await agent.call('remote_echo', { message: 'hi' })).content[0].text).toContain('hi');
    expect(
      (await gateway.approve(await agent.propose('remote_get-sum', { a: 2, b: 3 }))).outcome.result,
    ).toContain('5');
  } finally {
    await remote.stop();
  }
  expect((await agent.call('remote_echo', { message: 'hi' })).content[0].text).toBe(
    "The remote server couldn't be reached. Try again later.",
  );
  await hasTool('remote_echo', false);
});

test('a child gets only the environment that the config gives it, and ends with the gateway', async () => {
  const { pid, env } = await about();
  expect(env).toEqual({ ONLY: 'this' });
  await gateway.restart();
  expect(isRunning(pid)).toBe(false);
});
