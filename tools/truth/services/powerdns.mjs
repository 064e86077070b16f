// PowerDNS Authoritative Server: Swagger 2.0, written by hand. A zone holds its records in a list.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { client } from '../client.mjs';
import { fromDebian } from '../install.mjs';
import { freePort } from '../sandbox.mjs';

const ZONES = '/servers/localhost/zones';
const KEYS = '/servers/localhost/tsigkeys';
// The server stores three of a zone's own fields as metadata, and the zone shows their values.
const ZONE_FIELDS = ['API-RECTIFY', 'SOA-EDIT', 'SOA-EDIT-API'];

export const install = () =>
  fromDebian('pdns-server=4.7.3-*', 'pdns-backend-sqlite3=4.7.3-*', 'sqlite3');

export async function start(sandbox, programs) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const headers = { 'X-API-Key': 'key-for-this-run-only' };
  const architecture = readdirSync(join(programs, 'usr/lib')).find((it) => it.includes('linux'));
  const libraries = join(programs, 'usr/lib', architecture);
  sandbox.env.LD_LIBRARY_PATH = libraries;
  const schema = join(programs, 'usr/share/pdns-backend-sqlite3/schema/schema.sqlite3.sql');
  sandbox.run('sqlite3', ['zones.db', `.read ${schema}`]);
  const args = [
    ...['--no-config', '--socket-dir=.', `--module-dir=${libraries}/pdns`],
    ...['--launch=gsqlite3', '--gsqlite3-database=zones.db', '--gsqlite3-dnssec'],
    ...['--local-address=127.0.0.1', `--local-port=${await freePort()}`],
    ...['--webserver-address=127.0.0.1', `--webserver-port=${port}`],
    ...['--api', `--api-key=${headers['X-API-Key']}`],
    '--security-poll-suffix=', // Turns off the check for updates.
  ];
  const readDocument = () => client(url, headers)('GET', '/api/docs');
  const document = await sandbox.serve('pdns_server', args, readDocument);
  const api = client(`${url}/api/v1`, headers);

  async function snapshot() {
    const all = {};
    for (const { id } of await api('GET', ZONES)) {
      const { rrsets, ...zone } = await api('GET', `${ZONES}/${id}`);
      all[id] = zone;
      for (const it of rrsets) if (!defaults.ignoreItem(it)) all[`${it.name} ${it.type}`] = it;
      for (const it of await api('GET', `${ZONES}/${id}/metadata`))
        if (!ZONE_FIELDS.includes(it.kind)) all[`${id} ${it.kind}`] = it;
    }
    for (const { id } of await api('GET', KEYS)) all[id] = await api('GET', `${KEYS}/${id}`);
    return all;
  }
  const openapi = sandbox.save('openapi.json', document);
  return { config: { baseUrl: `${url}/api/v1`, openapi, auth: { headers } }, api, snapshot };
}

export const defaults = {
  // Versions and a clock.
  ignore: ['serial', 'edited_serial', 'notified_serial', 'modified_at'],
  writeOnly: ['changetype', 'nameservers'],
  // The server makes this record, and moves the serial inside it with every write.
  ignoreItem: (item) => item?.type === 'SOA',
};

const rrset = (name, type, ttl, ...contents) => ({
  ...{ name, type, ttl },
  records: contents.map((content) => ({ content, disabled: false })),
});

export async function cases({ write, api, pass }) {
  const server_id = 'localhost';
  const get = (path) => () => api('GET', path);
  const replace = (it) => ({ ...it, changetype: 'REPLACE' });
  const address = (host) => `192.0.2.${10 * pass + host}`;

  /** Each case has a zone of its own, so that one that goes wrong doesn't spoil the next. */
  async function newZone(word) {
    const name = `${word}${pass}.test.`;
    const comments = [{ content: 'Behind the load balancer', account: 'ops' }];
    const rrsets = [
      { ...rrset(`www.${name}`, 'A', 3600, address(1), address(2)), comments },
      rrset(`www.${name}`, 'TXT', 3600, '"owner=web"'),
      rrset(`old.${name}`, 'CNAME', 3600, `www.${name}`),
      rrset(name, 'MX', 3600, `10 mail.${name}`),
    ];
    const nameservers = [`ns1.${name}`];
    await api('POST', ZONES, { name, kind: 'Native', account: 'web', nameservers, rrsets });
    return name;
  }
  async function patch(label, word, rrsetsOf, { colleague, ...options } = {}) {
    const zone_id = await newZone(word);
    const path = `${ZONES}/${zone_id}`;
    const meanwhile =
      colleague && (() => api('PATCH', path, { rrsets: [replace(colleague(zone_id))] }));
    const args = { server_id, zone_id, body: { rrsets: rrsetsOf(zone_id) } };
    await write(label, 'patchZone', args, { read: get(path), meanwhile, ...options });
  }
  async function put(label, word, body, options) {
    const zone_id = await newZone(word);
    await write(
      label,
      'putZone',
      { server_id, zone_id, body },
      { read: get(`${ZONES}/${zone_id}`), ...options },
    );
  }
  const moveWww = (zone) => [replace(rrset(`www.${zone}`, 'A', 3600, address(5)))];
  const removeOld = (zone) => ({ name: `old.${zone}`, type: 'CNAME', changetype: 'DELETE' });

  const name = `new${pass}.test.`;
  await write(
    'create a zone',
    'createZone',
    { server_id, body: { name, kind: 'Native', nameservers: [`ns1.${name}`] } },
    { read: get(`${ZONES}/${name}`), undo: true },
  );
  await patch(
    'add a host',
    'add',
    (zone) => [replace(rrset(`api.${zone}`, 'A', 300, address(3)))],
    { undo: true },
  );
  await patch('point a host at another address', 'move', moveWww, { undo: true });
  await patch('lower a TTL', 'ttl', (zone) => [replace(rrset(zone, 'MX', 60, `10 mail.${zone}`))]);
  await patch('remove an alias', 'remove', (zone) => [removeOld(zone)], { undo: true });
  await patch(
    'rename an alias',
    'rename',
    (zone) => [removeOld(zone), replace(rrset(`shop.${zone}`, 'CNAME', 3600, `www.${zone}`))],
    { undo: true },
  );
  await patch('add a second type of record to a host', 'type', (zone) => [
    replace(rrset(`www.${zone}`, 'AAAA', 3600, `2001:db8::${pass}`)),
  ]);
  await patch('move a host while a colleague edits the mail record', 'busy', moveWww, {
    colleague: (zone) => rrset(zone, 'MX', 3600, `20 backup.${zone}`),
  });
  await patch('move a host while a colleague does too', 'race', moveWww, {
    colleague: (zone) => rrset(`www.${zone}`, 'A', 3600, address(9)),
    conflict: true,
  });
  await put("change a zone's account", 'account', { account: `billing${pass}` }, { undo: true });
  await put("clear a zone's account", 'clear', { account: '' });
  const retired = await newZone('retired');
  await write(
    'delete a zone',
    'deleteZone',
    { server_id, zone_id: retired },
    { read: get(`${ZONES}/${retired}`), undo: true },
  );

  const zone_id = await newZone('settings');
  const metadata = `${ZONES}/${zone_id}/metadata`;
  for (const kind of ['ALLOW-AXFR-FROM', 'ALLOW-DNSUPDATE-FROM', 'X-OWNERS']) {
    await api('POST', metadata, { kind, metadata: [address(1), address(2)] });
  }
  // A kind that has no values is still answered, with an empty list.
  const onKind = (kind, options) => ({
    read: get(`${metadata}/${kind}`),
    absent: (record) => record.metadata.length === 0,
    ...options,
  });
  const transfers = { kind: 'ALLOW-AXFR-FROM', metadata: [address(3)] };
  await write(
    'allow transfers from one more address',
    'createMetadata',
    { server_id, zone_id, body: transfers },
    onKind(transfers.kind, { undo: true }),
  );
  const updates = { kind: 'ALLOW-DNSUPDATE-FROM', metadata: [address(4)] };
  await write(
    'replace who may send updates',
    'modifyMetadata',
    { server_id, zone_id, metadata_kind: updates.kind, body: updates },
    onKind(updates.kind, { undo: true }),
  );
  await write(
    'delete a kind of metadata',
    'deleteMetadata',
    { server_id, zone_id, metadata_kind: 'X-OWNERS' },
    onKind('X-OWNERS'),
  );

  const key = { name: `transfer${pass}`, algorithm: 'hmac-sha256' };
  await write(
    'create a TSIG key',
    'createTSIGKey',
    { server_id, body: key },
    { read: get(`${KEYS}/${key.name}.`) },
  );
  const { id } = await api('POST', KEYS, { ...key, name: `draft${pass}` });
  await write(
    'rename a TSIG key',
    'putTSIGKey',
    { server_id, tsigkey_id: id, body: { name: `backup${pass}` } },
    {
      read: async () => (await api('GET', `${KEYS}/backup${pass}.`)) ?? api('GET', `${KEYS}/${id}`),
      ignore: ['id'], // Made from the name.
      undo: true,
    },
  );
  await write(
    'flush a name from the cache',
    'cacheFlushByName',
    { server_id, domain: zone_id },
    { action: "The cache can't be read." },
  );
}
