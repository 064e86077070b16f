import { ToolError } from '@countersign/domain';

/** Only a 404 or a 410 is `not_found`. `refused` is 401 or 403, and `rejected` any other 4xx but 429. */
export type ApiFailure =
  | 'not_found'
  | 'refused'
  | 'rejected'
  | 'rate_limited'
  | 'unavailable'
  | 'timeout'
  | 'bad_reply'
  | 'cancelled';

/** A call to a domain API failed. The message names the API and holds no address. */
export class ApiError extends ToolError {
  constructor(
    readonly api: string,
    readonly kind: ApiFailure,
    message: string,
    /** The HTTP status, if there was one. */
    readonly status?: number,
  ) {
    super(message);
  }
}

const REFUSALS: readonly ApiFailure[] = ['not_found', 'refused', 'rejected'];

/** Whether an API failed to give an answer, so that the same call may yet succeed. */
export function isOutage(error: unknown): error is ApiError {
  return error instanceof ApiError && !REFUSALS.includes(error.kind);
}
