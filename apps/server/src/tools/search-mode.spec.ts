import { type Agent, withBilling } from '../fixtures/gateway.fixture';

const { gateway, ledger } = withBilling({}, { mode: 'search' });
let agent: Agent;
beforeAll(async () => void (agent = await gateway.agent()));

const found = async (query: string, searcher = agent) =>
  (await searcher.call('search_tools', { query })).structuredContent.tools;

test("three tools stand in for an API's own, and other tools stay in the list", async () => {
  expect((await agent.toolNames()).sort()).toEqual(
    [
      'create_once',
      'send_reminder',
      'propose_plan',
      'search_tools',
      'describe_tool',
      'call_tool',
      'get_change',
      'list_changes',
      'cancel_change',
    ].sort(),
  );
});

test.each(['delete invoices', 'deleet invoice delete', 'DEL', 'remove an invoice'])(
  '%j finds the tool',
  async (query) => {
    expect((await found(query))[0]).toMatchObject({ name: 'delete_invoice', needsApproval: true });
  },
);

test('a tool that was found is described and called, and a write still needs approval', async () => {
  const id = ledger.add();
  expect(
    (await agent.call('describe_tool', { name: 'get_invoice' })).structuredContent.inputSchema
      .required,
  ).toEqual(['id']);
  expect(
    (await agent.call('call_tool', { name: 'get_invoice', arguments: { id } })).structuredContent
      .id,
  ).toBe(id);

  const change = await agent.propose('call_tool', {
    name: 'mark_paid',
    arguments: { id, _review: { why: 'Paid.' } },
  });
  expect(change).toMatchObject({ toolName: 'mark_paid', status: 'PendingApproval', why: 'Paid.' });
  expect(ledger.writesTo(id)).toEqual([]);
});

test("what a caller may not call, it can't find, describe or call this way either", async () => {
  const reader = await gateway.agent({ permissions: { read: true, write: false } });
  expect((await found('invoice', reader)).map(({ name }: any) => name)).toEqual(['get_invoice']);
  await expect(reader.propose('describe_tool', { name: 'mark_paid' })).rejects.toThrow(
    'no such tool',
  );
  await expect(
    reader.propose('call_tool', { name: 'mark_paid', arguments: { id: ledger.add() } }),
  ).rejects.toThrow('Unknown tool');

  await gateway.rest('POST', '/tenants', { name: 'acme' });
  const stranger = await gateway.agent({}, 'acme');
  expect(await stranger.toolNames()).toHaveLength(3);
  expect(await found('invoice', stranger)).toEqual([]);
});
