import { CatalogApi } from '@countersign/cli/fixtures/catalog';
import { load } from 'js-yaml';
import type { Page } from 'playwright-core';
import { button, link, see, axeFindings } from './browser.fixture';
import { withOffice } from './office.fixture';

const api = new CatalogApi();
beforeAll(() => api.start());
afterAll(() => api.stop());

const { gateway, join, agent } = withOffice({
  get apis() {
    const unused = { baseUrl: api.url };
    return { shop: api.config, ledger: unused, idempotent: unused };
  },
  policies: [{ name: 'renames', when: 'tool == "shop_saveProduct"', then: 'approve' }],
});
afterEach(() => gateway.rest('POST', '/models/forget', { api: 'shop' }));

const write = (tool: string, record: object = {}, body: object = { name: 'Pot' }) =>
  agent().propose(`shop_${tool}`, { id: api.add('products', record), body });
const atRisk = (page: Page) => page.getByRole('region', { name: 'At risk' });
const textOf = (page: Page) => page.getByRole('article').innerText();

test('a guess and its values at risk are shown once, as text, and only until the write settles them', async () => {
  const { page } = await join('reviewer');
  const record = {
    notes: '<img src=x>\u202e',
    size: { width: '1', height: '2' },
    apiKey: 'hunter2',
  };
  const change = await write('saveProduct', record);
  await page.goto(change.reviewUrl);
  await see(page, 'Best guess');
  const shown = await atRisk(page).innerText();
  for (const part of ['notes', '<img src=x>⟨U+202E⟩', 'height']) expect(shown).toContain(part);
  expect(await page.content()).not.toContain('hunter2');
  expect((await textOf(page)).match(/notes|It is assumed that/g)).toHaveLength(2);
  await see(page, 'so a person decides');
  expect(await page.locator('.notice.warn').count()).toBe(1);
  expect(await axeFindings(page)).toEqual([]);

  await page.keyboard.press('a');
  await page.getByRole('dialog').getByText('Best guess').waitFor();
  await page.getByRole('dialog').getByRole('region', { name: 'At risk' }).waitFor();
  await page.keyboard.press('Enter');
  await see(page, 'A read-back shows every approved value');
  expect(await page.locator('.notice.warn, .badge.warn').count()).toBe(0);

  await page.goto((await write('saveProduct')).reviewUrl);
  await page.getByText('The preview that was approved').click();
  await see(page, 'Based on what this API was seen to do');
});

test('a rejected change raises no alarm, and neither does a create', async () => {
  const { page } = await join('reviewer');
  const change = await write('saveProduct');
  await gateway.rest('POST', `/changes/${change.id}/reject`, { reason: 'No' });
  await page.goto(change.reviewUrl);
  await see(page, '2 fields that the preview flagged');
  expect(await page.locator('.notice.warn, .badge.warn').count()).toBe(0);

  await page.goto(
    (await agent().propose('shop_createProduct', { body: { notes: 'New' } })).reviewUrl,
  );
  await see(page, 'as is usual for a create');
  expect(await page.locator('.notice.warn, .badge.warn').count()).toBe(0);
});

test('the list marks a change with fields at risk, and a bulk approval shows it first and unfolded', async () => {
  const ignored = { name: 'Pot', code: 'P2' };
  await gateway.approve(await write('editProduct', {}, ignored));
  await gateway.approve(await write('editProduct', {}, ignored));
  await write('editProduct', { name: 'Risky' }, ignored);
  await write('editProduct', { name: 'Plain' });
  const { page } = await join('reviewer');
  expect(await link(page, /Risky/).innerText()).toContain('At risk');
  expect(await link(page, /Plain/).innerText()).not.toContain('At risk');

  for (const name of ['Plain', 'Risky'])
    await page.locator('.row', { hasText: name }).locator('.checkbox').click();
  await page.keyboard.press('a');
  await see(page, '1 of these has fields at risk');
  const first = await page.locator('.decided > li').first().innerText();
  expect(first).toMatch(/Risky[^]*expected to ignore them[^]*code[^]*K1[^]*P2/);
  expect(await page.locator('.decided .notice.warn').count()).toBe(1);
  expect(await axeFindings(page)).toEqual([]);
});

test('what was learned is listed and exported, and only an admin can forget it', async () => {
  const { page } = await join('admin');
  await link(page, 'Learned').click();
  await see(page, 'Nothing has been learned yet');
  const { id } = await gateway.approve(await write('saveProduct'));
  const offer = api.add('offers', { size: { width: '1', height: '2' } });
  const body = { size: { width: '3' } };
  await gateway.approve(await agent().propose('shop_editOffer', { id: offer, body }));

  await link(page, 'Tools').click();
  await page.getByLabel('Search tools').fill('editOffer');
  await page.getByText('update_invoice').waitFor({ state: 'detached' });
  await page.locator('dl > div', { hasText: /^Known.*left out are kept/ }).waitFor();
  await page.locator('dl > div', { hasText: /^Not known.*null is stored/ }).waitFor();

  await link(page, 'Learned').click();
  const fact = (text: string) => page.getByRole('listitem').filter({ hasText: text });
  await fact('the object size is replaced').getByText('Contradicts the config').waitFor();
  await fact('updates it').getByText('Settled', { exact: true }).waitFor();
  expect(await fact('updates it').getByRole('link').getAttribute('href')).toContain(id);
  expect(await axeFindings(page)).toEqual([]);

  await button(page, 'Export as config').click();
  const yaml = await page.getByRole('figure', { name: 'YAML' }).locator('pre').innerText();
  expect(load(yaml)).toMatchObject({
    apis: { shop: { operations: { saveProduct: { put: 'merge' } } } },
  });
  await button(page, 'Close').click();

  const { page: reviewers } = await join('reviewer');
  await link(reviewers, 'Learned').click();
  await see(reviewers, 'updates it');
  expect(await reviewers.getByRole('button', { name: 'Forget' }).count()).toBe(0);

  await page.locator('.card', { hasText: 'saveProduct' }).getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Forget' }).click();
  await fact('updates it').waitFor({ state: 'detached' });
  expect((await gateway.rest('GET', '/models')).body.items).toMatchObject([
    { operationId: 'editOffer' },
  ]);

  await link(page, 'Audit').click();
  await see(page, 'Forgot what was learned about shop/saveProduct');
  await see(page, 'Learned more about shop/editOffer, from this change');
});

test('a dry run that wrote is a banner on every page for admins, until it is forgotten', async () => {
  await agent().call('shop_editDraft', { id: api.add('drafts'), body: { name: 'Pot' } });
  const { page } = await join('admin');
  const banner = page.getByRole('alert').filter({ hasText: 'A dry run on shop really wrote' });
  await banner.waitFor();
  await link(page, 'Audit').click();
  await see(page, 'A dry run wrote without approval on shop');
  await banner.getByRole('link').click();
  await page.getByText('Wrote without approval', { exact: true }).waitFor();
  expect(await axeFindings(page)).toEqual([]);

  await button(page, 'Forget all').click();
  await see(page, 'dry runs start again');
  await button(page, 'Forget all').click();
  await banner.waitFor({ state: 'detached' });
});
