import { z } from 'zod';
import type { Duration } from './config';
import { count, text, texts, time } from './values';

export const NoticeKind = z.enum(['waiting', 'expiring', 'endedBadly']);
export type NoticeKind = z.infer<typeof NoticeKind>;
export const ChannelType = z.enum(['webhook', 'slack', 'email']);
export type ChannelType = z.infer<typeof ChannelType>;

export interface WebhookConfig {
  /** Where each message is posted. */
  url: string;
  /** `whsec_` and base64. With a list, each one signs, so that a secret can be rotated. */
  secret: string | string[];
}

export interface SlackConfig {
  /** The address of an incoming webhook. */
  url: string;
}

export interface EmailConfig {
  /** The SMTP server. */
  host: string;
  /** Default 587, or 465 with `tls: implicit`. */
  port?: number | string;
  /** Default `implicit` on port 465, `none` on this machine, and otherwise `starttls`. */
  tls?: 'starttls' | 'implicit' | 'none';
  /** The account at that server. */
  user?: string;
  /** It is never sent unencrypted to another machine. */
  password?: string;
  /** The sender's address. */
  from: string;
  /** One address, or a list. */
  to: string | string[];
}

/** Has exactly one of `webhook`, `slack` and `email`. */
export interface ChannelConfig {
  /** A signed webhook. Give this, `slack` or `email`. */
  webhook?: WebhookConfig;
  /** A Slack channel. */
  slack?: SlackConfig;
  /** Mail by SMTP. */
  email?: EmailConfig;
  /** Which of `waiting`, `expiring` and `endedBadly` to send. Default: all. */
  kinds?: NoticeKind[];
  /** Globs on tool names. Default: all. */
  tools?: string[];
  /** Default `[default]`. A list is exact: it has the default tenant only if it names it. */
  tenants?: 'all' | string[];
  /** How long before a change expires to say so. Default 1h, from 1s to 30d. */
  expiryWarning?: Duration;
  /** How long a notice waits for others to share its message. Default 10s, at most 1h. */
  burstWindow?: Duration;
  /** For one attempt. Default 15s, at most 30s. */
  timeout?: Duration;
}

/** One message to one channel, and what became of it. */
export const DeliveryJson = z.object({
  id: text,
  kind: z.enum([...NoticeKind.options, 'test']),
  /**
   * PartlySent: some recipients of a mail got it, and `problem` says which did not.
   * Dropped: by the time it could be sent, there was nothing left to say.
   */
  status: z.enum(['Pending', 'Sent', 'PartlySent', 'Failed', 'Dropped']),
  /** How many changes the message lists. */
  changes: count,
  /** For a message that was given up, and can be sent again: the first ten changes that it lists. */
  changeIds: z.array(text).optional(),
  attempts: count,
  createdAt: time,
  nextAttemptAt: time.optional(),
  endedAt: time.optional(),
  /** What went wrong at the last attempt, and each recipient that was refused at any. */
  problem: text.optional(),
});
export type DeliveryJson = z.infer<typeof DeliveryJson>;

/** A channel, without its address or credentials. */
export const ChannelJson = z.object({
  name: text,
  type: ChannelType,
  kinds: z.array(NoticeKind).readonly(),
  tools: texts.readonly().optional(),
  /** Messages that are still being tried. */
  pending: count,
  /** Messages given up in the last 30 days, for all of their recipients or for some. */
  failed: count,
  /** The latest ten and the latest ten that were given up, newest first. */
  deliveries: z.array(DeliveryJson),
});
export type ChannelJson = z.infer<typeof ChannelJson>;
