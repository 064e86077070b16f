import { type AgentCaller, Clock, PublicAddress, SCOPES, Store } from '@countersign/application';
import { CountersignError, Permissions } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { CredentialWatch } from '../auth/credential-watch';
import { OAuthRecords } from './oauth-records';

/** Checks and caches the gateway's own access tokens, so that a call needs no database query. */
@Injectable()
export class GrantTokens {
  private readonly known = new LRUCache<
    string,
    { caller: AgentCaller; until: number; generation: number }
  >({ max: 10_000 });

  constructor(
    private readonly records: OAuthRecords,
    private readonly store: Store,
    private readonly watch: CredentialWatch,
    private readonly address: PublicAddress,
    private readonly clock: Clock,
  ) {}

  authenticate(token: string): AgentCaller | Promise<AgentCaller> {
    const known = this.known.get(token);
    if (known && known.until > this.clock.now().getTime() && this.watch.isCurrent(known.generation))
      return known.caller;
    return this.lookUp(token);
  }

  private async lookUp(token: string): Promise<AgentCaller> {
    const { generation } = this.watch;
    const record = await this.records.find('AccessToken', token);
    const { grantId, aud, scope = '' } = record?.payload ?? {};
    const grant =
      grantId && aud === `${this.address.url}/mcp` && (await this.store.read.grants.find(grantId));
    if (!record || !grant)
      throw new CountersignError('unauthenticated', 'The token has expired, or is not known here.');
    const obstacle = grant.obstacle(this.clock.now());
    if (obstacle) throw new CountersignError('unauthenticated', obstacle);
    const { id, tenantId, client, person, expiresAt } = grant.snapshot;
    const granted = grant.permissions.toJSON();
    // A client may ask for a token with fewer scopes than its grant has.
    const scopes = scope.split(' ');
    const permissions = Permissions.of({
      ...granted,
      read: scopes.includes(SCOPES.read),
      write: granted.write && scopes.includes(SCOPES.write),
    });
    const caller = {
      kind: 'grant',
      tenantId,
      id,
      name: client.name,
      accountId: person.id,
      userId: person.userId,
      permissions,
    } as const;
    const until = Math.min(record.expiresAt.getTime(), Date.parse(expiresAt));
    this.known.set(token, { caller, until, generation });
    return caller;
  }
}
