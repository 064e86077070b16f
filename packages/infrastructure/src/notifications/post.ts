import { request } from 'undici';
import { retryAfterMs } from '../apis/api-failures';
import { withoutLogin } from '../network/pasted-address';
import { router } from '../network/routes';

const route = router();

export interface Reply {
  readonly status: number;
  readonly retryAfterMs?: number;
  /** How the body starts, if the request failed. */
  readonly opening: string;
}

/** Follows no redirect, and reads at most the first chunk of the response. */
export async function postJson(
  address: string,
  body: string,
  signal: AbortSignal,
  headers: Record<string, string> = {},
): Promise<Reply> {
  const { url, headers: login } = withoutLogin(address);
  const response = await request(url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'user-agent': 'Countersign',
      ...login,
      ...headers,
    },
    body,
    signal,
    dispatcher: route(url),
    // Close the connection: messages are rare, and an idle connection may be dead by the next one.
    reset: true,
  });
  const status = response.statusCode;
  const [opening = ''] =
    status >= 400
      ? ((await response.body
          .take(1)
          .toArray()
          .catch(() => [])) as Buffer[])
      : [];
  response.body.on('error', () => {}).destroy();
  return { status, retryAfterMs: retryAfterMs(response), opening: opening.toString() };
}

export function isSuccess({ status }: Reply): boolean {
  return status >= 200 && status < 300;
}

export function statusWords({ status }: Reply): string {
  return status >= 300 && status < 400
    ? `${status}, a redirect, which is not followed`
    : `${status}`;
}
