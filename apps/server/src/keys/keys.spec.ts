import { DAY, MINUTE } from '@countersign/domain';
import { Database } from '@countersign/infrastructure';
import { Agent, eventually, withBilling } from '../fixtures/gateway.fixture';

const { gateway, ledger } = withBilling(
  { limits: { requestsPerMinute: 30 } },
  { tenants: ['acme'] },
);
const statusOf = async (agent: Agent) => (await agent.post('tools/list')).status;
const BUILT_IN = ['get_change', 'list_changes', 'cancel_change'];

describe('a key', () => {
  test('is shown once and never stored', async () => {
    const agent = await gateway.agent();
    const { body } = await gateway.rest('GET', `/keys/${agent.id}`);
    expect(body).toMatchObject({ status: 'Active', prefix: agent.key.slice(0, 12) });
    expect(JSON.stringify(body) + (await gateway.dump())).not.toContain(agent.key);
  });

  test('stops at once when it is revoked', async () => {
    const agent = await gateway.agent();
    expect(await statusOf(agent)).toBe(200);
    await gateway.rest('POST', `/keys/${agent.id}/revoke`);
    expect(await statusOf(agent)).toBe(401);
    expect(await gateway.trail(agent.id)).toEqual(['key.created', 'key.revoked']);
  });

  test('stops after 90 days', async () => {
    const agent = await gateway.agent();
    await gateway.pass(89 * DAY);
    expect(await statusOf(agent)).toBe(200);
    await gateway.pass(DAY);
    expect(await statusOf(agent)).toBe(401);
  });

  test('works only from its addresses', async () => {
    expect(await statusOf(await gateway.agent({ allowedIps: ['127.0.0.0/8'] }))).toBe(200);
    expect(await statusOf(await gateway.agent({ allowedIps: ['192.0.2.1'] }))).toBe(403);
  });

  test('sees only the tools that it may call, from the moment they change', async () => {
    const agent = await gateway.agent({
      permissions: { read: true, write: false, tools: ['*_invoice'] },
    });
    expect(await agent.toolNames()).toEqual(['get_invoice', ...BUILT_IN]);
    await expect(agent.call('update_invoice', { id: 'x' })).rejects.toThrow('Unknown tool');
    await gateway.rest('PATCH', `/keys/${agent.id}`, {
      permissions: { read: false, write: true, tools: ['mark_*'] },
    });
    expect(await agent.toolNames()).toEqual(['mark_paid', 'propose_plan', ...BUILT_IN]);
  });

  test('has a rate limit of its own', async () => {
    const agent = await gateway.agent();
    const replies = await Promise.all(Array.from({ length: 60 }, () => agent.post('tools/list')));
    expect(replies.find(({ status }) => status === 429)?.headers.get('retry-after')).toMatch(
      /^[12]$/,
    );
    expect(await statusOf(await gateway.agent())).toBe(200);
    await gateway.pass(MINUTE);
    expect(await statusOf(agent)).toBe(200);
  });

  test('is counted, without the database on the path of a read', async () => {
    const agent = await gateway.agent();
    const id = ledger.add();
    await agent.call('get_invoice', { id });
    const read = () => agent.call('get_invoice', { id });
    // The embedded database has one connection: any query would wait for this transaction for ever.
    const result = await gateway.running.app.get(Database).transaction(read);
    expect(result.structuredContent.id).toBe(id);
    await eventually(async () =>
      expect((await gateway.rest('GET', `/keys/${agent.id}`)).body.useCount).toBe(2),
    );
  });

  test("can't approve, reject or administer, and the admin token is no key", async () => {
    const agent = await gateway.agent();
    const { id } = await agent.propose('create_invoice', { notes: 'x' });
    const asAgent = { authorization: `Bearer ${agent.key}` };
    for (const path of [`/changes/${id}/approve`, `/changes/${id}/reject`, '/keys', '/tenants']) {
      expect((await gateway.rest('POST', path, {}, asAgent)).status).toBe(403);
    }
    expect((await gateway.change(id)).status).toBe('PendingApproval');
    expect(await statusOf(new Agent(gateway, 'admin-token-for-tests'))).toBe(401);
  });
});

describe('a tenant', () => {
  beforeAll(async () => {
    for (const name of ['Acme', 'Other Co']) await gateway.rest('POST', '/tenants', { name });
  });

  test('has only the APIs that name it', async () => {
    const names = await (await gateway.agent({}, 'acme')).toolNames();
    expect(names).toContain('update_invoice');
    expect(names).not.toContain('create_once');
    expect(names).not.toContain('send_reminder');
    expect(await (await gateway.agent({}, 'other-co')).toolNames()).toEqual(BUILT_IN);
  });

  test("can't see or touch another's anything", async () => {
    const agent = await gateway.agent({}, 'acme');
    const { id } = await agent.propose('create_invoice', { notes: 'x' });
    const asOther = { 'x-tenant-id': 'other-co' };

    for (const [method, path, body] of [
      ['GET', `/changes/${id}`],
      ['POST', `/changes/${id}/approve`],
      ['POST', `/changes/${id}/reject`, { reason: 'x' }],
      ['POST', `/changes/${id}/resolve`, { applied: true, note: 'x' }],
      ['GET', `/keys/${agent.id}`],
      ['PATCH', `/keys/${agent.id}`, { permissions: { read: true, write: true } }],
      ['POST', `/keys/${agent.id}/revoke`],
    ] as const) {
      expect((await gateway.rest(method, path, body, asOther)).status).toBe(404);
    }
    for (const list of ['/changes', '/keys', '/audit']) {
      expect(
        JSON.stringify((await gateway.rest('GET', list, undefined, asOther)).body),
      ).not.toContain(agent.id);
      expect(
        JSON.stringify(
          (await gateway.rest('GET', list, undefined, { 'x-tenant-id': 'acme' })).body,
        ),
      ).toContain(agent.id);
    }
    await expect(
      (await gateway.agent({}, 'other-co')).propose('get_change', { id }),
    ).rejects.toThrow('no change');
  });

  test('must exist, and exists once', async () => {
    expect(
      (await gateway.rest('GET', '/keys', undefined, { 'x-tenant-id': 'nobody' })).status,
    ).toBe(404);
    expect((await gateway.rest('POST', '/tenants', { name: 'ACME' })).status).toBe(409);
  });
});
