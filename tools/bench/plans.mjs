// Plans, on the PostgreSQL server at the given URL, in a database of their own. See docs/benchmark.md.
import { equal } from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { figure, median, range, rateOf, table, timed } from './figures.mjs';
import { callOf, script, send } from './script.mjs';

const [LARGE, SMALL] = [500, 50];
const SINGLES = 200;
/** Reading is quick, so its figures are the mean of this many. */
const READS = 10;

const { values } = parseArgs({
  options: { 'database-url': { type: 'string' }, rounds: { type: 'string', default: '7' } },
});
if (!values['database-url'])
  throw new Error('Give --database-url, of a PostgreSQL server on this machine.');
if (!/^[1-9]\d*$/.test(values.rounds)) throw new Error('--rounds must be a whole number above 0.');
const server = new pg.Pool({ connectionString: values['database-url'] });
const name = `bench_${randomUUID().slice(0, 8)}`;
await server.query(`CREATE DATABASE ${name}`);
const databaseUrl = Object.assign(new URL(values['database-url']), { pathname: `/${name}` }).href;
const pool = new pg.Pool({ connectionString: databaseUrl });

async function propose({ url, headers }, tool, args) {
  const { text } = await send(url, headers, callOf(tool, args));
  const id = JSON.parse(text).result?.structuredContent?.change?.id;
  if (!id) throw new Error(`The proposal was refused: ${text.slice(0, 300)}`);
  return id;
}

async function rest({ rest, admin }, path, body) {
  const { status, text } = await send(rest + path, admin, body);
  equal(status, 200);
  return text;
}

/** Asks the database, since a question to the gateway would be counted as its work. */
async function drained() {
  const due = 'SELECT FROM executions WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1';
  while ((await pool.query(due)).rowCount > 0) await sleep(5);
}

/** The time of one run of `work`, and what the gateway allocates meanwhile. */
async function costOf(gateway, work, times = 1) {
  await gateway.allocated();
  const ms = await timed(() => rateOf(times, 1, work));
  return { ms: ms / times, mebibytes: (await gateway.allocated()) / 2 ** 20 / times };
}

/** Takes a plan of this size through its life, and answers with the cost of each stage. */
async function onePlan(gateway, size) {
  const taskId = randomUUID();
  const steps = Array.from({ length: size }, () => ({
    tool: 'mark_paid',
    arguments: { id: randomUUID() },
  }));
  let id;
  const preview = await costOf(gateway, async () => {
    id = await propose(gateway, 'propose_plan', { title: 'Mark all as paid', taskId, steps });
  });
  const list = await costOf(gateway, () => rest(gateway, `/changes?taskId=${taskId}`), READS);
  const show = await costOf(gateway, () => rest(gateway, `/changes/${id}`), READS);
  const apply = await costOf(gateway, () =>
    rest(gateway, `/changes/${id}/approve`, {}).then(drained),
  );
  equal(JSON.parse(await rest(gateway, `/changes/${id}`)).plan.counts.Applied, size);
  return { preview, list, show, apply, perSecond: (size * 1000) / (preview.ms + apply.ms) };
}

/** One agent's changes, each proposed and approved in turn. With `waits`, each is applied before the next. */
async function singles(gateway, { waits }) {
  const one = async () => {
    const id = await propose(gateway, 'mark_paid', { id: randomUUID() });
    await rest(gateway, `/changes/${id}/approve`, {});
    if (!waits) return;
    const call = callOf('get_change', { id, waitSeconds: 10 });
    const { text } = await send(gateway.url, gateway.headers, call);
    equal(JSON.parse(text).result.structuredContent.change.status, 'Applied');
  };
  return { perSecond: await rateOf(SINGLES, 1, one, drained) };
}

await script(
  async (start) => {
    const { url: apiUrl } = await start('api', {});
    const gateway = await start('countersign', { apiUrl, databaseUrl });
    const jobs = Object.entries({
      large: () => onePlan(gateway, LARGE),
      small: () => onePlan(gateway, SMALL),
      waiting: () => singles(gateway, { waits: true }),
      hurried: () => singles(gateway, { waits: false }),
    });
    const rounds = [];
    while (rounds.length <= Number(values.rounds)) {
      const round = {};
      for (const [key, job] of rounds.length % 2 ? jobs.toReversed() : jobs)
        round[key] = await job();
      rounds.push(round);
    }
    // The first round is the warm-up.
    rounds.shift();
    equal((await pool.query("SELECT FROM changes WHERE status <> 'Applied'")).rowCount, 0);

    const row = (what, baseline, read, target) => {
      const [ours, theirs] = ['large', baseline].map((key) => rounds.map((it) => read(it[key])));
      const ratios = ours.map((value, n) => value / theirs[n]);
      const ratio = `${figure(median(ratios))}× (${range(ratios)})`;
      return [what, figure(median(ours)), figure(median(theirs)), ratio, target];
    };
    const stages = {
      preview: 'Previewing',
      list: 'Listing',
      show: 'Reading all its steps',
      apply: 'Applying',
    };
    const rate = ({ perSecond }) => perSecond;
    return [
      table(
        ['What', `${LARGE} steps`, `${SMALL} steps`, 'Ratio (range)', 'Target'],
        Object.entries(stages).flatMap(([stage, what]) => [
          row(`${what}, ms`, 'small', (it) => it[stage].ms, '15× at most'),
          row(`${what}, MiB allocated`, 'small', (it) => it[stage].mebibytes, '15× at most'),
        ]),
      ),
      table(
        [
          'Writes proposed, approved and applied a second',
          'A plan',
          'Single changes',
          'Ratio (range)',
          'Target',
        ],
        [
          row('The agent waits for each change to be applied', 'waiting', rate, '1× at least'),
          row("The agent doesn't wait, so its changes overlap", 'hurried', rate, ''),
        ],
      ),
      "Memory is the bytes that the gateway allocates on its JavaScript heap: the heap's growth, plus what each garbage collection frees meanwhile.",
    ].join('\n\n');
  },
  async () => {
    await pool.end();
    await server.query(`DROP DATABASE ${name}`);
    await server.end();
  },
);
