import { ADMIN_TOKEN, type Agent, TestGateway } from '@countersign/server/fixtures';
import { load } from 'js-yaml';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../built-cli.fixture';
import { CatalogApi } from './catalog-api.fixture';

const api = new CatalogApi();
const gateway = new TestGateway();
let agent: Agent;

beforeAll(async () => {
  await api.start();
  const policies = [{ name: 'saves', when: 'tool == "shop_saveProduct"', then: 'approve' }];
  gateway.options = { config: { apis: { shop: api.config }, policies } };
  await gateway.start();
  agent = await gateway.agent();
});
afterEach(() => gateway.rest('POST', '/models/forget', { api: 'shop' }));
afterAll(async () => {
  await gateway.stop();
  api.stop();
});

const cli = (...args: string[]) =>
  run(args, { COUNTERSIGN_URL: gateway.url, COUNTERSIGN_TOKEN: ADMIN_TOKEN });
const printed = async (...args: string[]) => (await cli(...args)).stdout;
const save = (body: object = { name: 'Pot' }) =>
  agent.propose('shop_saveProduct', { id: api.add(), body });

test('a change shows its basis and each value at risk once, until the risk is over', async () => {
  const change = await save();
  const waiting = await printed('changes', 'show', change.id);
  expect(waiting).toMatch(/Basis +assumed: a best guess\. It is assumed that/);
  expect(waiting).toMatch(/At risk: [^]*! notes = "Fragile"/);
  expect(waiting.match(/notes/g)).toHaveLength(1);
  expect(await printed('changes', 'list')).toContain('PendingApproval, at risk');

  await gateway.approve(change);
  const applied = await printed('changes', 'show', change.id);
  expect(applied).toMatch(/Rule +left to a person \(saves\)/);
  expect(applied).not.toMatch(/At risk|Warnings|automatic/);

  const next = await printed('changes', 'show', (await save()).id);
  expect(next).toMatch(/Basis +observed/);
  expect(next).toMatch(/Rule +automatic \(saves\)/);
});

test('a field that the API is expected to ignore is shown with the value that is sent', async () => {
  const edit = () =>
    agent.propose('shop_editProduct', { id: api.add(), body: { name: 'Pot', code: 'P2' } });
  await gateway.approve(await edit());
  await gateway.approve(await edit());
  const shown = await printed('changes', 'show', (await edit()).id);
  expect(shown).toContain('! code = "K1"\n    sent, but expected to be ignored: "P2"');
  expect(shown).not.toContain('Warnings');
});

test('what a write showed is listed, exported as config that check accepts, and forgotten', async () => {
  const { id } = await gateway.approve(await save());
  expect(await printed('models', 'list')).toContain(
    `settled  fields that are left out are kept  (change ${id})`,
  );
  expect(await printed('models', 'list', '--api', 'other')).toContain('Nothing has been learned');

  const yaml = await printed('models', 'export', '--api', 'shop');
  expect(load(`apis:\n${yaml}`)).toEqual(JSON.parse(await printed('models', 'export', '--json')));
  const file = join(gateway.database.dataDir, 'countersign.yaml');
  const { baseUrl, openapi } = api.config;
  writeFileSync(file, `apis:\n${yaml}    baseUrl: ${baseUrl}\n    openapi: ${openapi}\n`);
  const checked = await cli('check', '--config', file);
  expect(checked.code).toBe(0);
  expect(checked.stdout).toMatch(/^TOOL +KIND +PREVIEW +APIS$/m);
  expect(checked.stdout).toMatch(
    /^shop_saveProduct\n {2}known .*\n +fields that are left out are kept\n {2}not known /m,
  );

  expect(await printed('models', 'forget', 'shop', 'saveProduct')).toBe(
    'Forgot saveProduct of shop.\n',
  );
  expect(await printed('models', 'export')).toBe('# No settled facts to export.\n');
  expect(await cli('models', 'forget', 'other')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Nothing has been learned about the API other'),
  });
});

test('a contradicted config and a dry run that wrote are flagged', async () => {
  const id = api.add('offers', { size: { width: '1', height: '2' } });
  await gateway.approve(
    await agent.propose('shop_editOffer', { id, body: { size: { width: '3' } } }),
  );
  await agent.call('shop_editDraft', { id: api.add('drafts'), body: { name: 'Pot' } });
  const listed = await printed('models', 'list');
  expect(listed).toMatch(/unsure +the object size .*\n +! This contradicts the config/);
  expect(listed).toMatch(
    /shop \* .*\n.*a dry run of editDraft really wrote.*\n +! Nobody approved that write/,
  );
  expect((await cli('models', 'forget', 'shop')).stderr).toContain('dry runs start again');
});
