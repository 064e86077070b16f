import { resourceOf, type WriteRequest } from '@countersign/domain';
import { rounded } from '../json/rounding';
import type { ReadClient, ReadOptions } from './api-client';
import { ApiError } from './api-error';
import type { ApiReply, ApiTransport, Origin, ReadPurpose } from './api-transport';
import { requestPath } from './request-path';

/** What the reads before a write showed: the first reply for each API and path. */
export type EarlierReads = Map<string, ApiReply>;

export class ApiReader implements ReadClient {
  constructor(
    protected readonly api: string,
    private readonly transport: ApiTransport,
    private readonly origin: Origin,
    private readonly purpose: ReadPurpose,
    private readonly reads?: EarlierReads,
  ) {}

  async get<Reply>(route: string, options: ReadOptions<Reply> = {}): Promise<Reply> {
    const reply = await this.fetch({
      method: 'GET',
      path: requestPath(route, options),
      headers: {},
    });
    if (!reply.isJson) throw this.badReply('it is not JSON', reply);
    const [issue] = options.shape?.safeParse(rounded(reply.body ?? null)).error?.issues ?? [];
    if (issue)
      throw this.badReply(`${issue.path.join('.') || 'the body'}: ${issue.message}`, reply);
    return reply.body as Reply;
  }

  async find<Reply>(route: string, options?: ReadOptions<Reply>): Promise<Reply | null> {
    return orNullIfMissing(this.get(route, options));
  }

  /** Any request that is known to be a read. It is for the gateway's own tools. */
  async fetch(given: Omit<WriteRequest, 'api'>, purpose = this.purpose): Promise<ApiReply> {
    const request = { ...given, api: this.api };
    const reply = await this.transport.read(request, this.origin, purpose);
    // The first read is the one that the stale check saw.
    if (this.reads && !this.reads.has(resourceOf(request)))
      this.reads.set(resourceOf(request), reply);
    return reply;
  }

  private badReply(fault: string, { status }: ApiReply): ApiError {
    const message = `The ${this.api} API answered in a shape that this tool doesn't expect (${fault}). Trying again is unlikely to help; tell the team that runs it.`;
    return new ApiError(this.api, 'bad_reply', message, status);
  }
}

/** Turns a 404 or a 410, and nothing else, into `null`. */
export async function orNullIfMissing<Value>(reading: Promise<Value>): Promise<Value | null> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof ApiError && error.kind === 'not_found') return null;
    throw error;
  }
}
