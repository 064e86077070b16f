import {
  answer,
  answered,
  applying,
  approved,
  at,
  DIFF,
  executionOf,
  LEASE,
  NOW,
  request,
} from '../changes/change.fixture';
import { DAY, HOUR, MINUTE } from '../kernel/time';
import { LeaseLostError } from './execution';

const code = (code) => expect.objectContaining({ code });
const UNSEEN = { verified: false };

describe('an execution', () => {
  test('only a lapsed lease lets another worker in', () => {
    const execution = executionOf(applying());
    execution.renewLease('first', LEASE, at(1));
    expect(execution.claim('second', LEASE, at(LEASE))).toBeUndefined();
    expect(execution.claim('second', LEASE, at(LEASE + 1))).toBe('recover');
    expect(() => execution.renewLease('first', LEASE, at(LEASE + 1))).toThrow(LeaseLostError);
  });

  test('a change is one write, made under a lease', () => {
    expect(() => executionOf(applying()).startApplying(request(false), NOW)).toThrow('one write');
    expect(() => executionOf(approved()).startApplying(request(false), NOW)).toThrow('one write');
  });

  test("an apply by the tool's own means starts once, and its successor starts none", () => {
    const execution = executionOf(approved());
    execution.claim('first', LEASE, NOW);
    execution.startApplying(undefined, NOW);
    expect(() => execution.startApplying(undefined, NOW)).toThrow('one write');
    execution.claim('second', LEASE, at(LEASE));
    expect(() => execution.startApplying(request(false), at(LEASE))).toThrow('one write');
  });

  test('a change not sent within 24 hours of its approval is Failed', () => {
    const execution = executionOf(answered(429));
    expect(execution.claim('second', LEASE, at(DAY))).toBeUndefined();
    expect(execution.status).toBe('Failed');
    expect(execution.snapshot.outcome?.summary).toMatch(/24 hours.*429.*Nothing was written/);
  });

  test.each([
    [200, 'Applied'],
    [202, 'Applied'],
    [412, 'Stale'],
    [429, 'Approved'],
    [422, 'Failed'],
    [302, 'Unconfirmed'],
    [503, 'Unconfirmed'],
  ])('an answer of %i leaves it %s', (status, expected) => {
    expect(executionOf(answered(status)).status).toBe(expected);
  });

  test('a 202 is accepted, not verified', () => {
    const execution = executionOf(applying());
    execution.conclude(answer(202), { verified: true }, NOW);
    expect(execution.snapshot.outcome).toMatchObject({ accepted: true, verified: false });
  });

  test('waits double, follow the API for an hour at most, and are audited once for a reason', () => {
    const execution = executionOf(approved());
    const waits = [undefined, undefined, NaN, 9000, DAY].map((asked) => {
      execution.conclude({ ...answer(429), retryAfterMs: asked }, UNSEEN, NOW);
      return Date.parse(execution.snapshot.retryAt!) - NOW.getTime();
    });
    expect(waits).toEqual([500, 1000, 2000, 9000, HOUR]);
    expect(execution.pullEvents().map(({ type }) => type)).toEqual(['change.deferred']);
  });

  test('an unknown write is sent again under its idempotency key, for an hour at most', () => {
    expect(executionOf(answered(503, true)).claim('second', LEASE, at(HOUR - 1))).toBe('resend');
    const late = executionOf(answered(503, true));
    expect(late.claim('second', LEASE, at(HOUR))).toBe('recover');
    late.conclude(answer(503), UNSEEN, at(HOUR));
    expect(late.status).toBe('Unconfirmed');
  });

  test.each([
    [200, 'Applied'],
    [409, 'Applying'],
    [429, 'Applying'],
    [412, 'Unconfirmed'],
    [422, 'Unconfirmed'],
  ])('after a doubt, an answer of %i leaves it %s', (status, expected) => {
    const execution = executionOf(answered(503, true));
    execution.claim('second', LEASE, at(500));
    execution.conclude(answer(status), UNSEEN, at(500));
    expect(execution.status).toBe(expected);
  });

  test('after a doubt, a 415 to the same request shows that nothing was written', () => {
    const execution = executionOf(answered(503, true));
    execution.claim('second', LEASE, at(500));
    execution.conclude({ ...answer(415), mayStartOver: true }, UNSEEN, at(500));
    expect(execution.snapshot).toMatchObject({ status: 'Approved', doubt: undefined });
  });

  test('an unknown write is Applied if the record shows every approved value', () => {
    const execution = executionOf(applying());
    execution.conclude(answer(503), { verified: true }, NOW);
    expect(execution.snapshot.outcome?.summary).toMatch(/^Applied: it answered 503, but/);
  });

  test.each([
    [200, { differences: DIFF.toJSON().changedFields }, 'differs from what was approved, in notes'],
    [422, { changedFields: DIFF.toJSON().changedFields }, 'has changed, in notes'],
    [422, { changedFields: [] }, 'is unchanged'],
    [200, { readBackError: 'it was down' }, 'Not verified by reading back: it was down'],
  ])('what a read-back finds is said plainly (%#)', (status, found, words) => {
    const execution = executionOf(applying());
    execution.conclude(answer(status), { ...UNSEEN, ...found }, NOW);
    expect(execution.snapshot.outcome?.summary).toContain(words);
  });

  test('an Unconfirmed record is read twice more, which can only show it Applied', () => {
    const execution = executionOf(answered(503));
    const steps = [4999, 5000, 35_000, DAY].map((ms) => execution.claim('w', LEASE, at(ms)));
    expect(steps).toEqual([undefined, 'recheck', 'recheck', undefined]);
    execution.confirm(UNSEEN, NOW);
    expect(execution.status).toBe('Unconfirmed');
    execution.confirm({ verified: true }, NOW);
    expect(execution.status).toBe('Applied');
  });

  test.each([
    [true, 'Applied'],
    [false, 'Failed'],
  ])("a reviewer's word (%s), with a note, settles it as %s", (applied, status) => {
    const execution = executionOf(answered(503));
    expect(() => execution.resolve('reviewer', applied, '', NOW)).toThrow(code('invalid_input'));
    execution.resolve('reviewer', applied, 'Looked', NOW);
    expect(execution.snapshot).toMatchObject({ status, resolution: { note: 'Looked' } });
    expect(() => execution.resolve('reviewer', !applied, 'Again', NOW)).toThrow(code('conflict'));
  });

  test.each([
    [{ kind: 'forbidden', reason: 'Revoked.' }, 'Cancelled', undefined],
    [{ kind: 'stale', reason: 'Moved.' }, 'Stale', undefined],
    [{ kind: 'unavailable', reason: 'Down.' }, 'Approved', 500],
    [{ kind: 'tokenExpired' }, 'Approved', MINUTE],
  ] as const)('a check that finds %j leaves it %s', (obstacle, status, waitMs) => {
    const execution = executionOf(approved());
    execution.halt(obstacle, NOW);
    expect([execution.status, execution.dueAt]).toEqual([
      status,
      waitMs && at(waitMs).toISOString(),
    ]);
  });

  test('a new token ends the wait for a token, and no other wait', () => {
    const [forToken, forApi] = [executionOf(approved()), executionOf(answered(429))];
    forToken.halt({ kind: 'tokenExpired' }, NOW);
    for (const execution of [forToken, forApi]) execution.resumeWithToken(at(1));
    expect([forToken.dueAt, forApi.dueAt]).toEqual([at(1), at(500)].map((it) => it.toISOString()));
  });

  test('a write under way holds its record, and an Unconfirmed one does not', () => {
    const executions = [approved(), applying(), answered(503)].map(executionOf);
    expect(executions.map(({ holdsRecord }) => holdsRecord)).toEqual([false, true, false]);
  });

  test('a restore leaves what was open Unconfirmed, and what had ended as it was', () => {
    const changes = [approved(), applying(), answered(200)];
    for (const change of changes) change.noteRestore(NOW);
    expect(changes.map(({ status }) => status)).toEqual(['Unconfirmed', 'Unconfirmed', 'Applied']);
  });
});
