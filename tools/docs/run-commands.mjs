// Runs the shell blocks of the docs from a tarball: first the tutorial, and then each other page
// in an empty folder beside a running demo. It uses the ports that the docs name.
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { blocksOf } from './blocks.mjs';
import { Reader } from './reader.mjs';

const DOCS = fileURLToPath(new URL('../../docs', import.meta.url));
const TUTORIAL = 'tutorial.md';
const [tarball] = process.argv.slice(2);
if (!tarball) throw new Error('Usage: node tools/docs/run-commands.mjs TARBALL');

const project = mkdtempSync(join(tmpdir(), 'countersign-docs-'));
const env = { ...process.env, npm_config_audit: 'false', npm_config_fund: 'false' };
const counts = { ran: 0, notRun: 0 };

async function follow(page, reader) {
  try {
    for (const block of blocksOf(readFileSync(join(DOCS, page), 'utf8'))) {
      if (!block.notRun) await reader.type(block);
      counts[block.notRun ? 'notRun' : 'ran']++;
    }
  } catch (error) {
    console.error(`${page}: ${error.message}`);
    process.exitCode = 1;
  } finally {
    await reader.leave();
  }
}

function folderFor(name) {
  const folder = join(project, name.replaceAll(/\W/g, '-'));
  mkdirSync(folder);
  // A page that installs more gets a folder of its own for it, and finds the package above.
  if (!name.startsWith('modules'))
    symlinkSync(join(project, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

const host = new Reader(folderFor('demo'), env);
try {
  copyFileSync(tarball, join(project, basename(tarball)));
  await follow(TUTORIAL, new Reader(project, env));
  const started = await host.type({
    script: 'npx countersign demo --json --port 0',
    until: '"adminToken"',
  });
  const demo = JSON.parse(started.split('\n').find((line) => line.includes('"adminToken"')));
  const beside = {
    ...env,
    COUNTERSIGN_URL: demo.url,
    COUNTERSIGN_API_KEY: demo.apiKey,
    COUNTERSIGN_TOKEN: demo.adminToken,
  };
  for (const page of readdirSync(DOCS, { recursive: true }).sort()) {
    if (page.endsWith('.md') && page !== TUTORIAL)
      await follow(page, new Reader(folderFor(page), beside));
  }
} finally {
  await host.leave();
  rmSync(project, { recursive: true, force: true });
}
console.log(`${counts.ran} blocks of commands ran. ${counts.notRun} say why they can't run here.`);
