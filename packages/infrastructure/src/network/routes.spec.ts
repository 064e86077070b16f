import { execFileSync } from 'node:child_process';
import dns from 'node:dns';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer as createProxy } from 'node:http';
import { createServer } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ApiConnection } from '../apis/api-connection';
import { resolveSettings } from '../config/resolve-settings';
import { fetchWith } from './routes';

const folder = mkdtempSync(join(tmpdir(), 'tls-'));
const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
const mutual = { ca: cert, cert, key };
const settingsOf = (baseUrl, tls?) =>
  resolveSettings({ apis: { a: { baseUrl, tls } } }).apis.get('a')!;
const tunnels: string[] = [];
let api;
let port;
const proxy = createProxy().on('connect', ({ url }, socket) => {
  tunnels.push(url!);
  socket.on('error', () => {});
  if (!url!.startsWith('api.test:')) return void socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  socket.write('HTTP/1.1 200 OK\r\n\r\n');
  socket.pipe(connect(port, '127.0.0.1').on('error', () => {})).pipe(socket);
});

beforeAll(async () => {
  const words =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=gateway -addext subjectAltName=DNS:api.test,IP:127.0.0.1';
  execFileSync('openssl', [...words.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  api = createServer(
    { ...settingsOf('https://api.test', mutual).tls, requestCert: true },
    (request, response) => response.end((request.socket as any).getPeerCertificate().subject.CN),
  );
  await Promise.all([api, proxy].map((it) => once(it.listen(0, '127.0.0.1'), 'listening')));
  port = api.address().port;
  // Every name is this machine, so that no test asks a name server.
  jest
    .spyOn(dns, 'lookup')
    .mockImplementation(((_, { all }, done) =>
      done(null, all ? [{ address: '127.0.0.1', family: 4 }] : '127.0.0.1', 4)) as any);
});
beforeEach(() => {
  tunnels.length = 0;
  process.env.https_proxy = `http://127.0.0.1:${(proxy.address() as any).port}`;
  process.env.no_proxy = '';
});
afterAll(() => {
  jest.restoreAllMocks();
  for (const server of [api, proxy]) server.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

async function post(host: string, tls?: object) {
  const connection = new ApiConnection(settingsOf(`https://${host}:${port}`, tls), 1000);
  return connection
    .exchange({ method: 'POST', path: '/', headers: {} })
    .finally(() => connection.close());
}

test('a private CA and a client certificate are used, and this machine is never proxied', async () => {
  expect(await post('127.0.0.1', mutual)).toMatchObject({ status: 200, text: 'gateway' });
  expect(await post('127.0.0.1')).toMatchObject({ failure: 'unreachable' });
  expect(await post('127.0.0.1', { ca: cert })).toMatchObject({ kind: 'no_answer' });
  expect(tunnels).toEqual([]);
});

test('calls and fetches go through the proxy with their certificates', async () => {
  expect(await post('api.test', mutual)).toMatchObject({ status: 200, text: 'gateway' });
  const fetch = fetchWith(settingsOf('https://api.test', mutual).tls);
  expect(await (await fetch(`https://api.test:${port}`)).text()).toBe('gateway');
  expect(tunnels).toEqual([`api.test:${port}`, `api.test:${port}`]);
});

test('a host in NO_PROXY is reached directly', async () => {
  process.env.no_proxy = '.test';
  expect(await post('api.test', mutual)).toMatchObject({ status: 200 });
  expect(tunnels).toEqual([]);
});

test('a write whose tunnel the proxy refuses is known not to have been sent', async () => {
  expect(await post('other.test', mutual)).toMatchObject({ failure: 'unreachable' });
  expect(tunnels).toHaveLength(1);
});

test.each([
  [{ ca: 'ca.pem' }, /tls.ca must be PEM text, or the absolute path/],
  [{ ca: join(folder, 'none') }, /tls.ca names a file that can't be read \(ENOENT/],
  [{ ca: key }, /can't be used/],
  [{ cert }, /needs both cert and key/],
])('wrong TLS settings stop the start (%#)', (tls, fault) => {
  expect(() => settingsOf('https://api.test', tls)).toThrow(fault);
});
