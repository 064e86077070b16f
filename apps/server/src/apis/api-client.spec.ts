import { MINUTE } from '@countersign/domain';
import { once } from 'node:events';
import { z } from 'zod';
import { type Agent, eventually, TestGateway } from '../fixtures/gateway.fixture';
import { answer, LedgerApi } from '../fixtures/ledger-api.fixture';
import { parallel, ReadTool, ToolsModule } from '../public';

const invoice = z.object({ amount: z.number() });

class Fetch extends ReadTool {
  name = 'fetch';
  description = 'Reads invoices side by side, through the cache if asked.';
  apis = ['ledger'];
  input = z.looseObject({ ids: z.array(z.string()) });
  run({ ids, cache, query }: any, context: any) {
    const load = ({ api }: any) =>
      parallel(
        Object.fromEntries(
          ids.map((id: string) => [
            id,
            api('ledger').get('/invoices/{id}', { path: { id }, query, shape: invoice }),
          ]),
        ),
      );
    return cache
      ? context.cached({ key: ids, ttlSeconds: 60, shared: cache === 'shared' }, load)
      : load(context);
  }
}

class Poll extends ReadTool {
  static ended: (error: unknown) => void;
  name = 'poll';
  description = 'Reads one invoice again and again.';
  apis = ['ledger'];
  input = z.object({});
  async run(_: unknown, { api }: any) {
    try {
      for (let n = 0; n < 1000; n++) await api('ledger').get('/invoices/{id}', { path: { id } });
      Poll.ended({ kind: 'never stopped' });
    } catch (error) {
      Poll.ended(error);
    }
  }
}

const ledger = new LedgerApi();
const elsewhere = new LedgerApi();
const gateway = new TestGateway();
let agent: Agent;
let id: string;

beforeAll(async () => {
  await Promise.all([ledger.start(), elsewhere.start()]);
  const config = {
    apis: { ledger: { baseUrl: ledger.url, timeout: '2s', tenants: 'all' as const } },
    limits: { cache: '100kB' },
  };
  gateway.options = {
    config,
    modules: [{ module: class {}, imports: [ToolsModule.forFeature([Fetch, Poll])] }],
  };
  agent = await (await gateway.start()).agent();
});
beforeEach(() => {
  id = ledger.add();
  ledger.requests.length = ledger.readFaults.length = 0;
});
afterAll(() => Promise.all([gateway.stop(), ledger.stop(), elsewhere.stop()]));

const read = (more: object = {}, reader = agent) => reader.call('fetch', { ids: [id], ...more });
const textOf = async (result: Promise<any>) => (await result).content[0].text;

describe('a read', () => {
  test('is tried again after an outage or a dropped connection, twice at most', async () => {
    ledger.readFaults.push(answer(503), (response) => response.destroy());
    expect((await read()).isError).toBeUndefined();
    ledger.readFaults.push(answer(502), answer(502), answer(502));
    expect(await textOf(read())).toBe(
      'The ledger API answered 502: it is failing. Try again later.',
    );
    expect(ledger.requests).toHaveLength(6);
  });

  test('waits for as long as Retry-After says', async () => {
    const times: number[] = [];
    const timed = (fault: any) => (response: any) => (times.push(Date.now()), fault(response));
    ledger.readFaults.push(
      timed(answer(429, {}, { 'retry-after': '1' })),
      timed(answer(200, { amount: 1 })),
    );
    await read();
    expect(times[1]! - times[0]!).toBeGreaterThanOrEqual(990);
  });

  test.each([
    [answer(429, {}, { 'retry-after': '120' }), 'Try again in 120 seconds'],
    [answer(404), 'not found'],
    [() => {}, "didn't answer in time"],
    [answer(200, { amount: 'lots' }), 'amount: Invalid input'],
  ])('that fails for good %# is made once', async (fault, cause) => {
    ledger.readFaults.push(fault);
    expect(await textOf(read())).toContain(cause);
    expect(ledger.requests).toHaveLength(1);
  });

  test('follows a redirect within its origin, and no other', async () => {
    ledger.readFaults.push(answer(302, undefined, { location: `/invoices/${id}?moved` }));
    expect((await read()).isError).toBeUndefined();
    ledger.readFaults.push(answer(302, undefined, { location: `${elsewhere.url}/invoices/1` }));
    expect(await textOf(read())).toContain("a redirect that the gateway doesn't follow");
    expect(elsewhere.requests).toEqual([]);
  });

  test('reuses its connection, and encodes its query', async () => {
    const sockets = new Set();
    for (let n = 0; n < 10; n++) {
      ledger.readFaults.push(
        (response) => (sockets.add(response.socket), answer(200, { amount: 1 })(response)),
      );
      await read({ query: { q: 'a&b=c #', tag: ['x', 'y'] } });
    }
    expect(sockets.size).toBeLessThanOrEqual(2);
    expect(ledger.requests[0]!.path).toBe(`/invoices/${id}?q=a%26b%3Dc%20%23&tag=x&tag=y`);
  });

  test.each([undefined, 'user'])(
    'is abandoned when its caller goes away (cache: %s)',
    async (cache) => {
      const leaving = new AbortController();
      const closed = new Promise((resolve) =>
        ledger.readFaults.push((response) => (leaving.abort(), resolve(once(response, 'close')))),
      );
      const body = JSON.stringify({
        jsonrpc: '2.0',
        id: 1,
        method: 'tools/call',
        params: { name: 'fetch', arguments: { ids: [id], cache } },
      });
      const headers = { authorization: `Bearer ${agent.key}`, 'content-type': 'application/json' };
      gateway.logged.length = 0;
      await fetch(`${gateway.url}/mcp`, {
        method: 'POST',
        headers,
        body,
        signal: leaving.signal,
      }).catch(() => {});
      await closed;
      // Had it run into its time-out instead, that would be in the log.
      expect(gateway.logged).toEqual([]);
    },
  );

  test('that is quick is not followed by another once its caller has gone', async () => {
    const leaving = new AbortController();
    const ended = new Promise((resolve) => (Poll.ended = resolve));
    ledger.readFaults.push((response) => (leaving.abort(), response.end('{}')));
    const body = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'poll' } };
    await fetch(`${gateway.url}/mcp`, {
      method: 'POST',
      headers: { authorization: `Bearer ${agent.key}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: leaving.signal,
    }).catch(() => {});
    expect(await ended).toMatchObject({ kind: 'cancelled' });
  });

  test('passes on a valid traceparent alone', async () => {
    const traceparent = `00-${'a1'.repeat(16)}-${'b2'.repeat(8)}-01`;
    const params = { name: 'fetch', arguments: { ids: [id] } };
    await agent.rpc('tools/call', params, { traceparent });
    await agent.rpc('tools/call', { ...params, _meta: { traceparent } });
    await agent.rpc('tools/call', params, { traceparent: 'nonsense' });
    expect(ledger.requests.map(({ headers }) => headers.traceparent)).toEqual([
      traceparent,
      traceparent,
      undefined,
    ]);
  });
});

test('of parallel calls, the first listed names the error, whichever fails first', async () => {
  for (const slow of ['a', 'b']) {
    const fault = (response: any) => {
      const name = response.req.url.at(-1);
      setTimeout(answer(name === 'a' ? 403 : 404), name === slow ? 100 : 0, response);
    };
    ledger.readFaults.push(fault, fault);
    expect(await textOf(read({ ids: ['a', 'b'] }))).toContain('403');
    await eventually(() => expect(ledger.readFaults).toEqual([]));
  }
});

describe('the cache', () => {
  test('joins calls in flight, and keeps the result for its time', async () => {
    ledger.readFaults.push((response) => setTimeout(answer(200, { amount: 1 }), 200, response));
    await Promise.all(Array.from({ length: 5 }, () => read({ cache: 'user' })));
    await read({ cache: 'user' });
    expect(ledger.requests).toHaveLength(1);
    await gateway.pass(MINUTE);
    await read({ cache: 'user' });
    expect(ledger.requests).toHaveLength(2);
  });

  test('keeps nothing of a result that is not complete', async () => {
    await read({ ids: [id, 'late'], cache: 'user' });
    ledger.invoices.set('late', { amount: 1 });
    ledger.edit(id, { amount: 2 });
    expect((await read({ ids: [id, 'late'], cache: 'user' })).structuredContent[id].amount).toBe(2);
  });

  test.each([
    ['user', 3],
    ['shared', 2],
  ])('for %s data, is never shared further than that', async (cache, requests) => {
    await gateway.rest('POST', '/tenants', { name: 'acme' });
    for (const reader of [
      agent,
      await gateway.agent({ userId: 'user-2' }),
      await gateway.agent({}, 'acme'),
    ])
      await read({ cache }, reader);
    expect(ledger.requests).toHaveLength(requests);
  });

  test('drops the oldest results to stay within its size', async () => {
    await read({ cache: 'user' });
    for (let n = 0; n < 3; n++)
      await read({ ids: [ledger.add({ notes: 'x'.repeat(20_000) })], cache: 'user' });
    await read({ cache: 'user' });
    expect(ledger.requests).toHaveLength(5);
  });
});
