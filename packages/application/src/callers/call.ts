import { CountersignError } from '@countersign/domain';
import type { AgentCaller } from './caller';

/** The scopes that are a signed-in user's permissions. */
export const SCOPES = { read: 'mcp:read', write: 'mcp:write' };

/** The scopes as a client must ask its issuer for them. */
export const scopesToAskFor = (prefix = ''): string[] =>
  Object.values(SCOPES).map((scope) => prefix + scope);

export class InsufficientScopeError extends CountersignError {
  constructor() {
    super('forbidden', `The token has neither the scope ${SCOPES.read} nor ${SCOPES.write}.`);
  }
}

/** One request of an agent. */
export interface Call {
  readonly caller: AgentCaller;
  readonly correlationId: string;
  /** A valid W3C `traceparent`, if the request had one. */
  readonly traceparent?: string;
  /** Aborts when the caller goes away. It is made on first use, since most calls never ask. */
  readonly signal: AbortSignal;
  /** What `signal.aborted` would say, without making the signal. */
  readonly isAbandoned?: boolean;
  /** From `_meta["countersign/idempotencyKey"]`. */
  readonly idempotencyKey?: string;
  /** Tells the caller how far a slow call has got, if it asked to be told. */
  progress?(done: number, total: number): void;
}

/** Lets agents in. */
export abstract class AgentGate {
  /**
   * The caller behind a bearer token; not a promise if the token is already known.
   * Fails with a CountersignError: `unauthenticated`, `forbidden` (its address), or `unavailable`.
   */
  abstract authenticate(token: string, ip: string): AgentCaller | Promise<AgentCaller>;

  /** Counts one message. Answers 0, or over the rate limit the seconds to wait. */
  abstract admit(caller: AgentCaller): number;

  /** Counts a message that was admitted as this many more. If that is over the limit, later ones wait. */
  abstract charge(caller: AgentCaller, messages: number): void;
}
