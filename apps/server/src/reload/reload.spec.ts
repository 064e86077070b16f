import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BillingModule } from '../fixtures/billing.fixture';
import { type Agent, eventually, TestGateway } from '../fixtures/gateway.fixture';
import { answer, LedgerApi } from '../fixtures/ledger-api.fixture';

const [here, there] = [new LedgerApi(), new LedgerApi()];
const folder = mkdtempSync(join(tmpdir(), 'countersign-reload-'));
const gateway = new TestGateway();
let config: any;
let agent: Agent;

function describeApi(...operationIds: string[]) {
  const paths = operationIds.map((operationId) => [
    `/${operationId}`,
    { get: { operationId, responses: {} } },
  ]);
  writeFileSync(
    join(folder, 'api.json'),
    JSON.stringify({ openapi: '3.0.3', paths: Object.fromEntries(paths) }),
  );
}

const configFor = ({ url }: LedgerApi, more = {}) => ({
  apis: {
    ledger: { baseUrl: url },
    idempotent: { baseUrl: here.url },
    docs: { baseUrl: here.url, openapi: 'api.json' },
  },
  limits: { requestsPerMinute: 1_000_000 },
  ...more,
});
const reloadWith = (next: object) => ((config = next), gateway.rest('POST', '/operations/reload'));
const inBoth = () => (there.add(), here.add());

beforeAll(async () => {
  await Promise.all([here.start(), there.start()]);
  describeApi('first');
  config = configFor(here);
  gateway.options = {
    modules: [BillingModule],
    config,
    configDir: folder,
    loadConfig: () => config,
  };
  agent = await (await gateway.start()).agent();
});
afterEach(() => reloadWith(configFor(here)));
afterAll(async () => {
  await gateway.stop();
  await Promise.all([here.stop(), there.stop()]);
  rmSync(folder, { recursive: true });
});

test('reloads under load lose no read and no proposal', async () => {
  const id = inBoth();
  let [isOver, calls] = [false, 0];
  const callers = Array.from({ length: 8 }, async (_, n) => {
    const results = [];
    while (!isOver) {
      results.push(
        await (n === 0
          ? agent.call('update_invoice', { id, notes: `${calls}` })
          : agent.call('get_invoice', { id })),
      );
      calls++;
    }
    return results;
  });
  for (let round = 1; round <= 6; round++) {
    await eventually(() => expect(calls).toBeGreaterThan(round * 30));
    expect((await reloadWith(configFor(round % 2 ? there : here))).status).toBe(200);
  }
  isOver = true;
  expect((await Promise.all(callers)).flat().filter((it) => it.isError)).toEqual([]);
  expect(there.requests.length).toBeGreaterThan(0);
});

test('a change whose tool the reload altered turns Stale, and others are applied', async () => {
  const id = inBoth();
  const [moved, kept] = [
    await agent.propose('mark_paid', { id }),
    await agent.propose('create_once', { notes: 'x' }),
  ];
  await reloadWith(configFor(there));
  expect((await gateway.approve(moved)).outcome.summary).toMatch(
    /schema or address is no longer the one/,
  );
  expect((await gateway.approve(kept)).status).toBe('Applied');
  expect([...here.writesTo(id), ...there.writesTo(id)]).toEqual([]);
  there.add();
});

test('a write that has been checked is sent to the address that it was checked at', async () => {
  const id = inBoth();
  const change = await agent.propose('mark_paid', { id });
  let reloading!: Promise<unknown>;
  here.readFaults.push(async (response, commit) => {
    reloading = reloadWith(configFor(there));
    // The reload can't end before this write has, so the most that can be done is to give it every chance.
    await Promise.race([reloading, new Promise((resolve) => setTimeout(resolve, 300))]);
    answer(...commit())(response);
  });
  expect((await gateway.approve(change)).status).toBe('Applied');
  await reloading;
  expect([here.writesTo(id).length, there.writesTo(id).length]).toEqual([1, 0]);
});

test('documents and rules are loaded again, and waiting changes come under the new rules', async () => {
  const change = await agent.propose('mark_paid', { id: inBoth() });
  describeApi('second');
  const policies = [{ name: 'two', when: 'tool == "mark_paid"', then: { approvals: 2 } }];
  await reloadWith(configFor(here, { policies }));
  expect((await gateway.rest('GET', '/policies')).body.items).toEqual(policies);
  expect((await agent.toolNames()).filter((it) => it.startsWith('docs_'))).toEqual(['docs_second']);
  await eventually(async () => expect((await gateway.change(change.id)).review.needed).toBe(2));
});

test.each([
  ['an unknown key', (it: any) => (it.limit = {}), /limit is not a known key/],
  [
    'a faulty rule',
    (it: any) => (it.policies = [{ name: 'odd', when: 'tool ==', then: 'deny' }]),
    /the rule odd/,
  ],
  [
    'a missing document',
    (it: any) => (it.apis.docs.openapi = 'none.json'),
    /none.json can't be used/,
  ],
  ['no API for a module', (it: any) => delete it.apis.idempotent, /the config has no idempotent/],
])('a config with %s is reported, and the old one stays', async (_, spoil, cause) => {
  const wrong = configFor(there);
  spoil(wrong);
  const { status, body } = await reloadWith(wrong);
  expect([status, body.detail]).toEqual([400, expect.stringMatching(cause)]);
  const id = inBoth();
  await agent.call('get_invoice', { id });
  expect(here.requests.at(-1)!.path).toBe(`/invoices/${id}`);
});

test('what needs a restart is named, and a new credential is used and kept out of the log', async () => {
  const next = configFor(here, {
    oauth: true,
    limits: { requestsPerMinute: 1, stepsPerPlan: 3 },
    modules: ['./new.js'],
  });
  Object.assign(next.apis.ledger, {
    auth: { headers: { Authorization: 'Bearer a-fresh-token-123' } },
  });
  expect((await reloadWith(next)).body.needsRestart).toEqual([
    'oauth',
    'limits.requestsPerMinute',
    'limits.requestsPerMinutePerUser',
    'modules',
  ]);
  here.readFaults.push(answer(400, { message: 'a-fresh-token-123 is odd' }));
  const refused = await agent.call('get_invoice', { id: 'x' });
  expect(here.requests.at(-1)!.headers.authorization).toBe('Bearer a-fresh-token-123');
  expect(JSON.stringify([refused, gateway.logged])).not.toContain('a-fresh-token');
});
