import { changed, list, named, withKinds, writeOnly } from './kinds.fixture';
import { gives, object, ref, string, takes } from './shop-api.fixture';

const pair = (value: object) => object({ key: string, value });
const { api, gateway, propose, refusal } = withKinds(
  {
    users: [
      named({}),
      named({ password_confirmation: string, newPassword1: string, secret_key: string }),
    ],
    pets: [ref('Pet')],
    links: [named({ token: string, 'db.pin': writeOnly })],
    apps: [named({ credentials: list(pair(writeOnly)), tags: list(pair(string)) })],
    wrapped: [object({ app: named({ value: writeOnly, tag: pair(string) }) })],
    keys: [named({ api_key: object({ label: string, secret: string }) })],
    mounts: [named({ secret: object({ secretName: string }), notify: writeOnly })],
  },
  {
    paths: {
      '/secrets/{id}': { put: { operationId: 'store', ...takes(named({ data: string })) } },
      '/listed/{id}': {
        get: gives(named({})),
        patch: {
          operationId: 'instruct_listed',
          ...takes({ type: 'array' }, 'application/json-patch+json'),
        },
      },
    },
    schemas: {
      Pet: named({}, { discriminator: { propertyName: 'name' } }),
      Cat: { allOf: [ref('Pet'), object({ chip: writeOnly })] },
    },
    operations: { patch_mounts: { plainFields: ['secret', 'notify'] } },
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

test("a JSON Patch can't set a secret that its own instructions would show", async () => {
  const body = [{ op: 'add', path: '/db_password', value: 'hush' }];
  expect(await refusal('instruct_listed', { name: 'a' }, body)).toContain('secretFields');
});
