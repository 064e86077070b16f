import type { ReadBack } from '../writes/read-back';
import { after, hasPassed, HOUR } from '../kernel/time';
import type { Ending, ExecutionState } from './execution-state';
import { isWorthRepeating, type WriteReport } from './write-report';

/** An ending, or another attempt: a `retry` starts afresh, and a `resend` repeats the stored request. */
export type Verdict = Exclude<Ending, 'Cancelled' | 'Skipped'> | 'retry' | 'resend';

const RESEND_WINDOW = HOUR;
/** A credential that is simply wrong should fail its change in seconds, and not after a day. */
const MOST_FRESH_STARTS = 2;
const WHEN_CERTAIN = { outdated: 'Stale', refused: 'Failed', not_carried_out: 'retry' } as const;

/**
 * What follows from an attempt. Once one attempt is in doubt, a later refusal proves nothing about
 * it. A 415 is the exception: the request was the same, so its media type was refused then too.
 */
export function verdictOn(
  report: WriteReport,
  readBack: ReadBack,
  execution: ExecutionState,
  now: Date,
): { verdict: Verdict; doubt?: string } {
  const { kind, reason } = report;
  if (kind === 'done') return { verdict: 'Applied', doubt: execution.doubt };
  const wasNeverRead = report.httpStatus === 415 && !readBack.verified;
  if (kind !== 'unknown' && (execution.doubt === undefined || wasNeverRead)) {
    const startsOver = report.mayStartOver && (execution.freshStarts ?? 0) < MOST_FRESH_STARTS;
    return { verdict: startsOver ? 'retry' : WHEN_CERTAIN[kind] };
  }
  const doubt = execution.doubt ?? reason;
  if (readBack.verified) return { verdict: 'Applied', doubt };
  const repeats = isWorthRepeating(report) && mayResend(execution, now);
  return { verdict: repeats ? 'resend' : 'Unconfirmed', doubt };
}

export function mayResend({ request, startedAt }: ExecutionState, now: Date): boolean {
  if (!request?.repeatable || startedAt === undefined) return false;
  return !hasPassed(after(startedAt, RESEND_WINDOW), now);
}
