import {
  BillingModule,
  type Agent,
  TestGateway,
  LedgerApi,
  TestProvider,
  Receiver,
} from '@countersign/server/fixtures';
import type { BrowserContextOptions } from 'playwright-core';
import { button, link, startProxy, withBrowser } from './browser.fixture';

export const PASSWORD = 'a long enough password';

export const row = (page: any, { invoice }: any) => link(page, new RegExp(`Invoice ${invoice}\\b`));
export const heading = (page: any, { invoice }: any) =>
  page.getByRole('heading', { name: `Update Invoice ${invoice}`, exact: true }).waitFor();

/** A gateway over a ledger, with single sign-on, reached only through a proxy at a path prefix. */
export function withOffice(extra: object = {}, modules: any[] = []) {
  const ledger = new LedgerApi();
  const gateway = new TestGateway();
  const provider = new TestProvider();
  const slack = new Receiver();
  let proxy: Awaited<ReturnType<typeof startProxy>>;
  let agent: Agent;
  let invited = 0;
  const { open, faults } = withBrowser(() => [proxy.origin, provider.issuer, ledger.url]);

  beforeAll(async () => {
    proxy = await startProxy('/team/review', () => gateway.url);
    const redirect_uris = [`${proxy.url}/api/v1/session/sso/callback`];
    provider.options = {
      clients: [{ client_id: 'inbox', client_secret: 'inbox-secret', redirect_uris }],
      accounts: {
        'sso-1': {
          name: 'Staff reviewer',
          email: 'staff@example.com',
          email_verified: true,
          roles: ['reviewer'],
        },
      },
    };
    await Promise.all([provider.start(), ledger.start(), slack.start()]);
    const sso = {
      issuer: provider.issuer,
      clientId: 'inbox',
      clientSecret: 'inbox-secret',
      label: 'Staff login',
    };
    const api = { baseUrl: ledger.url };
    const notifications = { team: { slack: { url: slack.url }, tools: ['send_*'] } };
    const config = { publicUrl: proxy.url, sso, apis: { ledger: api, idempotent: api } };
    gateway.options = {
      modules: [BillingModule, ...modules],
      config: { ...config, notifications, ...extra },
    };
    await gateway.start();
    agent = await gateway.agent();
  });

  afterEach(async () => {
    await gateway.rest('POST', '/operations/resume');
    const { body } = await gateway.rest('GET', '/changes?status=PendingApproval&limit=100');
    for (const { id } of body.items) await agent.call('cancel_change', { id });
  });

  afterAll(async () => {
    proxy.stop();
    slack.stop();
    await gateway.stop();
    await Promise.all([provider.stop(), ledger.stop()]);
  });

  /** Invites a new person, who sets a password in a browser of their own. */
  async function join(
    role: string,
    options?: BrowserContextOptions,
    grant = {},
    tenant = 'default',
  ) {
    const name = `${role}-${++invited}`;
    const email = `${name}@example.com`;
    const { body } = await gateway.rest(
      'POST',
      '/users',
      { name, email, role, ...grant },
      { 'x-tenant-id': tenant },
    );
    const page = await open(body.inviteUrl, options);
    await page.getByLabel('Choose a password').fill(PASSWORD);
    await page.getByLabel('Type it again').fill(PASSWORD);
    await button(page, 'Set password and sign in').click();
    await page.getByRole('heading', { name: /^Inbox/ }).waitFor();
    return { page, name, email, id: body.id };
  }

  /** Proposes an edit to a new invoice. */
  async function edit(fields: object = { notes: 'second' }, record: object = {}) {
    const invoice = ledger.add(record);
    return { ...(await agent.propose('update_invoice', { id: invoice, ...fields })), invoice };
  }

  return {
    gateway,
    ledger,
    slack,
    provider,
    open,
    faults,
    join,
    edit,
    statusOf: async ({ id }: any) => (await gateway.change(id)).status,
    agent: () => agent,
    proxy: () => proxy,
  };
}
