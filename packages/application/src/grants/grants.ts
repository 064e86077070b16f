import type { GrantJson, Page } from '@countersign/contracts';
import {
  AgentGrant,
  CountersignError,
  GATEWAY,
  type GrantClient,
  type Person,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../callers/caller';
import { Clock } from '../ports/clock';
import { cancelLapsedChanges } from '../proposers/cancel-lapsed-changes';
import type { PageRequest } from '../storage/pages';
import { type Repositories, Store } from '../storage/store';

export function clientView({ id, name, redirectUri }: GrantClient): GrantJson['client'] {
  return { name, documentUrl: id.startsWith('https://') ? id : undefined, redirectUri };
}

/** Gives, lists and revokes the grants with which people connect MCP clients. */
@Injectable()
export class Grants {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  give(
    { tenantId, id }: Person,
    client: GrantClient,
    mayPropose: boolean,
    correlationId: string,
  ): Promise<AgentGrant> {
    return this.store.transaction(correlationId, async ({ people, grants }) => {
      // Under the account's lock, so that a change of role can't pass the new grant by.
      const grant = AgentGrant.give(
        await people.lock(tenantId, id),
        client,
        mayPropose,
        this.clock.now(),
      );
      await grants.save(grant);
      return grant;
    });
  }

  /** An admin sees everyone's, and others their own. */
  async list(actor: Actor, page: PageRequest): Promise<Page<GrantJson>> {
    const filter = { ...page, personId: onlyOwnFor(actor) };
    const { items, nextCursor } = await this.store.read.grants.list(actor.tenantId, filter);
    return { items: items.map((grant) => this.view(grant)), nextCursor };
  }

  revoke(actor: Actor, id: string): Promise<GrantJson> {
    return this.store.transaction(actor.correlationId, async (repositories) => {
      const grant = await repositories.grants.lock(actor.tenantId, id);
      const owner = grant.snapshot.person.id;
      if ((onlyOwnFor(actor) ?? owner) !== owner) throw noSuchGrant();
      grant.revoke(actor.name, undefined, this.clock.now());
      await saveGrant(repositories, grant, actor.name, this.clock.now());
      return this.view(grant);
    });
  }

  /** For a grant whose tokens the authorisation server has withdrawn. */
  async end(id: string, reason: string): Promise<void> {
    const found = await this.store.read.grants.find(id);
    if (!found || found.snapshot.revokedAt) return;
    await this.store.transaction(undefined, async (repositories) => {
      const grant = await repositories.grants.lock(found.tenantId, id);
      grant.revoke(GATEWAY, reason, this.clock.now());
      await saveGrant(repositories, grant, GATEWAY, this.clock.now());
    });
  }

  private view(grant: AgentGrant): GrantJson {
    const { id, client, person, createdAt, expiresAt } = grant.snapshot;
    return {
      ...{ id, createdAt, expiresAt },
      client: clientView(client),
      person: { id: person.id, name: person.name },
      mayPropose: grant.permissions.write,
      status: grant.statusAt(this.clock.now()),
    };
  }
}

export function noSuchGrant(): CountersignError {
  return new CountersignError('not_found', 'There is no grant with that id.');
}

/** Brings a person's grants up to date with their account, or ends them all for the reason `endsFor`. */
export async function followGrants(
  repositories: Repositories,
  person: Person,
  actor: string,
  now: Date,
  { endsFor }: { endsFor?: string } = {},
): Promise<void> {
  for (const grant of await repositories.grants.lockOf(person)) {
    if (endsFor) grant.revoke(actor, endsFor, now);
    else grant.follow(person, actor, now);
    await saveGrant(repositories, grant, actor, now);
  }
}

async function saveGrant(
  repositories: Repositories,
  grant: AgentGrant,
  actor: string,
  now: Date,
): Promise<void> {
  await repositories.grants.save(grant);
  await cancelLapsedChanges(repositories, grant, actor, now);
}

function onlyOwnFor(actor: Actor): string | undefined {
  return actor.kind === 'person' && !actor.access.has('admin') ? actor.person.id : undefined;
}
