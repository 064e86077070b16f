import type { InvitedPersonJson, InvitePersonBody, Page, PersonJson } from '@countersign/contracts';
import {
  CountersignError,
  type Grant,
  issuePass,
  Person,
  requireVersion,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../callers/caller';
import { followGrants } from '../grants/grants';
import { followAccount } from '../policies/accounts-in-review';
import { Clock } from '../ports/clock';
import { PublicAddress } from '../ports/public-address';
import type { PageRequest } from '../storage/pages';
import type { PersonRepository } from '../storage/person-repository';
import { Store } from '../storage/store';
import { personView } from './person-view';

/** The operations with which an admin manages accounts. */
@Injectable()
export class Accounts {
  constructor(
    private readonly store: Store,
    private readonly address: PublicAddress,
    private readonly clock: Clock,
  ) {}

  async list(actor: Actor, page: PageRequest): Promise<Page<PersonJson>> {
    const { items, nextCursor } = await this.store.read.people.list(actor.tenantId, page);
    return { items: items.map(personView), nextCursor };
  }

  create(actor: Actor, { name, email, ...grant }: InvitePersonBody): Promise<InvitedPersonJson> {
    const person = Person.create(
      { tenantId: actor.tenantId, name, email },
      grant,
      actor.name,
      this.clock.now(),
    );
    return this.store.transaction(actor.correlationId, async (repositories) => {
      const { people } = repositories;
      if (!(await people.add(person)))
        throw new CountersignError('conflict', 'Someone already has that e-mail address.');
      await followAccount(repositories, person, this.clock.now());
      return { ...personView(person), inviteUrl: await this.link(people, person, 'invite') };
    });
  }

  /** Also used to reset a forgotten password. */
  invite(actor: Actor, id: string): Promise<InvitedPersonJson> {
    return this.change(actor, id, async (person, people) => {
      person.invite(actor.name, this.clock.now());
      return { inviteUrl: await this.link(people, person, 'invite') };
    });
  }

  signInLink(actor: Actor, id: string): Promise<PersonJson & { signInUrl: string }> {
    return this.change(actor, id, async (person, people) => {
      person.invite(actor.name, this.clock.now());
      return { signInUrl: await this.link(people, person, 'link') };
    });
  }

  update(
    actor: Actor,
    id: string,
    { version, name, ...grant }: Partial<Grant> & { version?: string; name?: string },
  ): Promise<PersonJson> {
    return this.change(actor, id, (person) => {
      requireVersion(person.version, version, 'account');
      if (name !== undefined) person.rename(name, actor.name, this.clock.now());
      person.regrant(grant, actor.name, this.clock.now());
      return {};
    });
  }

  /** Ends all that disabling does, and then deletes the account. */
  remove(actor: Actor, id: string): Promise<PersonJson> {
    return this.change(actor, id, async (person, people) => {
      person.remove(actor.name, this.clock.now());
      await people.removePasses(person);
      await people.remove(person);
      return {};
    });
  }

  /** Disabling ends the person's sessions, tokens, links and grants for good. */
  setDisabled(actor: Actor, id: string, isDisabled: boolean): Promise<PersonJson> {
    return this.change(actor, id, async (person, people) => {
      person.setDisabled(isDisabled, actor.name, this.clock.now());
      if (isDisabled) await people.removePasses(person);
      return {};
    });
  }

  private change<More>(
    actor: Actor,
    id: string,
    act: (person: Person, people: PersonRepository) => More | Promise<More>,
  ): Promise<PersonJson & More> {
    return this.store.transaction(actor.correlationId, async (repositories) => {
      const { people } = repositories;
      const admins = (await people.lockAdmins(actor.tenantId)).filter((it) => it.isActiveAdmin);
      const person = await people.lock(actor.tenantId, id);
      const before = person.snapshot;
      const more = await act(person, people);
      // Whoever has the admin token can always make another admin.
      if (
        actor.kind === 'person' &&
        admins.length === 1 &&
        admins[0]?.id === id &&
        !person.isActiveAdmin
      )
        throw new CountersignError(
          'conflict',
          'This is the last admin. Make someone else an admin first, and let them sign in.',
        );
      await people.save(person);
      if (person.snapshot !== before) {
        await followGrants(repositories, person, actor.name, this.clock.now());
        await followAccount(repositories, person, this.clock.now());
      }
      return { ...personView(person), ...more };
    });
  }

  /** The secret goes in the URL's fragment, which browsers never send, so no proxy can log it. */
  private async link(
    people: PersonRepository,
    person: Person,
    kind: 'invite' | 'link',
  ): Promise<string> {
    const { pass, secret } = issuePass(kind, this.clock.now());
    await people.removePasses(person, { kind });
    await people.addPass(person, pass);
    return `${this.address.inboxUrl}/${kind === 'invite' ? 'invite' : 'signin'}#${secret}`;
  }
}
