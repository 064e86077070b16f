import { eventually, withBilling } from '../fixtures/gateway.fixture';
import { answer } from '../fixtures/ledger-api.fixture';

const BACKLOG = 200;
const AT_ONCE = 8;
const { gateway, ledger } = withBilling({}, { tenants: 'all', timeout: '2m' });

test("a tenant's change is applied while another's backlog waits on the same API", async () => {
  const { body: tenant } = await gateway.rest('POST', '/tenants', { name: 'Quiet' });
  const inQuiet = { 'x-tenant-id': tenant.id };
  const [busy, quiet] = [await gateway.agent(), await gateway.agent({}, tenant.id)];
  const writes = () => ledger.requests.filter(({ method }) => method !== 'GET');

  // The API is slow for as long as the test says, so that only the order of events counts.
  let speedUp!: () => void;
  const slowness = new Promise<void>((resolve) => (speedUp = resolve));
  ledger.writeFaults.push(
    ...Array(BACKLOG + 1).fill(async (response: any, commit: any) => {
      if (response.req.headers['x-tenant-id'] !== tenant.id) await slowness;
      answer(...(commit() as [number, unknown]))(response);
    }),
  );
  try {
    for (let n = 0; n < BACKLOG; n++) {
      const { id } = await busy.propose('update_invoice', { id: ledger.add(), notes: 'busy' });
      expect((await gateway.rest('POST', `/changes/${id}/approve`)).status).toBe(200);
    }
    await eventually(() => expect(writes()).toHaveLength(AT_ONCE));

    const { id } = await quiet.propose('update_invoice', { id: ledger.add(), notes: 'quiet' });
    await gateway.rest('POST', `/changes/${id}/approve`, undefined, inQuiet);
    await eventually(async () => {
      const { body } = await gateway.rest('GET', `/changes/${id}`, undefined, inQuiet);
      expect(body.status).toBe('Applied');
    });
    expect(writes().map(({ headers }) => headers['x-tenant-id'])).toEqual([
      ...Array(AT_ONCE).fill('default'),
      tenant.id,
    ]);
  } finally {
    speedUp();
  }

  await gateway.pass();
  expect(await gateway.sql('SELECT status, count(*)::int FROM changes GROUP BY status')).toEqual([
    { status: 'Applied', count: BACKLOG + 1 },
  ]);
  expect(writes()).toHaveLength(BACKLOG + 1);
});
