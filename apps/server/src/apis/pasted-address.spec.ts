import { BillingModule } from '../fixtures/billing.fixture';
import { eventually, TestGateway } from '../fixtures/gateway.fixture';
import { answer, LedgerApi } from '../fixtures/ledger-api.fixture';
import { Receiver } from '../notifications/receivers.fixture';

const [gateway, ledger, receiver] = [new TestGateway(), new LedgerApi(), new Receiver()];
const LOGIN = Buffer.from('me:a pasted/password').toString('base64');
const withLogin = (url: string) => url.replace('://', '://me:a%20pasted%2Fpassword@');

beforeAll(async () => {
  await Promise.all([ledger.start(), receiver.start()]);
  const api = { baseUrl: `${withLogin(ledger.url)}/?key=a-pasted-query-key` };
  const webhook = { url: withLogin(receiver.url), secret: `whsec_${'A'.repeat(43)}=` };
  const config = { apis: { ledger: api, idempotent: api }, notifications: { hook: { webhook } } };
  gateway.options = { modules: [BillingModule], config };
  await gateway.start();
});
afterAll(async () => {
  receiver.stop();
  await Promise.all([gateway.stop(), ledger.stop()]);
});

test("a base URL's login and query are sent, and masked where the API repeats them", async () => {
  const id = ledger.add();
  ledger.readFaults.push(
    answer(200, { id, notes: `${LOGIN} a-pasted-query-key a pasted/password` }),
  );
  const result = await (await gateway.agent()).call('update_invoice', { id, notes: 'new' });
  expect(ledger.requests.at(-1)).toMatchObject({
    path: `/invoices/${id}?key=a-pasted-query-key`,
    headers: { authorization: `Basic ${LOGIN}` },
  });
  expect(result.structuredContent.change.diff.changedFields[0].oldValue).toBe(
    '[secret] [secret] [secret]',
  );
});

test("a webhook's login is sent by HTTP Basic", async () => {
  await gateway.rest('POST', '/notifications/hook/test');
  await eventually(() =>
    expect(receiver.requests[0]!.headers.authorization).toBe(`Basic ${LOGIN}`),
  );
});
