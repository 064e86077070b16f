import { button, link, see, seriousFindings } from './browser.fixture';
import { heading, PASSWORD, withOffice } from './office.fixture';

const { gateway, open, join, edit, statusOf, proxy } = withOffice();

// First, while nothing else waits.
test('a one-time link lands on the only change that waits', async () => {
  const { id } = await join('reviewer');
  const change = await edit();
  const page = await open((await gateway.rest('POST', `/users/${id}/sign-in-link`)).body.signInUrl);
  await heading(page, change);
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
});

test('a password leads to the change that was asked for, and opening it decides nothing', async () => {
  const { page, email } = await join('reviewer');
  const change = await edit();
  await button(page, 'Sign out').click();
  await see(page, 'Sign in to');
  await page.goto(change.reviewUrl);
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill('not the password');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await heading(page, change);
  expect(page.url()).toBe(`${proxy().url}/changes/${change.id}`);
  expect(await statusOf(change)).toBe('PendingApproval');
});

test('an OIDC provider signs in a reviewer, whom the approval names', async () => {
  const change = await edit();
  const page = await open(change.reviewUrl);
  await link(page, 'Continue with Staff login').click();
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
  expect((await gateway.change(change.id)).approvedBy).toMatch(/Staff reviewer|staff@example/);
});

test('someone who is disabled is signed out of an open page', async () => {
  const { page, id } = await join('reviewer');
  await gateway.rest('POST', `/users/${id}/disable`);
  const change = await edit();
  await see(page, 'Sign in to');
  expect(await page.content()).not.toContain(change.invoice);
});
