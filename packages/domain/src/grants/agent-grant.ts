import { randomUUID } from 'node:crypto';
import { AggregateRoot } from '../kernel/aggregate-root';
import { DomainEvent } from '../kernel/domain-event';
import { canonicalJson } from '../kernel/json';
import { after, DAY, hasPassed } from '../kernel/time';
import { Permissions } from '../keys/permissions';
import type { Person } from '../people/person';

/** As long as a personal token lasts. The person then signs in again. */
export const GRANT_LIFETIME = 90 * DAY;

/** An MCP client, as it described itself when the grant was given. */
export interface GrantClient {
  readonly id: string;
  readonly name: string;
  readonly redirectUri: string;
}

/** What a grant copies from its person's account, and keeps up with. */
interface Holder {
  readonly id: string;
  readonly name: string;
  readonly userId: string;
  readonly letsAgentsPropose: boolean;
  readonly tools?: readonly string[];
}

/** This shape is stored as JSON. Add to it, but keep the meaning of what is there. */
export interface AgentGrantState {
  readonly id: string;
  readonly tenantId: string;
  readonly client: GrantClient;
  readonly person: Holder;
  /** What the person agreed to. A wider role later doesn't widen it. */
  readonly mayPropose: boolean;
  readonly createdAt: string;
  readonly expiresAt: string;
  readonly revokedAt?: string;
}

export class GrantEvent extends DomainEvent {
  readonly type: `grant.${'created' | 'updated' | 'revoked'}`;

  constructor(
    grant: AgentGrant,
    what: 'created' | 'updated' | 'revoked',
    actor: string,
    now: Date,
    data = {},
  ) {
    const { client, person } = grant.snapshot;
    super(grant, actor, now, {
      client,
      person: person.name,
      permissions: grant.permissions.toJSON(),
      ...data,
    });
    this.type = `grant.${what}`;
  }
}

/** What a person has let one MCP client do in their name. It is an agent's credential, so it never decides. */
export class AgentGrant extends AggregateRoot<AgentGrantState> {
  static give(person: Person, client: GrantClient, mayPropose: boolean, now: Date): AgentGrant {
    person.requireEnabled();
    const grant = new AgentGrant({
      id: `grant_${randomUUID()}`,
      tenantId: person.tenantId,
      client,
      person: holderOf(person),
      mayPropose: mayPropose && person.access.letsAgentsPropose,
      createdAt: now.toISOString(),
      expiresAt: after(now, GRANT_LIFETIME),
    });
    grant.record(new GrantEvent(grant, 'created', person.signature, now));
    return grant;
  }

  static restore(state: AgentGrantState): AgentGrant {
    return new AgentGrant(state);
  }

  get permissions(): Permissions {
    const { mayPropose, person } = this.state;
    const write = mayPropose && person.letsAgentsPropose;
    return Permissions.of({ read: true, write, tools: person.tools, lacksUserToken: true });
  }

  statusAt(now: Date): 'Active' | 'Revoked' | 'Expired' {
    if (this.state.revokedAt) return 'Revoked';
    return hasPassed(this.state.expiresAt, now) ? 'Expired' : 'Active';
  }

  obstacle(now: Date): string | undefined {
    const status = this.statusAt(now);
    if (status === 'Active') return undefined;
    return `The client's access has ${status === 'Revoked' ? 'been revoked' : 'expired'}.`;
  }

  /** Keeps the grant within its person's present role and tools. It ends with their account. */
  follow(person: Person, actor: string, now: Date): void {
    if (person.snapshot.isDisabled) return this.revoke(actor, 'The account was disabled.', now);
    if (canonicalJson(holderOf(person)) === canonicalJson(this.state.person)) return;
    this.update({ person: holderOf(person) });
    this.record(new GrantEvent(this, 'updated', actor, now));
  }

  revoke(actor: string, reason: string | undefined, now: Date): void {
    if (this.state.revokedAt) return;
    this.update({ revokedAt: now.toISOString() });
    this.record(new GrantEvent(this, 'revoked', actor, now, { reason }));
  }
}

function holderOf({ id, signature, userId, access }: Person): Holder {
  return {
    id,
    name: signature,
    userId,
    letsAgentsPropose: access.letsAgentsPropose,
    tools: access.tools,
  };
}
