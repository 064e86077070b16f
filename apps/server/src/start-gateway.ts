import { Log, Settings } from '@countersign/application';
import type { ReloadJson } from '@countersign/contracts';
import { CountersignError, MINUTE } from '@countersign/domain';
import { AdminToken } from '@countersign/infrastructure';
import type { DynamicModule, INestApplication, Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { once } from 'node:events';
import type { Server } from 'node:http';
import { createServer } from 'node:net';
import { localUrlOf } from './core/listening-address';
import type { RuntimeOptions } from './core/options';
import { CountersignModule } from './countersign.module';
import { McpRoute } from './mcp/mcp-route';
import { noticesOf } from './operations/notices';
import { mountAhead } from './raw-route';
import { Reloader } from './reload/reloader';
import { readJsonBodies } from './rest/json-bodies';
import { ProblemFilter } from './rest/problem.filter';

export interface GatewayOptions extends RuntimeOptions {
  readonly host: string;
  readonly port: number;
  /** Modules besides those that the config names. */
  readonly modules?: readonly (Type | DynamicModule)[];
}

export interface Gateway {
  readonly app: INestApplication;
  readonly url: string;
  readonly mcpUrl: string;
  /** Only if this start made it. It can't be shown again. */
  readonly createdAdminToken?: string;
  readonly notices: readonly string[];
  /** Fails if the new config is wrong. The log tells either way. */
  reload(): Promise<ReloadJson>;
  close(): Promise<void>;
}

/** For requests. A write that has begun is always waited for. */
const LONGEST_DRAIN = MINUTE;

class StandaloneModule {}

/** Runs the gateway as its own server. Fails with a CountersignError that names the cause. */
export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const standalone: RuntimeOptions = { ...options, standalone: true };
  const gateway = CountersignModule.forRoot(standalone);
  // Fastify turns off Node's limit on how long a request may take to arrive.
  const adapter = new FastifyAdapter({ requestTimeout: 5 * MINUTE });
  await checkPort(options);
  const app = await NestFactory.create(
    { module: StandaloneModule, imports: [gateway, ...(options.modules ?? [])] },
    adapter,
    { logger: false, abortOnError: false, bodyParser: false },
  );
  try {
    app.useGlobalFilters(new ProblemFilter(app.get(Log)));
    readJsonBodies(adapter.getInstance(), app.get(Settings));
    mountAhead(adapter.getInstance(), '/mcp', app.get(McpRoute).listener);
    await app.init();
    await app
      .listen(options.port, options.host)
      .catch((error: unknown) => Promise.reject(listenError(error, options)));
    return await listeningGateway(app);
  } catch (error) {
    // Otherwise a gateway that failed to start would go on listening and applying.
    await drain(app);
    throw error;
  }
}

async function listeningGateway(app: INestApplication): Promise<Gateway> {
  const notices = await noticesOf(app);
  const createdAdminToken = await app.get(AdminToken).createIfMissing();
  const url = localUrlOf(app.getHttpServer() as Server);
  return {
    app,
    url,
    mcpUrl: `${app.get(Settings).publicUrl ?? url}/mcp`,
    createdAdminToken,
    notices,
    reload: () => app.get(Reloader).reload(),
    close: () => drain(app),
  };
}

/** Node closes only the connections that are idle when it is told to, and would wait out the rest's keep-alive. */
async function drain(app: INestApplication): Promise<void> {
  const server = app.getHttpServer() as Server;
  const deadline = performance.now() + LONGEST_DRAIN;
  const closing = setInterval(() => {
    if (server.listening) return;
    if (performance.now() < deadline) server.closeIdleConnections();
    else server.closeAllConnections();
  }, 50);
  await app.close().finally(() => clearInterval(closing));
}

/** Before the ten seconds that a new database takes. */
async function checkPort(options: GatewayOptions): Promise<void> {
  const probe = createServer().listen(options.port, options.host);
  await once(probe, 'listening').catch((error: unknown) =>
    Promise.reject(listenError(error, options)),
  );
  await once(probe.close(), 'close');
}

function listenError(cause: unknown, { host, port }: GatewayOptions): CountersignError {
  const { code } = cause as NodeJS.ErrnoException;
  const message =
    code === 'EADDRINUSE'
      ? `Port ${port} on ${host} is in use. Stop what holds it, or choose another with --port.`
      : `Can't listen on port ${port} of ${host} (${code}). Check --host and --port.`;
  return new CountersignError('conflict', message, { cause });
}
