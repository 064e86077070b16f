import type { ChannelJson, DeliveryJson } from '@countersign/contracts';
import type { ChangeOutline, NoticeKind } from '@countersign/domain';
import type { Channel } from '../ports/channel';

/** A stored message that this replica has claimed for sending. */
export interface Claimed {
  readonly id: string;
  readonly tenantId: string;
  readonly kind: NoticeKind | 'test';
  readonly createdAt: string;
  /** Includes the current attempt, so it also distinguishes this claim from a later one. */
  readonly attempts: number;
  readonly changes: readonly ChangeOutline[];
  readonly served: readonly string[];
  readonly refusals: readonly string[];
}

export interface Conclusion {
  readonly status: DeliveryJson['status'];
  /** How many changes the message listed in this attempt. */
  readonly changes?: number;
  readonly retryAt?: string;
  readonly quietUntil?: string;
  readonly problem?: string;
  /** The recipients reached, and the refusals, over all attempts so far. */
  readonly served?: readonly string[];
  readonly refusals?: readonly string[];
}

export type ChannelHistory = Pick<ChannelJson, 'pending' | 'failed' | 'deliveries'>;

/** Notices are added to the outbox in the transaction that saves their change. */
export abstract class Outbox {
  /** Groups the notices whose burst window has closed into one message for each tenant and kind. */
  abstract gather(channel: Channel, now: Date): Promise<void>;
  /** Crosses tenants, for the workers. No other replica gets the message before `until`. */
  abstract claim(channel: string, now: Date, until: string): Promise<Claimed | undefined>;
  /** Does nothing if the claim has lapsed and another has taken its place. */
  abstract conclude(message: Claimed, conclusion: Conclusion, now: Date): Promise<void>;
  /** Returns the ids of the changes that can still be approved. */
  abstract undecided(tenantId: string, ids: readonly string[], now: Date): Promise<Set<string>>;
  abstract recordTest(tenantId: string, channel: string, delivery: DeliveryJson): Promise<void>;
  /** Queues a message that was given up once more. Returns whether there was one. */
  abstract resend(tenantId: string, channel: string, id: string, now: Date): Promise<boolean>;
  abstract history(tenantId: string, channel: string): Promise<ChannelHistory>;
  abstract prune(before: string): Promise<void>;
}
