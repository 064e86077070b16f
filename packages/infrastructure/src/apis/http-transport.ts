import {
  ApiError,
  type ApiReply,
  ApiTransport,
  Log,
  Meters,
  type Origin,
  type ReadPurpose,
  secretsGivenTo,
  type ApiSettings,
  CurrentSettings,
  stringifyJson,
  Tracer,
} from '@countersign/application';
import {
  Credentials,
  FieldSet,
  isSecretField,
  isDeeperThan,
  kindOfStatus,
  memoized,
  SECOND,
  Secrets,
  secretsInHeaders,
  type WriteReport,
  type WriteRequest,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { setTimeout as sleep } from 'node:timers/promises';
import { endOfTurn } from '../background/end-of-turn';
import { type Answer, ApiConnection, type NoAnswer } from './api-connection';
import { ApiCredentials } from './api-credentials';
import { apiErrorOf, bodyOf, isRateLimited, reasonOf, retryAfterMs } from './api-failures';
import { headersOf } from './api-headers';
import { maskedAnswer } from './masked-answer';
import { settingsAtServer } from './other-servers';
import { withQueryCredential } from './query-credential';
import { pauseBeforeRetry, sameOriginRedirect } from './read-retries';
import { resultOf } from './write-result';

const MOST_REDIRECTS = 3;
const LOGGED_BODY = 500;
const NAMED_SECRETS = new Secrets(new FieldSet([isSecretField]));

/** A request, who it is for, and how it is sent. */
interface Sending {
  readonly connection: ApiConnection;
  readonly request: WriteRequest;
  readonly origin: Origin;
  readonly credentials: Readonly<Record<string, string>>;
}

@Injectable()
export class HttpTransport extends ApiTransport {
  /** An API whose settings are reloaded gets a new connection. The old one finishes its calls, and then lies idle. */
  private readonly connections = new Map<ApiSettings, ApiConnection>();
  /** Cached by API and by the token that was sent, since a mask is slow to compile. */
  private readonly masksOf = memoized<ApiSettings, LRUCache<string, Credentials>>(
    () => new LRUCache({ max: 1000 }),
  );

  constructor(
    private readonly settings: CurrentSettings,
    private readonly credentials: ApiCredentials,
    private readonly meters: Meters,
    private readonly log: Log,
    private readonly tracer: Tracer,
  ) {
    super();
  }

  async read(request: WriteRequest, origin: Origin, purpose: ReadPurpose): Promise<ApiReply> {
    let sending = await this.prepare(request, origin);
    let mayRenew = true;
    const { connection } = sending;
    let path = connection.basePath + request.path;
    for (let retries = 0, redirects = 0; ;) {
      path = withQueryCredential(path, connection.settings.query);
      const { raw, result, isTokenRefused } = await this.send(sending, path, 'read');
      if (result.kind === 'answer' && result.status < 300) {
        const answer = purpose === 'shown' ? result : requireExact(raw as Answer, sending);
        const { status, headers, text, charset, file } = answer;
        return { status, headers, ...bodyOf(answer), text, file, isUtf8: charset === undefined };
      }
      if (purpose === 'rehearsal') throw apiErrorOf(request.api, result);
      if (mayRenew && isTokenRefused) {
        mayRenew = false;
        sending = await this.prepare(request, origin);
        continue;
      }
      const moved =
        request.body === undefined && sameOriginRedirect(result, connection.origin + path);
      const pause = pauseBeforeRetry(result, retries, connection.settings);
      if (moved && redirects++ < MOST_REDIRECTS) path = moved;
      else if (pause === undefined) throw apiErrorOf(request.api, result);
      // An abort ends the pause early, and the next send then reports it.
      else await sleep(pause, retries++, { signal: origin.signal }).catch(() => {});
    }
  }

  async write(request: WriteRequest, origin: Origin): Promise<WriteReport> {
    const sending = await this.prepare(request, origin).catch(() => undefined);
    if (!sending) {
      const isForUser = origin.userToken && this.settings.snapshot.apis.get(request.api)?.userToken;
      const reason = `${isForUser ? "the user couldn't be passed on" : "the gateway couldn't sign in"} to the ${request.api} API`;
      return { kind: 'not_carried_out', reason };
    }
    const { basePath, settings } = sending.connection;
    const path = withQueryCredential(basePath + request.path, settings.query);
    const { result } = await this.send(sending, path, 'write');
    if (result.kind === 'no_answer' && result.status === undefined) {
      const kind = result.failure === 'unreachable' ? 'not_carried_out' : 'unknown';
      return { kind, reason: reasonOf(request.api, result) };
    }
    // The status settles the outcome of a write, even if the body never arrived.
    const answer: Answer =
      result.kind === 'answer'
        ? result
        : { kind: 'answer', status: result.status as number, headers: {}, text: '' };
    const kind = kindOfStatus(
      isRateLimited(answer) ? 429 : answer.status,
      'if-match' in request.headers,
    );
    return {
      kind,
      reason: reasonOf(request.api, answer),
      httpStatus: answer.status,
      // A 5xx body may hold internal details, so agents don't get it.
      result: kind === 'unknown' ? undefined : resultOf(answer, this.maskFor(sending)),
      retryAfterMs: retryAfterMs(answer),
    };
  }

  async close(): Promise<void> {
    await Promise.all([...this.connections.values()].map((connection) => connection.close()));
  }

  private connectionTo(request: WriteRequest): ApiConnection {
    const name = request.api;
    const { apis, limits } = this.settings.snapshot;
    const whole = apis.get(name);
    const api = whole && settingsAtServer(whole, request);
    if (!api)
      throw new ApiError(
        name,
        'unavailable',
        `The ${name} API has just been taken out of the config.`,
      );
    let connection = this.connections.get(api);
    if (!connection)
      this.connections.set(api, (connection = new ApiConnection(api, limits.downstreamReplyBytes)));
    return connection;
  }

  private async prepare(request: WriteRequest, origin: Origin): Promise<Sending> {
    const connection = this.connectionTo(request);
    const credentials = await this.credentials.headersFor(request.api, connection.settings, origin);
    return { connection, request, origin, credentials };
  }

  /** Sends once, meters the call and logs a failure. `result` is `raw` with the credentials masked. */
  private async send(
    sending: Sending,
    path: string,
    access: 'read' | 'write',
  ): Promise<Record<'raw' | 'result', Answer | NoAnswer> & { isTokenRefused: boolean }> {
    const { connection, request, origin, credentials } = sending;
    const { api, method } = request;
    const body = request.isBase64 ? Buffer.from(request.body ?? '', 'base64') : request.body;
    const outgoing = { method, path, headers: headersOf(request, credentials, origin), body };
    const span = this.tracer.start('client', origin.traceparent);
    if (span) outgoing.headers.traceparent = span.traceparent;
    const startedAt = performance.now();
    const raw = await connection.exchange(outgoing, access === 'read' ? origin : undefined);
    await endOfTurn();
    const outcome = raw.kind === 'no_answer' ? raw.failure : `${Math.floor(raw.status / 100)}xx`;
    span?.end(
      `${method} ${api}`,
      {
        'countersign.api': api,
        'countersign.access': access,
        'http.request.method': method,
        'http.response.status_code': raw.status,
      },
      raw.kind === 'no_answer' || raw.status >= 400 ? outcome : undefined,
    );
    this.meters.apiCall(api, outcome, (performance.now() - startedAt) / SECOND);
    const result = raw.kind === 'answer' ? maskedAnswer(raw, this.maskFor(sending)) : raw;
    if (result.kind === 'no_answer') {
      if (result.failure !== 'cancelled') this.warn(sending, result.status, { err: result.cause });
    } else if (result.status >= 400 && result.status !== 404) {
      // Only a GET's reply is logged, since any other may repeat the secrets that were sent.
      const isLogged = access === 'read' && method === 'GET';
      this.warn(sending, result.status, { body: isLogged ? loggedBody(result) : undefined });
    }
    const isTokenRefused =
      raw.status === 401 && this.credentials.refused(connection.settings, origin, credentials);
    return { raw, result, isTokenRefused };
  }

  private maskFor({ connection: { settings }, credentials }: Sending): Credentials {
    const [masks, key] = [this.masksOf(settings), credentials.authorization ?? ''];
    let mask = masks.get(key);
    if (!mask) {
      mask = new Credentials([...secretsGivenTo(settings), ...secretsInHeaders(credentials)]);
      masks.set(key, mask);
    }
    return mask;
  }

  private warn(sending: Sending, status: number | undefined, details: object): void {
    const { api, method } = sending.request;
    const { correlationId } = sending.origin;
    const call = { api, method, address: sending.connection.origin, status };
    this.log.warn({ ...call, ...details, correlationId }, 'A call to an API failed');
  }
}

/** Returns the unmasked answer, or throws if it is not safe to store and to write back. */
function requireExact(answer: Answer, { connection, request, credentials }: Sending): Answer {
  const refuse = (why: string): never => {
    const message = `A write can't rest on this reply of the ${request.api} API, because ${why}. Nothing was proposed; tell the team that runs the API.`;
    throw new ApiError(request.api, 'bad_reply', message, answer.status);
  };
  if (answer.unreliableBecause)
    refuse(`${answer.unreliableBecause}, and its text could be corrupted`);
  // A change masks the config's credentials itself, but can't know each token that is fetched.
  const token = credentials === connection.settings.headers ? undefined : credentials.authorization;
  const mask = token && new Credentials([token.replace(/^\S+ /, '')]);
  if (mask && maskedAnswer(answer, mask).text !== answer.text)
    refuse(`it repeats the ${connection.settings.userToken ? "user's" : "gateway's"} token`);
  return answer;
}

function loggedBody(answer: Answer): string {
  const { body = '' } = bodyOf(answer);
  const masked = isDeeperThan(body, 20) ? '' : NAMED_SECRETS.mask(body);
  return (typeof masked === 'string' ? masked : stringifyJson(masked)).slice(0, LOGGED_BODY);
}
