import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  EVERYTHING,
  everythingOverHttp,
  freePort,
  isRunning,
  MODERN,
  overHttp,
  SCRIPTED,
} from './fixtures/servers.fixture';
import {
  type ClientOptions,
  ConnectionError,
  HttpError,
  McpClient,
  ProcessExitedError,
  RpcError,
  TimeoutError,
} from './index';

const folder = mkdtempSync(join(tmpdir(), 'client-'));
const CALLS = join(folder, 'calls');
const cleanUps: (() => unknown)[] = [];
const warnings: string[] = [];
let pauses: number[] = [];

beforeEach(() => {
  writeFileSync(CALLS, '');
  warnings.length = 0;
  pauses = [];
  // The clock is the only fake: the pauses between retries pass at once.
  const real = setTimeout;
  jest.spyOn(globalThis, 'setTimeout').mockImplementation(((
    run: any,
    ms: number,
    ...rest: any[]
  ) => {
    const isPause = run.name === 'done';
    if (isPause) pauses.push(ms);
    return real(run, isPause ? ms / 100 : ms, ...rest);
  }) as any);
});
afterEach(async () => {
  jest.restoreAllMocks();
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
afterAll(() => rmSync(folder, { recursive: true }));

function clientOf(options: ClientOptions) {
  const client = new McpClient({
    onWarning: ({ message }) => warnings.push(message),
    timeoutMs: 20_000,
    ...options,
  });
  cleanUps.push(() => client.close());
  return client;
}

async function serving(starting: ReturnType<typeof overHttp>) {
  const server = await starting;
  cleanUps.push(server.stop);
  return server.url;
}

async function scripted(over: string, options: ClientOptions = {}, env = {}, script = SCRIPTED) {
  if (over === 'http')
    return clientOf({ url: await serving(overHttp(script, { CALLS, ...env })), ...options });
  return clientOf({ command: 'node', args: [script], env: { CALLS, ...env }, ...options });
}

const calls = () => readFileSync(CALLS, 'utf8').split('\n').filter(Boolean);
const textOf = async (result: Promise<any>) => (await result).content[0].text;
const about = async (client: McpClient) =>
  (await client.callTool('about')).structuredContent as any;
const failure = (work: Promise<unknown>) =>
  work.then(
    () => Promise.reject(new Error('It succeeded.')),
    (error) => error,
  );

describe.each(['stdio', 'http'])('over %s', (over) => {
  test('10 MB pass whole, both ways', async () => {
    const text = 'é€😀x'.repeat(1_000_000);
    expect((await textOf((await scripted(over)).callTool('echo', { text }))) === text).toBe(true);
  });

  test('replies are matched in any order', async () => {
    const client = await scripted(over);
    const texts = Array.from({ length: 30 }, (_, n) => `call ${n}`);
    expect(
      await Promise.all(
        texts.map((text, n) => textOf(client.callTool('echo', { text, delay: 150 - 5 * n }))),
      ),
    ).toEqual(texts);
  });

  test('an orphan reply is reported, and harms nothing', async () => {
    expect((await (await scripted(over)).callTool('orphan')).content).toEqual([]);
    expect(warnings).toContainEqual(expect.stringMatching(/unknown message ID.*999/));
  });

  test('each request has its own time-out, and one that ran out leaves nothing pending', async () => {
    const client = await scripted(over);
    const patient = client.callTool('echo', { text: 'in time', delay: 400 });
    const error = await failure(client.callTool('hang', {}, { timeoutMs: 100 }));
    expect(error).toBeInstanceOf(TimeoutError);
    expect(await textOf(patient)).toBe('in time');
    // Over stdio a reply with no id is put down to a request only if no other is pending.
    const text = '{"jsonrpc":"2.0","result":{}}';
    expect((await failure(client.callTool('raw', { text }))).reason).toBe('missing_id');
    expect((await about(client)).open ?? 0).toBe(0);
  });

  test('a faulty reply fails its request with the fault, and the next one works', async () => {
    const client = await scripted(over, { maxReplyBytes: 100_000 });
    for (const [text, reason] of [
      ['{"jsonrpc":"1.0","id":$ID,"result":{}}', 'wrong_version'],
      ['{"jsonrpc":"2.0","id":$ID,"result":{"cont', 'truncated'],
      ['{"jsonrpc":"2.0","id":$ID,"result":nope}', 'malformed'],
      ['{"jsonrpc":"2.0","id":$ID,"result":7}', 'invalid'],
      ['x'.repeat(200_000), 'too_large'],
    ]) {
      expect(await failure(client.callTool('raw', { text }))).toMatchObject({
        name: 'InvalidMessageError',
        reason,
      });
    }
    const text = '{"jsonrpc":"2.0","id":$ID,"result":{"structuredContent":{"n":9007199254740993}}}';
    expect((await client.callTool('raw', { text })).structuredContent).toEqual({
      n: 9007199254740993n,
    });
  });

  test("an error code is given its name, followed by the server's detail", async () => {
    const client = await scripted(over);
    for (const [code, name] of [
      [-32700, 'Parse error: Invalid JSON'],
      [-32600, 'Invalid Request'],
      [-32601, 'Method not found'],
      [-32602, 'Invalid params'],
      [-32603, 'Internal error'],
      [-32001, 'Error -32001'],
    ]) {
      const text = `{"jsonrpc":"2.0","id":${code === -32700 ? null : '$ID'},"error":{"code":${code},"message":"the detail"}}`;
      const error = await failure(client.callTool('raw', { text }));
      expect(error).toBeInstanceOf(RpcError);
      expect(error).toMatchObject({ code, message: `${name}: the detail` });
    }
  });

  test.each([
    ['is read-only', 'flaky_read', {}, {}, 2],
    ['is idempotent', 'flaky_put', {}, {}, 2],
    ['is asked to be', 'flaky_write', { retry: true }, {}, 2],
    [
      'goes to Countersign with a key',
      'flaky_write',
      { idempotencyKey: 'k' },
      { NAME: 'countersign' },
      2,
    ],
    ['goes elsewhere with a key', 'flaky_write', { idempotencyKey: 'k' }, {}, 1],
    ['is any other', 'flaky_write', {}, {}, 1],
  ])(
    'a call that may have arrived and %s is repeated only if that is safe',
    async (_, tool, options, env, times) => {
      const outcome = await (
        await scripted(over, {}, env)
      )
        .callTool(tool, {}, options)
        .catch((error) => error);
      expect(calls()).toHaveLength(times);
      expect(outcome).toMatchObject(times === 2 ? { content: [{}] } : { mayHaveArrived: true });
    },
  );

  test('a server that speaks only 2026-07-28 works', async () => {
    const client = await scripted(over, {}, {}, MODERN);
    expect(await client.listTools()).toMatchObject([{ name: 'hello' }]);
    expect(await textOf(client.callTool('hello'))).toBe('from the future');
    expect(await failure(client.callTool('nope'))).toMatchObject({
      name: 'RpcError',
      code: -32602,
    });
  });

  test('the official everything server works', async () => {
    const client = clientOf(
      over === 'http'
        ? { url: await serving(everythingOverHttp()) }
        : { command: 'node', args: [EVERYTHING] },
    );
    expect((await client.listTools()).map(({ name }) => name)).toContain('get-sum');
    expect(await textOf(client.callTool('get-sum', { a: 2, b: 3 }))).toContain('5');
    expect((await client.request('resources/list')).resources).not.toHaveLength(0);
  });
});

describe('over HTTP', () => {
  test('an x-mcp-header argument is mirrored, even before the tools are listed, and runs once', async () => {
    const client = await scripted('http', {}, { MIRRORS: '1' }, MODERN);
    expect(await textOf(client.callTool('route', { region: 'eu' }, { retry: false }))).toBe('eu 1');
    expect(await textOf(client.callTool('route', { region: ' Zürich' }))).toBe(' Zürich 2');
  });

  test('a refused connection is tried again after 1, 2 and 4 seconds, and then is one error', async () => {
    const port = await freePort();
    const error = await failure(
      clientOf({ url: `http://127.0.0.1:${port}/mcp?key=secret` }).callTool('write'),
    );
    expect(error).toBeInstanceOf(ConnectionError);
    expect(error).toMatchObject({
      attempts: 4,
      mayHaveArrived: false,
      message: `Gave up after 4 attempts. Connection refused by 127.0.0.1:${port}.`,
    });
    expect(pauses).toEqual([1000, 2000, 4000]);
  });

  test('a request waits 5 seconds by default', async () => {
    const error = await failure(
      (await scripted('http', { timeoutMs: undefined })).callTool('hang', {}, { retry: false }),
    );
    expect(error.message).toBe('tools/call timed out after 5000 ms.');
  });

  test('a bigint is refused with advice, and never rounded', async () => {
    const error = await failure((await scripted('http')).callTool('echo', { n: 2n ** 60n }));
    expect([error.message, calls()]).toEqual([expect.stringContaining('as a string'), []]);
  });

  test('statuses and empty replies are named', async () => {
    const client = await scripted('http');
    for (const [status, message] of [
      [401, 'HTTP 401 Unauthorized: because'],
      [404, 'HTTP 404 Not Found: because'],
      [500, 'HTTP 500 Internal Server Error: because'],
    ]) {
      const error = await failure(client.callTool('raw', { text: 'because', status }));
      expect(error).toBeInstanceOf(HttpError);
      expect(error).toMatchObject({ status, message, attempts: 1 });
    }
    expect((await failure(client.callTool('raw', { text: '' }))).message).toBe(
      'The reply is empty.',
    );
    expect(
      (await failure(client.callTool('raw', { text: '', type: 'text/event-stream' }))).reason,
    ).toBe('truncated');
  });

  test('a server that restarted and forgot the session gets a new handshake', async () => {
    const port = await freePort();
    const first = await everythingOverHttp(port);
    const client = clientOf({ url: first.url });
    await client.listTools();
    await first.stop();
    await serving(everythingOverHttp(port));
    expect(await textOf(client.callTool('echo', { message: 'again' }))).toContain('again');
  });
});

describe('a server process', () => {
  test('that died is reported with the end of its stderr', async () => {
    const error = await failure((await scripted('stdio')).callTool('die'));
    expect(error).toBeInstanceOf(ProcessExitedError);
    expect(error.message).toMatch(
      /^The server process exited with code 3\.[^]{0,2100}out of luck$/,
    );
  });

  test('gets no more of the environment than it is given', async () => {
    expect((await about(await scripted('stdio', { inheritEnv: false }))).env).toEqual({ CALLS });
  });

  test('that ignores SIGTERM is killed', async () => {
    const client = await scripted('stdio', { args: [SCRIPTED, '--stubborn'] });
    const { pid } = await about(client);
    await client.close();
    expect(isRunning(pid)).toBe(false);
    expect((await failure(client.listTools())).message).toBe('The client has been closed.');
  });

  test('does not outlive a parent that is killed', async () => {
    const options = JSON.stringify({
      command: 'node',
      args: [SCRIPTED, '--stubborn'],
      env: { CALLS },
    });
    const script = `new (require(${JSON.stringify(join(__dirname, '../dist'))}).McpClient)(${options})
      .callTool('about').then((result) => console.log(String(result.structuredContent.pid)))`;
    const parent = spawn(process.execPath, ['-e', script]);
    const pid = Number((await once(parent.stdout, 'data'))[0]);
    expect(isRunning(pid)).toBe(true);
    parent.kill('SIGKILL');
    for (let tries = 0; isRunning(pid) && tries < 200; tries++) await sleep(50);
    expect(isRunning(pid)).toBe(false);
  });
});

test.each([
  ['stdio', {}],
  ['http', { command: 'no-such-command' }],
  ['http', { args: ['-e', 'process.exit(1)'] }],
  ['http', { transport: 'http' as const }],
])('given both, it ends up on %s with %j', async (over, options) => {
  const url = await serving(overHttp(SCRIPTED, { CALLS }));
  expect((await about(await scripted('stdio', { url, ...options }))).over).toBe(over);
});

test('told to use stdio, it does not fall back', async () => {
  const client = await scripted('http', { command: 'no-such-command', transport: 'stdio' });
  expect((await failure(client.listTools())).message).toBe(
    "The command no-such-command can't be started (ENOENT).",
  );
});
