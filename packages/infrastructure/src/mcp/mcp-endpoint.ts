import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AgentGate, AgentGateway, Limits, Log, Settings } from '@countersign/application';
import { Admission } from './admission';
import { Cors } from './cors';
import { Dispatcher } from './dispatcher';
import { Exchange } from './exchange';
import { HostCheck } from './host-check';
import { Reply } from './reply';
import { refusal } from './rpc-error';

/** `/mcp`: one stateless endpoint for every revision of the protocol. */
export class McpEndpoint {
  private readonly hosts: HostCheck;
  private readonly cors: Cors;
  private readonly admission: Admission;
  private readonly dispatcher: Dispatcher;
  private readonly limits: Limits;

  constructor(
    gateway: AgentGateway,
    gate: AgentGate,
    settings: Settings,
    log: Log,
    serverVersion: string,
    /** Where the RFC 9728 metadata is, if users can sign in. */
    metadataUrl?: () => string,
  ) {
    this.hosts = new HostCheck(settings);
    this.cors = new Cors(settings);
    this.admission = new Admission(
      gate,
      settings.trustedProxies,
      metadataUrl,
      settings.jwt?.scopePrefix,
    );
    this.dispatcher = new Dispatcher(gateway, log, serverVersion);
    this.limits = settings.limits;
  }

  /** Answers a request of any HTTP method. Its body must not have been read. */
  handle(req: IncomingMessage, res: ServerResponse): void {
    const reply = new Reply(req, res);
    const foreignHost = this.hosts.refusalOf(req);
    if (foreignHost) return reply.refuse(refusal(403, foreignHost.code, foreignHost.message));

    const { origin, host } = req.headers;
    if (origin !== undefined) {
      if (!this.cors.allows(origin, host)) {
        const message = 'This Origin is not allowed. To allow it, add it to allowedOrigins.';
        return reply.refuse(refusal(403, 'forbidden', message));
      }
      Object.assign(reply.headers, this.cors.responseHeaders(origin));
    }

    if (req.method === 'POST') {
      void new Exchange(req, reply, this.admission, this.dispatcher, this.limits).run();
    } else if (req.method === 'OPTIONS') {
      Object.assign(reply.headers, this.cors.preflightHeaders(req.headers));
      reply.endEmpty(204);
    } else {
      const message = 'Use POST. This endpoint has no sessions and no event stream.';
      reply.refuse(refusal(405, 'invalid_input', message, { allow: 'POST' }));
    }
  }
}
