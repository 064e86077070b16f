import { stringifyJson } from '@countersign/application/json';
import { readLines } from '@countersign/client/lines';
import { isJsonObject, type Json } from '@countersign/domain';
import { createParser } from 'eventsource-parser';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { noAnswerMessage } from '../rest/rest-client';
import { remark } from '../terminal/print';
import { inline } from '../terminal/text';
import { tryParseJson } from '../try-parse-json';
import { at, protocolHeaders } from './protocol-headers';

const MAX_LINE_BYTES = 64 * 2 ** 20;
const PARSE_ERROR = -32700;
const SERVER_ERROR = -32000;

const each = (message: Json): Json[] => [message].flat() as Json[];
const failure = (message: string, code = SERVER_ERROR): Json => ({ code, message });
const isReply = (message: Json): boolean =>
  at(message, 'jsonrpc') === '2.0' && (at(message, 'result') ?? at(message, 'error')) !== undefined;
const isNotification = (message: Json = null): boolean =>
  at(message, 'jsonrpc') === '2.0' && typeof at(message, 'method') === 'string';

/** Passes each line of its input to the gateway as one POST, and each message of its answer back as one line. */
export class StdioBridge {
  private readonly inFlight = new Map<Promise<void>, { id?: Json; abort: AbortController }>();
  private agreedVersion?: string;
  private handshake?: Promise<void>;

  constructor(
    private readonly endpoint: string,
    private readonly authorization: Record<string, string>,
    private readonly output: Writable,
  ) {}

  /** Resolves once the input has ended and every request has been answered. */
  async serve(input: Readable): Promise<void> {
    readLines(input, MAX_LINE_BYTES, (line) => this.take(line));
    await once(input, 'end');
    await Promise.all(this.inFlight.keys());
  }

  private take(line: string | undefined): void {
    if (line === undefined) return this.fail(null, failure('The message is larger than 64 MiB.'));
    const message = tryParseJson(line);
    if (message === undefined)
      return this.fail(null, failure('Parse error: Invalid JSON', PARSE_ERROR));

    const method = at(message, 'method');
    // The gateway has no sessions, so a call can only be cancelled by closing its connection.
    if (method === 'notifications/cancelled')
      return this.cancel(at(message, 'params', 'requestId'));

    const abort = new AbortController();
    // Messages after `initialize` must wait for the protocol version that it negotiates.
    const done: Promise<void> = Promise.resolve(this.handshake)
      .then(() => this.forward(line, message, abort.signal))
      .finally(() => this.inFlight.delete(done));
    this.inFlight.set(done, { id: at(message, 'id'), abort });
    if (method === 'initialize') this.handshake = done;
  }

  private cancel(requestId: Json | undefined): void {
    for (const { id, abort } of this.inFlight.values()) {
      if (id !== undefined && id === requestId) abort.abort();
    }
  }

  private async forward(line: string, message: Json, signal: AbortSignal): Promise<void> {
    try {
      const response = await fetch(this.endpoint, {
        method: 'POST',
        headers: {
          ...this.authorization,
          ...protocolHeaders(message, this.agreedVersion),
          'content-type': 'application/json',
          accept: 'application/json, text/event-stream',
        },
        body: line,
        redirect: 'manual',
        signal,
      });
      const isStream =
        response.ok && response.headers.get('content-type')?.includes('text/event-stream');
      const text = isStream ? await this.relayUntilReply(response) : await response.text();
      this.answer(message, response.status, text.trim());
    } catch (error) {
      if (signal.aborted) return;
      this.refuse(message, failure(noAnswerMessage(this.endpoint, error)));
    }
  }

  /** Passes on a stream's notifications as they come, and answers with the reply that ends it. */
  private async relayUntilReply({ body }: Response): Promise<string> {
    let reply: string | undefined;
    const events = createParser({
      onEvent: ({ data }) => {
        if (isNotification(tryParseJson(data))) this.pass(data);
        else if (data) reply ??= data;
      },
    });
    for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
      events.feed(text);
      if (reply !== undefined) return reply;
    }
    throw new Error('its stream ended before the reply');
  }

  private answer(message: Json, status: number, text: string): void {
    if (status === 202 && this.idsIn(message).length === 0) return;
    const reply = tryParseJson(text);
    if (reply === undefined || !each(reply).every(isReply)) {
      const said = `${this.endpoint} answered HTTP ${status}, but not as a gateway does.`;
      return this.refuse(message, failure(`${said} Check COUNTERSIGN_URL.`));
    }
    // An error sent before the body was read, such as a 401, has no request id.
    const error = at(reply, 'error');
    if (error && (at(reply, 'id') ?? null) === null) return this.refuse(message, error);

    const version = at(reply, 'result', 'protocolVersion');
    if (at(message, 'method') === 'initialize' && typeof version === 'string')
      this.agreedVersion = version;
    this.pass(text);
  }

  private pass(text: string): void {
    // In JSON, a line break can only be white space.
    this.output.write(`${text.replace(/[\r\n]/g, ' ')}\n`);
  }

  /** The ids that need a response: none for a notification, and `null` for an invalid message. */
  private idsIn(message: Json): Json[] {
    if (Array.isArray(message) && message.length === 0) return [null];
    return each(message).flatMap((one) => {
      if (isReply(one)) return [];
      if (!isJsonObject(one) || typeof one.method !== 'string') return [at(one, 'id') ?? null];
      return one.id === undefined ? [] : [one.id];
    });
  }

  private refuse(message: Json, error: Json): void {
    remark(`error: ${inline(stringifyJson(at(error, 'message')))}`);
    for (const id of this.idsIn(message)) this.fail(id, error);
  }

  private fail(id: Json, error: Json): void {
    this.output.write(`${stringifyJson({ jsonrpc: '2.0', id, error })}\n`);
  }
}
