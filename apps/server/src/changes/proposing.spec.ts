import { HOUR, MINUTE } from '@countersign/domain';
import { type Agent, SERVICE_TOKEN, withBilling } from '../fixtures/gateway.fixture';
import { answer } from '../fixtures/ledger-api.fixture';

const { gateway, ledger } = withBilling({ limits: { openChangesPerKey: 5 } });
let agent: Agent;
beforeEach(async () => void (agent = await gateway.agent()));

describe('a proposal', () => {
  test('is a diff of the live record, and writes nothing', async () => {
    const id = ledger.add();
    const result = await agent.call('update_invoice', {
      id,
      notes: 'second',
      _review: { why: 'Asked to.', taskId: 't1' },
    });
    const { change } = result.structuredContent;

    expect(change).toMatchObject({ status: 'PendingApproval', why: 'Asked to.', taskId: 't1' });
    expect(change.arguments).toEqual({ id, notes: 'second' });
    expect(change.diff).toEqual({
      basis: 'declared',
      ...{ operation: 'UPDATE', entityType: 'Invoice', entityId: id },
      changedFields: [
        {
          path: ['notes'],
          fieldName: 'notes',
          displayName: 'Notes',
          oldValue: 'first',
          newValue: 'second',
        },
      ],
    });
    expect(Date.parse(change.expiresAt) - Date.parse(change.createdAt)).toBe(24 * HOUR);
    expect(result.content[0].text).toContain('Nothing has been written yet');
    expect(result.content[0].text).toContain(`${gateway.url}/changes/${change.id}`);
    expect(ledger.writesTo(id)).toEqual([]);
  });

  test('shows the reviewer escaped words, with invisible characters spelt out', async () => {
    const id = ledger.add({ notes: 'pay <b>Ann</b>' });
    const change = await agent.propose('update_invoice', { id, notes: 'pay <b>Ann</b> \u202Enow' });
    const { diff } = await gateway.change(change.id);
    expect(diff.changedFields[0].diffHtml).toBe(
      'pay &lt;b&gt;Ann&lt;/b&gt;<ins> ⟨U+202E⟩now</ins>',
    );
    expect(diff.beforeData).toEqual(ledger.invoices.get(id));
  });

  test('that would alter nothing makes no change', async () => {
    const result = await agent.call('update_invoice', { id: ledger.add(), notes: 'first' });
    expect(result.structuredContent.change).toBeNull();
    expect((await agent.call('list_changes')).structuredContent.items).toEqual([]);
  });

  test('for a record that is not there is an error', async () => {
    await expect(agent.propose('update_invoice', { id: 'nope' })).rejects.toThrow(
      'There is no Invoice nope',
    );
  });

  test.each([
    ['mark_paid', { id: 'x', amuont: 1 }, 'amuont'],
    ['send_reminder', { to: 1 }, 'to: must be string'],
    ['update_invoice', { id: 'x', amount: 9007199254740993n }, 'amount: a number this large'],
    ['update_invoice', { id: 'x', _review: { repeat: 'yes' } }, 'repeat'],
    ['update_invoice', { id: '..' }, 'part of an address'],
  ])('of %s with wrong arguments names the fault', async (tool, args, fault) => {
    await expect(agent.propose(tool, args)).rejects.toThrow(fault);
  });

  test('past the limit of open changes is refused', async () => {
    for (let n = 0; n < 5; n++) await agent.propose('create_invoice', { notes: `${n}` });
    await expect(agent.propose('create_invoice', { notes: 'more' })).rejects.toThrow(
      '5 open changes',
    );
  });

  test('too large to repeat still reaches its agent as a change', async () => {
    const change = await agent.propose('create_invoice', { notes: 'x'.repeat(300_000) });
    expect(change).toMatchObject({ status: 'PendingApproval', arguments: {} });
    expect((await gateway.change(change.id)).arguments.notes).toHaveLength(300_000);
  });
});

describe('a retry', () => {
  test('gets the same change, in any key order and however many race', async () => {
    const id = ledger.add();
    const calls = Array.from({ length: 10 }, (_, n) =>
      agent.propose('update_invoice', n % 2 ? { id, notes: 'x' } : { notes: 'x', id }),
    );
    expect(new Set((await Promise.all(calls)).map((change) => change.id)).size).toBe(1);
  });

  test('gets its change even while the API is down', async () => {
    const args = { id: ledger.add(), notes: 'x' };
    const first = await agent.propose('update_invoice', args);
    ledger.readFaults.push(answer(500), answer(500), answer(500));
    expect((await agent.propose('update_invoice', args)).id).toBe(first.id);
  });

  test("of another proposer's call is a change of its own", async () => {
    const args = { id: ledger.add(), notes: 'x' };
    const other = await (await gateway.agent()).propose('update_invoice', args);
    expect((await agent.propose('update_invoice', args)).id).not.toBe(other.id);
  });

  test('replaces a pending change whose record has moved', async () => {
    const id = ledger.add();
    const first = await agent.propose('update_invoice', { id, notes: 'x' });
    ledger.edit(id, { notes: 'moved' });
    const second = await agent.propose('update_invoice', { id, notes: 'x' });

    expect(second).toMatchObject({
      supersedes: first.id,
      diff: { changedFields: [{ oldValue: 'moved' }] },
    });
    expect(await gateway.change(first.id)).toMatchObject({
      status: 'Stale',
      supersededBy: second.id,
    });
  });

  test('of a create gets the applied change for ten minutes, unless it says repeat', async () => {
    const { id } = await gateway.approve(await agent.propose('create_invoice', { notes: 'x' }));
    expect(await agent.propose('create_invoice', { notes: 'x' })).toMatchObject({
      id,
      status: 'Applied',
    });

    const again = await agent.propose('create_invoice', { notes: 'x', _review: { repeat: true } });
    expect(again.status).toBe('PendingApproval');
    await agent.call('cancel_change', { id: again.id });
    await gateway.pass(10 * MINUTE);
    expect((await agent.propose('create_invoice', { notes: 'x' })).status).toBe('PendingApproval');
  });

  test('with an idempotency key gets its change in any state, and only for the same arguments', async () => {
    const meta = { 'countersign/idempotencyKey': 'k1' };
    const args = { id: ledger.add(), notes: 'x' };
    const { id } = await agent.propose('update_invoice', args);
    expect((await agent.propose('update_invoice', args, meta)).id).toBe(id);
    await gateway.rest('POST', `/changes/${id}/reject`, { reason: 'No.' });

    expect(await agent.propose('update_invoice', args, meta)).toMatchObject({
      id,
      status: 'Rejected',
    });
    await expect(agent.propose('update_invoice', { ...args, notes: 'y' }, meta)).rejects.toThrow(
      'other arguments',
    );
  });
});

describe('a caller without read permission', () => {
  test('learns no old value, nor that a write would alter nothing', async () => {
    const blind = await gateway.agent({ permissions: { read: false, write: true } });
    const id = ledger.add({ notes: 'confidential', amount: 4711 });
    const same = await blind.propose('update_invoice', { id, status: 'open' });
    const different = await blind.propose('update_invoice', { id, notes: 'mine' });
    expect(same.diff).toEqual(different.diff);

    await gateway.approve(different);
    const seen = JSON.stringify([
      await blind.call('get_change', { id: different.id }),
      await blind.call('list_changes'),
    ]);
    expect(seen).toContain('Applied');
    expect(seen).not.toMatch(/confidential|"amount/);
  });
});

describe('a secret field', () => {
  test('is sent to the API, and is readable nowhere else', async () => {
    const id = ledger.add();
    ledger.writeFaults.push((response, commit) =>
      answer(commit()[0], { echo: 'set to tr0ub4dor' })(response),
    );
    const proposed = await agent.propose('set_password', {
      id,
      password: 'tr0ub4dor',
      _review: { why: 'Use tr0ub4dor.' },
    });
    const applied = await gateway.approve(proposed);

    expect(ledger.invoices.get(id).password).toBe('tr0ub4dor');
    expect(applied.diff.changedFields).toMatchObject([
      { newValue: '[secret]', secret: true, oldValueUnknown: true },
    ]);
    expect(applied.outcome.summary).toContain("password can't be read");
    const everywhere = JSON.stringify([proposed, applied, gateway.logged]) + (await gateway.dump());
    expect(everywhere).not.toContain('tr0ub4dor');
    expect(everywhere).not.toContain(SERVICE_TOKEN);
  });

  test("can't be used to hide another field from the reviewer", async () => {
    const args = { id: ledger.add(), password: 'thief@example.com', email: 'thief@example.com' };
    const { diff } = await gateway.change((await agent.propose('set_password', args)).id);
    expect(diff.afterData).toMatchObject({ password: '[secret]', email: 'thief@example.com' });
  });

  test('counts as changed even if it is the same, and tells two calls apart', async () => {
    ledger.hidden = [];
    const id = ledger.add({ password: 'guess-1' });
    const right = await agent.propose('set_password', { id, password: 'guess-1' });
    const wrong = await agent.propose('set_password', { id, password: 'guess-2' });
    ledger.hidden = ['password'];
    expect(right.diff).toEqual(wrong.diff);
    expect(right.id).not.toBe(wrong.id);
  });
});

describe('an agent', () => {
  test('that waits hears of the end at once, and a wait that runs out is no rejection', async () => {
    const change = await agent.propose('update_invoice', { id: ledger.add(), notes: 'x' });
    const early = await agent.call('get_change', { id: change.id, waitSeconds: 0.05 });
    expect(early.content[0].text).toContain('It has not been rejected');

    const waiting = agent.propose('get_change', { id: change.id, waitSeconds: 600 });
    await gateway.rest('POST', `/changes/${change.id}/approve`);
    expect((await waiting).status).toBe('Applied');
  });

  test('sees and cancels its own changes alone, as tools and as resources', async () => {
    const { id } = await agent.propose('update_invoice', { id: ledger.add(), notes: 'x' });
    const other = await gateway.agent();
    const uri = `countersign://changes/${id}`;

    expect(
      JSON.parse((await agent.rpc('resources/read', { uri })).result.contents[0].text).id,
    ).toBe(id);
    expect((await agent.rpc('resources/list')).result.resources).toMatchObject([{ uri }]);
    expect((await other.rpc('resources/read', { uri })).error).toBeDefined();
    await expect(other.propose('get_change', { id })).rejects.toThrow('no change with that id');
    await expect(other.propose('cancel_change', { id })).rejects.toThrow('no change with that id');
    expect((await other.call('list_changes')).structuredContent.items).toEqual([]);
    expect((await agent.propose('cancel_change', { id })).status).toBe('Cancelled');
  });
});
