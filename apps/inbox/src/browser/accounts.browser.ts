import { button, link, see, axeFindings } from './browser.fixture';
import { PASSWORD, withOffice } from './office.fixture';

const { gateway, open, join, proxy, provider } = withOffice();

async function signIn(page: any, email: string, password: string) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
}
const rowOf = (page: any, text: string) => page.getByRole('row').filter({ hasText: text });
const attempt = async (email: string, password: string) =>
  (await gateway.rest('POST', '/session', { email, password })).status;

async function account(email: string, tenant = 'default') {
  const { body } = await gateway.rest(
    'POST',
    '/users',
    { name: 'Invited', email, role: 'reviewer' },
    { 'x-tenant-id': tenant },
  );
  await gateway.rest('POST', '/session/invite', {
    token: body.inviteUrl.split('#')[1],
    password: PASSWORD,
  });
  return body;
}

// First, while there is no other admin.
test("an admin can't lock everyone out or take back a colleague's edit, and can rename and remove people", async () => {
  const { page, email } = await join('admin');
  const other = await account('other@example.com');
  await link(page, 'People').click();
  await rowOf(page, email).getByRole('button', { name: 'Edit' }).click();
  await page.getByText('Sees changes. Their').click();
  await button(page, 'Save').click();
  await see(page, 'This is the last admin');
  await page.keyboard.press('Escape');

  await rowOf(page, other.email).getByRole('button', { name: 'Edit' }).click();
  await gateway.rest('PATCH', `/users/${other.id}`, { role: 'viewer' });
  await page.getByLabel('Name').fill('Renamed');
  await button(page, 'Save').click();
  await see(page, 'Someone else has changed this account');
  await page.keyboard.press('Escape');
  await rowOf(page, other.email).getByText('viewer').waitFor();
  await rowOf(page, other.email).getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Name').fill('Renamed');
  await button(page, 'Save').click();
  await rowOf(page, 'Renamed').getByText('viewer').waitFor();
  for (const action of ['Disable', 'Remove']) {
    await rowOf(page, other.email).getByRole('button', { name: action }).click();
    await page.getByRole('dialog').getByRole('button', { name: action }).click();
  }
  await rowOf(page, other.email).waitFor({ state: 'detached' });
  expect(await gateway.trail(other.id)).toContain('person.removed');

  const key = await gateway.agent({ name: 'Shared key' });
  await link(page, 'Keys').click();
  await rowOf(page, 'Shared key').getByRole('button', { name: 'Edit' }).click();
  await gateway.rest('PATCH', `/keys/${key.id}`, { permissions: { read: true, write: false } });
  await button(page, 'Save').click();
  await see(page, 'Someone else has changed this key');
  expect(await key.toolNames()).not.toContain('mark_paid');
  await page.keyboard.press('Escape');

  await button(page, 'New key').click();
  await page.getByLabel('Name').fill('Idle');
  await page.getByLabel('Only these tools').fill('get_invoice, mark_payed');
  await button(page, 'Make the key').click();
  await see(page, 'No tool matches mark_payed');
  for (const right of ['May read', 'May propose changes']) await page.getByText(right).click();
  await button(page, 'Make the key').click();
  await see(page, 'This key could do nothing');
});

test('an invitation says whose it is, a reset lifts a lock-out, and people change their own password', async () => {
  const { id, email } = await account('forgetful@example.com');
  for (let n = 0; n < 10; n++) await attempt(email, 'a wrong guess');
  const page = await open(`${proxy().url}/`);
  await signIn(page, email, PASSWORD);
  await see(page, 'Too many attempts');
  await see(page, 'countersign users reset');
  await page.goto((await gateway.rest('POST', `/users/${id}/invite`)).body.inviteUrl);
  await see(page, email);
  expect(await axeFindings(page)).toEqual([]);
  for (const label of ['Choose a password', 'Type it again'])
    await page.getByLabel(label).fill('the second password');
  await page.keyboard.press('Enter');

  await button(page, 'Change your password').click();
  await page.getByLabel('Current password').fill('not that one');
  for (const label of ['New password', 'Type it again'])
    await page.getByLabel(label).fill('the third password');
  await page.keyboard.press('Enter');
  await see(page, 'The current password is wrong');
  expect(await axeFindings(page)).toEqual([]);
  await page.getByLabel('Current password').fill('the second password');
  await page.keyboard.press('Enter');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect([
    await attempt(email, 'the second password'),
    await attempt(email, 'the third password'),
  ]).toEqual([401, 200]);

  await gateway.rest('PATCH', `/users/${id}`, { role: 'admin' });
  await link(page, 'People').waitFor();
});

test('someone with accounts in two tenants chooses one, and signing in rightly never locks them out', async () => {
  await gateway.rest('POST', '/tenants', { name: 'acme' });
  const email = 'both@example.com';
  for (const tenant of ['default', 'acme']) await account(email, tenant);
  const page = await open(`${proxy().url}/`);
  await signIn(page, email, PASSWORD);
  await page.getByText('acme').click();
  await button(page, 'Sign in').click();
  await button(page, 'Sign out').waitFor();
  expect(await page.evaluate(`fetch('api/v1/session').then((it) => it.json())`)).toMatchObject({
    tenantId: 'acme',
  });
  for (let n = 0; n < 11; n++)
    expect(
      (await gateway.rest('POST', '/session', { email, password: PASSWORD, tenantId: 'default' }))
        .status,
    ).toBe(200);
});

test('a name follows the sign-on provider', async () => {
  const nameAfterSignIn = async (name: string) => {
    const page = await open(`${proxy().url}/`);
    await link(page, 'Continue with Staff login').click();
    await see(page, name);
  };
  await nameAfterSignIn('Staff reviewer');
  await provider.stop();
  (provider.options as any).accounts['sso-1'].name = 'Staff lead';
  await provider.start();
  await gateway.restart();
  await nameAfterSignIn('Staff lead');
});
