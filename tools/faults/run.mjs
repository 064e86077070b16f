// Runs a workload against gateways under faults, and checks the history. See docs/fault-harness.md.
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { Cluster } from './cluster.mjs';
import { violationsOf } from './history.mjs';
import { API_TIMEOUT_MS, Nemesis } from './nemesis.mjs';
import { PROFILES_DOCUMENT } from './profiles-document.mjs';
import { readHistory } from './read-history.mjs';
import { Receiver } from './receiver.mjs';
import { summaryOf } from './summary.mjs';
import { budgetFor, POLICIES } from './team.mjs';
import { Workload } from './workload.mjs';

function wholeNumber(text) {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number below a million.');
}

const options = new Command()
  .option('--changes <n>', 'how many changes the agents propose', wholeNumber, 600)
  .option('--faults <n>', 'how many faults to strike with', wholeNumber, 13)
  .option('--seed <n>', 'decides the work and the faults', wholeNumber, 1)
  .option('--embedded', 'one gateway, on the embedded database')
  .option('--pg-bin <folder>', "PostgreSQL's programs, if not on the PATH", (path) => resolve(path))
  .option('--cli <file>', 'dist/cli/main.js of another build', (path) => resolve(path))
  .option('--verbose', 'tell of each fault as it strikes')
  .addOption(
    new Option('--plant <fault>', 'break a guarantee on purpose').choices(['second-write']),
  )
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse()
  .opts();

const cluster = new Cluster(options);
let keepFiles = false;
process.on('exit', () => cluster.destroy({ keepFiles }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(2));
process.on('uncaughtException', ({ message }) => {
  keepFiles = cluster.replicas !== undefined;
  console.error(keepFiles ? `${message}\nThe logs are in ${cluster.folder}.` : message);
  process.exit(2);
});

const receiver = await new Receiver().start();
const budget = budgetFor(options.changes);
await cluster.start({
  timeout: `${API_TIMEOUT_MS}ms`,
  requestsPerMinute: 1_000_000,
  autoApprovalsPerHour: budget,
  policies: POLICIES,
  notifications: { harness: receiver.channel },
  document: PROFILES_DOCUMENT,
});
const workload = new Workload(cluster, options.seed, options.changes);
const nemesis = new Nemesis(cluster, workload, options.seed);
const tell = (what) =>
  options.verbose &&
  console.error(`${process.uptime().toFixed(1)} s, ${workload.proposals.length} proposed: ${what}`);
await Promise.all([workload.run(), nemesis.run(options.faults, tell)]);
tell('the faults have healed');

const history = { ...(await readHistory(cluster, workload, receiver)), budget };
const violations = violationsOf(history);
const { injected } = nemesis;
const place = options.embedded ? 'One gateway, embedded' : 'Three gateways on PostgreSQL';
const title = `${place}, seed ${options.seed}: ${history.proposals.length} proposals and ${injected.length} faults in ${Math.round(process.uptime())} s.`;
console.log(
  summaryOf({ title, history, injected, retries: workload.balancer.retries, violations }),
);

keepFiles = violations.length > 0 && !options.plant;
if (keepFiles) {
  // The ledger is in no log, and a violation can seldom be explained without it.
  writeFileSync(join(cluster.folder, 'history.json'), JSON.stringify(history));
  console.error(`The logs, the database and history.json are in ${cluster.folder}.`);
}
const isShort = injected.length < options.faults;
if (isShort) console.error('The work ran out before the faults did. Give more --changes.');
process.exit(violations.length > 0 ? 1 : isShort ? 2 : 0);
