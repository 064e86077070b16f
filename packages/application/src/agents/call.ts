import { CountersignError, type Permissions } from '@countersign/domain';

/** The scopes that are a signed-in user's permissions. */
export const SCOPES = { read: 'mcp:read', write: 'mcp:write' };

export class InsufficientScopeError extends CountersignError {
  constructor() {
    super('forbidden', `The token has neither the scope ${SCOPES.read} nor ${SCOPES.write}.`);
  }
}

/** A signed-in user's JWT, which has been verified. */
export interface UserToken {
  /** A digest, to key things by. */
  readonly id: string;
  readonly jwt: string;
  readonly audiences: readonly string[];
  readonly expiresAt: string;
}

/** An agent that has shown a good credential. One object serves all its requests for a while. */
export interface Caller {
  readonly tenantId: string;
  /** Who proposes its changes: an API key's id, or a digest of a JWT's issuer, subject and client. */
  readonly id: string;
  readonly name: string;
  readonly apiKeyId?: string;
  readonly userId?: string;
  readonly permissions: Permissions;
  readonly userToken?: UserToken;
}

/** One request of an agent. */
export interface Call {
  readonly caller: Caller;
  readonly correlationId: string;
  /** A valid W3C `traceparent`, if the request had one. */
  readonly traceparent?: string;
  /** Aborts when the caller goes away. It is made on first use, since most calls never ask. */
  readonly signal: AbortSignal;
  /** What `signal.aborted` would say, without making the signal. */
  readonly isAbandoned?: boolean;
  /** From `_meta["countersign/idempotencyKey"]`. */
  readonly idempotencyKey?: string;
}

/** Lets agents in. */
export abstract class AgentGate {
  /**
   * The caller behind a bearer token; not a promise if the token is already known.
   * Fails with a CountersignError: `unauthenticated`, `forbidden` (its address), or `unavailable`.
   */
  abstract authenticate(token: string, ip: string): Caller | Promise<Caller>;

  /** Counts one message. Answers 0, or over the rate limit the seconds to wait. */
  abstract admit(caller: Caller): number;
}
