import fc from 'fast-check';
import { FieldSet } from '../kernel/field-set';
import { MASK, Secrets } from './secrets';
import { Credentials, secretsInHeaders } from './credentials';
import { isSecretField } from './secret-names';
import { maskSecretsInText, secretsInText } from './text-secrets';

const seeded = { seed: 12, numRuns: 300 };

test('a credential is masked however JSON or a URL escapes it', () => {
  const escapes = [
    (text) => text,
    (text) => JSON.stringify(text).slice(1, -1).replaceAll('/', '\\/'),
    (text) =>
      text.replace(/[^a-z\d]/gi, (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`),
    (text) => encodeURIComponent(text),
    (text) => encodeURIComponent(encodeURIComponent(text)),
    (text) => new URLSearchParams({ v: text }).toString().slice(2),
  ];
  const credential = fc.string({ minLength: 6 }).map((it) => `k${it}k`);
  fc.assert(
    fc.property(credential, fc.constantFrom(...escapes), (secret, escape) => {
      expect(new Credentials([secret]).scrub(`«${escape(secret)}»`)).toBe(`«${MASK}»`);
    }),
    seeded,
  );
});

test('masking alters neither its input nor a value that holds no secret', () => {
  const secrets = new Secrets(
    new FieldSet(['pin']),
    { pin: '€€€€' },
    new Credentials(['££££££££']),
  );
  fc.assert(
    fc.property(fc.jsonValue(), (plain) => {
      const record = { plain, hidden: { pin: 1, note: 'a €€€€ b', '££££££££': ['££££££££'] } };
      const copy = structuredClone(record);
      const masked = secrets.mask(record);
      expect(masked.plain).toBe(plain);
      expect(masked.hidden).toEqual({ pin: MASK, note: `a ${MASK} b`, [MASK]: [MASK] });
      expect(JSON.stringify(record)).toBe(JSON.stringify(copy));
    }),
    seeded,
  );
});

test('secrets that overlap leave no part of either', () => {
  const secrets = new Secrets(new FieldSet(['pin']), [{ pin: 'abcdef' }, { pin: 'efghij' }]);
  expect(secrets.scrub('-abcdefghij-')).toBe(`-${MASK}-`);
});

test.each([
  [{ Authorization: 'Bearer abcdefgh==' }, ['abcdefgh==']],
  [{ 'X-Key': 'first/half=second-half' }, ['first/half=second-half', 'second-half']],
  [{ Cookie: 'a=first-cookie; b="second-cookie"' }, ['first-cookie', 'second-cookie']],
  [
    { Authorization: `Basic ${btoa('ann:long-password')}` },
    [btoa('ann:long-password'), 'long-password'],
  ],
  [{ Authorization: `Basic ${btoa('key-as-user:')}` }, [btoa('key-as-user:'), 'key-as-user']],
  [
    { 'X-Agent-Key': 'agent-key-1', Accept: 'application/json', 'X-Api-Version': '2026-01-01' },
    ['agent-key-1'],
  ],
])('the secrets in %j are %j', (headers, secrets) => {
  expect(secretsInHeaders(headers).filter(Boolean)).toEqual(secrets);
});

test.each([
  ['amqp://app:hunter22@mq', `amqp://app:${MASK}@mq`],
  ['see redis://:p@ss@cache:6379/0 first', `see redis://:${MASK}@cache:6379/0 first`],
  [`https://${'t'.repeat(30)}@git.example/a.git`, `https://${MASK}@git.example/a.git`],
  ['/hook?token=FFF666abc&n=2', `/hook?token=${MASK}&n=2`],
  ['/hook?api_key=abc&page_token=2', `/hook?api_key=${MASK}&page_token=2`],
  ['app:hunter22@tcp(db)/x', `app:${MASK}@tcp(db)/x`],
  ['host=db password=hunter22 use_api_key=true', `host=db password=${MASK} use_api_key=true`],
  ['DB_PASSWORD=hunter22', `DB_PASSWORD=${MASK}`],
  [
    '-----BEGIN PRIVATE KEY-----\nAB\nC=\n-----END',
    `-----BEGIN PRIVATE KEY-----\n${MASK}\n-----END`,
  ],
  ['https://ann@git.example:443/a@b', 'https://ann@git.example:443/a@b'],
  ['http://a:$(reboot)@b', 'http://a:$(reboot)@b'],
])('%s is shown as %s', (text, shown) => {
  expect(maskSecretsInText(text)).toBe(shown);
  expect(secretsInText(text)).toHaveLength(shown === text ? 0 : 1);
});

test('a flag is no secret, and a bare `token` is one only if it looks like a key', () => {
  expect(
    [
      ['use_api_key', true],
      ['token', 'BTC'],
      ['token', 'a'.repeat(30)],
      ['userPin', 1234],
    ].map(([name, value]) => isSecretField(name, value)),
  ).toEqual([false, false, true, true]);
});
