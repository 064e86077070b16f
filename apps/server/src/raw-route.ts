import type { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import type { RequestListener } from 'node:http';

/**
 * Serves a path from Node's own request and response, with the body unread. Call it from a
 * constructor: by `onModuleInit`, Express has put its body parser in front.
 */
export function mountRaw(host: HttpAdapterHost, path: string, listener: RequestListener): void {
  host.init$.subscribe(() => {
    const adapter = host.httpAdapter;
    if (adapter.getType() !== 'fastify') {
      adapter
        .getInstance<{ all(path: string, listener: RequestListener): void }>()
        .all(path, listener);
      return;
    }
    adapter.getInstance<FastifyInstance>().all(path, {
      onRequest: (request, reply) => listener(request.raw, reply.hijack().raw),
      handler: () => undefined,
    });
  });
}

/**
 * Hands a path's requests to their listener before Fastify sees them. Only for a server that is
 * the gateway's own. While it closes they go to Fastify again, which turns them away.
 */
export function mountAhead(
  fastify: FastifyInstance,
  path: string,
  listener: RequestListener,
): void {
  const { server } = fastify;
  const withQuery = `${path}?`;
  server.removeAllListeners('request').on('request', (request, response) => {
    const isOurs = request.url === path || request.url?.startsWith(withQuery);
    if (isOurs && server.listening) listener(request, response);
    else fastify.routing(request, response);
  });
}
