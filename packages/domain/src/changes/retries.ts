import { after, hasPassed, MINUTE } from '../kernel/time';
import { isOpen } from './change-state';
import type { PendingChange } from './pending-change';

const REPEAT_WINDOW = 10 * MINUTE;

/** Whether the same call, made again now, is a retry that gets this change. */
export function answersRetry(change: PendingChange, repeat: boolean, now: Date): boolean {
  const { status, endedAt } = change.progress;
  if (status === 'PendingApproval') return !hasPassed(change.snapshot.expiresAt, now);
  if (isOpen(status) || status === 'Unconfirmed') return true;
  if (endedAt === undefined || repeat) return false;
  if (status !== 'Applied') return status === 'PartlyApplied';
  const { plan, steps } = change.snapshot;
  const addsSomething = !!plan || ['CREATE', 'ACTION'].includes(steps[0].diff.operation);
  return addsSomething && !hasPassed(after(endedAt, REPEAT_WINDOW), now);
}
