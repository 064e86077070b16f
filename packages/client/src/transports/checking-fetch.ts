import type { JSONRPCMessage, RequestId } from '@modelcontextprotocol/sdk/types.js';
import { createParser } from 'eventsource-parser';
import { HttpError, InvalidMessageError, McpClientError, neverArrived } from '../errors';
import { cancelledBy, received, failureReply, jsonIn } from '../messages';
import type { ClientOptions } from '../options';
import { fetchFailure, statusFailure } from './http-failures';

export interface SessionHooks {
  readonly maxReplyBytes: number;
  readonly fetch?: ClientOptions['fetch'];
  /** The body to send for a request, in place of the SDK's. */
  textOf(id: RequestId): string | undefined;
  deliver(message: JSONRPCMessage): void;
  /** The server no longer knows the session, or is gone. */
  lost(): void;
}

/**
 * The `fetch` for the SDK's HTTP transport, which still handles sessions, redirects and the
 * server's own stream. This one reads each reply itself, so that a malformed one fails its request
 * at once with a specific error. It also aborts the HTTP request of a cancelled call.
 */
export function checkingFetch(
  session: SessionHooks,
): (url: string | URL, init?: RequestInit) => Promise<Response> {
  const open = new Map<unknown, AbortController>();

  return async (url, init = {}) => {
    const { fetch = globalThis.fetch } = session;
    const message =
      typeof init.body === 'string' ? (JSON.parse(init.body) as JSONRPCMessage) : undefined;
    if (message) open.get(cancelledBy(message))?.abort();
    if (!message || !('method' in message && 'id' in message)) return fetch(url, init);

    const id = message.id as RequestId;
    const abort = new AbortController();
    const hangUp = (): void => abort.abort();
    const settle = (error?: unknown): void => {
      open.delete(id);
      init.signal?.removeEventListener('abort', hangUp);
      if (error && !abort.signal.aborted) session.deliver(failureReply(id, error as Error));
    };
    open.set(id, abort);
    init.signal?.addEventListener('abort', hangUp);
    try {
      const body = session.textOf(id) ?? init.body;
      const response = await fetch(url, { ...init, body, signal: abort.signal });
      if (response.headers.has('location') && response.status >= 300) return (settle(), response);
      const hadSession = new Headers(init.headers).has('mcp-session-id');
      // Not awaited: the SDK must learn the session from the headers before it gets the reply.
      setImmediate(
        () => void readReply(response, id, hadSession, session).then(() => settle(), settle),
      );
      return new Response(null, { status: 202, headers: response.headers });
    } catch (error) {
      const wasCancelled = abort.signal.aborted;
      settle(error instanceof McpClientError ? error : fetchFailure(error, new URL(url)));
      if (!wasCancelled) session.lost();
      return new Response(null, { status: 202 });
    }
  };
}

async function readReply(
  response: Response,
  id: RequestId,
  hadSession: boolean,
  session: SessionHooks,
): Promise<void> {
  let isAnswered = false;
  const take = (text: string): void => {
    const message = received(jsonIn(text));
    isAnswered ||= !('method' in message) && message.id === id;
    session.deliver(message);
  };
  const isStream =
    response.ok && response.headers.get('content-type')?.includes('text/event-stream');
  const events = createParser({
    onEvent: ({ data, event = 'message' }) => data && event === 'message' && take(data),
  });
  let body = '';
  for await (const text of textOf(response, session.maxReplyBytes)) {
    if (isStream) events.feed(text);
    else body += text;
    if (isAnswered) return;
  }
  if (!response.ok) {
    const failure = statusFailure(response, body);
    // MCP says 404 for a session that is gone. Many servers say 400.
    const isGone = response.status === 404 || (response.status === 400 && /session/i.test(body));
    if (!hadSession || !isGone || !(failure instanceof HttpError)) throw failure;
    session.lost();
    throw Object.assign(neverArrived(failure), { isSessionGone: true });
  }
  if (!isStream) take(body);
  if (!isAnswered)
    throw new InvalidMessageError(
      isStream ? 'truncated' : 'invalid',
      isStream ? undefined : 'The reply, which is to another request,',
    );
}

async function* textOf({ body }: Response, maxBytes: number): AsyncIterable<string> {
  const decoder = new TextDecoder();
  let bytes = 0;
  try {
    for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
      if ((bytes += chunk.length) > maxBytes) throw new InvalidMessageError('too_large');
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw error instanceof McpClientError ? error : new InvalidMessageError('truncated');
  }
}
