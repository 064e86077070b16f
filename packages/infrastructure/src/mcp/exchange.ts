import type { AgentCaller, Limits } from '@countersign/application';
import { isJsonArray, type Json } from '@countersign/domain';
import type { IncomingMessage } from 'node:http';
import { endOfTurn } from '../background/end-of-turn';
import type { Admission } from './admission';
import type { Dispatcher } from './dispatcher';
import { batchFrame, errorFrame, type Frame } from './frame';
import { decode, idOf, type RequestId } from './message';
import { tooManyMessages } from './message-splitter';
import { versionHeader } from './negotiation';
import type { Reply } from './reply';
import { RequestBody } from './request-body';
import { eraOf, findRevision } from './revisions';
import { invalidRequest, RpcError } from './rpc-error';

/** One POST: its messages are answered in order, each as soon as it has arrived. */
export class Exchange {
  private messages = 0;
  /** The current message's id, for an error that ends the exchange. */
  private id: RequestId | null = null;

  constructor(
    private readonly req: IncomingMessage,
    private readonly reply: Reply,
    private readonly admission: Admission,
    private readonly dispatcher: Dispatcher,
    private readonly limits: Limits,
  ) {}

  /** Never rejects. */
  async run(): Promise<void> {
    const { req, reply } = this;
    let body: RequestBody | undefined;
    try {
      // Lets Node parse a body that arrived with the headers, so it can be read without a stream.
      await endOfTurn();
      const caller = await this.admission.identify(req);
      body = new RequestBody(req, this.limits, eraOf(versionHeader(req.headers)) === 'modern');
      const only = body.takeIfOnlyValue();
      if (only && !reply.isOver) return reply.end(await this.answerOnly(this.read(only), caller));
      for (let next = await body.next(); next && !reply.isOver; next = await body.next()) {
        const value = this.read(next);
        // Each message is authenticated again, since a key can be revoked while its request is
        // open.
        const again = await this.admission.identify(req);
        if (body.isConsumed && this.messages === 0)
          return reply.end(await this.answerOnly(value, again));
        const frame = await this.answer(value, again);
        if (body.isConsumed) return reply.end(frame);
        if (frame) await reply.send(frame);
      }
      reply.end();
    } catch (error) {
      body?.close();
      const refusal =
        error instanceof RpcError ? error : this.dispatcher.internalError(error, reply, 500);
      reply.refuse(refusal, this.id);
    }
  }

  private read(bytes: Buffer | RpcError): Json | RpcError {
    const value = bytes instanceof RpcError ? bytes : decode(bytes);
    this.id = idOf(value);
    return value;
  }

  private answerOnly(value: Json | RpcError, caller: AgentCaller): Promise<Frame | undefined> {
    this.reply.mayStream =
      !isJsonArray(value) && !!this.req.headers.accept?.includes('text/event-stream');
    return this.answer(value, caller);
  }

  private answer(value: Json | RpcError, caller: AgentCaller): Promise<Frame | undefined> {
    const overRate = this.admission.count(caller);
    if (overRate) throw overRate;
    if (value instanceof RpcError) throw value;

    this.messages += isJsonArray(value) ? value.length : 1;
    const most = this.limits.messagesPerRequest;
    if (this.messages > most) throw tooManyMessages(most);
    return isJsonArray(value)
      ? this.answerBatch(value, caller)
      : this.dispatcher.answer(value, this.req.headers, caller, this.reply);
  }

  private async answerBatch(
    batch: readonly Json[],
    caller: AgentCaller,
  ): Promise<Frame | undefined> {
    const { req, reply } = this;
    if (!findRevision(versionHeader(req.headers))?.batches) {
      return errorFrame(null, invalidRequest('only MCP 2025-03-26 has batches'));
    }
    if (batch.length === 0) return errorFrame(null, invalidRequest('the batch is empty'));

    const frames: Frame[] = [];
    for (const [index, value] of batch.entries()) {
      if (reply.isOver) break;
      // The first member was already authenticated and counted, with the batch itself.
      const admitted = index === 0 ? caller : await this.admitMember();
      const id = idOf(value);
      if (admitted instanceof RpcError) {
        if (id !== null) frames.push(errorFrame(id, admitted));
        continue;
      }
      const frame = await this.dispatcher.answer(value, req.headers, admitted, reply);
      if (frame) frames.push(frame);
    }
    return frames.length > 0 ? batchFrame(frames) : undefined;
  }

  /** A refusal is answered within the batch, so that the answers before it aren't lost. */
  private async admitMember(): Promise<AgentCaller | RpcError> {
    try {
      const caller = await this.admission.identify(this.req);
      return this.admission.count(caller) ?? caller;
    } catch (error) {
      return error instanceof RpcError
        ? error
        : this.dispatcher.internalError(error, this.reply, 500);
    }
  }
}
