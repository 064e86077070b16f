// Checks dry runs against a real Kubernetes API server on loopback, whose audit log shows what
// reached it. Every case is proposed through the built gateway, and only then is any approved.
//
//   node tools/truth/dry-run.mjs
//
// It prints a line for each check, and exits with 1 if one fails. It needs Linux and micromamba.
// TRUTH_GATEWAY names another build's dist/cli/main.js.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CASES, makeRecords } from './dry-run/cases.mjs';
import { checkApproval, checkLogBeforeApprovals, checkProposal } from './dry-run/checks.mjs';
import * as kubernetes from './dry-run/kubernetes.mjs';
import { Gateway } from './gateway.mjs';
import { Sandbox } from './sandbox.mjs';

const OWN_BUILD = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const MOST_SHOWN = 1500;

/** Prints each check, and answers what their generator returns. */
async function report(label, checks) {
  for (;;) {
    const { done, value } = await checks.next();
    if (done) return value;
    const [claim, holds, seen = null] = value;
    const evidence = holds ? '' : `. Seen: ${JSON.stringify(seen).slice(0, MOST_SHOWN)}`;
    console.log(`${holds ? 'ok    ' : 'FAILED'} ${label}: ${claim}${evidence}`);
    if (!holds) process.exitCode = 1;
  }
}

async function startGateway(cli, sandbox, { config, certificate }) {
  sandbox.env.NODE_EXTRA_CA_CERTS = certificate;
  const dryRun = { query: { dryRun: 'All' } };
  const gateway = await Gateway.start(cli, sandbox, { kubernetes: { ...config, dryRun } });
  await gateway.newAgent('Agent');
  return gateway;
}

async function play(running) {
  const changes = new Map();
  for (const each of CASES)
    changes.set(each, await report(each.label, checkProposal(each, running)));
  await report('before any approval', checkLogBeforeApprovals(running.server.writes()));
  for (const [each, id] of changes)
    if (id) await report(each.label, checkApproval(each, id, running));
}

async function main() {
  const cli = resolve(process.env.TRUTH_GATEWAY ?? OWN_BUILD);
  if (!existsSync(cli)) throw new Error(`There is no gateway at ${cli}. Run: npm run build`);
  const [ofServer, ofGateway] = [new Sandbox(kubernetes.install()), new Sandbox()];
  try {
    const server = await kubernetes.start(ofServer);
    await makeRecords(server.api);
    await play({ server, gateway: await startGateway(cli, ofGateway, server) });
  } finally {
    ofGateway.close();
    ofServer.close();
  }
}

// Each sandbox ends its programs on `exit`, which a signal alone doesn't emit.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
