import { LeaseLostError } from '../executions/execution';
import { DAY } from '../kernel/time';
import {
  applying,
  approved,
  at,
  DIFF,
  executionOf,
  LEASE,
  NOW,
  pending,
  PROPOSAL,
  STEP,
  voter,
} from './change.fixture';
import { PendingChange } from './pending-change';

const code = (code) => expect.objectContaining({ code });
const types = (change) => change.pullEvents().map(({ type }) => type);

describe('deciding a change', () => {
  test('a change needs a tool name and a diff', () => {
    for (const lack of [{ toolName: ' ' }, { diff: undefined as never }])
      expect(() =>
        PendingChange.create({ ...PROPOSAL, steps: [{ ...STEP, ...lack }] }, NOW),
      ).toThrow(code('invalid_input'));
  });

  test('a new change waits for 24 hours, and its event leaves out the rest of the record', () => {
    const change = pending();
    expect(change).toMatchObject({
      status: 'PendingApproval',
      snapshot: { expiresAt: at(DAY).toISOString() },
    });
    expect(change.steps[0].diff).toEqual(DIFF.toJSON());
    const [event] = change.pullEvents();
    expect(event).toMatchObject({
      type: 'change.created',
      eventId: expect.any(String),
      occurredAt: NOW,
      actor: 'key',
      tenantId: 'farm',
      subjectId: change.id,
    });
    expect(JSON.stringify(event)).not.toContain('size');
    expect(change.pullEvents()).toEqual([]);
  });

  test('an approval says who and when, and only the first decision counts', () => {
    const change = approved();
    expect(change.approval).toEqual({ status: 'Approved', by: 'reviewer', at: NOW.toISOString() });
    expect(() => change.approve(voter('other'), NOW)).toThrow(code('change_not_pending'));
    expect(() => change.reject('other', 'no', NOW)).toThrow(code('change_not_pending'));
    expect(types(change)).toEqual(['change.created', 'change.approved']);
  });

  test('an expired change cannot be approved, even before the sweep', () => {
    expect(() => pending().approve(voter('reviewer'), at(DAY))).toThrow(code('change_expired'));
  });

  test('a rejection needs a reason, and keeps it', () => {
    const change = pending();
    expect(() => change.reject('reviewer', ' ', NOW)).toThrow(code('invalid_input'));
    change.reject('reviewer', 'Wrong bed', NOW);
    expect(change.snapshot.decision).toMatchObject({
      status: 'Rejected',
      by: 'reviewer',
      reason: 'Wrong bed',
    });
    expect(types(change)).toContain('change.rejected');
  });

  test('expiry refuses to act early, and does nothing to a decided change', () => {
    expect(() => pending().expire(at(DAY - 1))).toThrow(code('conflict'));
    const changes = [pending(), approved()];
    for (const change of changes) change.expire(at(DAY));
    expect(changes.map(({ status }) => status)).toEqual(['Expired', 'Approved']);
  });

  test('a change can be cancelled until its write starts, and its worker then loses it', () => {
    const change = approved();
    executionOf(change).claim('first', LEASE, NOW);
    change.cancel('key', 'Withdrawn.', NOW);
    expect(change.progress.outcome?.summary).toBe('Withdrawn. Nothing was written.');
    expect(() => executionOf(change).renewLease('first', LEASE, NOW)).toThrow(LeaseLostError);
    expect(() => applying().cancel('key', 'Late.', NOW)).toThrow(code('change_not_pending'));
  });

  test('a change must have ended before another supersedes it', () => {
    const [old, fresh] = [pending(), pending()];
    expect(() => old.supersedeWith(fresh)).toThrow(code('conflict'));
    old.markStale('Moved.', [], NOW);
    old.supersedeWith(fresh);
    expect(old).toMatchObject({ status: 'Stale', snapshot: { supersededBy: fresh.id } });
  });
});
