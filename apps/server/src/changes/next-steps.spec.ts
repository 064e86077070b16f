import { type Agent, withBilling } from '../fixtures/gateway.fixture';
import { answer } from '../fixtures/ledger-api.fixture';

const policies = [{ name: 'payment-check', when: 'tool == "mark_paid"', then: { approvals: 1 } }];
const { gateway, ledger } = withBilling({ policies });
let agent: Agent;
beforeAll(async () => void (agent = await gateway.agent()));

const post = async ({ id }: any, verb: string, body?: object) =>
  (await gateway.rest('POST', `/changes/${id}/${verb}`, body)).body;
const undoCheck = async ({ id }: any) => (await gateway.rest('GET', `/changes/${id}/undo`)).body;
const update = (id: string, fields: object) => agent.propose('update_invoice', { id, ...fields });

test("a Stale change is previewed again as one new change, which the agent's own retry finds", async () => {
  const id = ledger.add();
  const change = await update(id, { amount: 5 });
  ledger.edit(id, { amount: 6 });
  expect((await gateway.approve(change)).status).toBe('Stale');
  const again = await post(change, 'refresh');
  expect(again).toMatchObject({
    status: 'PendingApproval',
    continues: change.id,
    diff: { changedFields: [{ oldValue: 6, newValue: 5 }] },
  });
  expect([(await post(change, 'refresh')).id, (await update(id, { amount: 5 })).id]).toEqual([
    again.id,
    again.id,
  ]);
  await gateway.approve(again);
  expect((await post(change, 'refresh')).status).toBe(409);
});

test('a Failed change is edited and proposed again, unless the agent has tried again itself', async () => {
  const id = ledger.add();
  ledger.writeFaults.push(answer(422), answer(422));
  const failed = await gateway.approve(await update(id, { amount: -1 }));
  const mended = await post(failed, 'edit', { arguments: { id, amount: 1 } });
  expect(mended).toMatchObject({
    status: 'PendingApproval',
    corrections: [{ oldValue: -1, newValue: 1 }],
  });
  const refused = await gateway.approve(await agent.propose('create_invoice', { notes: 'once' }));
  const own = await agent.propose('create_invoice', { notes: 'once' });
  expect((await post(refused, 'refresh')).id).toBe(own.id);
});

test('a reviewer withdraws an approved change that waits for its API', async () => {
  const id = ledger.add();
  const change = await update(id, { amount: 5 });
  ledger.writeFaults.push(answer(429, {}, { 'retry-after': '600' }));
  expect((await gateway.approve(change)).status).toBe('Approved');
  expect((await post(change, 'cancel', { reason: 'Too late' })).outcome.summary).toBe(
    'A reviewer withdrew it. Too late. Nothing was written.',
  );
  await gateway.pass(700_000);
  expect(ledger.invoices.get(id).amount).toBe(100);
});

test('the check of an undo gives its obstacle, and follows edits and undos of undos', async () => {
  const mail = await gateway.approve(await agent.propose('send_reminder', { to: 'ann' }));
  expect(await undoCheck(mail)).toEqual({
    state: 'impossible',
    reason: expect.stringContaining('It was an action'),
  });
  const id = ledger.add();
  const change = await gateway.approve(await update(id, { amount: 5 }));
  expect(await undoCheck(change)).toEqual({ state: 'possible' });
  const edited = await post(await post(change, 'undo'), 'edit', { arguments: { id, amount: 99 } });
  expect(await undoCheck(change)).toEqual({ state: 'proposed', changeId: edited.id });
  await gateway.approve(edited);
  expect(await undoCheck(change)).toMatchObject({ state: 'undone', changeId: edited.id });
  const redo = await gateway.approve(await post(edited, 'undo'));
  expect(await undoCheck(change)).toMatchObject({
    state: 'impossible',
    changeId: redo.id,
    reason: expect.stringContaining('holds again'),
  });
});

test('after two edits the agent hears of all corrections, against its own call', async () => {
  const id = ledger.add();
  const first = await post(await update(id, { amount: 1, notes: 'a', tax: 1 }), 'edit', {
    arguments: { id, amount: 2, notes: 'b', tax: 2 },
  });
  const second = await post(first, 'edit', { arguments: { id, amount: 3, notes: 'b', tax: 1 } });
  const { corrections } = (await agent.call('get_change', { id: second.id })).structuredContent
    .change;
  expect(corrections.map((it: any) => [it.fieldName, it.oldValue, it.newValue])).toEqual([
    ['amount', 1, 3],
    ['notes', 'a', 'b'],
  ]);
});

test("a change is found by its rule's name, and by the reason for its rejection", async () => {
  const change = await agent.propose('mark_paid', { id: ledger.add() });
  await post(change, 'reject', { reason: 'The cheque bounced.' });
  for (const words of ['payment-check', 'cheque'])
    expect((await gateway.rest('GET', `/changes?q=${words}`)).body.items).toMatchObject([
      { id: change.id },
    ]);
});
