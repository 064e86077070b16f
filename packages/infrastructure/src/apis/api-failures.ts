import { ApiError, type ApiFailure, parseJson } from '@countersign/application';
import { isJsonArray, isJsonObject, type Json, SECOND, valueAt } from '@countersign/domain';
import type { Answer, NoAnswer } from './api-connection';

const DEEPEST_MESSAGE = 5;
const NO_ANSWERS: Record<NoAnswer['failure'], [ApiFailure, string, string]> = {
  unreachable: ['unavailable', "couldn't be reached", 'Try again later.'],
  dropped: ['unavailable', 'dropped the connection', 'Try again later.'],
  timeout: ['timeout', "didn't answer in time", 'Try again later, or ask for less.'],
  too_large: ['bad_reply', 'answered with more than the gateway takes', 'Ask for less.'],
  garbled: [
    'bad_reply',
    "answered with a body that can't be decompressed",
    'Tell the team that runs it.',
  ],
  cancelled: ['cancelled', 'was no longer waited for', 'The call was cancelled.'],
};

/** What happened, with no address and no data in it. */
export function reasonOf(api: string, result: Answer | NoAnswer): string {
  return `the ${api} API ${result.kind === 'no_answer' ? NO_ANSWERS[result.failure][1] : `answered ${result.status}`}`;
}

/** Turns a failed read into an error that an agent may see. */
export function apiErrorOf(api: string, result: Answer | NoAnswer): ApiError {
  const what = `T${reasonOf(api, result).slice(1)}`;
  if (result.kind === 'no_answer') {
    const [kind, , advice] = NO_ANSWERS[result.failure];
    return new ApiError(api, kind, `${what}. ${advice}`);
  }
  const { status } = result;
  const error = (kind: ApiFailure, rest: string): ApiError =>
    new ApiError(api, kind, `${what}: ${rest}`, status);
  if (status === 404) return error('not_found', 'not found. Check the id.');
  if (status === 410) return error('not_found', 'it is gone.');
  if (status === 401 || (status === 403 && !isRateLimited(result)))
    return error('refused', "it refuses this caller. Trying again won't help.");
  if (isRateLimited(result)) {
    const ms = retryAfterMs(result);
    return error(
      'rate_limited',
      `too many requests. Try again ${ms ? `in ${Math.ceil(ms / SECOND)} seconds` : 'later'}.`,
    );
  }
  if (status >= 500) return error('unavailable', 'it is failing. Try again later.');
  if (status >= 400)
    return error(
      'rejected',
      `${errorMessageIn(bodyOf(result).body) ?? 'it rejected the request'}. Check the arguments.`,
    );
  if (status === 304)
    return error('bad_reply', 'not modified. To get the content, ask without the condition.');
  return error('bad_reply', "a redirect that the gateway doesn't follow.");
}

export function bodyOf({ text }: Answer): { body: Json | undefined; isJson: boolean } {
  if (text === '') return { body: undefined, isJson: false };
  try {
    return { body: parseJson(text), isJson: true };
  } catch {
    return { body: text, isJson: false };
  }
}

/** GitHub, among others, answers 403 when a rate limit is used up. */
export function isRateLimited({ status, headers }: Answer): boolean {
  return status === 429 || (status === 403 && ('retry-after' in headers || isUsedUp(headers)));
}

function isUsedUp(headers: Answer['headers']): boolean {
  return (headers['x-ratelimit-remaining'] ?? headers['ratelimit-remaining']) === '0';
}

/** `Retry-After` is seconds or a date. A rate limit's reset is seconds from now, or since 1970. */
export function retryAfterMs({ headers }: Pick<Answer, 'headers'>): number | undefined {
  const reset = Number(headers['x-ratelimit-reset'] ?? headers['ratelimit-reset']);
  if (!('retry-after' in headers) && isUsedUp(headers) && reset >= 0)
    return Math.max(0, reset * SECOND - (reset > 1e9 ? Date.now() : 0));
  const value = String(headers['retry-after']);
  const ms = /^\d+$/.test(value) ? Number(value) * SECOND : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/**
 * The messages in which an API says what was wrong with a request. The rest of the body is not
 * passed on, since it may hold anything.
 */
function errorMessageIn(body: Json | undefined): string | undefined {
  const lines = sentencesIn(body, 0).map((text) => /.*/.exec(text)?.[0].replace(/\.$/, ''));
  return lines.filter(Boolean).join('; ').slice(0, 300) || undefined;
}

function sentencesIn(value: Json | undefined, depth: number): string[] {
  if (typeof value === 'string') return [value];
  if (depth === DEEPEST_MESSAGE) return [];
  const about = (field: string, inner: Json | undefined): string[] =>
    sentencesIn(inner, depth + 1).map((text) => (field ? `${field.slice(0, 80)}: ${text}` : text));
  if (isJsonArray(value)) return value.flatMap((item) => about('', item));
  if (!isJsonObject(value)) return [];
  if (!value.errors && isByField(value, depth))
    return Object.entries(value).flatMap(([field, inner]) => about(field, inner));
  const field = [value.loc ?? value.field ?? valueAt(value, ['source', 'parameter'])]
    .flat()
    .filter((part) => typeof part === 'string' || typeof part === 'number');
  const sentence = value.detail ?? value.message ?? value.msg ?? value.title ?? value.error;
  return [...about(field.join('.'), sentence), ...about('', value.errors)];
}

/** Whether it holds nothing but lists of messages, under the names of fields. */
function isByField(value: Json, depth: number): boolean {
  if (isJsonArray(value)) return value.every((item) => typeof item === 'string');
  return (
    isJsonObject(value) &&
    depth < DEEPEST_MESSAGE &&
    Object.values(value).every((member) => isByField(member, depth + 1))
  );
}
