import type { ChangeState, ChangeStatus } from '../changes/change-state';
import type { PendingChange } from '../changes/pending-change';
import type { Operation } from '../diffs/diff-preview';
import { matchesGlob } from '../kernel/glob';
import { after } from '../kernel/time';

export const NOTICE_KINDS = ['waiting', 'expiring', 'endedBadly'] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

const LONGEST_TEXT = 100;
const MOST_FIELDS = 5;
const BAD_ENDS = ['change.failed', 'change.partly_applied', 'change.unconfirmed', 'change.expired'];

/** What a channel wants to hear. */
export interface Subscription {
  readonly kinds: readonly NoticeKind[];
  readonly tools?: readonly string[];
  readonly tenants: 'all' | readonly string[];
  readonly expiryWarningMs: number;
}

/** All that leaves the gateway about a change: names, and no values. It is stored as JSON. */
export interface ChangeOutline {
  readonly id: string;
  readonly status: ChangeStatus;
  readonly toolName: string;
  readonly operation: Operation | 'PLAN';
  /** For a plan: how many steps it has, and the tools that they call. */
  readonly stepCount?: number;
  readonly stepTools?: readonly string[];
  readonly entityType: string;
  readonly entityId?: string;
  /** The first few. */
  readonly fields: readonly string[];
  readonly fieldCount: number;
  readonly proposer: string;
  readonly expiresAt: string;
}

export interface Notice {
  readonly kind: NoticeKind;
  readonly dueAt: string;
  readonly change: ChangeOutline;
}

export function hearsTenant({ tenants }: Subscription, tenantId: string): boolean {
  return tenants === 'all' || tenants.includes(tenantId);
}

/** A channel hears of a plan if it would hear of any of its steps. */
export function hearsTools({ tools }: Subscription, toolNames: readonly string[]): boolean {
  return tools?.some((glob) => toolNames.some((name) => matchesGlob(glob, name))) ?? true;
}

/** What a channel is to be told of a change that has come to this state through these events. */
export function noticesOf(
  change: PendingChange,
  events: readonly { readonly type: string; readonly occurredAt: Date }[],
  subscription: Subscription,
): Notice[] {
  if (!hearsTenant(subscription, change.tenantId) || !hearsTools(subscription, change.toolNames))
    return [];
  const due: Partial<Record<NoticeKind, string>> = {};
  for (const { type, occurredAt } of events) {
    if (type === 'change.created' && change.status === 'PendingApproval') {
      due.waiting = occurredAt.toISOString();
      due.expiring = warningTime(change.snapshot, subscription.expiryWarningMs);
    } else if (endsBadly(type, change)) due.endedBadly = occurredAt.toISOString();
  }
  return NOTICE_KINDS.flatMap((kind) => {
    const dueAt = due[kind];
    return dueAt && subscription.kinds.includes(kind)
      ? [{ kind, dueAt, change: outlineOf(change) }]
      : [];
  });
}

/** Not in the first half of its life, or a short-lived change would be announced twice at once. */
function warningTime({ createdAt, expiresAt }: ChangeState, warningMs: number): string {
  const life = Date.parse(expiresAt) - Date.parse(createdAt);
  return after(expiresAt, -Math.min(warningMs, life / 2));
}

function endsBadly(type: string, change: PendingChange): boolean {
  // A reviewer settled it, after the news that it was Unconfirmed.
  if (change.latest?.snapshot.resolution) return false;
  if (type === 'change.stale') return change.approval !== undefined;
  if (type === 'change.applied')
    return change.executions.some(({ snapshot }) => snapshot.outcome?.differences?.length);
  return BAD_ENDS.includes(type);
}

/** The record's label, a plan's title, the agent's explanation and the API's reason can all quote values. */
function outlineOf({ status, snapshot, toolName, toolNames }: PendingChange): ChangeOutline {
  const { id, proposer, expiresAt, plan, steps, revision } = snapshot;
  // An undo or a continuation is its reviewer's doing, though it runs with the agent's rights.
  const author =
    revision && (revision.undoes ?? revision.continues) ? revision.author : proposer.name;
  const common = { id, status, toolName, proposer: clipped(author), expiresAt };
  if (plan) {
    const size = { stepCount: steps.length, stepTools: toolNames };
    return { ...common, ...size, operation: 'PLAN', entityType: 'Plan', fields: [], fieldCount: 0 };
  }
  const [{ diff }] = steps;
  return {
    ...common,
    operation: diff.operation,
    entityType: clipped(diff.entityType),
    entityId: diff.entityId && clipped(diff.entityId),
    fields: diff.changedFields.slice(0, MOST_FIELDS).map(({ fieldName }) => clipped(fieldName)),
    fieldCount: diff.changedFields.length,
  };
}

function clipped(text: string): string {
  if (text.length <= LONGEST_TEXT) return text;
  return `${text.slice(0, LONGEST_TEXT).replace(/\p{Cs}$/u, '')}…`;
}
