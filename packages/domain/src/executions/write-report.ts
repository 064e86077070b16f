import { isContainer, isJsonObject, type Json, type JsonObject } from '../kernel/json';
import { isIdentity } from '../writes/records/field-names';

/** What is known of one attempt to write. */
export interface WriteReport {
  readonly kind: 'done' | 'outdated' | 'not_carried_out' | 'refused' | 'unknown';
  /** A phrase with no data in it, such as "the billing API answered 503". */
  readonly reason: string;
  readonly httpStatus?: number;
  readonly result?: Json;
  readonly retryAfterMs?: number;
  /** It was refused unread, for a token or a media type that the next attempt may replace. */
  readonly mayStartOver?: boolean;
  /** It can't be sent again, whatever the API honours. */
  readonly isFinal?: boolean;
  /** The status said that it was done, and the body that it was refused. A read-back can overrule that. */
  readonly isRefusedInBody?: boolean;
}

export const WORKER_LOST: WriteReport = {
  kind: 'unknown',
  reason: 'the worker stopped before it could record the answer',
};

/** What an API's status says about a write. */
export function kindOfStatus(status: number, sentIfMatch: boolean): WriteReport['kind'] {
  if (status >= 200 && status < 300) return 'done';
  if (status === 412 && sentIfMatch) return 'outdated';
  if (status === 429) return 'not_carried_out';
  return status >= 400 && status < 500 ? 'refused' : 'unknown';
}

/** Whether a write that was sent again may yet get a clear answer. 409 means "still at it". */
export function isWorthRepeating({ kind, httpStatus = 0, isFinal }: WriteReport): boolean {
  if (isFinal) return false;
  return kind === 'unknown' || kind === 'not_carried_out' || [408, 409, 425].includes(httpStatus);
}

const SUCCESS_FLAG = /^(ok|success|succeeded|successful)$/i;
const ERROR = /^(errors?|error_?(message|msg|code|description))$/i;
const REMARK =
  /^(message|msg|reason|detail|code|status|data|result|warnings?|request_?id|timestamp)$/i;

/**
 * Whether the body of a successful reply says that the call failed, as `{ "ok": false, "error": "quota" }`
 * does. A record may have such fields too: it has an id, or they are among the `known` ones of the change.
 */
export function reportsFailure(reply: Json | undefined, known: readonly JsonObject[]): boolean {
  if (!isJsonObject(reply)) return false;
  const members = Object.entries(reply).filter(
    ([name]) => !known.some((it) => Object.hasOwn(it, name)),
  );
  // In JSON-RPC the id is the request's.
  if (reply.jsonrpc !== undefined) return isJsonObject(reply.error);
  if (Object.keys(reply).some(isIdentity)) return false;
  if (members.some(([name, value]) => SUCCESS_FLAG.test(name) && value === true)) return false;
  const isFilled = (value: Json): boolean =>
    isContainer(value) ? Object.keys(value).length > 0 : Boolean(value);
  const hasFlag = members.some(
    ([name, value]) =>
      (SUCCESS_FLAG.test(name) && (value === false || value === 'false')) ||
      ((name === 'status' || name === 'result') && (value === 'error' || value === 'fail')),
  );
  const hasError = members.some(([name, value]) => ERROR.test(name) && isFilled(value));
  if (!hasFlag)
    return hasError && Object.entries(reply).every(([name, it]) => ERROR.test(name) || it === null);
  return (
    hasError ||
    Object.keys(reply).every((name) => [SUCCESS_FLAG, ERROR, REMARK].some((it) => it.test(name)))
  );
}
