import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CLI, load, node, PG_BIN } from './harness.fixture';

const PER_MINUTE = 600;
const LISTENERS = "FROM pg_stat_activity WHERE query LIKE 'LISTEN %'";

let cluster: any, until: any, adminToken: string, key: string;
let one: any, two: any, three: any;

beforeAll(async () => {
  ({ until } = await load('until.mjs'));
  adminToken = (await load('replica.mjs')).ADMIN_TOKEN;
  cluster = new (await load('cluster.mjs')).Cluster({ cli: CLI, pgBin: PG_BIN });
  await cluster.start({ timeout: '2m', requestsPerMinute: PER_MINUTE });
  [one, two, three] = cluster.replicas;
  ({ key } = await one.newKey());
});
afterEach(() => (cluster.api.faultFor = () => undefined));
afterAll(() => cluster.destroy());

const create = (on: any, api = 'plain', mark: string = randomUUID()) =>
  on.call(key, `${api}_create`, { mark, id: mark, field: 'a' });
const propose = async (on: any, api?: string) =>
  (await create(on, api)).body.result.structuredContent.change;
const approved = async (on: any, api?: string) =>
  on.rest(`/changes/${(await propose(on, api)).id}/approve`, {});
const shown = (on: any, { id }: any) => on.rest(`/changes/${id}`);
const applied = (on: any, change: any) =>
  until('the apply', async () => (await shown(on, change)).status === 'Applied', 30);
const writesOf = (change: any) =>
  cluster.api.ledger.filter(({ mark }: any) => mark === change.arguments.mark).length;
const onAll = (ask: (replica: any) => unknown) => Promise.all(cluster.replicas.map(ask));
const ping = async (on: any, token: string) =>
  (await on.http('/mcp', { token, body: { jsonrpc: '2.0', id: 1, method: 'ping' } })).status;
const allListen = () =>
  until('LISTEN', async () => (await cluster.postgres.sql(`SELECT count(*) ${LISTENERS}`)) === '3');

async function cli(on: any, ...args: string[]) {
  const ended = await node([CLI, ...args], { ...cluster.env, COUNTERSIGN_URL: on?.url });
  expect(ended).toEqual({ code: 0, output: ended.output });
}

describe('replicas', () => {
  it('that start together migrate once', async () => {
    const names = (await cluster.postgres.sql('SELECT name FROM countersign_migrations')).split(
      '\n',
    );
    expect(names.length).toBeGreaterThan(1);
    expect(names).toEqual([...new Set(names)]);
    expect(await onAll(async (on) => (await on.http('/readyz')).status)).toEqual([200, 200, 200]);
  });

  it('end a wait, and tell the inbox, of a decision made on another', async () => {
    await allListen();
    const { id } = await propose(two);
    const headers = { authorization: `Bearer ${adminToken}` };
    const events = await fetch(`${three.url}/api/v1/changes/events`, { headers });
    let heard = '';
    const stop = new AbortController();
    const sink = new WritableStream({ write: (bytes) => void (heard += Buffer.from(bytes)) });
    events.body!.pipeTo(sink, { signal: stop.signal }).catch(() => {});
    const waiting = two.call(key, 'get_change', { id, waitSeconds: 45 }, { timeoutMs: 20_000 });
    await sleep(500);
    heard = '';

    await one.rest(`/changes/${id}/reject`, { reason: 'No.' });
    expect((await waiting).body.result.structuredContent.change.status).toBe('Rejected');
    await until('the event', () => heard.includes(id), 10);
    stop.abort();
  });

  it('all refuse a key a second after its revocation, though the notification is lost', async () => {
    const doomed = await one.newKey();
    expect(await onAll((on) => ping(on, doomed.key))).toEqual([200, 200, 200]);
    await allListen();
    const killed = await cluster.postgres.sql(
      `SELECT count(pg_terminate_backend(pid)) ${LISTENERS}`,
    );
    await one.rest(`/keys/${doomed.id}/revoke`, {});
    await sleep(1000);
    expect(killed).toBe('3');
    expect(await onAll((on) => ping(on, doomed.key))).toEqual([401, 401, 401]);
  });

  it('share a rate limit, to within a quarter of a minute’s allowance', async () => {
    const busy = await one.newKey();
    const startedAt = Date.now();
    let admitted = 0;
    await onAll(async (on) => {
      for (let own = 1; (await ping(on, busy.key)) === 200; own++) {
        admitted++;
        // The margin includes what is admitted during a commit, so a slow disk must slow the calls too.
        if (own % 10 === 0) await on.newKey();
      }
    });
    const refill = ((Date.now() - startedAt) / 60_000) * PER_MINUTE;
    expect(admitted).toBeGreaterThanOrEqual(PER_MINUTE);
    expect(admitted).toBeLessThanOrEqual(1.25 * PER_MINUTE + refill);
  });

  it('apply to one API while another hangs', async () => {
    const hanging: any[] = [];
    cluster.api.faultFor = (write: any) =>
      write.api === 'keyed' ? (hanging.push(write), { answer: 'hang' }) : undefined;
    // More than the three replicas will send to one API at once.
    const stuck = await Promise.all(
      Array.from({ length: 30 }, (_, n) => approved(cluster.replicas[n % 3], 'keyed')),
    );
    await until('every worker to hang', () => hanging.length === 24, 30);

    for (const on of cluster.replicas) await applied(on, await approved(on));
    expect(hanging).toHaveLength(24);

    cluster.api.faultFor = () => undefined;
    cluster.api.dropConnections();
    for (const change of stuck) await applied(one, change);
  });

  it('say so while the database is away, refuse proposals cleanly, and recover', async () => {
    const waiting = await propose(one);
    await cluster.postgres.stop('fast');
    const readiness = await onAll(async (on) => (await on.http('/readyz')).status);
    const refusals = await onAll((on) => create(on, 'plain', 'in the outage'));
    await cluster.postgres.start();

    expect(readiness).toEqual([503, 503, 503]);
    for (const { status, body } of refusals as any[]) {
      expect(status === 503 || body.result.isError).toBe(true);
      expect(JSON.stringify(body)).toMatch(/database/i);
      expect(JSON.stringify(body)).not.toMatch(/ECONN|127\.0\.0\.1|node_modules/);
    }
    await onAll((on) => until('/readyz', async () => (await on.http('/readyz')).status === 200));
    await applied(two, await three.rest(`/changes/${waiting.id}/approve`, {}));
    await onAll(async (on) => applied(on, await approved(on)));
    expect(JSON.stringify(await one.list('/changes'))).not.toContain('in the outage');
    expect(await onAll((on) => on.ownExits)).toEqual([[], [], []]);
  });

  it('outlive sessions that PostgreSQL ends just as they begin', async () => {
    const relay = await new (await load('relay.mjs')).Relay(cluster.postgres).start();
    const gateway = await cluster.replica({ databaseUrl: relay.url }).start();
    try {
      relay.cut();
      await until('sessions to be ended', () => relay.cuts >= 5 || !gateway.isUp);
      relay.mend();
      expect(gateway.ownExits).toEqual([]);
      await until('/readyz', async () => (await gateway.http('/readyz')).status === 200);
    } finally {
      await gateway.stop();
      relay.close();
    }
  });

  it('all hold their writes from `pause` until `resume`', async () => {
    await cli(one, 'pause', '--reason', 'A drill.');
    const held = (await onAll((on) => approved(on))) as any[];
    await sleep(1200);
    expect(held.map(writesOf)).toEqual([0, 0, 0]);
    expect(await shown(three, held[0])).toMatchObject({
      status: 'Approved',
      waiting: expect.stringMatching(/paused/i),
    });
    await cli(two, 'resume');
    for (const change of held) await applied(one, change);
    expect(held.map(writesOf)).toEqual([1, 1, 1]);
  });

  it('finish a write in flight at SIGTERM, and exit with 0', async () => {
    expect(await Promise.all([two.stop(), three.stop()])).toEqual([0, 0]);
    let exit: unknown;
    cluster.api.faultFor = () => ((exit = one.stop()), { commits: true, delayMs: 1500 });
    const change = await approved(one);
    await until('the write', () => writesOf(change) > 0);
    expect(await exit).toBe(0);
    await one.start();
    expect(await shown(one, change)).toMatchObject({
      status: 'Applied',
      outcome: { httpStatus: 201 },
    });
    expect(writesOf(change)).toBe(1);
  });
});

describe('a copy of the database', () => {
  let pending: any, inFlight: any;
  const inFolder = (name: string) => join(cluster.folder, name);

  beforeAll(async () => {
    cluster.api.faultFor = () => ({ commits: true, answer: 'hang' });
    [pending, inFlight] = [await propose(one), await approved(one, 'keyed')];
    await until('the write', () => writesOf(inFlight) > 0);
    cluster.api.faultFor = () => undefined;
    await Promise.all([
      cluster.postgres.dumpInto('dumped'),
      cli(one, 'backup', inFolder('backup.gz'), '--database-url', cluster.postgres.url()),
    ]);
    await one.stop('SIGKILL');
  });

  async function expectRestored(on: any) {
    expect(await on.rest('/operations')).toMatchObject({ paused: true });
    expect(await shown(on, inFlight)).toMatchObject({ status: 'Unconfirmed' });
    expect(await shown(on, pending)).toMatchObject({
      status: 'PendingApproval',
      warnings: [expect.stringMatching(/backup|restored/)],
    });
    expect(await on.rest('/audit/verify')).toMatchObject({ intact: true });
  }

  it('from pg_dump comes up paused, and replays nothing once resumed', async () => {
    const gateway = await cluster.replica({ databaseUrl: cluster.postgres.url('dumped') }).start();
    await expectRestored(gateway);
    await cli(gateway, 'resume');
    await applied(gateway, await approved(gateway));
    expect([pending, inFlight].map(writesOf)).toEqual([0, 1]);
    await gateway.stop();
  });

  it('from `backup` restores into a folder, which `move` takes to PostgreSQL as it is', async () => {
    const dataDir = inFolder('restored');
    await cli(undefined, 'restore', inFolder('backup.gz'), '--data-dir', dataDir);
    const embedded = await cluster.replica({ dataDir }).start();
    await expectRestored(embedded);
    await embedded.rest('/operations/resume', {});
    const waiting = await propose(embedded);
    expect(await embedded.stop()).toBe(0);

    await cluster.postgres.sql('CREATE DATABASE moved');
    const databaseUrl = cluster.postgres.url('moved');
    await cli(undefined, 'move', '--data-dir', dataDir, '--database-url', databaseUrl);
    const [moved] = await Promise.all([cluster.replica({ databaseUrl }).start(), embedded.start()]);
    await applied(moved, await moved.rest(`/changes/${waiting.id}/approve`, {}));
    expect(await moved.rest('/audit/verify')).toMatchObject({ intact: true });
    expect(await embedded.rest('/operations')).toMatchObject({ paused: true });
    expect([pending, inFlight, waiting].map(writesOf)).toEqual([0, 1, 1]);
  });
});
