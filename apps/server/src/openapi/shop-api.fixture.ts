import { parseJson, stringifyJson } from '@countersign/application';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { TestGateway } from '../fixtures/gateway.fixture';

export const string = { type: 'string' };
export const integer = { type: 'integer' };
export const object = (properties: object, more = {}) => ({ type: 'object', properties, ...more });
export const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
export const takes = (schema: object, type = 'application/json') => ({
  requestBody: { content: { [type]: { schema } } },
});
export const gives = (schema: object, status = 200) => ({
  responses: { [status]: { content: { 'application/json': { schema } } } },
});

type Reply = {
  status?: number;
  headers?: Record<string, string>;
  body?: unknown;
  text?: string | Buffer;
};

/** Keeps records by path, notes each request, and serves a document at /openapi.json. */
export class ShopApi {
  readonly records = new Map<string, any>();
  readonly requests: { method: string; url: string; headers: IncomingHttpHeaders; body: string }[] =
    [];
  /** Answers the next request, in place of the records. */
  next?: Reply;
  /** What the next write makes of its record, in place of a merge or a replacement. */
  effect?: (record: any) => unknown;
  /** Answers every request that it has a reply for, in place of the records. */
  handle?: (method: string, path: string, body: string) => Reply | undefined;
  /** How long each reply takes, once it has been worked out. */
  delayMs = 0;
  url = '';
  /** The body of the last write. */
  lastBytes: Buffer = Buffer.alloc(0);

  private readonly server = createServer(async (request, response) => {
    const { method = '', url = '', headers } = request;
    const bytes = await buffer(request);
    const body = bytes.toString();
    if (method !== 'GET') this.lastBytes = bytes;
    this.requests.push({ method, url, headers, body });
    const path = url.split('?')[0]!;
    const reply = this.next ?? this.handle?.(method, path, body) ?? this.answer(method, path, body);
    this.next = undefined;
    if (this.delayMs) await sleep(this.delayMs);
    response.writeHead(reply.status ?? 200, {
      'content-type': 'application/json',
      ...reply.headers,
    });
    response.end(reply.body === undefined ? reply.text : stringifyJson(reply.body));
  });

  constructor(document: object) {
    this.records.set('/openapi.json', document);
  }

  get last() {
    return this.requests.at(-1)!;
  }

  get lastWrite() {
    return this.requests.findLast(({ method }) => method !== 'GET')!;
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  private answer(method: string, path: string, body: string): Reply {
    if (path.startsWith('/echo')) return { body: {} };
    const record = this.records.get(path);
    if (method === 'GET') return record ? { body: record } : { status: 404 };
    const given = body ? (parseJson(body) as object) : {};
    if (method === 'POST') {
      this.records.set(`${path}/77`, this.effect?.(given) ?? { id: 77, ...given });
      this.effect = undefined;
      return { status: 201, body: { id: 77 } };
    }
    if (method === 'DELETE') this.records.delete(path);
    else
      this.records.set(
        path,
        this.effect?.(record) ?? { ...(method === 'PATCH' && record), ...given },
      );
    this.effect = undefined;
    return { status: 204 };
  }
}

/** Starts a gateway that imports this document as the API `shop`, for the tests of one file. */
export function withShop(document: object, config: object = {}, gatewayConfig: object = {}) {
  const api = new ShopApi(document);
  const gateway = new TestGateway();
  beforeAll(async () => {
    const { url } = await api.start();
    const shop = { baseUrl: url, openapi: `${url}/openapi.json`, ...config };
    gateway.options = { config: { apis: { shop }, ...gatewayConfig } };
    await gateway.start();
  });
  // Each test plays an API of its own, so it starts with nothing learned.
  afterEach(async () => {
    api.handle = undefined;
    await gateway.rest('POST', '/models/forget', { api: 'shop' });
  });
  afterAll(async () => {
    await gateway.stop();
    api.stop();
  });
  return { api, gateway };
}
