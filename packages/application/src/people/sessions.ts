import type { AcceptInviteBody, SignInBody } from '@countersign/contracts';
import {
  checkPassword,
  CountersignError,
  digest,
  GATEWAY,
  type Grant,
  type Identity,
  issuePass,
  MINUTE,
  normalEmail,
  Person,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { followGrants } from '../grants/grants';
import { followAccount } from '../policies/accounts-in-review';
import { Clock } from '../ports/clock';
import { Passwords } from '../storage/person-repository';
import { type Repositories, Store } from '../storage/store';

const ATTEMPT_WINDOW = 15 * MINUTE;
const MOST_ATTEMPTS = { account: 10, address: 100 };

export interface Session {
  readonly person: Person;
  readonly secret: string;
  readonly expiresAt: string;
}

/** Someone who has not signed in yet. */
export interface Visitor {
  readonly ip: string;
  readonly correlationId: string;
}

/** The ways to sign in. Each ends in a session. */
@Injectable()
export class Sessions {
  constructor(
    private readonly store: Store,
    private readonly passwords: Passwords,
    private readonly clock: Clock,
  ) {}

  async withPassword(visitor: Visitor, { email, password }: SignInBody): Promise<Session> {
    const { people } = this.store.read;
    const account = digest(`account ${normalEmail(email)}`);
    await this.limit(digest(`address ${visitor.ip}`), MOST_ATTEMPTS.address);
    await this.limit(account, MOST_ATTEMPTS.account);
    // One address can have an account in several tenants. The password tells which is meant.
    const candidates = await people.signingInAs({ email: normalEmail(email) });
    for (const candidate of candidates.length > 0 ? candidates : [undefined]) {
      const hash = candidate?.snapshot.passwordHash;
      if (!(await this.passwords.matches(password, hash)) || !candidate) continue;
      // With several accounts, signing in to one must not reset the limit on guesses at the others.
      if (candidates.length === 1) await people.forgetAttempts(account);
      return this.open(visitor, candidate);
    }
    throw new CountersignError('unauthenticated', 'The e-mail address or the password is wrong.');
  }

  /** Also revokes all sessions, tokens and grants, in case someone else knew the old password. */
  async withInvite(visitor: Visitor, { token, password }: AcceptInviteBody): Promise<Session> {
    checkPassword(password);
    const holder = await this.holderOf('invite', token);
    const hash = await this.passwords.hash(password);
    return this.open(visitor, holder, async (person, repositories) => {
      if (
        !(await repositories.people.removePasses(person)).some(
          (pass) => pass.hash === digest(token),
        )
      )
        throw usedOrExpiredLink();
      person.setPassword(hash, this.clock.now());
      await followGrants(repositories, person, person.signature, this.clock.now(), {
        endsFor: 'The password was reset.',
      });
    });
  }

  async withLink(visitor: Visitor, token: string): Promise<Session> {
    return this.open(visitor, await this.holderOf('link', token), async (person, { people }) => {
      if ((await people.removePasses(person, { hash: digest(token) })).length === 0)
        throw usedOrExpiredLink();
    });
  }

  /** No `grant` means that the provider gives the person no role, so their tokens and votes are revoked. */
  async withProvider(
    visitor: Visitor,
    identity: Identity,
    grant: Omit<Grant, 'tools'> | undefined,
  ): Promise<Session> {
    const known = await this.store.transaction(visitor.correlationId, async (repositories) => {
      const { people, tenants } = repositories;
      if (grant && (await tenants.exists(identity.tenantId))) {
        await people.add(
          Person.create(identity, grant, identity.sso?.issuer ?? '', this.clock.now()),
        );
      }
      const person = (await people.signingInAs(identity)).find(
        ({ tenantId }) => tenantId === identity.tenantId,
      );
      if (person && !grant) {
        await people.removePasses(person);
        await followGrants(repositories, person, GATEWAY, this.clock.now(), {
          endsFor: 'The sign-on provider gives the person no role.',
        });
        await followAccount(repositories, person, this.clock.now(), { hasLostRole: true });
      }
      return person;
    });
    if (!known || !grant)
      throw new CountersignError('forbidden', 'The provider gives this person no role here.');
    return this.open(visitor, known, (person) => person.followProvider(grant, this.clock.now()));
  }

  async close(person: Person, secret: string): Promise<void> {
    await this.store.read.people.removePasses(person, { hash: digest(secret) });
  }

  private open(
    { correlationId }: Visitor,
    { tenantId, id }: Person,
    first?: (person: Person, repositories: Repositories) => void | Promise<void>,
  ): Promise<Session> {
    return this.store.transaction(correlationId, async (repositories) => {
      const { people } = repositories;
      const person = await people.lock(tenantId, id);
      const { grant, joinedAt } = person.snapshot;
      await first?.(person, repositories);
      person.signIn(this.clock.now());
      const { pass, secret } = issuePass('session', this.clock.now());
      await people.addPass(person, pass);
      await people.save(person);
      await followGrants(repositories, person, GATEWAY, this.clock.now());
      // The sign-on provider may have just made the account, or changed its role or groups.
      if (joinedAt === undefined || person.snapshot.grant !== grant)
        await followAccount(repositories, person, this.clock.now());
      return { person, secret, expiresAt: pass.expiresAt };
    });
  }

  private async holderOf(kind: 'invite' | 'link', token: string): Promise<Person> {
    const person = await this.store.read.people.holderOf(kind, digest(token), this.clock.now());
    if (!person) throw usedOrExpiredLink();
    return person;
  }

  private async limit(key: string, most: number): Promise<void> {
    if ((await this.store.read.people.countAttempt(key, this.clock.now(), ATTEMPT_WINDOW)) <= most)
      return;
    throw new CountersignError(
      'rate_limited',
      'Too many attempts to sign in. Try again in 15 minutes.',
    );
  }
}

function usedOrExpiredLink(): CountersignError {
  return new CountersignError(
    'unauthenticated',
    'This link has been used, or has expired. Ask an admin for a new one.',
  );
}
