// Takes screenshots of the inbox of a real demo. Without arguments it makes the README's picture;
// with `--all DIR`, every screen at two widths and in both themes. With `--policies`, the
// same for the demo that has rules. With `--plan`, the picture of the demo's plan.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import { root } from '../package/pnpm.mjs';
import { launchChromium } from './chromium.cjs';
import { ruleScreens } from './rule-screens.mjs';
import { screens } from './screens.mjs';

const { values } = parseArgs({
  options: { all: { type: 'string' }, policies: { type: 'boolean' }, plan: { type: 'boolean' } },
});
const SIZES = { wide: { width: 1360, height: 760 }, phone: { width: 390, height: 780 } };

async function photographAll(page, ready) {
  for await (const name of (values.policies ? ruleScreens : screens)(page, ready)) {
    for (const [size, viewport] of Object.entries(SIZES).reverse()) {
      await page.setViewportSize(viewport);
      for (const colorScheme of ['dark', 'light']) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(values.all, `${size}-${colorScheme}-${name}.png`) });
      }
    }
  }
}

async function photographQuorum(page) {
  await page.getByRole('link', { name: /^Delete/ }).click();
  await page.getByRole('button', { name: 'Approve', exact: true }).click();
  await page.getByText('Approval given').waitFor();
  await page.screenshot({ path: join(root, 'docs/inbox-quorum.png') });
}

async function photographDiff(page) {
  await page.getByRole('link', { name: /Update Planting/ }).click();
  await page.getByText('Proposed by').waitFor();
  await page.screenshot({ path: join(root, 'docs/inbox.png') });
}

async function photographPlan(page) {
  await page.setViewportSize({ width: 1360, height: 1240 });
  await page.getByRole('link', { name: /^Plan/ }).click();
  await page.getByText('Proposed by').waitFor();
  await page.screenshot({ path: join(root, 'docs/plan.png') });
}

const browser = await launchChromium();
const dataDir = mkdtempSync(join(tmpdir(), 'countersign-screenshots-'));
const args = [
  join(root, 'dist/cli/main.js'),
  'demo',
  '--json',
  '--port',
  '0',
  '--data-dir',
  dataDir,
  ...(values.policies ? ['--policies'] : []),
];
const demo = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
const exit = once(demo, 'exit');
try {
  const [line] = await Promise.race([once(createInterface(demo.stdout), 'line'), exit]);
  const ready = JSON.parse(line);
  const page = await browser.newPage({
    viewport: SIZES.wide,
    deviceScaleFactor: values.all ? 1 : values.plan ? 1.2 : 2,
  });
  await page.goto(ready.inboxUrl);
  const photographOne = values.policies
    ? photographQuorum
    : values.plan
      ? photographPlan
      : photographDiff;
  await (values.all ? photographAll(page, ready) : photographOne(page));
} finally {
  await browser.close();
  demo.kill();
  await exit;
  rmSync(dataDir, { recursive: true });
}
