import { secretMask, secretsIn } from '../logging/secret-mask';
import { resolveSettings } from './resolve-settings';

const secret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
const url = 'https://hooks.example.com/T1/hunter2?code=hunter2';
const slack = { url };
const email = { host: 'mail.example.com', from: 'a@example.com', to: 'b@example.com' };
const settingsOf = (team) => resolveSettings({ notifications: { team } });

test('by default a channel gets every kind of notice, for the default tenant', () => {
  expect(settingsOf({ webhook: { url, secret: `${secret}\n` } }).channels).toEqual([
    {
      name: 'team',
      target: { type: 'webhook', url, secrets: [secret] },
      kinds: ['waiting', 'expiring', 'endedBadly'],
      tenants: ['default'],
      expiryWarningMs: 3_600_000,
      burstWindowMs: 10_000,
      timeoutMs: 15_000,
    },
  ]);
  expect(resolveSettings({ notifications: {} }).channels).toBeUndefined();
});

test.each([
  [{}, 587, 'starttls'],
  [{ port: '465' }, 465, 'implicit'],
  [{ tls: 'implicit' }, 465, 'implicit'],
  [{ host: 'localhost', port: 25 }, 25, 'none'],
])('mail with %j goes to port %d with tls: %s', (keys, port, tls) => {
  const [{ target }] = settingsOf({ email: { ...email, ...keys } }).channels;
  expect(target).toMatchObject({ port, tls });
});

test.each([
  [{}, 'notifications.team must have exactly one of webhook, slack and email'],
  [{ slack, email }, 'exactly one of'],
  [{ slak: slack }, 'Did you mean slack?'],
  [{ slack: { url: 'http://hooks.example.com/hunter2' } }, 'slack.url must use https'],
  [{ webhook: { url } }, 'webhook.secret is required'],
  [{ webhook: { url, secret: 'hunter2' } }, 'webhook.secret must be whsec_'],
  [{ webhook: { url, secret: [secret, 'whsec_hunter2'] } }, 'secret[1] must be whsec_'],
  [{ slack: { url: 'https://a:hunter2@example.com' } }, 'must not hold a user name'],
  [{ email: { ...email, to: 'a@example.com, b@example.com' } }, 'to must be one plain e-mail'],
  [{ email: { ...email, from: 'a@example.com\r\nBcc: x' } }, 'from must be one plain e-mail'],
  [{ email: { ...email, host: 'smtp://u:hunter2@mail' } }, 'host must be a host name'],
  [{ email: { ...email, password: 'hunter2' } }, 'needs both user and password'],
  [{ email: { ...email, user: 'u', password: 'hunter2', tls: 'none' } }, 'password unencrypted'],
  [{ slack, kinds: ['failed'] }, 'kinds[0] must be waiting or expiring or endedBadly'],
  [{ slack, tools: [] }, 'tools must not be empty'],
  [{ slack, tenants: 'acme' }, 'tenants must be all, or a list'],
  [{ slack, burstWindow: 10 }, 'burstWindow must be a time with its unit'],
])('%j is refused, without quoting it', (channel, fault) => {
  expect(() => settingsOf(channel)).toThrow(fault);
  expect(() => settingsOf(channel)).not.toThrow('hunter2');
});

test('addresses, signing secrets and passwords are masked in the log', () => {
  const password = 'the mail password';
  const notifications = {
    a: { webhook: { url, secret } },
    b: { email: { ...email, user: 'u', password } },
  };
  const mask = secretMask(secretsIn(resolveSettings({ notifications })));
  expect(mask(`${url} ${secret} ${password}`)).toBe('[secret] whsec_[secret] [secret]');
});
