// A Kubernetes API server with no nodes or controllers, so nothing but a request alters a record.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, fetch } from 'undici';
import { client } from '../client.mjs';
import { fromConda } from '../install.mjs';
import { freePort } from '../sandbox.mjs';

/** The gateway has a user of its own, so that the audit log tells its requests from this script's. */
const USERS = ['gateway', 'script'];
const DOCUMENTS = { 'core.json': 'api/v1', 'apps.json': 'apis/apps/v1' };

export const install = () => fromConda('kubernetes-server=1.34.3', 'etcd=3.4.16', 'openssl=3');

const flags = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
const loopback = async (scheme) => `${scheme}://127.0.0.1:${await freePort()}`;

async function startEtcd(sandbox) {
  const [url, peers] = [await loopback('http'), await loopback('http')];
  const settings = {
    'listen-client-urls': url,
    'advertise-client-urls': url,
    'listen-peer-urls': peers,
    'initial-advertise-peer-urls': peers,
    'initial-cluster': `default=${peers}`,
  };
  await sandbox.serve('etcd', flags(settings), () => client(url)('GET', '/health'));
  return url;
}

function makeCertificate(sandbox) {
  const [certificate, key] = ['tls.crt', 'tls.key'].map((name) => join(sandbox.home, name));
  sandbox.run('openssl', [
    ...['req', '-x509', '-noenc', '-newkey', 'rsa:2048', '-keyout', key, '-out', certificate],
    ...['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1'],
  ]);
  return { certificate, key };
}

function auditFlags(sandbox, log) {
  const policy = {
    apiVersion: 'audit.k8s.io/v1',
    kind: 'Policy',
    rules: [{ level: 'Metadata', users: ['gateway'] }, { level: 'None' }],
  };
  return {
    'audit-policy-file': sandbox.save('audit-policy.json', policy),
    'audit-log-path': log,
    // A request is then in the log before it is handled, so no answered one can be missing.
    'audit-log-mode': 'blocking-strict',
  };
}

/** Every request but a GET that the gateway has sent, in order. */
function writesIn(log) {
  const lines = readFileSync(log, 'utf8').split('\n').slice(0, -1);
  return lines
    .map((line) => JSON.parse(line))
    .filter(({ stage }) => stage === 'RequestReceived')
    .filter(({ verb }) => !['get', 'list', 'watch'].includes(verb))
    .map(({ verb, requestURI }) => {
      const dryRun = new URLSearchParams(requestURI.split('?')[1]).getAll('dryRun');
      return { verb, uri: requestURI, isDryRun: dryRun.length === 1 && dryRun[0] === 'All' };
    });
}

export async function start(sandbox) {
  const { certificate, key } = makeCertificate(sandbox);
  const tokens = Object.fromEntries(USERS.map((user) => [user, randomBytes(16).toString('hex')]));
  const accounts = USERS.map((user) => `${tokens[user]},${user},${user},system:masters\n`);
  const headersOf = (user) => ({ authorization: `Bearer ${tokens[user]}` });
  const log = sandbox.save('audit.log', '');
  const baseUrl = await loopback('https');
  const dispatcher = new Agent({ connect: { ca: readFileSync(certificate) } });
  const trusting = (url, options) => fetch(url, { ...options, dispatcher });
  const api = client(baseUrl, headersOf('script'), trusting);
  const settings = {
    'etcd-servers': await startEtcd(sandbox),
    'bind-address': '127.0.0.1',
    'secure-port': new URL(baseUrl).port,
    'tls-cert-file': certificate,
    'tls-private-key-file': key,
    // The reconciler refuses to advertise a loopback address.
    'advertise-address': '127.0.0.1',
    'endpoint-reconciler-type': 'none',
    'service-cluster-ip-range': '127.2.0.0/24',
    'token-auth-file': sandbox.save('accounts.csv', accounts.join('')),
    'authorization-mode': 'RBAC',
    'service-account-issuer': 'dry-run',
    'service-account-key-file': key,
    'service-account-signing-key-file': key,
    ...auditFlags(sandbox, log),
  };
  await sandbox.serve('kube-apiserver', flags(settings), () => api('GET', '/readyz'));

  const openapi = [];
  for (const [name, group] of Object.entries(DOCUMENTS))
    openapi.push(sandbox.save(name, await api('GET', `/openapi/v3/${group}`)));
  return {
    config: { baseUrl, openapi, auth: { headers: headersOf('gateway') } },
    certificate,
    api,
    writes: () => writesIn(log),
  };
}
