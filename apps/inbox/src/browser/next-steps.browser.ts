import { answer, eventually } from '@countersign/server/fixtures';
import { button, link, see, axeFindings } from './browser.fixture';
import { heading, row, withOffice } from './office.fixture';

const { gateway, ledger, slack, join, edit, statusOf, agent, proxy } = withOffice({
  limits: { openChangesPerKey: 500 },
});

let page: any;
beforeEach(async () => {
  ({ page } = await join('admin'));
});

const show = ({ id }: any) => page.goto(`${proxy().url}/changes/${id}`);

test('characters keep their stored order, and only what could deceive is marked', async () => {
  await show(await edit({ a: '\u05f3 4000 7000', b: 'p\u0430ypal', c: '👩‍👩‍👧 one\r\ntwo' }));
  await see(page, 'Cyrillic U+0430');
  expect(await page.locator('.diff .spelt-out').allTextContents()).toEqual([
    '⟨U+05F3⟩',
    '\u0430⟨Cyrillic U+0430⟩',
  ]);
  const [first, second] = await page.evaluate(`(() => {
    const text = [...document.querySelectorAll('.diff .value')].find((it) => it.textContent.includes('4000')).lastChild;
    return ['4000', '7000'].map((number) => {
      const range = new Range();
      range.setStart(text, text.data.indexOf(number));
      range.setEnd(text, text.data.indexOf(number) + 4);
      return range.getBoundingClientRect().left;
    });
  })()`);
  expect(first).toBeLessThan(second);
});

test('one changed sentence in a long paragraph is marked, with a key to reach it', async () => {
  const words = (from: number) =>
    Array.from({ length: 2500 }, (_, at) => `word${from + at}`).join(' ');
  const text = (sum: string) => `${words(0)} Pay ${sum} euros. ${words(2500)}`;
  const change = await edit({ notes: text('ninety') }, { notes: text('nine') });
  await show(change);
  await heading(page, change);
  expect(await page.locator('.side ins').allTextContents()).toEqual(['ninety']);
  expect((await page.locator('.diff').first().textContent()).length).toBeLessThan(2000);
  await page.keyboard.press(']');
  expect(await page.locator(':focus').textContent()).toBe('nine');
  await page.keyboard.press(']');
  expect(await page.locator(':focus').textContent()).toBe('ninety');
});

test('a long diff is scrolled by keyboard, from the list', async () => {
  const change = await edit({ notes: 'A line of its own.\n'.repeat(200) });
  await row(page, change).waitFor();
  await page.keyboard.press('j');
  await heading(page, change);
  await page.keyboard.press('Tab');
  await page.keyboard.press('PageDown');
  await page.waitForFunction(`document.querySelector('.pane').scrollTop > 0`);
});

test('the approve dialog warns of a moved record, and a Stale change is previewed again in one click', async () => {
  const change = await edit();
  ledger.edit(change.invoice, { notes: 'meanwhile' });
  await show(change);
  await heading(page, change);
  await page.keyboard.press('a');
  await page.getByRole('dialog').getByText('The record has moved').waitFor();
  await page.keyboard.press('Enter');
  await button(page, 'Preview again').waitFor();
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Preview again').click();
  await see(page, "This tries again a change that wasn't written");
  await button(page, 'Approve').dblclick({ delay: 50 });
  await see(page, 'What really changed');
  expect(await page.getByRole('alert').count()).toBe(0);
  expect(ledger.writesTo(change.invoice)).toHaveLength(1);
});

test("a refused write gives the API's reason, and its edit outlives a closed form", async () => {
  const change = await edit();
  ledger.writeFaults.push(answer(422, { message: 'Notes must name the payer.' }));
  await gateway.approve(change);
  await show(change);
  await see(page, /The API said: [^]*Notes must name the payer/);
  await button(page, 'Edit and propose again').click();
  await page.getByLabel('notes', { exact: true }).fill('Paid by the club');
  await page.keyboard.press('Escape');
  await button(page, 'Edit and propose again').click();
  await see(page, 'This is the draft that you left');
  await button(page, 'Propose the edit').click();
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
  expect(ledger.invoices.get(change.invoice).notes).toBe('Paid by the club');
});

test('a change that waits for its API stays in view, and can be withdrawn', async () => {
  const change = await edit();
  await ledger.stop();
  try {
    await row(page, change).click();
    await button(page, 'Approve').click();
    await see(page, 'but not written yet');
    await row(page, change)
      .getByText(/Approved|Applying/)
      .waitFor();
    await button(page, 'Withdraw').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
    await eventually(async () => expect(await statusOf(change)).toBe('Cancelled'));
  } finally {
    await ledger.start();
  }
  expect(ledger.writesTo(change.invoice)).toEqual([]);
});

test('a bulk approval can be stopped, and reports outcomes with links', async () => {
  const changes = [await edit(), await edit(), await edit()];
  ledger.edit(changes[1].invoice, { notes: 'meanwhile' });
  await row(page, changes[2]).waitFor();
  await page.getByText('Select all').click();
  await page.route(`**/changes/${changes[0].id}/approve`, async (route: any) => {
    await page.keyboard.press('Escape');
    await route.continue();
  });
  await button(page, 'Approve…').click();
  await button(page, 'Approve').click();
  await see(page, 'Stopped, with 2 left undecided.');
  expect(await statusOf(changes[2])).toBe('PendingApproval');
  await button(page, 'Approve the rest').click();
  await see(page, '2 applied and 1 stale.');
  const stale = page.getByRole('dialog').getByRole('link', { name: 'Stale' });
  expect(await stale.getAttribute('href')).toContain(changes[1].id);
  expect(await axeFindings(page)).toEqual([]);
});

test('counts and selections cover more than a page, and a new filter ends the selection', async () => {
  for (let n = 0; n < 11; n++)
    await Promise.all(
      Array.from({ length: 10 }, () => edit({ notes: 'x', _review: { taskId: 'many' } })),
    );
  await page.reload();
  await page.locator('.task-head').getByText('110 changes').waitFor();
  await page.locator('.task-head label').click();
  await see(page, '110 selected');
  await page.getByLabel('Search changes').fill('nothing-has-this');
  await see(page, 'No changes match');
  await page.getByRole('heading', { name: /^Inbox/ }).click();
  await page.keyboard.press('a');
  expect(await page.getByRole('dialog').or(page.getByText('110 selected')).count()).toBe(0);
});

test("a click lands although it clears the form's error, and a double click makes one key", async () => {
  await link(page, 'Keys').click();
  await button(page, 'New key').click();
  await button(page, 'Make the key').click();
  await page.locator('.field-error').waitFor();
  await page.getByLabel('Name', { exact: true }).fill('made-once');
  await button(page, 'Make the key').dblclick({ delay: 30 });
  await see(page, 'It is shown only this once');
  const { body } = await gateway.rest('GET', '/keys');
  expect(body.items.filter(({ name }: any) => name === 'made-once')).toHaveLength(1);
});

test('a notification that was given up links to its change, and is sent again', async () => {
  slack.faults.push((response: any) => response.writeHead(404).end('no_service'));
  const change = await agent().propose('send_reminder', { to: 'someone' });
  await link(page, 'Notifications').click();
  expect(await link(page, 'Open the change').getAttribute('href')).toContain(change.id);
  await button(page, 'Send again').click();
  await page.getByRole('cell', { name: 'Sent', exact: true }).waitFor();
  expect(slack.requests.filter(({ body }) => body.includes(change.id))).toHaveLength(2);
});

test('the audit trail is filtered by day, and exported', async () => {
  const change = await edit();
  await link(page, 'Audit').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Export these days').click(),
  ]);
  expect((await (await download.createReadStream()).toArray()).join('')).toContain(change.id);
  await page.getByLabel('To', { exact: true }).fill('2020-01-31');
  await see(page, 'No entries match');
  expect(await axeFindings(page)).toEqual([]);
});

test('an address that does not exist is a page with a way back', async () => {
  expect((await page.goto(`${proxy().url}/no/such/page`)).status()).toBe(404);
  await see(page, 'There is no page');
  expect(await axeFindings(page)).toEqual([]);
  await link(page, 'Back to the inbox').click();
  await page.getByRole('heading', { name: /^Inbox/ }).waitFor();
});
