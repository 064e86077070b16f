// Measures Countersign beside a floor and a baseline in one run. See docs/benchmark.md.
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { measure, warmUp } from './load.mjs';
import { report } from './report.mjs';
import { rows } from './rows.mjs';
import { ServerProcess } from './server-process.mjs';

const FULL = { rounds: 15, seconds: 1, warmUpSeconds: 3, connections: 10 };
const QUICK = { rounds: 1, seconds: 0.5, warmUpSeconds: 0.5, connections: 10 };

async function run(plan, running) {
  const measured = [];
  running.set('api', new ServerProcess('api', {}));
  const { url: apiUrl } = await running.get('api').ready;
  for (const row of rows) {
    const name = `${row.server} ${JSON.stringify(row.options)}`;
    if (!running.has(name)) {
      console.error(`Starting ${name}`);
      running.set(
        name,
        new ServerProcess(row.server, { ...row.options, apiUrl: row.options.api && apiUrl }),
      );
    }
    const server = running.get(name);
    measured.push({ row, server, load: await warmUp(server, row.request, plan), rounds: [] });
  }
  // Rounds are interleaved, and alternate in direction, so that drift falls on every row alike.
  for (let round = 1; round <= plan.rounds; round++) {
    console.error(`Round ${round} of ${plan.rounds}`);
    for (const { server, load, rounds } of round % 2 ? measured : measured.toReversed()) {
      // A process that has idled is slow at first, and those with fewer rows idle for longer.
      await measure(server, { ...load, amount: Math.max(load.connections, load.amount >> 1) });
      rounds.push(await measure(server, load));
    }
  }
  return report(measured, plan);
}

const running = new Map();
try {
  const { values } = parseArgs({ options: { quick: { type: 'boolean' } } });
  if (!existsSync(new URL('../../dist/server/index.js', import.meta.url))) {
    throw new Error('Countersign is not built. Run: npm run build');
  }
  console.log(await run(values.quick ? QUICK : FULL, running));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await Promise.all([...running.values()].map((server) => server.stop()));
}
