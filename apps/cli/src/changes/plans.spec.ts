import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { McpClient } from '@countersign/client';
import { ADMIN_TOKEN, eventually, withBilling } from '@countersign/server/fixtures';
import { launch, MAIN, run } from '../built-cli.fixture';

const { gateway, ledger } = withBilling({ limits: { requestsPerMinute: 100_000 } });
let agent: any;
let env: Record<string, string>;
let client: McpClient;
beforeAll(async () => {
  agent = await gateway.agent();
  env = {
    COUNTERSIGN_URL: gateway.url,
    COUNTERSIGN_API_KEY: agent.key,
    COUNTERSIGN_TOKEN: ADMIN_TOKEN,
  };
  const headers = { authorization: `Bearer ${agent.key}` };
  client = new McpClient({ url: `${gateway.url}/mcp`, headers });
});
afterAll(() => client.close());

const update = (name: string, fields: object = { amount: 7 }) => ({
  ...{ name, tool: 'update_invoice' },
  arguments: { id: ledger.add(), ...fields },
});
const planOf = (size: number) => ({
  title: 'Reprice',
  steps: Array.from({ length: size }, (_, n) => update(`s${n + 1}`)),
});
const changes = (...args: string[]) => run(['changes', ...args], env);
const changeFrom = async (...args: string[]) =>
  JSON.parse((await changes(...args, '--json')).stdout);

const asUsual = (response: any, commit: any) => {
  const [status, body] = commit();
  response.writeHead(status).end(JSON.stringify(body));
};
const refuseSecondWrite = () =>
  ledger.writeFaults.push(asUsual, (response) => response.writeHead(422).end());
const slowReads = (count: number, wait: () => Promise<unknown>) =>
  ledger.readFaults.push(
    ...Array(count).fill((response: any, commit: any) =>
      wait().then(() => asUsual(response, commit)),
    ),
  );

describe('changes', () => {
  it('show folds the steps that are alike, and says what a reference means', async () => {
    const { id } = await agent.propose('propose_plan', {
      title: 'Reprice',
      steps: [
        { name: 'new', tool: 'create_invoice', arguments: { notes: 'new' } },
        ...planOf(6).steps,
        { name: 'gone', tool: 'delete_invoice', arguments: { id: ledger.add() } },
        update('link', { notes: { $text: ['See ', { $from: 'new', path: 'id' }] } }),
      ],
    });
    const [folded, all, one, none] = await Promise.all(
      [[], ['--all'], ['--step', 's4'], ['--step', 'x']].map((flags) =>
        changes('show', id, ...flags),
      ),
    );
    const drawn = ({ stdout }: any) => stdout.match(/(?<=^Step \d+, )\w+/gm);
    expect(drawn(folded)).toEqual(['new', 's1', 'gone', 'link']);
    expect(folded.stdout).toMatch(/^ {2}7 +\w+ +UPDATE Invoice$/m);
    expect(folded.stdout).toContain('5 more like it, with the same values (s2, …, s6): 5 Pending');
    expect(folded.stdout).toContain('⟪new.id⟫ is the id of the invoice that step 1 creates');
    expect(drawn(all)).toHaveLength(9);
    expect(drawn(one)).toEqual(['s4']);
    expect(none).toMatchObject({ code: 1, stderr: 'error: The plan has no step x.\n' });
  });

  it('a plan is edited, stops half-way, is continued, and its continuation is undone', async () => {
    const first = await agent.propose('propose_plan', planOf(4));
    expect(await changes('edit', first.id, '--set', 'amount=9')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--step'),
    });
    const { id, steps } = await changeFrom(
      'edit',
      first.id,
      '--drop',
      's4',
      '--step',
      's3',
      '--set',
      'amount=9',
    );
    expect(steps.map((step: any) => step.arguments.amount)).toEqual([7, 7, 9]);

    refuseSecondWrite();
    const stopped = await changes('approve', id);
    expect(stopped).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`changes continue ${id}`),
    });
    expect(stopped.stdout).toMatch(/1 Applied, 1 Failed, 1 Skipped\n +Stopped at +s2\n/);
    expect(stopped.stdout).toMatch(/^Step 2, s2: .* Failed$/m);
    expect((await changes('list', '--status', 'partlyapplied')).stdout).toMatch(
      /PartlyApplied, 1 of 3 applied .* PLAN of 3 steps: Reprice/,
    );

    const rest = await changeFrom('continue', id, '--drop', 's2');
    expect(rest).toMatchObject({ continues: id, steps: [{ name: 's3' }] });
    await gateway.approve(rest);
    expect(await changeFrom('undo', rest.id)).toMatchObject({
      undoes: rest.id,
      steps: [{ arguments: { amount: 100 } }],
    });
  });
});

it('call --wait ends with a plan that is partly applied, and exits 1', async () => {
  const args = [MAIN, 'call', 'propose_plan', '--args', JSON.stringify(planOf(3)), '--wait'];
  const { output, closed } = launch(process.execPath, args, env);
  refuseSecondWrite();
  await gateway.approve(await eventually(() => ({ id: /change (\S+)\./.exec(output.stderr)![1] })));
  expect(await closed).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /: PartlyApplied\n.*step 2 \(s2\).*\n.*1 Applied, 1 Failed, 1 Skipped/,
    ),
  });
});

it("progress restarts the library's time-out, and a wait ends at PartlyApplied", async () => {
  // Four at a time, these reads take longer than the time-out.
  slowReads(88, () => sleep(100));
  const reports: any[] = [];
  const options = { timeoutMs: 2000, retry: false, onProgress: (it: any) => reports.push(it) };
  const result = await client.callTool('propose_plan', planOf(88), options);
  expect(reports[0]).toEqual({ progress: expect.any(Number), total: 88 });

  const { change } = result.structuredContent as any;
  refuseSecondWrite();
  const [ended] = await Promise.all([client.waitForChange(change.id), gateway.approve(change)]);
  expect(ended).toMatchObject({ status: 'PartlyApplied', plan: { stoppedAt: 's2' } });
});

describe('through stdio', () => {
  const messages: any[] = [];
  let bridge: ReturnType<typeof spawn>;
  let count = 0;
  beforeAll(() => {
    bridge = spawn(process.execPath, [MAIN, 'stdio'], { env });
    createInterface(bridge.stdout!).on('line', (line) => messages.push(JSON.parse(line)));
  });
  afterAll(async () => {
    bridge.stdin!.end();
    await once(bridge, 'close');
  });

  function request(method: string, params: object) {
    const id = ++count;
    bridge.stdin!.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
    return eventually(() => {
      const reply = messages.find((message) => message.id === id);
      expect(reply).toHaveProperty('result');
      return reply.result;
    });
  }

  it('progress is passed on while the call is still running', async () => {
    slowReads(4, () => Promise.resolve());
    slowReads(4, () => sleep(400));
    slowReads(1, () => eventually(() => expect(messages).not.toEqual([])));
    const params = { name: 'propose_plan', arguments: planOf(9), _meta: { progressToken: 'p' } };
    expect((await request('tools/call', params)).structuredContent.change.plan.size).toBe(9);
    expect(messages[0]).toMatchObject({
      method: 'notifications/progress',
      params: { progressToken: 'p', total: 9 },
    });
  });

  it('a plan is one task, which ends as an error if the plan is partly applied', async () => {
    const _meta = {
      'io.modelcontextprotocol/protocolVersion': '2026-07-28',
      'io.modelcontextprotocol/clientInfo': { name: 'spec', version: '1' },
      'io.modelcontextprotocol/clientCapabilities': {
        extensions: { 'io.modelcontextprotocol/tasks': {} },
      },
    };
    const { taskId, status } = await request('tools/call', {
      name: 'propose_plan',
      arguments: planOf(2),
      _meta,
    });
    expect(status).toBe('working');
    refuseSecondWrite();
    await gateway.approve({ id: taskId });
    expect(await request('tasks/get', { taskId, _meta })).toMatchObject({
      status: 'completed',
      result: { isError: true, structuredContent: { change: { status: 'PartlyApplied' } } },
    });
  });
});
