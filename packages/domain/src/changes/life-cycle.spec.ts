import fc from 'fast-check';
import { Execution, LeaseLostError } from '../executions/execution';
import { CountersignError } from '../kernel/errors';
import { DAY, HOUR } from '../kernel/time';
import { CHANGE_STATUSES, isOpen } from './change-state';
import { answer, at, LEASE, pending, request, voter } from './change.fixture';
import { PendingChange } from './pending-change';

const NEXT = {
  PendingApproval: ['Approved', 'Rejected', 'Expired', 'Cancelled', 'Stale'],
  Approved: ['Applying', 'Stale', 'Failed', 'Cancelled'],
  Applying: ['Approved', 'Applied', 'Failed', 'Stale', 'Unconfirmed'],
  Unconfirmed: ['Applied', 'Failed'],
};

const often = (weight, ...values) => ({ weight, arbitrary: fc.constantFrom(...values) });
const steps = fc.array(
  fc.record({
    act: fc.oneof(
      often(12, 'approve', 'claim', 'start', 'conclude'),
      often(1, 'reject', 'expire', 'cancel', 'stale', 'defer', 'resolve', 'confirm'),
    ),
    wait: fc.oneof(often(30, 0, 0, 1000, LEASE), often(1, HOUR, DAY)),
    worker: fc.oneof(often(4, 'a'), often(1, 'b')),
    status: fc.constantFrom(200, 409, 412, 422, 429, 503),
    flag: fc.boolean(),
  }),
  { maxLength: 60, size: 'max' },
);

test('in any order of steps, no write is unapproved or doubled, and no ending is left', () => {
  const seen = new Set();
  fc.assert(
    fc.property(steps, fc.boolean(), (steps, hasKey) => {
      let stored = pending();
      let time = 0;
      let isApproved = false;
      /** Writes that may have been carried out. */
      let writes = 0;
      let sender;
      for (const { act, wait, worker, status, flag } of steps) {
        const now = at((time += wait));
        const executions = stored.executions.map(({ snapshot }) => Execution.restore(snapshot));
        const change = PendingChange.restore(stored.snapshot, executions);
        const [execution] = executions;
        seen.add(change.status);
        if (!execution && ['start', 'conclude', 'defer', 'confirm', 'claim'].includes(act))
          continue;
        try {
          if (['start', 'conclude', 'defer'].includes(act))
            execution.renewLease(worker, LEASE, now);
          if (act === 'approve') change.approve(voter('reviewer'), now);
          if (act === 'reject') change.reject('reviewer', 'No', now);
          if (act === 'expire') change.expire(now);
          if (act === 'cancel') change.cancel('key', 'No.', now);
          if (act === 'stale' && !execution) change.markStale('Moved.', [], now);
          if (act === 'stale') execution?.halt({ kind: 'stale', reason: 'Moved.' }, now);
          if (act === 'defer') execution.halt({ kind: 'unavailable', reason: 'Down.' }, now);
          if (act === 'resolve') change.resolve('reviewer', flag, 'Looked', now);
          if (act === 'confirm') execution.confirm({ verified: flag }, now);
          if (act === 'start') {
            execution.startApplying(flag ? request(hasKey) : undefined, now);
            // The request of an apply that has begun is part of the same write.
            if (sender !== worker || stored.executions[0].snapshot.request) writes++;
            sender = worker;
          }
          if (act === 'claim') {
            const step = execution.claim(worker, LEASE, now);
            if (step) sender = undefined;
            if (step === 'resend') expect(hasKey).toBe(true);
            seen.add(step);
          }
          if (act === 'conclude' && stored.status === 'Applying') {
            execution.conclude(answer(status), { verified: flag }, now);
            if (status === 429 && sender === worker) writes--;
            sender = undefined;
          }
        } catch (error) {
          if (error instanceof CountersignError || error instanceof LeaseLostError) continue;
          throw error;
        }
        isApproved ||= act === 'approve';
        expect(writes).toBeLessThanOrEqual(isApproved ? 1 : 0);
        expect([stored.status, ...(NEXT[stored.status] ?? [])]).toContain(change.status);
        expect(change.snapshot.steps).toBe(stored.snapshot.steps);
        stored = change;
        if (isOpen(change.status) && change.approval)
          expect(change.executions[0].dueAt).toBeDefined();
        seen.add(stored.status);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...CHANGE_STATUSES.filter((status) => status !== 'PartlyApplied'),
      'resend',
      'recover',
      'recheck',
    ]),
  );
});
