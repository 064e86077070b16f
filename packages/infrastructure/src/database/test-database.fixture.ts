import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { seedEmbeddedDatabase } from './embedded';

async function onServer(statement: string) {
  const client = new Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty database: on the server at TEST_DATABASE_URL if that is set, or else embedded. */
export async function testDatabase(options: { embedded?: boolean } = {}): Promise<{
  dataDir: string;
  databaseUrl?: string;
  remove(): Promise<void>;
}> {
  const { embedded = !process.env.TEST_DATABASE_URL } = options;
  // A test that asks for the embedded database is about its files, so those stay on a real disk.
  const parent = (!options.embedded && process.env.TEST_DATA_DIR) || tmpdir();
  const dataDir = await mkdtemp(join(parent, 'countersign-test-'));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  if (embedded) {
    await seedEmbeddedDatabase(dataDir);
    return { dataDir, remove: removeFolder };
  }
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await onServer(`CREATE DATABASE ${name}`);
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = `/${name}`;
  const remove = () => onServer(`DROP DATABASE ${name} WITH (FORCE)`).then(removeFolder);
  return { dataDir, databaseUrl: url.href, remove };
}
