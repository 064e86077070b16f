import { changed, list, named, withKinds, writeOnly } from './kinds.fixture';
import { gives, object, ref, string, takes } from './shop-api.fixture';

const pair = (value: object) => object({ key: string, value });
const App = named({
  slots: { type: 'object' },
  credentials: list(pair(writeOnly)),
  tags: list(pair(string)),
});
const instructed = (kind: string, read: object) => ({
  get: gives(read),
  patch: {
    operationId: `instruct_${kind}`,
    ...takes({ type: 'array' }, 'application/json-patch+json'),
  },
});
const { api, gateway, agent, propose, refusal } = withKinds(
  {
    users: [
      named({}),
      named({ password_confirmation: string, newPassword1: string, secret_key: string }),
    ],
    pets: [ref('Pet')],
    links: [named({ token: string, 'db.pin': writeOnly })],
    apps: [App],
    wrapped: [object({ app: named({ value: writeOnly, tag: pair(string) }) })],
    keys: [named({ api_key: object({ label: string, secret: string }) })],
    unions: [named({ api_key: { oneOf: [string, object({ fromEnv: string })] } })],
    feeds: [named({ config: { type: 'object' } })],
    gists: [named({ secret: { type: 'boolean' } })],
    bots: [named({ api_key: string, webhook_secret: string })],
    mounts: [named({ secret: object({ secretName: string }), notify: writeOnly })],
  },
  {
    paths: {
      '/secrets/{id}': { put: { operationId: 'store', ...takes(named({ data: string })) } },
      '/listed/{id}': instructed('listed', named({})),
      '/vaults/{id}': instructed('vaults', App),
      '/tokens': {
        post: {
          operationId: 'mint',
          ...takes(named({})),
          ...gives(named({ token: string, sha1: string }), 201),
        },
      },
      '/tokens/{id}': { get: gives(named({})) },
    },
    schemas: {
      Pet: named({}, { discriminator: { propertyName: 'name' } }),
      Cat: { allOf: [ref('Pet'), object({ chip: writeOnly })] },
    },
    operations: {
      patch_mounts: { plainFields: ['secret', 'notify'] },
      instruct_vaults: { secretFields: ['slots.1'] },
      patch_feeds: { secretFields: ['config.url', 'titel'], plainFields: ['config.secret'] },
    },
  },
);
const UNDECLARED = [
  ...['secret', 'Password', 'DB_PASSWORD', 'SMTPPassword', 'passwords', 'connection.password'],
  ...['aws_secret_access_key', 'secretAccessKey', 'private_token', 'X-Api-Key'],
];

test.each([
  ['patch_users', {}, { password_confirmation: 'hush', newPassword1: 'hush', secret_key: 'hush' }],
  ['patch_pets', { name: 'cat' }, { chip: 'hush' }],
  ['patch_open', { meta: {} }, { meta: Object.fromEntries(UNDECLARED.map((it) => [it, 'hush'])) }],
  ['patch_links', {}, { token: 'hush', 'db.pin': 'hush' }],
  ['patch_apps', {}, { credentials: [{ key: 'k', value: 'hush' }] }],
  ['patch_wrapped', { app: { name: 'a' } }, { app: { value: 'hush' } }],
  ['patch_keys', {}, { api_key: { secret: 'hush' } }],
  ['patch_keys', {}, { config: { api_key: 'hush' } }],
  ['patch_unions', {}, { api_key: 'hush' }],
  ['patch_gists', {}, { config: { secret: 'hush' } }],
  ['delete_feeds', { config: { url: 'hush' } }, undefined],
  ['delete_blind', { name: 'a', password: 'hush', more: { clientSecret: 'hush' } }, undefined],
  ['store', {}, { data: 'hush' }],
])('%s masks the secrets in %j and %j', async (tool, record, body) => {
  const change = await gateway.approve(await propose(tool, record, body));
  const shown = JSON.stringify([change, (await gateway.rest('GET', '/audit?limit=20')).body]);
  expect(shown).toContain('[secret]');
  expect(shown).not.toContain('hush');
  expect(api.lastWrite.body).toBe(body ? JSON.stringify(body) : '');
});

test.each([
  ['a flag', 'open', { meta: { require_password: true } }, { meta: { require_password: false } }],
  ['a namesake of a writeOnly field', 'apps', { tags: [] }, { tags: [{ value: 'prod' }] }],
  ['the record of a key', 'keys', { api_key: { label: 'a' } }, { api_key: { label: 'b' } }],
  ['what the config calls plain', 'mounts', {}, { secret: { secretName: 'tls' }, notify: 'ann' }],
])('%s is shown to the reviewer', async (_, kind, record, body) => {
  const change = await propose(`patch_${kind}`, { name: 'a', ...record }, body);
  expect(change.arguments.body).toEqual(body);
  expect(JSON.stringify(change)).not.toMatch(/\[secret\]|"secret":true/);
});

test('a flag that is named as a secret is verified and undone like any field', async () => {
  const change = await propose('patch_notes', { secret: true }, { secret: false });
  expect((await gateway.approve(change)).outcome.verified).toBe(true);
  expect(changed((await gateway.rest('POST', `/changes/${change.id}/undo`)).body)).toEqual([
    ['secret', false, true],
  ]);
});

test('a name that would mask or unmask nothing is warned of', () => {
  const warnings = JSON.stringify(gateway.logged).match(/operations\.\w+: [^"\\]+/g);
  expect(warnings).toEqual([
    'operations.patch_feeds: the document shows no field titel, which secretFields names.',
    'operations.patch_feeds: the document shows no field called config.secret, and plainFields takes names, not paths.',
  ]);
});

test("a secret that only a create's own reply shows is masked, whatever it is called", async () => {
  const body = { name: 'ci', grants: [{ role: 'roles/resourcemanager.organizationAdmin' }] };
  const change = await agent().propose('shop_mint', { body });
  expect(change.arguments.body).toEqual(body);
  api.next = { status: 201, body: { id: 1, name: 'ci', token: 'hush', sha1: 'hush'.repeat(10) } };
  expect((await gateway.approve(change)).outcome.result).toEqual({
    id: 1,
    name: 'ci',
    token: '[secret]',
    sha1: '[secret]',
  });
  expect(await gateway.dump()).not.toContain('hush');
});

test.each([
  ['patch_bots', { api_key: 'same' }, ['api_key']],
  ['instruct_vaults', [{ op: 'replace', path: '/name', value: 'b' }], ['name']],
  ['instruct_vaults', [{ op: 'replace', path: '/api_key', value: 'same' }], ['api_key']],
])('%s with %j lists only %j, even if a secret stays the same', async (tool, body, names) => {
  const record = { name: 'a', api_key: 'same', webhook_secret: 'other' };
  expect(changed(await propose(tool, record, body)).map(([name]) => name)).toEqual(names);
});

test.each([
  ['put_bots', 'sk-****9f2c'],
  ['patch_bots', '••••'],
  ['patch_bots', 'sk-...9f2c'],
  ['patch_unions', { fromEnv: '****' }],
  ['patch_bots', '<redacted>'],
  ['patch_bots', '[secret]'],
])('%s takes no mask such as %j for a secret', async (tool, api_key) => {
  expect(await refusal(tool, { name: 'a', api_key }, { name: 'b', api_key })).toContain(
    'body.api_key looks like a mask',
  );
});

test.each([
  [{ op: 'copy', from: '/credentials/0/value', path: '/name' }, 'reads a secret field'],
  [{ op: 'copy', from: '/slots/1', path: '/name' }, 'reads a secret field'],
  [{ op: 'move', from: '/name', path: '/password' }, 'sets a secret from another field'],
  [{ op: 'replace', path: '/password', value: '****' }, 'gives what looks like a mask'],
])('the instruction %j is refused, since it %s', async (instruction, reason) => {
  const record = { name: 'a', credentials: [{ value: 'hush' }], slots: { 1: 'hush' } };
  expect(await refusal('instruct_vaults', record, [instruction])).toContain(reason);
});

test('prose with an ellipsis is no mask', async () => {
  const change = await propose('patch_bots', {}, { webhook_secret: 'open the door… now' });
  expect(change.status).toBe('PendingApproval');
});

test("a JSON Patch can't set a secret that its own instructions would show", async () => {
  const body = [{ op: 'add', path: '/db_password', value: 'hush' }];
  expect(await refusal('instruct_listed', { name: 'a' }, body)).toContain('secretFields');
});
