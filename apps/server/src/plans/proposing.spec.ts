import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Agent, withBilling } from '../fixtures/gateway.fixture';
import { answer } from '../fixtures/ledger-api.fixture';
import { create, from, proposePlan, refusalOf, step, successor, update } from './plans.fixture';

const { gateway, ledger } = withBilling({ limits: { stepsPerPlan: 30, openChangesPerKey: 40 } });
let agent: Agent;
beforeEach(async () => void (agent = await gateway.agent()));

const storedOf = async ({ id }: Agent) =>
  (await gateway.rest('GET', `/changes?proposer=${id}`)).body.items;
const many = (count: number, fields = { amount: 7 }) =>
  Array.from({ length: count }, (_, at) => update(`s${at}`, ledger.add(), fields));

test('every fault comes back in one answer, by step, and nothing is stored', async () => {
  const id = ledger.add();
  const limited = await gateway.agent({
    permissions: { read: true, write: true, tools: ['*_invoice', 'set_password'] },
  });
  const text = await refusalOf(limited, [
    create('early', from('fine')),
    create('self', from('self')),
    create('lost', from('nobody')),
    step('fine', 'set_password', { id, password: 'a long password' }),
    create('leak', from('fine', 'password')),
    create('fine'),
    step('unknown', 'no_such_tool', {}),
    step('forbidden', 'mark_paid', { id }),
    step('reads', 'get_invoice', { id }),
    update('gone', 'inv-none', { amount: 1 }),
    step('typo', 'create_invoice', { notes: from('fine'), colour: 'red' }),
    create('malformed', { $from: 'fine' }),
    create('forged', '⟪fine.id⟫'),
    step('hidden', 'set_password', { id, password: from('fine') }),
    create('not a name'),
  ]);
  expect(text.split('\n').slice(1)).toEqual(
    [
      /^- Step 1 \(early\): notes refers to id of the step fine, but that step comes later/,
      /^- Step 2 \(self\): .* can't refer to its own result/,
      /^- Step 3 \(lost\): .* no step of that name/,
      /^- Step 5 \(leak\): .* that is a secret/,
      /^- Step 6 \(fine\): An earlier step has the same name/,
      /^- Step 7 \(unknown\): There is no write tool no_such_tool that you may use/,
      /^- Step 8 \(forbidden\): There is no write tool mark_paid that you may use/,
      /^- Step 9 \(reads\): get_invoice only reads/,
      /^- Step 10 \(gone\): There is no Invoice inv-none.* If an earlier step creates it/,
      /^- Step 11 \(typo\): Invalid arguments for create_invoice: Unrecognized key: "colour"$/,
      /^- Step 12 \(malformed\): notes: write a reference as/,
      /^- Step 13 \(forged\): Its arguments hold text in ⟪ ⟫/,
      /^- Step 14 \(hidden\): A reference can't be part of a secret/,
      /^- Step 15 \(not a name\): A step's name is/,
    ].map((it) => expect.stringMatching(it)),
  );
  expect(await storedOf(limited)).toEqual([]);
});

test('a plan past the limit is refused before any read, and its steps count as open changes', async () => {
  const before = ledger.requests.length;
  expect(await refusalOf(agent, many(31))).toMatch(
    /31 steps, and the limit is 30 \(limits.stepsPerPlan\)/,
  );
  expect(await refusalOf(agent, [])).toMatch(/at least one step/);
  expect(ledger.requests).toHaveLength(before);
  await proposePlan(agent, many(30));
  expect(await refusalOf(agent, many(11))).toMatch(
    /You have 30, so 11 more would pass the limit of 40/,
  );
  await proposePlan(agent, many(10));
  await expect(agent.propose('create_invoice', { notes: 'one more' })).rejects.toThrow(
    /40 open changes/,
  );
});

test('a $text with no reference is plain text, and a plan that alters nothing makes no change', async () => {
  const id = ledger.add();
  const plan = await proposePlan(agent, [update('a', id, { notes: { $text: ['one ', 'two'] } })]);
  expect((await gateway.change(plan.id)).steps[0].arguments).toEqual({ id, notes: 'one two' });
  expect(await proposePlan(agent, [update('a', id, { notes: 'first' })])).toBeNull();
});

test('the same plan again is the same change, also once it is applied or partly applied', async () => {
  const steps = [create('a'), create('b')];
  const plan = await proposePlan(agent, steps);
  expect((await proposePlan(agent, steps)).id).toBe(plan.id);
  await gateway.approve(plan);
  expect((await proposePlan(agent, steps)).id).toBe(plan.id);
  const repeated = await proposePlan(agent, steps, { repeat: true });
  ledger.writeFaults.push(answer(201, { id: 'x' }), answer(400));
  await gateway.approve(repeated);
  await gateway.pass(20 * 60_000);
  expect(await proposePlan(agent, steps)).toMatchObject({
    id: repeated.id,
    status: 'PartlyApplied',
  });
});

test('replaces withdraws a pending change of the same proposer, or else nothing is proposed', async () => {
  const old = await proposePlan(agent, [create('a')]);
  expect(await refusalOf(await gateway.agent(), [create('b')], { replaces: old.id })).toMatch(
    /no change with that id/,
  );
  await refusalOf(agent, [create('b', from('none'))], { replaces: old.id });
  expect((await gateway.change(old.id)).status).toBe('PendingApproval');
  const next = await proposePlan(agent, [create('b')], { replaces: old.id });
  expect(await gateway.change(old.id)).toMatchObject({
    status: 'Cancelled',
    supersededBy: next.id,
  });
  expect((await proposePlan(agent, [create('b')], { replaces: old.id })).id).toBe(next.id);
  await gateway.approve(next);
  expect(await refusalOf(agent, [create('c')], { replaces: next.id })).toMatch(
    /is Applied, so it can't be replaced/,
  );
  expect(await storedOf(agent)).toHaveLength(2);
});

test('a reviewer drops or edits steps, but not one that another refers to', async () => {
  const id = ledger.add();
  const plan = await proposePlan(agent, [
    create('new'),
    update('a', id, { amount: 200 }),
    update('b', id, { amount: 300, notes: from('new') }),
  ]);
  await expect(successor(gateway, plan, 'edit', { drop: ['new'] })).rejects.toThrow(
    /400.*b refers to new/,
  );
  await expect(successor(gateway, plan, 'edit', { drop: ['new', 'a', 'b'] })).rejects.toThrow(
    /leave no step/,
  );
  await expect(successor(gateway, plan, 'edit', { arguments: {} })).rejects.toThrow(
    /a `step` with its `arguments`/,
  );
  const shorter = await successor(gateway, plan, 'edit', { drop: ['a'] });
  expect(shorter).toMatchObject({ supersedes: plan.id, dropped: ['a'], plan: { size: 2 } });
  expect(shorter.steps[1].diff.changedFields[0]).toMatchObject({ oldValue: 100, newValue: 300 });
  expect((await agent.call('get_change', { id: plan.id })).content[0].text).toContain(
    'A reviewer left out a step: a.',
  );
  const edited = await successor(gateway, shorter, 'edit', {
    step: 'b',
    arguments: { id, amount: 250, notes: from('new') },
  });
  expect(edited.corrections).toMatchObject([
    { fieldName: 'b.amount', oldValue: 300, newValue: 250 },
  ]);
  await gateway.approve(edited);
  expect(ledger.invoices.get(id).amount).toBe(250);
});

test('steps that are alike are grouped, and an odd one stands apart', async () => {
  const steps = [
    ...many(20),
    update('dearer', ledger.add(), { amount: 7000 }),
    step('gone', 'delete_invoice', { id: ledger.add() }),
  ];
  const { plan } = await gateway.change((await proposePlan(agent, steps)).id);
  expect(plan.groups).toEqual([steps.slice(0, 20).map(({ name }) => name), ['dearer'], ['gone']]);
  expect(plan.kinds).toEqual([
    { api: 'ledger', operation: 'UPDATE', entityType: 'Invoice', count: 21 },
    { api: 'ledger', operation: 'DELETE', entityType: 'Invoice', count: 1 },
  ]);
  const [listed] = (await gateway.rest('GET', `/changes?tool=delete_invoice&proposer=${agent.id}`))
    .body.items;
  expect([listed.plan.size, listed.steps]).toEqual([22, undefined]);
});

test('an agent gets one line for each step, unless it asks for one of them', async () => {
  const steps = many(20);
  const { id } = await gateway.approve(await proposePlan(agent, steps));
  const brief = await agent.call('get_change', { id });
  expect(
    brief.content[0].text
      .split('\n')
      .filter((line: string) => /^s\d+: Applied, update_invoice "inv-\d+"$/.test(line)),
  ).toHaveLength(20);
  expect(JSON.stringify(brief)).not.toContain('amount');
  const one = await agent.call('get_change', { id, step: 's3' });
  expect(one.content[0].text).toContain('amount: 100 → 7');
  expect(one.structuredContent.change.steps).toMatchObject([
    { name: 's3', outcome: { result: { amount: 7 } } },
  ]);
  expect((await agent.call('get_change', { id, step: 'none' })).isError).toBe(true);
});

test('a single change points to propose_plan, takes under 1 kB besides its values, and says what to do next', async () => {
  const id = ledger.add();
  const proposed = await agent.call('update_invoice', { id, amount: 1 });
  expect(proposed.content[0].text).toContain('propose_plan');
  const { change } = proposed.structuredContent;
  await gateway.approve(change);
  for (const { content, structuredContent } of [
    proposed,
    await agent.call('get_change', { id: change.id }),
  ]) {
    const withoutValues = JSON.stringify(structuredContent, (key, it) =>
      ['arguments', 'changedFields', 'result'].includes(key) ? undefined : it,
    );
    expect(Math.max(content[0].text.length, withoutValues.length)).toBeLessThan(1000);
  }
  const textOf = async (it: any) => (await agent.call('get_change', { id: it.id })).content[0].text;
  const [stale, failed, rejected] = await Promise.all(
    [2, 3, 4].map((amount) =>
      agent.propose('update_invoice', { id: amount === 2 ? id : ledger.add(), amount }),
    ),
  );
  ledger.edit(id, { amount: 9 });
  expect(await textOf(await gateway.approve(stale))).toContain('Read the record again');
  ledger.writeFaults.push(answer(422, { message: 'too cheap' }));
  expect(await textOf(await gateway.approve(failed))).toMatch(/Mend the call[^]*too cheap/);
  await gateway.rest('POST', `/changes/${rejected.id}/reject`, { reason: 'Ask first.' });
  expect(await textOf(rejected)).toMatch(/Don't propose the same again.*Ask first/);
});

test('an agent without read permission learns no value of a record from a plan', async () => {
  const blind = await gateway.agent({ permissions: { read: false, write: true } });
  const id = ledger.add({ notes: 'private words' });
  expect(
    await refusalOf(blind, [update('a', id, { amount: 1 }), create('b', from('a', 'notes'))]),
  ).toMatch(/without read permission/);
  const plan = await proposePlan(blind, [
    update('same', id, { amount: 100 }),
    create('b'),
    update('c', id, { notes: from('b') }),
  ]);
  await gateway.approve(plan);
  const answers = [
    plan,
    await blind.call('get_change', { id: plan.id }),
    await blind.call('get_change', { id: plan.id, step: 'c' }),
  ];
  expect(JSON.stringify(answers)).not.toMatch(/private words|Skipped/);
  expect(
    await (await gateway.agent({ permissions: { read: true, write: false } })).toolNames(),
  ).not.toContain('propose_plan');
});

test('slow previews report their progress to the official client', async () => {
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${agent.key}` } };
  await client.connect(
    new StreamableHTTPClientTransport(new URL(`${gateway.url}/mcp`), { requestInit }),
  );
  const slowly = (response: any, commit: any) =>
    sleep(150).then(() => answer(...(commit() as [number, unknown]))(response));
  ledger.readFaults.push(...Array(16).fill(slowly));
  const reports: any[] = [];
  const result = await client.callTool(
    { name: 'propose_plan', arguments: { title: 'Slow', steps: many(16) } },
    undefined,
    { onprogress: (it) => reports.push(it) },
  );
  await client.close();
  expect(result.structuredContent).toMatchObject({ change: { plan: { size: 16 } } });
  expect(reports[0]).toEqual({ progress: expect.any(Number), total: 16 });
});
