import type { Channel, EmailTarget } from '@countersign/application';
import type { ChannelConfig, EmailConfig } from '@countersign/contracts';
import { DEFAULT_TENANT, NOTICE_KINDS, TENANT_ID } from '@countersign/domain';
import { isEmail } from 'class-validator';
import { isIP } from 'node:net';
import { z } from 'zod';
import { isLoopbackHost } from '../mcp/host-check';
import { signingKeyOf } from '../notifications/webhook';
import * as is from './rules';

const IMPLICIT_TLS_PORT = 465;
const SUBMISSION_PORT = 587;

/** With an empty list, the channel would never send anything. */
const someOf = <Item>(item: z.ZodType<Item>): z.ZodType<Item[]> =>
  is.listOf(item).min(1, 'must not be empty');

const oneOrSome = (item: z.ZodString): z.ZodType<string[]> =>
  z.union([item, someOf(item)]).transform((given) => [...new Set([given].flat())]);

const trimmedText = (expected: string, holds: (text: string) => boolean): z.ZodString =>
  is.textThat(expected, (text) => holds(text.trim())).trim();

const signingSecret = trimmedText(
  'whsec_ and then 24 to 64 random bytes in base64. This makes one: echo "whsec_$(openssl rand -base64 32)"',
  (secret) => {
    const { length } = signingKeyOf(secret);
    return /^whsec_[A-Za-z\d+/]+={0,2}$/.test(secret) && length >= 24 && length <= 64;
  },
);

const address = trimmedText(
  'one plain e-mail address, such as reviewers@example.com',
  (text) => /^[\w.+'=-]+@[\w.-]+$/.test(text) && isEmail(text, { require_tld: false }),
);

const host = trimmedText(
  'a host name or an IP address, with no scheme or port',
  (text) => /^[\w.-]+$/.test(text) || isIP(text) !== 0,
);

const isThisMachine = (host: string): boolean => host === '::1' || isLoopbackHost(host);

// Unlike an API's address, a receiver's may have a query, because some put their token there.
const webhook = is
  .section({ url: is.pastedUrl.trim(), secret: oneOrSome(signingSecret) })
  .transform(({ url, secret }) => ({ type: 'webhook' as const, url, secrets: secret }));

const slack = is
  .section({ url: is.secure(is.urlWithQuery).trim() })
  .transform(({ url }) => ({ type: 'slack' as const, url }));

const email = is
  .section({
    host,
    port: is.count(1, 65535).optional(),
    tls: is.oneOf('starttls', 'implicit', 'none').optional(),
    user: is.text.optional(),
    password: is.text.optional(),
    from: address,
    to: oneOrSome(address),
  } satisfies is.Keys<EmailConfig>)
  .refine(({ user, password }) => !user === !password, 'needs both user and password, or neither')
  .refine(
    ({ host, tls, password }) => !password || tls !== 'none' || isThisMachine(host),
    'would send its password unencrypted: remove tls: none',
  )
  .transform(({ port, tls, ...rest }): EmailTarget => {
    port ??= tls === 'implicit' ? IMPLICIT_TLS_PORT : SUBMISSION_PORT;
    if (port === IMPLICIT_TLS_PORT) tls ??= 'implicit';
    tls ??= isThisMachine(rest.host) ? 'none' : 'starttls';
    return { type: 'email', ...rest, port, tls };
  });

const channel = is
  .section({
    webhook: webhook.optional(),
    slack: slack.optional(),
    email: email.optional(),
    kinds: someOf(is.oneOf(...NOTICE_KINDS)).default([...NOTICE_KINDS]),
    tools: someOf(is.text).optional(),
    tenants: is.tenants(someOf(is.matching("a tenant's id", TENANT_ID))).default([DEFAULT_TENANT]),
    expiryWarning: is.duration('30d', '1s').prefault('1h'),
    burstWindow: is.duration('1h').prefault('10s'),
    timeout: is.duration('30s').prefault('15s'),
  } satisfies is.Keys<ChannelConfig>)
  .refine(
    ({ webhook, slack, email }) => [webhook, slack, email].filter(Boolean).length === 1,
    'must have exactly one of webhook, slack and email',
  )
  .transform(({ webhook, slack, email, expiryWarning, burstWindow, timeout, ...rest }) => ({
    ...rest,
    target: (webhook ?? slack ?? email) as Channel['target'],
    expiryWarningMs: expiryWarning,
    burstWindowMs: burstWindow,
    timeoutMs: timeout,
  }));

const name = is.matching('named with up to 64 letters, digits, _ and -', /^[\w-]{1,64}$/);

export const channels = is
  .mapOf(name, is.blankAs({}, channel))
  .transform((all): Channel[] => [...all].map(([name, channel]) => ({ name, ...channel })));
