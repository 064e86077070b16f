import { button, link, see, axeFindings } from './browser.fixture';
import { withOffice } from './office.fixture';
import { TermsModule } from './terms.fixture';

const policies = [
  {
    name: 'no-debt',
    when: 'has(args.amount) && args.amount < 0',
    then: 'deny',
    reason: 'Ask finance.',
  },
  {
    name: 'deletes',
    when: 'diff.operation == "DELETE"',
    then: { approvals: 2, groups: ['team leads'], barRequester: true },
    reason: 'There is no way back.',
  },
  { name: 'tax', when: 'tool == "add_tax" && diff.beforeData.region == "eu"', then: 'approve' },
];

const { gateway, ledger, join, edit, agent, proxy } = withOffice({ policies }, [TermsModule]);
const row = (page: any, { id }: any) => page.locator(`#row-${id}`);
const openId = (page: any) => new URL(page.url()).pathname.split('/').at(-1);
const deletion = () => agent().propose('delete_invoice', { id: ledger.add() });

// The rule `deletes` bars the agent's user, so it has to know who that is.
beforeAll(async () => {
  const requester = { name: 'Requester', email: 'requester@example.com', role: 'viewer' };
  await gateway.rest('POST', '/users', { ...requester, userId: 'user-1' });
});

test('an approval that is only a vote is told as one, and an obstacle stops button, key and selection', async () => {
  const { page, name } = await join('reviewer', {}, { groups: ['team leads'] });
  await button(page, 'Waiting for me').click();
  await see(page, 'Nothing is waiting for you');
  expect(page.url()).toContain('?waitingFor=me');
  const [first, second, plain] = [await deletion(), await deletion(), await edit()];
  await row(page, first).getByText('0/2').click();
  await see(page, 'There is no way back.');
  await see(page, 'Needs 2 approvals from team leads');
  await button(page, 'Approve').click();
  await see(page, 'Nothing is written yet: it needs 1 more approval');
  await row(page, first).waitFor({ state: 'detached' });
  await page.getByRole('region', { name: 'Approvals' }).getByText(name).waitFor();
  await see(page, `Approval given by ${name}`);
  expect(await button(page, 'Approve').isDisabled()).toBe(true);
  expect(await axeFindings(page)).toEqual([]);

  await page.keyboard.press('a');
  await page.getByRole('dialog').getByText('You have approved this already').waitFor();
  expect(await button(page, 'Approve').isDisabled()).toBe(true);
  await button(page, 'Cancel').click();

  await button(page, 'Waiting').click();
  await row(page, first).getByText('1/2').waitFor();
  for (const change of [first, second, plain])
    await page
      .locator('.row', { has: row(page, change) })
      .locator('label')
      .click();
  await button(page, 'Approve…').click();
  await button(page, 'Approve').click();
  await see(page, '1 of 3 approved. Your vote is counted on 1 change, still waiting.');
  await page.getByRole('dialog').getByRole('link', { name: 'Applied' }).waitFor();
  for (const { id } of [first, second])
    expect(await gateway.change(id)).toMatchObject({
      status: 'PendingApproval',
      review: { needed: 1 },
    });
});

test("a voter's dialog follows the change when someone else meets its quorum", async () => {
  const lead = async () => (await join('reviewer', {}, { groups: ['team leads'] })).page;
  const [first, second, change] = [await lead(), await lead(), await deletion()];
  await row(first, change).click();
  await first.keyboard.press('a');
  await first.getByRole('dialog').getByRole('button', { name: 'Approve' }).click();
  await see(first, 'Your vote is counted');
  await row(second, change).click();
  await button(second, 'Approve').click();
  await first.getByRole('dialog').getByText('1 applied.').waitFor();
  expect(await first.getByRole('dialog').textContent()).not.toContain('still waiting');
});

test('a denial and a rule that failed are worded as such', async () => {
  const { page } = await join('viewer');
  await row(page, await agent().propose('add_tax', { id: ledger.add() })).click();
  await see(page, "The rule tax couldn't be evaluated");
  const denied = await agent().call('update_invoice', { id: ledger.add(), amount: -1 });
  await page.goto(denied.structuredContent.change.reviewUrl);
  await see(page, 'Denied by the rule no-debt. Nothing was written.');
  await page.locator('.timeline').getByText('Denied by the rule no-debt').waitFor();
});

test('an edit keeps types, secrets and all that was not touched, and a refusal loses nothing', async () => {
  const body = {
    rate: 1.5,
    urgent: false,
    currency: 'EUR',
    code: '007',
    memo: null,
    gone: 'x',
    tags: ['a', 'b'],
    payer: { iban: 'X' },
  };
  const args = { id: ledger.add(), amount: 5, password: 'hunter2-x', notes: 'one\r\ntwo ', body };
  const change = await agent().propose('set_terms', { ...args, _review: { why: 'Agreed.' } });
  const { page, name } = await join('reviewer');
  const field = (label: string) => page.getByLabel(label, { exact: true });
  await row(page, change).click();
  await page.keyboard.press('e');
  expect(await field('password').inputValue()).toBe('[secret]');
  expect(await page.getByRole('dialog').textContent()).not.toContain('_review');
  await field('Type of body.rate').selectOption('Null');
  await field('body.urgent').selectOption('true');
  await field('body.currency').selectOption('USD');
  await field('Type of body.memo').selectOption('Text');
  await field('Type of body.gone').selectOption('Not set');
  await field('Add a field to body').selectOption('days');
  await field('body.days').fill('30');
  await button(page, 'Remove body.tags.0').click();
  await button(page, 'Add an item to body.tags').click();
  await field('body.tags.1').fill('12');
  await field('body.payer').fill('{ "card": 4 }');
  for (const [typed, refusal] of [
    ['1,5', 'amount: give a number'],
    ['1.5', 'amount: Invalid input'],
    ['-1', 'The rule no-debt forbids this. Ask finance.'],
  ]) {
    await field('amount').fill(typed!);
    await button(page, 'Propose the edit').click();
    await see(page, refusal!);
  }
  expect(await axeFindings(page)).toEqual([]);
  await field('amount').fill('6');
  await button(page, 'Propose the edit').click();

  await see(page, `Edited by ${name}`);
  await see(page, 'before a reviewer altered them');
  await see(page, `Proposed as an edit by ${name}`);
  const successor = openId(page);
  await link(page, 'Replaces an earlier version').click();
  await see(page, `Replaced after an edit by ${name}`);
  const amounts = page
    .getByRole('region', { name: 'The edit' })
    .locator('.diff-row', { hasText: 'Amount' });
  expect(await amounts.textContent()).toMatch(/as proposed: 5\s*As edited: 6/);
  await link(page, 'Open the edited change').click();
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
  expect(openId(page)).toBe(successor);
  const { body: written, ...invoice } = ledger.invoices.get(args.id) as any;
  expect(invoice).toMatchObject({ amount: 6, password: 'hunter2-x', notes: 'one\r\ntwo ' });
  expect(written).toEqual({
    rate: null,
    urgent: true,
    currency: 'USD',
    code: '007',
    memo: '',
    days: 30,
    tags: ['b', '12'],
    payer: { card: 4 },
  });
});

test('a date is edited in a date field, a time keeps its offset, and a second edit shows both corrections', async () => {
  const dates = { due: '2026-03-01', paidAt: '2026-03-02T09:30:00+02:00' };
  const change = await agent().propose('set_terms', { id: ledger.add(), amount: 5, ...dates });
  const { page } = await join('reviewer');
  await row(page, change).click();
  for (const [name, day] of Object.entries({ due: '2026-04-01', paidAt: '2026-04-02' })) {
    await button(page, 'Edit').click();
    const field = page.getByLabel(name, { exact: true });
    expect(await field.getAttribute('type')).toBe('date');
    await field.fill(day);
    await button(page, 'Propose the edit').click();
    await page.getByRole('region', { name: 'The edit' }).getByText(day).waitFor();
  }
  expect((await gateway.change(openId(page)!)).corrections).toMatchObject([
    { oldValue: dates.due, newValue: '2026-04-01' },
    { oldValue: dates.paidAt, newValue: '2026-04-02T09:30:00+02:00' },
  ]);
});

test("a search finds a rejection's reason and a rule's name", async () => {
  const [rejected, ruled] = [await edit(), await deletion()];
  await gateway.rest('POST', `/changes/${rejected.id}/reject`, { reason: 'Duplicate of March.' });
  const { page } = await join('viewer');
  await button(page, 'All').click();
  for (const [words, found, other] of [
    ['duplicate', rejected, ruled],
    ['deletes', ruled, rejected],
  ]) {
    await page.getByLabel('Search changes').fill(words);
    await row(page, other).waitFor({ state: 'detached' });
    await row(page, found).waitFor();
  }
});

test('a write that had a side effect does not look like a plain success', async () => {
  const change = await edit();
  ledger.writeFaults.push((response, commit) => {
    commit();
    ledger.edit(change.invoice, { amount: 0 });
    response.writeHead(204).end();
  });
  expect((await gateway.approve(change)).outcome.verified).toBe(false);
  const { page } = await join('reviewer');
  await button(page, 'All').click();
  await row(page, change).getByText('Applied, with differences').waitFor();
});

test('an undo is one click and linked both ways, and where there is none the page says why', async () => {
  const change = await gateway.approve(await edit());
  const action = await gateway.approve(await agent().propose('send_reminder', { to: 'someone' }));
  const { page, name } = await join('reviewer');
  await button(page, 'All').click();
  await row(page, action).click();
  await page
    .locator('.decision-bar')
    .getByText(/an action/)
    .waitFor();
  expect(await button(page, 'Undo').count()).toBe(0);
  await row(page, change).click();
  await button(page, 'Undo').click();
  await see(page, `Proposed as an undo by ${name}`);
  await link(page, 'Open the change that it undoes').click();
  await see(page, `Undo proposed by ${name}`);
  expect(await button(page, 'Undo').count()).toBe(0);
  expect(await axeFindings(page)).toEqual([]);
  await link(page, 'Open the undo').click();
  await button(page, 'Approve').click();
  await see(page, 'A read-back shows every approved value');
  await link(page, 'Open the change that it undoes').click();
  await see(page, 'This has been undone');
  expect(ledger.invoices.get(change.arguments.id)).toMatchObject({ notes: 'first' });
  await link(page, 'Audit').click();
  await page.getByLabel('Event').selectOption('change.undo_proposed');
  await page.getByRole('row', { name: new RegExp(`change.undo_proposed ${name}`) }).waitFor();
});

test('a change follows its undo through an edit, and through an undo of that undo', async () => {
  const change = await gateway.approve(await edit());
  const { page } = await join('reviewer');
  await page.goto(change.reviewUrl);
  await button(page, 'Undo').click();
  await button(page, 'Edit').click();
  await page.getByLabel('notes', { exact: true }).fill('first, again');
  await button(page, 'Propose the edit').click();
  await see(page, /^Edited by/);
  const undo = openId(page);
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
  await page.goto(change.reviewUrl);
  await see(page, 'This has been undone');
  await link(page, 'Open the undo').click();
  expect(openId(page)).toBe(undo);

  await button(page, 'Undo').click();
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
  await page.goto(change.reviewUrl);
  await see(page, 'this change is still in effect');
  expect(ledger.invoices.get(change.arguments.id)).toMatchObject({ notes: 'second' });
});

test('an admin sets groups and a user id, sees a pause, and tries a draft of the rules', async () => {
  const rejected = await edit({ notes: 'unwanted' });
  await gateway.rest('POST', `/changes/${rejected.id}/reject`, { reason: 'No.' });
  const waiting = await deletion();
  await gateway.rest('POST', '/operations/pause', { reason: 'Moving house.' });
  const { page, name } = await join('admin');
  await see(page, /Applies are paused.*Moving house/);
  await row(page, waiting).click();
  await see(page, 'Only someone in team leads can approve this.');
  expect(await button(page, 'Edit').isDisabled()).toBe(true);

  await link(page, 'People').click();
  await page.getByRole('row', { name }).getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Groups').fill('team leads\n\n finance ');
  await page.getByLabel('User id').fill('user-1');
  await button(page, 'Save').click();
  await page.getByRole('row', { name: /team leads ?finance user-1/ }).waitFor();
  await button(page, 'Invite someone').click();
  const invited = { Name: 'New', Email: 'new@example.com', Groups: 'finance', 'User id': 'u-2' };
  for (const [label, value] of Object.entries(invited))
    await page.getByLabel(label, { exact: true }).fill(value);
  await button(page, 'Make the link').click();
  await button(page, 'Done').click();
  await page.getByRole('row', { name: /new@example.*finance u-2/ }).waitFor();
  await link(page, 'Inbox').click();
  await row(page, waiting).click();
  await see(page, 'You asked for this change');

  await page.goto(`${proxy().url}/rules`);
  await see(page, "2 approvals from team leads, not the requester's");
  await button(page, 'Replay past changes').click();
  await see(page, /None of \d+ changes would have gone differently/);
  const draft = page.getByLabel('Rules, as YAML');
  await draft.fill('- { name: a, when: nope, then: deny }');
  await button(page, 'Replay past changes').click();
  await see(page, 'Unknown variable: nope');
  await see(page, 'for an earlier draft');
  await draft.fill(`- { name: lax, when: 'args.notes == "unwanted"', then: approve }`);
  await button(page, 'Replay past changes').click();
  await see(page, 'would approve 1 rejected change');
  const flagged = page.getByRole('row', { name: 'Overrules a rejection' });
  expect(await flagged.getByRole('link').getAttribute('href')).toBe(
    new URL(rejected.reviewUrl).pathname,
  );
  await page.getByRole('row', { name: /^lax 1 [1-9]\d* No such key: notes/ }).waitFor();
  expect(await axeFindings(page)).toEqual([]);
});

test("another tenant's admin is told why the rules are closed, and of a pause without its reason", async () => {
  await gateway.rest('POST', '/tenants', { name: 'guest' });
  await gateway.rest('POST', '/operations/pause', { reason: 'Moving house.' });
  const { page } = await join('admin', {}, {}, 'guest');
  await page.goto(`${proxy().url}/rules`);
  await see(page, 'only admins of the default tenant');
  expect(await link(page, 'Rules').count()).toBe(0);
  expect(await page.locator('.banner').textContent()).toMatch(/paused.*resumed\.\s*$/);
});

// Last, since it replaces the rules.
test('when a new rule lowers a quorum, the page says who must confirm, and nobody else can', async () => {
  const lead = () => join('reviewer', {}, { groups: ['team leads'] });
  const change = await deletion();
  const { page } = await lead();
  await row(page, change).click();
  await button(page, 'Approve').click();
  await see(page, 'it needs 1 more approval');

  const lower = { ...policies[1], then: { approvals: 1, groups: ['team leads'] } };
  (gateway.options.config as any).policies = [lower];
  await gateway.restart();
  const { page: outsider } = await join('reviewer');
  await row(outsider, change).click();
  await see(outsider, 'a reviewer from team leads to confirm');
  await see(outsider, 'Only someone in team leads can approve this.');
  expect(await button(outsider, 'Approve').isDisabled()).toBe(true);

  await page.reload();
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
});
