import type { ApiSettings } from '@countersign/application';
import type { Answer, NoAnswer } from './api-connection';
import { isRateLimited, retryAfterMs } from './api-failures';

const TRANSIENT_STATUSES = [408, 500, 502, 503, 504];
const REDIRECTS = [301, 302, 303, 307, 308];
const FIRST_PAUSE_MS = 100;

/**
 * How long to wait before retrying a read, if it should be retried. A time-out is not retried,
 * since the caller has already waited as long as it agreed to. Nor is a `Retry-After` beyond the
 * time-out.
 */
export function pauseBeforeRetry(
  result: Answer | NoAnswer,
  retriesMade: number,
  api: ApiSettings,
): number | undefined {
  const isTransient =
    result.kind === 'no_answer'
      ? ['unreachable', 'dropped'].includes(result.failure)
      : TRANSIENT_STATUSES.includes(result.status) || isRateLimited(result);
  if (!isTransient || retriesMade >= api.retries) return undefined;
  const asked = result.kind === 'no_answer' ? undefined : retryAfterMs(result);
  if (asked !== undefined) return asked <= api.timeoutMs ? asked : undefined;
  return Math.min(FIRST_PAUSE_MS * 2 ** retriesMade * (1 + Math.random()), api.timeoutMs);
}

/**
 * The path that a read was redirected to. Redirects to another origin are not followed, to protect
 * the credentials.
 */
export function sameOriginRedirect(result: Answer | NoAnswer, from: string): string | undefined {
  if (result.kind === 'no_answer' || !REDIRECTS.includes(result.status)) return undefined;
  const { location } = result.headers;
  const target = typeof location === 'string' ? URL.parse(location, from) : null;
  return target?.origin === new URL(from).origin ? target.pathname + target.search : undefined;
}
