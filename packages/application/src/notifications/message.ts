import {
  type ChangeOutline,
  DEFAULT_TENANT,
  inertText,
  type SendResult,
} from '@countersign/domain';
import type { Channel } from '../ports/channel';
import type { Claimed } from './outbox';

const MOST_SHOWN = 20;

export interface ShownChange extends ChangeOutline {
  readonly reviewUrl: string;
  /** A sentence or two in which nothing can be taken for a link, a mention or markup. */
  readonly summary: string;
}

/** The content of a notification, for any type of channel. */
export interface Message extends Omit<Claimed, 'attempts' | 'changes'> {
  /** Contains no text from an agent or an API, so it is safe as an e-mail's subject. */
  readonly headline: string;
  readonly inboxUrl: string;
  readonly changeIds: readonly string[];
  /** The first changes, which the message describes in full. */
  readonly shown: readonly ShownChange[];
}

const VERBS = { CREATE: 'Create', UPDATE: 'Update', DELETE: 'Delete', ACTION: 'Act on' };

const ENDINGS: Partial<Record<ChangeOutline['status'], string>> = {
  Failed: 'It failed.',
  PartlyApplied: 'It stopped after some of its steps were written: continue it, or undo it.',
  Stale: 'It was approved, but had gone stale, so nothing was written.',
  Unconfirmed: 'It is not known whether it was written: check the record and settle it.',
  Expired: 'It expired before it was decided.',
  Applied: 'It was applied, but the record differs from what was approved.',
};

export function messageOf(
  { changes, ...message }: Omit<Claimed, 'attempts'>,
  inboxUrl: string,
): Message {
  const { kind, tenantId } = message;
  const where = tenantId === DEFAULT_TENANT ? '' : ` (tenant ${inertText(tenantId)})`;
  return {
    ...message,
    headline: headlineOf(kind, changes.length) + where,
    inboxUrl,
    changeIds: changes.map(({ id }) => id),
    shown: changes.slice(0, MOST_SHOWN).map((change) => ({
      ...change,
      reviewUrl: `${inboxUrl}/changes/${change.id}`,
      summary: summaryOf(change),
    })),
  };
}

function headlineOf(kind: Claimed['kind'], count: number): string {
  const one = count === 1;
  const subject = one ? 'A change' : `${count} changes`;
  return {
    waiting: `${subject} ${one ? 'waits' : 'wait'} for review`,
    expiring: `${subject} ${one ? 'is' : 'are'} about to expire`,
    endedBadly: `${subject} ended badly`,
    test: 'This is a test of your notifications',
  }[kind];
}

function summaryOf(change: ChangeOutline): string {
  const { operation, entityType, entityId, fields, fieldCount, expiresAt } = change;
  const record = [entityType, ...(entityId ? [entityId] : [])].map(inertText).join(' ');
  const more = fieldCount > fields.length ? ` and ${fieldCount - fields.length} more` : '';
  const names = operation === 'UPDATE' ? ` (${fields.map(inertText).join(', ')}${more})` : '';
  const origin = `proposed by ${inertText(change.proposer)} with ${inertText(change.toolName)}`;
  const state =
    ENDINGS[change.status] ?? `It expires ${expiresAt.slice(0, 16).replace('T', ' at ')} UTC.`;
  if (operation === 'PLAN')
    return `A plan of ${change.stepCount} ${change.stepCount === 1 ? 'step' : 'steps'}, ${origin}. ${state}`;
  return `${VERBS[operation]} ${record}${names}, ${origin}. ${state}`;
}

export abstract class MessageSender {
  /** One attempt, which ends by the channel's time-out or at the signal. It never throws. */
  abstract send(channel: Channel, message: Message, signal?: AbortSignal): Promise<SendResult>;
}
