// Measures whether previews tell the truth. It makes real writes through the built gateway to real
// services on loopback, and holds each diff and each undo against direct reads. The gateway gets
// the service's own OpenAPI document and a credential, and no corrections. Every case runs twice,
// on new records, so pass 2 shows what the gateway learned.
//
//   node tools/truth/run.mjs [service...] [options]
//
//   service         a name from services/. The default is all of them, one at a time
//   --show          print each case that isn't right, with the gateway's words and its diff
//   --check         exit with 1 if a target in score.mjs is missed
//   --gateway PATH  another build's dist/cli/main.js. TRUTH_GATEWAY sets this too
//   --direct        test the cases instead: send each request straight to its service
//
// It needs Linux, micromamba, and Debian 12's apt-get after an `apt-get update`. Alertmanager also
// needs a kernel that lets bubblewrap run. Programs are kept in countersign-truth/ in the temp
// folder. cases.mjs says how to add a service.
//
// The verdicts on a write, of which the first three count as true:
//   right                 the record was read, and it changed exactly as the diff showed
//   hedged                as right, but the diff listed a value as at risk that then stayed
//   warned                a value went, which the diff had listed as at risk
//   unchecked             the diff admitted to no read, or to no old value where there was one
//   false alarm           the outcome reported a difference from a diff that was true
//   wrong but flagged     the diff was false, and the outcome reported it
//   silently wrong        the diff was false, and the outcome didn't
//   lost                  a value went, and the reviewer had not been shown that it could
//   refused though valid  nothing was written, although the service accepts the request
//   rightly refused       nothing was written, because of a conflict or a request with no effect
import { existsSync, readdirSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { playPass } from './cases.mjs';
import { playDirectly } from './direct.mjs';
import { Gateway } from './gateway.mjs';
import { casesNotRight, tables } from './report.mjs';
import { Sandbox } from './sandbox.mjs';
import { missedTargets } from './score.mjs';

const PASSES = [1, 2];
const OWN_BUILD = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const SERVICES = readdirSync(new URL('./services', import.meta.url)).map((file) =>
  basename(file, '.mjs'),
);

const secondsBetween = (start, end) => `${Math.round((end - start) / 1000)} s`;

async function withService(name, use) {
  const service = await import(`./services/${name}.mjs`);
  const began = Date.now();
  const programs = service.install();
  const installed = Date.now();
  const sandbox = new Sandbox(programs);
  try {
    await use({ name, service, running: await service.start(sandbox, programs) });
  } finally {
    sandbox.close();
  }
  const [install, run] = [secondsBetween(began, installed), secondsBetween(installed, Date.now())];
  console.error(`${name}: ${install} to install, ${run} to run`);
}

async function testCases(subject) {
  for (const pass of PASSES) {
    for (const { label, moved, problem } of await playDirectly({ ...subject, pass })) {
      console.log(`${subject.name}, pass ${pass}, ${label}: ${problem ?? `moved ${moved}`}`);
      if (problem) process.exitCode = 1;
    }
  }
}

async function measure(subject, cli) {
  const sandbox = new Sandbox();
  try {
    const gateway = await Gateway.start(cli, sandbox, { [subject.name]: subject.running.config });
    const results = [];
    for (const pass of PASSES) {
      const played = await playPass({ ...subject, gateway, pass });
      results.push({ service: subject.name, pass, ...played });
    }
    return results;
  } finally {
    sandbox.close();
  }
}

async function main() {
  const flag = { type: 'boolean' };
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { show: flag, check: flag, direct: flag, gateway: { type: 'string' } },
  });
  const names = positionals.length > 0 ? positionals : SERVICES;
  const unknown = names.find((name) => !SERVICES.includes(name));
  if (unknown) throw new Error(`No service is named ${unknown}. There are: ${SERVICES.join(', ')}`);
  if (values.direct) {
    for (const name of names) await withService(name, testCases);
    return;
  }
  const cli = resolve(values.gateway ?? process.env.TRUTH_GATEWAY ?? OWN_BUILD);
  if (!existsSync(cli)) throw new Error(`There is no gateway at ${cli}. Run: npm run build`);

  const results = [];
  for (const name of names) {
    const keep = async (subject) => results.push(...(await measure(subject, cli)));
    // One service that fails shouldn't cost the scores of the others.
    await withService(name, keep).catch((error) => {
      console.error(`${name} has no score. ${error.message}`);
      process.exitCode = 1;
    });
  }
  if (values.show) for (const text of results.flatMap(casesNotRight)) console.log(`${text}\n`);
  console.log(tables(results));
  const missed = values.check ? missedTargets(results) : [];
  if (missed.length === 0) return;
  console.log(`\nMissed:\n${missed.map((text) => `- ${text}`).join('\n')}`);
  process.exitCode = 1;
}

// Each sandbox ends its programs on `exit`, which a signal alone doesn't emit.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

await main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
