import { eventually } from '@countersign/server/fixtures';
import { button, link, see, axeFindings } from './browser.fixture';
import { withOffice } from './office.fixture';

const { gateway, slack, join, agent, proxy } = withOffice();

test('an admin makes and ends keys, tokens and people, on pages where axe finds nothing', async () => {
  const { page } = await join('admin');
  async function make(
    section: string,
    opener: string,
    fields: object,
    action: string,
    shown: string,
  ) {
    await link(page, section).click();
    await button(page, opener).click();
    for (const [label, value] of Object.entries(fields))
      await page.getByLabel(label, { exact: true }).fill(value);
    await button(page, action).click();
    const secret = await page.getByRole('figure', { name: shown }).locator('pre').textContent();
    await button(page, 'Done').click();
    await page.getByRole('row', { name: 'Made here' }).waitFor();
    expect(await page.content()).not.toContain(secret);
    expect(await axeFindings(page)).toEqual([]);
    return secret!;
  }
  async function end(action: string) {
    await page
      .getByRole('row', { name: 'Made here' })
      .getByRole('button', { name: action })
      .click();
    await page.getByRole('dialog').getByRole('button', { name: action }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
  const bearing = (token: string) => ({ authorization: `Bearer ${token}` });

  const key = await make('Keys', 'New key', { Name: 'Made here' }, 'Make the key', 'API key');
  const ping = async () => (await agent().post('ping', {}, bearing(key))).status;
  expect(await ping()).toBe(200);
  await end('Revoke');
  await eventually(async () => expect(await ping()).toBe(401));

  const token = await make(
    'Tokens',
    'New token',
    { Name: 'Made here' },
    'Make the token',
    'COUNTERSIGN_TOKEN',
  );
  const list = async () =>
    (await gateway.rest('GET', '/changes', undefined, bearing(token))).status;
  expect(await list()).toBe(200);
  await end('Revoke');
  expect(await list()).toBe(401);

  const person = { Name: 'Made here', Email: 'made@example.com' };
  expect(await make('People', 'Invite someone', person, 'Make the link', 'Invite link')).toContain(
    `${proxy().url}/invite#`,
  );
  await end('Disable');
  await page.getByRole('row', { name: /Made here.*Disabled/ }).waitFor();

  await link(page, 'Tools').click();
  await see(page, 'update_invoice');
  expect(await axeFindings(page)).toEqual([]);
  await link(page, 'Audit').click();
  await page.getByLabel('Event').selectOption('key.revoked');
  await button(page, 'Verify the chain').click();
  await see(page, 'The chain is intact');
  await eventually(async () => expect(await page.getByRole('row').count()).toBe(2));
  expect(await axeFindings(page)).toEqual([]);
});

test('an admin tests a channel, and sees how its deliveries went', async () => {
  const { page } = await join('admin');
  await link(page, 'Notifications').click();
  slack.faults.push((response) => response.writeHead(404).end('no_service'));
  await button(page, 'Send a test').click();
  await page.getByRole('row', { name: /Failed.*404 \(no_service\)/ }).waitFor();
  await page.reload();
  await button(page, 'Send a test').click();
  await see(page, 'The test was sent');
  expect(slack.requests).toHaveLength(2);
  expect(await axeFindings(page)).toEqual([]);
});
