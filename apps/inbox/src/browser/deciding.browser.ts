import { answer } from '@countersign/server/fixtures';
import { button, see, axeFindings } from './browser.fixture';
import { heading, row, withOffice } from './office.fixture';

const { gateway, ledger, join, edit, statusOf, agent, proxy } = withOffice();

test('the loser of a race is told who won, and the write is made once', async () => {
  const [first, second] = [await join('reviewer'), await join('reviewer')];
  const change = await edit();
  await row(second.page, change).click();
  await button(second.page, 'Reject').click();
  await second.page.getByLabel('Reason').fill('No.');
  await row(first.page, change).click();
  await button(first.page, 'Approve').click();
  await see(first.page, 'What really changed');
  await button(second.page, 'Reject').click();
  await see(second.page, new RegExp(`didn't count: .*${first.name}.* approved this change first`));
  await button(second.page, 'Done').click();
  expect(await statusOf(change)).toBe('Applied');
  expect(ledger.writesTo(change.invoice)).toHaveLength(1);
});

test("a viewer can't decide, by button, key or request", async () => {
  const { page } = await join('viewer');
  const change = await edit();
  await row(page, change).click();
  await see(page, 'You are a viewer');
  for (const key of 'xar') await page.keyboard.press(key);
  const controls = page.getByRole('button', { name: /Approve|Reject/ });
  expect(await controls.or(page.getByRole('checkbox')).or(page.getByRole('dialog')).count()).toBe(
    0,
  );
  const api = `${proxy().url}/api/v1`;
  const { csrfToken } = await (await page.request.get(`${api}/session`)).json();
  const headers = { 'x-csrf-token': csrfToken };
  expect(
    (await page.request.post(`${api}/changes/${change.id}/approve`, { headers })).status(),
  ).toBe(403);
  expect(await statusOf(change)).toBe('PendingApproval');
});

test('the keyboard decides the change in view, however the list moves', async () => {
  const [older, wanted] = [await edit(), await edit()];
  const { page } = await join('reviewer');
  await row(page, wanted).waitFor();
  await page.keyboard.press('j');
  await heading(page, wanted);
  const newer = await edit();
  await row(page, newer).waitFor();
  await page.keyboard.press('a');
  await page.getByRole('dialog').waitFor();
  const newest = await edit();
  await page.locator(`#row-${newest.id}`).waitFor();
  await page.keyboard.press('Enter');
  await see(page, 'What really changed');
  await row(page, wanted).waitFor({ state: 'detached' });
  for (const key of ['a', 'Enter', 'j']) await page.keyboard.press(key);
  await heading(page, older);
  await page.keyboard.press('r');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.type('just ask again');
  await page.keyboard.press('Control+Enter');
  await see(page, 'Nothing was written');
  expect((await gateway.change(older.id)).rejectionReason).toBe('just ask again');
  expect(await Promise.all([wanted, newer, newest].map(statusOf))).toEqual([
    'Applied',
    'PendingApproval',
    'PendingApproval',
  ]);
});

test("a task's changes are selected together, and each has its own outcome", async () => {
  const inTask = () => edit({ notes: 'closed', _review: { taskId: 'month-end' } });
  const [kept, apart, withdrawn] = [await inTask(), await edit(), await inTask()];
  const { page } = await join('reviewer');
  await page.locator('.task-head label').click();
  const late = await inTask();
  await row(page, late).waitFor();
  await agent().call('cancel_change', { id: withdrawn.id });
  await page.keyboard.press('a');
  await see(page, 'Approve 2 changes');
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Approve').click();
  await see(page, '1 of 2 approved');
  await see(page, 'already cancelled');
  await page.getByRole('dialog').getByRole('link', { name: 'Applied' }).waitFor();
  expect(await Promise.all([kept, apart, late].map(statusOf))).toEqual([
    'Applied',
    'PendingApproval',
    'PendingApproval',
  ]);
});

test('a record that has moved is warned of, and can be previewed afresh', async () => {
  const change = await edit();
  ledger.edit(change.invoice, { notes: 'meanwhile' });
  const { page } = await join('reviewer');
  await row(page, change).click();
  await see(page, 'The record has moved');
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Make a fresh preview').click();
  await see(page, 'Replaces an earlier preview');
  expect(await page.locator('del').allTextContents()).toEqual(['meanwhile']);
  expect(await statusOf(change)).toBe('Stale');
});

test('an Unconfirmed change explains itself, and is settled', async () => {
  const { page } = await join('reviewer');
  const change = await edit();
  ledger.writeFaults.push(answer(500));
  await row(page, change).click();
  await button(page, 'Approve').click();
  await see(page, 'Nobody knows yet whether this was written');
  await page.getByText('The exact request').click();
  await see(page, `PUT /invoices/${change.invoice}`);
  await see(page, 'Left unconfirmed');
  expect(await page.getByText('Sent to the API').count()).toBe(1);
  await button(page, 'Settle…').click();
  await page.getByText('It was not written').click();
  await page.getByLabel('How you know').fill('Looked in the ledger.');
  await button(page, 'Settle').click();
  await see(page, /Settled by .*Looked in the ledger/);
  expect(await statusOf(change)).toBe('Failed');
});

test('a change that the list has shortened is approved only where all of it is shown', async () => {
  const large = await edit({ notes: `${'A line of the notes.\n'.repeat(600)}The last line.` });
  const small = await edit();
  const { page } = await join('reviewer');
  for (const { id } of [large, small])
    await page
      .locator('.row', { has: page.locator(`#row-${id}`) })
      .locator('label')
      .click();
  await button(page, 'Approve…').click();
  await see(page, 'too large to show here');
  await button(page, 'Approve').click();
  await see(page, '1 of 2 approved');
  expect(await statusOf(large)).toBe('PendingApproval');
  await button(page, 'Done').click();

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(`**/api/v1/changes/${large.id}`, (route: any) =>
    held.then(() => route.continue()),
  );
  await row(page, large).click();
  await page.locator(`#row-${large.id}[aria-current=true]`).waitFor();
  expect(await page.getByRole('article').count()).toBe(0);
  release();
  await heading(page, large);
  await page.keyboard.press('a');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Enter');
  await see(page, 'What really changed');
  expect(ledger.invoices.get(large.invoice).notes).toMatch(/The last line\.$/);
});

test('unfolding a diff in the approve dialog approves nothing', async () => {
  const lines = Array.from({ length: 20 }, (_, at) => `line ${at}\n`).join('');
  const change = await edit({ notes: `${lines}new` }, { notes: `${lines}old` });
  const { page } = await join('reviewer');
  await row(page, change).click();
  await page.keyboard.press('a');
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Show 16 unchanged lines' }).click();
  await dialog.getByText('line 10').first().waitFor();
  expect(await statusOf(change)).toBe('PendingApproval');
});
