import { answer, eventually } from '@countersign/server/fixtures';
import { button, link, see, axeFindings } from './browser.fixture';
import { withOffice } from './office.fixture';

const { gateway, ledger, join, edit, agent, statusOf } = withOffice({
  limits: { requestsPerMinute: 100_000 },
});

const from = (step: string) => ({ $from: step, path: 'id' });
const update = (name: string, id: unknown, fields: object) => ({
  name,
  tool: 'update_invoice',
  arguments: { id, ...fields },
});
const stepOf = (page: any, number: number) =>
  page.getByRole('listitem', { name: `Step ${number}`, exact: true });
const focused = (page: any) =>
  page
    .locator(':focus')
    .innerText()
    .then((text: string) => text.replace(/\s+/g, ' '));
const asUsual = (response: any, commit: any) =>
  answer(...(commit() as [number, unknown]))(response);

async function openPlan(title: string, steps: object[], options = {}) {
  const plan = await agent().propose('propose_plan', { title, why: 'The year has ended.', steps });
  const { page } = await join('reviewer', options);
  await page.locator(`#row-${plan.id}`).click();
  await see(page, `${steps.length} steps, in order`);
  return { plan, page };
}

async function repricing(title: string) {
  const ids = Array.from({ length: 6 }, () => ledger.add());
  const steps = ids.map((id, at) => update(`s${at + 1}`, id, { amount: 7 }));
  return {
    ...(await openPlan(title, steps)),
    amounts: () => ids.map((id) => ledger.invoices.get(id).amount),
  };
}

test('one delete among 200 steps stands apart, by keyboard, on a phone and in the approve dialog', async () => {
  const steps: object[] = Array.from({ length: 200 }, (_, at) =>
    update(`s${at}`, ledger.add(), { notes: 'archived', amount: 1000 + at }),
  );
  steps[136] = { name: 'odd', tool: 'delete_invoice', arguments: { id: ledger.add() } };
  const { plan, page } = await openPlan('Archive the year', steps);
  await see(page, 'The delete is step 137.');
  await see(page, 'archived in all 199');
  await see(page, '199 different values');
  expect(await axeFindings(page)).toEqual([]);

  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return focused(page);
  };
  expect(await press('n')).toContain('steps 1–136, 138–200');
  expect(await press('n')).toMatch(/^137 Delete Invoice/);
  expect(await press('p', 'Enter', 'n', 'n')).toMatch(/^2 Update Invoice .* 1001$/);
  await press('Enter');
  await stepOf(page, 2).getByText('archived').waitFor();
  await press('p', 'p', 'Enter');
  expect(await stepOf(page, 2).count()).toBe(0);

  await page.setViewportSize({ width: 390, height: 780 });
  await see(page, 'This plan deletes 1 record.');
  await stepOf(page, 137).getByText('Lost with the record').first().waitFor();
  expect(
    await page.evaluate(
      `[document.documentElement, document.querySelector('.pane')].map((it) => it.scrollWidth - it.clientWidth)`,
    ),
  ).toEqual([0, 0]);

  await page.keyboard.press('a');
  const dialog = page.getByRole('dialog');
  await dialog.getByText('The delete is step 137.').waitFor();
  await dialog.getByRole('button', { name: /^199×/ }).click();
  await stepOf(dialog, 200).waitFor();
  expect(await statusOf(plan)).toBe('PendingApproval');
});

test('a selection leaves a plan out of its approval', async () => {
  const { plan, page } = await repricing('Reprice in bulk');
  const single = await edit();
  await page.keyboard.press('x');
  await page.locator(`#row-${single.id}`).click();
  await page.keyboard.press('x');
  await page.keyboard.press('a');
  await see(page, 'A plan is approved by itself.');
  await page.keyboard.press('Enter');
  await see(page, '1 of 2 approved.');
  expect(await statusOf(plan)).toBe('PendingApproval');
});

test('a reference is shown as what it means and outlives an edit, and dropping its source offers to drop it too', async () => {
  const { page } = await openPlan('Replace an invoice', [
    { name: 'new', tool: 'create_invoice', arguments: { notes: 'new' } },
    update('price', from('new'), { amount: 5 }),
    update('link', ledger.add(), { amount: 1, notes: { $text: ['first, then ', from('new')] } }),
    update('other', ledger.add({ notes: '⟪new.id⟫' }), { notes: 'plain' }),
  ]);
  const meaning = 'the id of the invoice that step 1 creates';
  expect(await stepOf(page, 3).locator('ins .stand-in').allTextContents()).toEqual([meaning]);
  await stepOf(page, 2)
    .getByRole('button', { name: `Update Invoice ${meaning}` })
    .waitFor();
  await stepOf(page, 4).getByText('⟪new.id⟫').waitFor();

  await button(page, 'Edit step 3').click();
  await page.getByLabel('amount', { exact: true }).fill('2');
  await button(page, 'Propose the edit').click();
  await see(page, /^Edited by/);
  expect(await stepOf(page, 3).locator('ins .stand-in').allTextContents()).toEqual([meaning]);

  await button(page, 'Drop step 1').click();
  await see(page, 'is needed by steps 2–3.');
  await button(page, 'Drop those too').click();
  await button(page, 'Propose without 3 steps').click();
  await see(page, 'Dropped 3 steps: new, price, link');
  const { steps } = await gateway.change(page.url().split('/').at(-1)!);
  expect(steps).toMatchObject([{ name: 'other' }]);
});

test('progress is live, a stop says what was written, and Continue writes the rest', async () => {
  const { page, amounts } = await repricing('Reprice and continue');
  let refuse = () => {};
  ledger.writeFaults.push(asUsual, asUsual, (response: any) => {
    refuse = () => answer(422, { message: 'locked' })(response);
  });
  await button(page, 'Approve').click();
  await see(page, '2 of 6 steps written so far');
  await see(page, 'Being applied: step 3');
  await eventually(() => expect(ledger.writeFaults).toEqual([]));
  refuse();
  await see(page, 'Never sent: steps 4–6');
  expect(await page.locator('.fates li').allTextContents()).toEqual([
    'Written: steps 1–2',
    'Stopped, and not written: step 3',
    'Never sent: steps 4–6',
  ]);
  await see(page, 'Stopped, partly applied');
  await page.locator('.notice', { hasText: /plan stopped[^]*The API said[^]*locked/ }).waitFor();
  await see(page, 'Step 3: Failed');
  await button(page, 'Attention').click();
  await link(page, /Reprice and continue.*2 of 6 steps applied/).waitFor();
  expect(await axeFindings(page)).toEqual([]);

  await button(page, 'Continue').click();
  await see(page, 'This continues a plan that stopped');
  await button(page, 'Approve').click();
  await see(page, /^4 of 4 steps written$/);
  expect(amounts()).toEqual([7, 7, 7, 7, 7, 7]);
  await link(page, 'Open the plan that stopped').click();
  await see(page, 'This has been continued');
  expect(await button(page, 'Undo').count()).toBe(0);
});

test('a plan is continued without the step that stopped it', async () => {
  const { page, amounts } = await repricing('Reprice but one');
  const [, refused] = amounts();
  ledger.writeFaults.push(asUsual, answer(422, { message: 'locked' }));
  await button(page, 'Approve').click();
  await button(page, 'Continue without…').click();
  await page.getByRole('group', { name: 'The steps to drop' }).locator('label').first().click();
  await button(page, 'Propose without 1 step').click();
  await button(page, 'Approve').click();
  await see(page, /^4 of 4 steps written$/);
  expect(amounts()).toEqual([7, refused, 7, 7, 7, 7]);
});

test('a step that alters nothing shows no diff', async () => {
  const steps = [7, 8].map((amount) => ({
    tool: 'update_invoice',
    arguments: { id: ledger.add({ amount: 7 }), amount },
  }));
  const { page } = await join('viewer');
  await page.goto((await agent().propose('propose_plan', { title: 'Half done', steps })).reviewUrl);
  await stepOf(page, 1).getByText('The record is already like this').waitFor();
  expect(await stepOf(page, 1).locator('.diff-row').count()).toBe(0);
  expect(await stepOf(page, 2).locator('.diff-row').count()).toBeGreaterThan(0);
});

test('a step in doubt is settled, and Undo then takes back what was written', async () => {
  const { page, amounts } = await repricing('Reprice and undo');
  const before = amounts();
  ledger.writeFaults.push(asUsual, asUsual, answer(500));
  await button(page, 'Approve').click();
  await see(page, 'May have been written: step 3');
  expect(await button(page, 'Continue').count()).toBe(0);
  await button(page, 'Settle…').click();
  await see(page, 'Settle step 3');
  await page.getByText('It was not written').click();
  await page.getByLabel('How you know').fill('The ledger has the old amount.');
  await button(page, 'Settle').click();
  await button(page, 'Undo').click();
  await see(page, '2 steps, in order');
  expect(amounts()).toEqual([7, 7, ...before.slice(2)]);
  await button(page, 'Approve').click();
  await see(page, /^2 of 2 steps written$/);
  expect(amounts()).toEqual(before);
});

test('a plan whose record has moved names the step, and can be previewed afresh', async () => {
  const ids = [ledger.add(), ledger.add()];
  const { page } = await openPlan(
    'Reprice two',
    ids.map((id, at) => update(`s${at}`, id, { amount: 7 })),
  );
  ledger.edit(ids[1]!, { amount: 4321 });
  await page.reload();
  await see(page, 'The record of step 2 has moved');
  await button(page, 'Make a fresh preview').click();
  await stepOf(page, 2).getByText('4321').waitFor();
});
