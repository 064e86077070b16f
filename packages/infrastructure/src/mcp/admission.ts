import {
  type AgentCaller,
  type AgentGate,
  InsufficientScopeError,
  scopesToAskFor,
} from '@countersign/application';
import { CountersignError } from '@countersign/domain';
import type { IncomingMessage } from 'node:http';
import proxyAddr from 'proxy-addr';
import { rateLimited, refusal, type RpcError } from './rpc-error';

const BEARER = /^Bearer +(\S+)$/i;

/** Authenticates and rate-limits the requests to `/mcp`, and words each refusal for HTTP. */
export class Admission {
  private readonly isTrusted?: (address: string, hop: number) => boolean;

  constructor(
    private readonly gate: AgentGate,
    trustedProxies: readonly string[],
    private readonly metadataUrl?: () => string,
    private readonly scopePrefix?: string,
  ) {
    if (trustedProxies.length > 0) this.isTrusted = proxyAddr.compile([...trustedProxies]);
  }

  /** Fails with an RpcError if the gate refuses. */
  async identify(req: IncomingMessage): Promise<AgentCaller> {
    const token = BEARER.exec(req.headers.authorization ?? '')?.[1];
    if (!token) {
      const message = `${this.metadataUrl ? 'Sign in, or send' : 'Send'} an API key as "Authorization: Bearer <key>".`;
      throw refusal(401, 'unauthenticated', message, this.challenge());
    }
    const ip = this.isTrusted ? proxyAddr(req, this.isTrusted) : req.socket.remoteAddress;
    try {
      return await this.gate.authenticate(token, ip ?? '');
    } catch (error) {
      return this.refuse(error);
    }
  }

  /** Counts one message against the rate limit, and returns the refusal if it is over. */
  count(caller: AgentCaller): RpcError | undefined {
    const seconds = this.gate.admit(caller);
    return seconds > 0 ? rateLimited(seconds) : undefined;
  }

  private refuse(error: unknown): never {
    if (!(error instanceof CountersignError)) throw error;
    const { code, message } = error;
    if (code === 'unauthenticated')
      throw refusal(401, code, message, this.challenge('invalid_token'));
    if (error instanceof InsufficientScopeError)
      throw refusal(403, code, message, this.challenge('insufficient_scope'));
    throw refusal(code === 'forbidden' ? 403 : 503, code, message);
  }

  /** RFC 6750 gives an error code only when a token was sent. */
  private challenge(error?: string): { 'www-authenticate': string } {
    const parts = ['Bearer realm="countersign"'];
    if (error) parts.push(`error="${error}"`);
    if (this.metadataUrl) {
      parts.push(
        `resource_metadata="${this.metadataUrl()}"`,
        `scope="${scopesToAskFor(this.scopePrefix).join(' ')}"`,
      );
    }
    return { 'www-authenticate': parts.join(', ') };
  }
}
