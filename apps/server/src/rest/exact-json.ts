import { stringifyJson } from '@countersign/application';
import { applyDecorators, Header, StreamableFile } from '@nestjs/common';

/** Nest keeps a route's metadata on its handler, so the wrapper takes that over. */
const AnswersWithText: MethodDecorator = (_, __, descriptor: PropertyDescriptor) => {
  const handler = descriptor.value as (...args: unknown[]) => unknown;
  async function wrapper(this: unknown, ...args: unknown[]): Promise<string | StreamableFile> {
    const reply = await handler.apply(this, args);
    return reply instanceof StreamableFile ? reply : stringifyJson(reply);
  }
  for (const key of Reflect.getOwnMetadataKeys(handler))
    Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, handler), wrapper);
  descriptor.value = wrapper;
};

/**
 * Writes a route's reply as JSON, because Fastify and Express can't write an integer beyond 2^53.
 * An interceptor could do the same, but makes each request slower.
 */
export function ExactJson(): MethodDecorator {
  return applyDecorators(
    AnswersWithText,
    Header('content-type', 'application/json; charset=utf-8'),
    Header('cache-control', 'no-store'),
    Header('x-content-type-options', 'nosniff'),
  );
}
