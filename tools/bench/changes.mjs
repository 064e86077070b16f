// Writes, on the PostgreSQL server at the given URL, in databases of their own. See docs/benchmark.md.
import { equal } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { compare, figure, median, range, rateOf, table, timed } from './figures.mjs';
import { callOf, script, send } from './script.mjs';

const WARM_UP_CHANGES = 5000;
const ROUND_SECONDS = 15;

const { values } = parseArgs({
  options: { 'database-url': { type: 'string' }, stored: { type: 'string', default: '1000000' } },
});
if (!values['database-url'])
  throw new Error('Give --database-url, of a PostgreSQL server on this machine.');
const server = new pg.Pool({ connectionString: values['database-url'] });
const databases = new Map();

async function newDatabase() {
  const name = `bench_${randomUUID().slice(0, 8)}`;
  await server.query(`CREATE DATABASE ${name}`);
  const databaseUrl = Object.assign(new URL(values['database-url']), { pathname: `/${name}` }).href;
  databases.set(name, new pg.Pool({ connectionString: databaseUrl }));
  return { databaseUrl, pool: databases.get(name) };
}

async function propose({ url, headers }, id = randomUUID()) {
  const { text } = await send(url, headers, callOf('mark_paid', { id }));
  return JSON.parse(text).result.structuredContent.change.id;
}

async function approve({ rest, admin }, id) {
  equal((await send(`${rest}/changes/${id}/approve`, admin, {})).status, 200);
}

async function untilNone(pool, rows) {
  while ((await pool.query(`SELECT FROM ${rows} LIMIT 1`)).rowCount > 0) await sleep(20);
}

// The order keeps this on the index, so that asking takes no time from the gateway.
const drained = (pool) => untilNone(pool, 'executions WHERE due_at IS NOT NULL ORDER BY due_at');

/**
 * Warms up, and answers with a round: the rate of `work`, ten at once, until all is `finished`.
 * A round lasts about as long on every server, so that a noisy host weighs on each alike.
 */
async function roundsOf(work, finished) {
  const run = (count) => rateOf(Math.ceil(count), 10, work, finished);
  // The compiler goes on improving the gateway for the first few thousand changes.
  await run(WARM_UP_CHANGES);
  const rate = await run(1000);
  return async () => {
    // A process that has idled is slow at first, and its pool has closed its connections.
    await run(rate);
    return run(rate * ROUND_SECONDS);
  };
}

/** Ten agents, each with its own key. */
async function writesOn(gateway) {
  const agents = [];
  for (let n = 0; n < 10; n++) {
    const fields = { name: `agent ${n}`, permissions: { read: true, write: true } };
    const { key } = JSON.parse((await send(`${gateway.rest}/keys`, gateway.admin, fields)).text);
    agents.push({ url: gateway.url, headers: { authorization: `Bearer ${key}` } });
  }
  const one = async (n) => approve(gateway, await propose(agents[n % 10]));
  return roundsOf(one, () => drained(gateway.pool));
}

/** All that the gateway sends to PostgreSQL meanwhile is counted, its periodic work too. */
async function statementsForOneChange(gateway, count = 200) {
  const before = await gateway.usage();
  for (let n = 0; n < count; n++) {
    await approve(gateway, await propose(gateway));
    await drained(gateway.pool);
  }
  return ((await gateway.usage()).statements - before.statements) / count;
}

/** Copies one applied change, under other ids, records and words. */
async function fill(gateway, count) {
  await approve(gateway, await propose(gateway));
  await drained(gateway.pool);
  await gateway.pool.query(
    `WITH copies AS (
       INSERT INTO changes (id, version, tenant_id, proposer_id, tool_name, fingerprint, record_key, entity_type, entity_id, created_at, status, state, words, settled_at)
       SELECT gen_random_uuid(), version, tenant_id, proposer_id, tool_name, md5(n::text), md5('r' || n), entity_type, n, created_at, status, state, words || ('w' || n % 5000)::tsvector, settled_at
       FROM changes, generate_series(2, $1) n RETURNING id, record_key
     ), copied_steps AS (
       INSERT INTO steps SELECT id, position, state FROM copies, steps
     )
     INSERT INTO executions (change_id, position, version, tenant_id, tool_name, record_key, status, holds_record, state)
     SELECT id, position, version, tenant_id, tool_name, copies.record_key, status, false, state FROM copies, executions`,
    [count],
  );
  await gateway.pool.query('VACUUM ANALYZE changes, steps, executions');
  await gateway.pool.query('CHECKPOINT');
}

await script(
  async (start) => {
    const { url: apiUrl } = await start('api', {});
    const open = async (name, options) => {
      const { databaseUrl, pool } = await newDatabase();
      return Object.assign(await start(name, { apiUrl, databaseUrl, ...options }), { pool });
    };
    const [gateway, bare] = [await open('countersign'), await open('commits')];
    const bareChange = async (id) => {
      for (const approve of [false, true])
        equal((await send(bare.url, {}, { id, approve })).status, 200);
    };
    const round = await writesOn(gateway);
    const bareRound = await roundsOf(
      () => bareChange(randomUUID()),
      () => untilNone(bare.pool, "rows WHERE state <> 'applied'"),
    );
    const rates = [];
    const notedRound = async () => (rates.push(await round()), rates.at(-1));
    const rows = [
      [
        'Changes proposed, approved and applied a second',
        ...(await compare(7, notedRound, bareRound)),
        '0.35× at least',
      ],
      [
        'Each round of those, over their median',
        '',
        '',
        range(rates.map((rate) => rate / median(rates))),
        '0.75–1.25',
      ],
      [
        'SQL statements for one change',
        figure(await statementsForOneChange(gateway)),
        '',
        '',
        '16 at most',
      ],
    ];
    equal((await gateway.pool.query("SELECT FROM changes WHERE status <> 'Applied'")).rowCount, 0);

    const delays = [];
    for (let n = 0; n < 30; n++) {
      const record = randomUUID();
      const id = await propose(gateway, record);
      await sleep(137);
      const approvedAt = performance.timeOrigin + performance.now();
      await approve(gateway, id);
      await drained(gateway.pool);
      delays.push(
        JSON.parse((await send(`${apiUrl}/invoices/${record}`)).text).writtenAt - approvedAt,
      );
    }
    rows.push([
      'From sending an approval to the write, when idle, ms',
      `${figure(median(delays))} (at most ${figure(Math.max(...delays))})`,
      '',
      '',
      'no polling delay',
    ]);
    await Promise.all([gateway.stop(), bare.stop()]);

    const pair = [
      await open('countersign', { evaluateEveryRule: true }),
      await open('countersign'),
    ];
    const rounds = [await writesOn(pair[0]), await writesOn(pair[1])];
    rows.push([
      'Changes a second if none of the 100 rules can be skipped',
      ...(await compare(3, ...rounds)),
      '',
    ]);
    await Promise.all(pair.map((each) => each.stop()));

    const [large, small] = [await open('countersign'), await open('countersign')];
    await fill(large, Number(values.stored));
    await fill(small, 1000);
    const list = (query) => async (on) =>
      equal((await send(`${on.rest}/changes?${query}`, on.admin)).status, 200);
    const jobs = {
      Proposing: propose,
      Listing: list(''),
      'Listing the pending': list('status=PendingApproval'),
      'Listing the open': list('status=PendingApproval,Approved,Applying'),
      'Searching for a common word': list('q=invoice'),
      'Searching for a word that is not there': list('q=nowhere'),
    };
    for (const [name, job] of Object.entries(jobs)) {
      const each = (on) => async () => (await timed(() => rateOf(30, 1, () => job(on)))) / 30;
      for (const on of [large, small]) await each(on)();
      rows.push([
        `${name}, with ${figure(Number(values.stored))} stored changes against 1,000, ms`,
        ...(await compare(5, each(large), each(small))),
        name.startsWith('Searching') ? '' : '2× at most',
      ]);
    }
    return table(['What', 'Countersign', 'Baseline', 'Ratio (range)', 'Target'], rows);
  },
  async () => {
    for (const [name, pool] of databases)
      await pool.end().then(() => server.query(`DROP DATABASE ${name}`));
    await server.end();
  },
);
