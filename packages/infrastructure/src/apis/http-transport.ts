import {
  type ApiReply,
  ApiTransport,
  Log,
  Meters,
  type Origin,
  Settings,
} from '@countersign/application';
import { kindOfStatus, SECOND, type WriteReport, type WriteRequest } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { setTimeout as sleep } from 'node:timers/promises';
import { endOfTurn } from '../background/end-of-turn';
import { type Answer, ApiConnection, type Silence } from './api-connection';
import { ApiCredentials } from './api-credentials';
import { apiErrorOf, bodyOf, reasonOf, retryAfterMs } from './api-failures';
import { headersOf, withoutCredentials } from './api-headers';
import { withoutQueryCredential, withQueryCredential } from './query-credential';
import { pauseBeforeRetry, sameOriginRedirect } from './read-again';

const MOST_REDIRECTS = 3;
const LOGGED_BODY = 500;

/** A request, who it is for, and the credentials chosen. */
interface Sending {
  readonly request: WriteRequest;
  readonly origin: Origin;
  readonly credentials: Readonly<Record<string, string>>;
}

@Injectable()
export class HttpTransport extends ApiTransport {
  private readonly connections = new Map<string, ApiConnection>();

  constructor(
    { apis, limits }: Settings,
    private readonly credentials: ApiCredentials,
    private readonly meters: Meters,
    private readonly log: Log,
  ) {
    super();
    for (const [name, api] of apis)
      this.connections.set(name, new ApiConnection(api, limits.downstreamReplyBytes));
  }

  async read(request: WriteRequest, origin: Origin): Promise<ApiReply> {
    const connection = this.connections.get(request.api) as ApiConnection;
    const credentials = await this.credentials.headersFor(request.api, connection.settings, origin);
    const { method, body: sentBody } = request;
    const headers = headersOf(request, credentials, origin);
    let path = connection.basePath + request.path;
    for (let retries = 0, redirects = 0; ;) {
      const startedAt = performance.now();
      path = withQueryCredential(path, connection.settings.query);
      const sent = await connection.exchange({ method, path, headers, body: sentBody }, origin);
      await endOfTurn();
      const result = this.received(sent, startedAt, { request, origin, credentials });
      if (!('failure' in result) && result.status < 300) {
        const { body, isJson } = bodyOf(result);
        return { status: result.status, headers: result.headers, body, isJson, text: result.text };
      }
      const moved =
        request.body === undefined && sameOriginRedirect(result, connection.origin + path);
      const pause = pauseBeforeRetry(result, retries, connection.settings);
      if (moved && redirects++ < MOST_REDIRECTS) path = moved;
      else if (pause === undefined) throw apiErrorOf(request.api, result);
      // If the caller leaves meanwhile, the next send says so.
      else await sleep(pause, retries++, { signal: origin.signal }).catch(() => {});
    }
  }

  async write(request: WriteRequest, origin: Origin): Promise<WriteReport> {
    const connection = this.connections.get(request.api) as ApiConnection;
    const credentials = await this.credentials
      .headersFor(request.api, connection.settings, origin)
      .catch(() => undefined);
    if (!credentials) {
      return {
        kind: 'not_carried_out',
        reason: `the user couldn't be passed on to the ${request.api} API`,
      };
    }
    const startedAt = performance.now();
    const sent = await connection.exchange({
      method: request.method,
      path: withQueryCredential(connection.basePath + request.path, connection.settings.query),
      headers: headersOf(request, credentials, origin),
      body: request.body,
    });
    const result = this.received(sent, startedAt, { request, origin, credentials });
    if ('failure' in result && result.status === undefined) {
      const kind = result.failure === 'unreachable' ? 'not_carried_out' : 'unknown';
      return { kind, reason: reasonOf(request.api, result) };
    }
    // The status is the API's word on the write, even if its body never arrived.
    const answer =
      'failure' in result ? { status: result.status as number, headers: {}, text: '' } : result;
    const kind = kindOfStatus(answer.status, 'if-match' in request.headers);
    return {
      kind,
      reason: reasonOf(request.api, answer),
      httpStatus: answer.status,
      // What a failing server says is not for agents.
      result: kind === 'unknown' ? undefined : bodyOf(answer).body,
      retryAfterMs: retryAfterMs(answer),
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.connections.values()].map((connection) => connection.close()));
  }

  /** Meters what came back, logs a failure, and takes the credentials out of an answer. */
  private received(sent: Answer | Silence, startedAt: number, sending: Sending): Answer | Silence {
    const { request, credentials } = sending;
    const outcome = 'failure' in sent ? sent.failure : `${Math.floor(sent.status / 100)}xx`;
    this.meters.apiCall(request.api, outcome, (performance.now() - startedAt) / SECOND);
    if ('failure' in sent) {
      if (sent.failure !== 'cancelled')
        this.warn(sending, { status: sent.status, err: sent.cause });
      return sent;
    }
    const { status } = sent;
    const { query } = (this.connections.get(request.api) as ApiConnection).settings;
    const text = withoutQueryCredential(withoutCredentials(sent.text, credentials), query);
    // An agent is shown arguments that are taken from this header.
    const link =
      query && sent.headers.link && withoutQueryCredential(String(sent.headers.link), query);
    const headers = link ? { ...sent.headers, link } : sent.headers;
    if (status >= 400 && status !== 404) {
      // The answer to a write may repeat the secrets that it was sent.
      const body = request.method === 'GET' ? text.slice(0, LOGGED_BODY) : undefined;
      this.warn(sending, { status, body });
    }
    return { status, headers, text };
  }

  private warn({ request: { api, method }, origin }: Sending, details: object): void {
    const address = this.connections.get(api)?.origin;
    this.log.warn(
      { api, method, address, ...details, correlationId: origin.correlationId },
      'A call to an API failed',
    );
  }
}
