import { CHANGE_STATUSES, HOUR } from '@countersign/domain';
import { Database, restore } from '@countersign/infrastructure';
import { testDatabase } from '@countersign/infrastructure/fixtures';
import { Module } from '@nestjs/common';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { eventually, TestGateway } from '../fixtures/gateway.fixture';
import { PASSWORD, Visitor } from '../fixtures/people.fixture';
import { ShopApi } from '../openapi/shop-api.fixture';
import { ToolsModule, WriteTool } from '../public';

// stored/ has a backup, unzipped, that the first release wrote. Beside it are that gateway's config,
// its APIs' records and what its REST API showed. Never make them again: add a set for each format.
const STORED = join(__dirname, 'stored');
const backup = readFileSync(join(STORED, 'format-1.backup.txt'), 'utf8');
const shown = JSON.parse(readFileSync(join(STORED, 'format-1.json'), 'utf8'));
const { ids, pages, config } = shown;

class EditPage extends WriteTool {
  name = 'edit_page';
  description = 'Edits a page.';
  input = { type: 'object', properties: { id: { type: 'string' } } };
  operation = 'UPDATE' as const;
  entityType = 'Page';
  secretFields = ['pin'];
  entityId({ id }: any) {
    return id;
  }
  async read({ id }: any) {
    return pages[id] ?? { id, text: 'old' };
  }
  async apply({ after }: any) {
    pages[after.id] = after;
  }
}

@Module({ imports: [ToolsModule.forFeature([EditPage])] })
class PagesModule {}

const shop = new ShopApi({});
// A stored change is bound to its API's address, so the API must be at the port that it had.
const atStoredPort = createServer((socket) => {
  const upstream = connect(Number(new URL(shop.url).port), '127.0.0.1');
  socket
    .on('error', () => {})
    .pipe(upstream.on('error', () => {}))
    .pipe(socket);
});
let now = Date.parse(shown.at);
const clock = { now: () => new Date(now) };
const gateway = new TestGateway({ modules: [PagesModule], clock, config, configDir: STORED });

/** Loads the backup, and leaves the database as if the first release had just been using it. */
async function loadInPlace() {
  const file = join(gateway.database.dataDir, 'backup.gz');
  writeFileSync(file, gzipSync(backup));
  await restore(file, gateway.database);
  const database = await Database.open({ ...gateway.database, mustExist: true });
  await database
    .sql(
      `UPDATE gateway_state SET is_restored = false,
         home = (SELECT system_identifier FROM pg_control_system()) || '/' || 'gateway_state'::regclass::oid`,
    )
    .finally(() => database.close());
}

beforeAll(async () => {
  await shop.start();
  for (const [path, record] of Object.entries(shown.records)) shop.records.set(path, record);
  // Another run of this file may have the port for the moment.
  const { port } = new URL(config.apis.shop.baseUrl);
  await eventually(() => once(atStoredPort.listen(Number(port), '127.0.0.1'), 'listening'));
  gateway.database = await testDatabase();
  await loadInPlace();
  await gateway.start();
});
afterAll(async () => {
  await gateway.stop();
  shop.stop();
  atStoredPort.close();
});

const item = (name: string) => shop.records.get(`/items/${name}`);
const statusOf = async (id: string) => (await gateway.change(id)).status;

async function approveAs(name: string, id: string) {
  const visitor = new Visitor(gateway);
  await visitor.rest('POST', '/session', { email: `${name}@example.com`, password: PASSWORD });
  const { status } = await visitor.rest('POST', `/changes/${id}/approve`);
  await gateway.pass();
  return status;
}

describe('what the first release stored', () => {
  test('is shown as it was, with changes in every status, and its audit chain is whole', async () => {
    expect(new Set(shown.changes.map(({ status }: any) => status))).toEqual(
      new Set(CHANGE_STATUSES.filter((status) => status !== 'PartlyApplied')),
    );
    for (const change of shown.changes)
      expect(await gateway.change(change.id)).toMatchObject(change);
    for (const list of ['keys', 'users'])
      expect((await gateway.rest('GET', `/${list}`)).body.items).toMatchObject(shown[list]);
    expect((await gateway.rest('GET', '/audit/verify')).body).toEqual(shown.verified);
  });

  test('is not taken for a copy, though it has no identity recorded', () => {
    expect(gateway.running.notices).toEqual([]);
  });

  test('has waiting changes that can be approved and applied, with their sealed values', async () => {
    for (const name of ['pending', 'replaced', 'sealed', 'successor', 'page'])
      expect([name, (await gateway.approve({ id: ids[name] })).status]).toEqual([name, 'Applied']);
    expect([...['pending', 'replaced', 'sealed', 'edited'].map(item), pages.page]).toEqual([
      { name: 'new', price: 5 },
      { name: 'new', price: 5, password: 'another-password' },
      { name: 'old', price: 5, password: 'sealed-password' },
      { name: 'edited', price: 5 },
      { id: 'page', text: 'new', pin: 'sealed-pin' },
    ]);
  });

  test('has a vote that still counts, once, and people who can sign in', async () => {
    await approveAs('ann', ids.voted);
    expect(await statusOf(ids.voted)).toBe('PendingApproval');
    expect(await approveAs('bob', ids.voted)).toBe(200);
    expect([await statusOf(ids.voted), item('voted')]).toEqual(['Applied', undefined]);
  });

  test('has applied changes that can be undone, unless they have been', async () => {
    const undo = (id: string) => gateway.rest('POST', `/changes/${id}/undo`);
    for (const name of ['applied', 'appliedPage'])
      await gateway.approve((await undo(ids[name])).body);
    expect([item('applied').name, pages.appliedPage.text]).toEqual(['old', 'old']);
    const removal = (await undo(ids.created)).body;
    for (const name of ['ann', 'bob']) await approveAs(name, removal.id);
    expect(item('77')).toBeUndefined();
    expect((await undo(ids.undone)).body.detail).toContain('has undone it already');
  });

  test('has an approved change that is sent, and one under way that is not sent again', async () => {
    now += HOUR;
    await gateway.pass();
    expect([await statusOf(ids.approved), item('approved').name]).toEqual(['Applied', 'new']);
    expect([await statusOf(ids.applying), item('applying').name]).toEqual(['Unconfirmed', 'old']);
    expect((await gateway.rest('GET', '/audit/verify')).body.intact).toBe(true);
  });
});
