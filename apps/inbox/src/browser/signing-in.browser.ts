import { eventually, SigningInApp } from '@countersign/server/fixtures';
import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { button, link, see, axeFindings } from './browser.fixture';
import { heading, PASSWORD, withOffice } from './office.fixture';

const { gateway, open, join, edit, statusOf, proxy, ledger } = withOffice({ oauth: true });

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
  expect(await axeFindings(page)).toEqual([]);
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

/** The official client, given only the URL. It has asked its app to open a browser. */
async function signingIn() {
  const app = new SigningInApp(`${ledger.url}/callback`);
  const transport = () =>
    new StreamableHTTPClientTransport(new URL(`${proxy().url}/mcp`), { authProvider: app });
  const first = transport();
  await expect(new Client({ name: 'notes', version: '1' }).connect(first)).rejects.toThrow(
    UnauthorizedError,
  );
  const finish = async (page: any) => {
    await eventually(() => expect(page.url()).toContain('/callback?code='));
    await first.finishAuth(new URL(page.url()).searchParams.get('code')!);
    const client = new Client({ name: 'notes', version: '1' });
    await client.connect(transport());
    return client;
  };
  return { app, finish };
}

test('an MCP client signs in through the browser, proposes, refreshes its token, and is refused once revoked', async () => {
  const { email, id } = await join('reviewer');
  await gateway.rest('PATCH', `/users/${id}`, { role: 'member' });
  const { app, finish } = await signingIn();
  const page = await open(app.authorizationUrl!.href, { viewport: { width: 390, height: 800 } });
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await see(page, `Access goes to ${new URL(ledger.url).host}`);
  expect(await axeFindings(page)).toEqual([]);
  await page.getByText('Read and propose').click();
  await button(page, 'Connect').click();
  const client = await finish(page);
  const propose = () => client.callTool({ name: 'mark_paid', arguments: { id: ledger.add() } });
  expect((await propose()).structuredContent).toMatchObject({
    change: { proposer: { userId: email } },
  });

  const before = app.saved!;
  await gateway.pass(61 * 60_000);
  const { change } = (await propose()).structuredContent as any;
  expect(app.saved!.refresh_token).not.toBe(before.refresh_token);

  await page.goto(`${proxy().url}/`);
  await see(page, 'Notes app');
  expect(await axeFindings(page)).toEqual([]);
  await button(page, 'Revoke').click();
  await button(page, 'Revoke').click();
  await see(page, 'Revoked');
  await expect(propose()).rejects.toThrow(UnauthorizedError);
  expect(await statusOf(change)).toBe('Cancelled');
  await client.close();
});

test('a person can connect a client through single sign-on, and grants only reading unless they choose more', async () => {
  const { app, finish } = await signingIn();
  const page = await open(app.authorizationUrl!.href);
  await link(page, 'Continue with Staff login').click();
  await button(page, 'Connect').click();
  const client = await finish(page);
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect([names.includes('get_invoice'), names.includes('mark_paid')]).toEqual([true, false]);
  await client.close();
});
