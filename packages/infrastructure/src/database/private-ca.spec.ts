import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { Database } from './database';

const folder = mkdtempSync(join(tmpdir(), 'tls-'));
const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
afterAll(() => rmSync(folder, { recursive: true }));

/** Whether the driver trusts a server with a private certificate enough to say who it is. */
async function isTrustedWith(query: string) {
  let startUp = '';
  const server = createServer((socket) =>
    socket.once('data', () => {
      socket.write('S');
      const secure = new TLSSocket(socket, {
        isServer: true,
        cert: readFileSync(cert),
        key: readFileSync(key),
      });
      secure.on('error', () => {});
      secure.once('data', (data) => {
        startUp = data.toString();
        secure.destroy();
      });
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const databaseUrl = `postgres://me@localhost:${(server.address() as any).port}/db${query}`;
  await expect(Database.open({ databaseUrl, dataDir: '' })).rejects.toThrow();
  server.close();
  return startUp.includes('user\0me');
}

test('sslmode=require refuses a private certificate, and the URL that the docs give accepts it', async () => {
  const words =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...words.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  const docs = readFileSync(join(__dirname, '../../../../docs/operations.md'), 'utf8');
  const [documented] = /\?sslmode=\S+sslrootcert=/.exec(docs)!;
  expect(await isTrustedWith('?sslmode=require')).toBe(false);
  expect(await isTrustedWith(documented + cert)).toBe(true);
});
