import { type AgentCaller, AgentGate, Settings } from '@countersign/application';
import { CountersignError, KEY_MARK } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { ApiKeys } from './api-keys';
import { RateLimits } from './rate-limits';
import { UserTokens } from './user-tokens';

/** Checks the access tokens that the gateway issues itself. */
export abstract class OwnTokens {
  abstract authenticate(token: string): AgentCaller | Promise<AgentCaller>;
}

@Injectable()
export class BearerGate extends AgentGate {
  constructor(
    private readonly keys: ApiKeys,
    private readonly tokens: UserTokens,
    private readonly grants: OwnTokens,
    private readonly limits: RateLimits,
    private readonly settings: Settings,
  ) {
    super();
  }

  authenticate(token: string, ip: string): AgentCaller | Promise<AgentCaller> {
    if (token.startsWith(KEY_MARK)) return this.keys.authenticate(token, ip);
    // A JWT has dots, and the gateway's own tokens have none.
    if (this.settings.oauth && !token.includes('.')) return this.grants.authenticate(token);
    if (this.settings.jwt) return this.tokens.authenticate(token, this.settings.jwt);
    throw new CountersignError(
      'unauthenticated',
      `The bearer token is not an API key, which starts with ${KEY_MARK}.`,
    );
  }

  admit(caller: AgentCaller): number {
    this.keys.countUse(caller);
    return this.limits.admit(caller);
  }

  charge(caller: AgentCaller, messages: number): void {
    this.limits.charge(caller, messages);
  }
}
