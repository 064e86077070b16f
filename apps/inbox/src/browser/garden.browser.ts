import { seedEmbeddedDatabase } from '@countersign/infrastructure';
import { testDatabase } from '@countersign/infrastructure/fixtures';
import { Agent } from '@countersign/server/fixtures';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { start } from '@countersign/cli/fixtures';
import { button, link, see, axeFindings, withBrowser } from './browser.fixture';

let database: Awaited<ReturnType<typeof testDatabase>>;
let demo: Awaited<ReturnType<typeof start>>;
let ready: any;
const { open } = withBrowser(() => [ready.url]);

async function startDemo(...flags: string[]) {
  database = await testDatabase();
  await seedEmbeddedDatabase(join(database.dataDir, 'garden'));
  demo = await start(['demo', '--json', '--port', '0', '--data-dir', database.dataDir, ...flags]);
  ready = JSON.parse(demo.output.stdout);
}

afterEach(async () => {
  await demo?.kill('SIGTERM');
  await demo?.closed;
  await database?.remove();
});

async function notesInGarden() {
  const url = `${ready.gardenApiUrl}/v1/api/Harvest/home-2026/PlantHarvestCycles/home-2026-tomato`;
  const headers = { authorization: `Bearer ${ready.gardenApiToken}` };
  return (await (await fetch(url, { headers })).json()).notes;
}

test("in the demo, a proposal appears by itself, an approval changes the garden, and the agent reads a rejection's reason", async () => {
  await startDemo();
  const agent = new Agent(ready, ready.apiKey);
  const tomato = { harvestCycleId: 'home-2026', plantHarvestCycleId: 'home-2026-tomato' };
  const page = await open(ready.inboxUrl);
  await see(page, 'Update Planting');
  expect(page.url()).toBe(`${ready.url}/`);
  let loads = 0;
  page.on('load', () => loads++);

  await agent.propose('update_planting', { ...tomato, notes: 'Staked.' });
  await link(page, /Tomato, 2026/).click();
  await see(page, 'Written only if these still hold');
  expect(await axeFindings(page)).toEqual([]);
  expect(await notesInGarden()).not.toBe('Staked.');
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
  expect(await notesInGarden()).toBe('Staked.');
  expect(await axeFindings(page)).toEqual([]);

  const { id } = await agent.propose('update_planting', { ...tomato, notes: 'Pulled up.' });
  await page.locator(`#row-${id}`).click();
  await button(page, 'Reject').click();
  await page.getByLabel('Reason').fill('That was the peppers.');
  await button(page, 'Reject').click();
  await see(page, 'Nothing was written');
  expect((await agent.call('get_change', { id })).structuredContent.change).toMatchObject({
    status: 'Rejected',
    rejectionReason: 'That was the peppers.',
  });
  expect(await notesInGarden()).toBe('Staked.');

  await link(page, /^Delete/).click();
  await see(page, 'What will be lost');
  expect(loads).toBe(0);

  const stranger = await open(ready.inboxUrl);
  await see(stranger, 'Sign in to');
  await stranger.getByRole('alert').waitFor();
});

test('with --policies, notes go through alone, a yield needs one person, and a delete needs two', async () => {
  await startDemo('--policies');
  const page = await open(ready.inboxUrl);
  await link(page, /Update Planting.*yield.*0\/1/).click();
  await button(page, 'Edit').click();
  await page.getByLabel('totalWeightInPounds', { exact: true }).fill('15.25');
  await button(page, 'Propose the edit').click();
  await see(page, 'Edited by Demo reviewer');
  await button(page, 'Approve').click();
  await see(page, 'What really changed');
  await see(page, '15.25');

  await link(page, /^Delete.*deletes.*0\/2/).click();
  await button(page, 'Approve').click();
  await see(page, 'it needs 1 more approval');
  const second = await open(ready.secondInboxUrl);
  await link(second, /^Delete.*1\/2/).click();
  await button(second, 'Approve').click();
  await see(page, /Approved by Demo reviewer.*Second reviewer.*A read-back/);

  await button(page, 'All').click();
  await link(page, /notes-only/).click();
  await see(page, 'Approved by the rule notes-only, with nobody asked.');
  await see(page, 'Approved automatically by the rule notes-only');
});

test("the link that a first start prints sets a password, so the admin isn't locked out later", async () => {
  database = await testDatabase();
  const config = join(database.dataDir, 'countersign.yaml');
  writeFileSync(config, '{}');
  const flags = ['--config', config, '--data-dir', database.dataDir];
  demo = await start(['serve', '--json', '--port', '0', ...flags]);
  ready = JSON.parse(demo.output.stdout);
  const page = await open(ready.inboxUrl);
  for (const label of ['Choose a password', 'Type it again'])
    await page.getByLabel(label).fill('a long enough password');
  await page.keyboard.press('Enter');
  await button(page, 'Sign out').click();
  await page.getByLabel('Email').fill('admin@localhost');
  await page.getByLabel('Password').fill('a long enough password');
  await page.keyboard.press('Enter');
  await link(page, 'People').waitFor();
});
