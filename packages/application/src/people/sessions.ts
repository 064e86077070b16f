import type {
  AcceptInviteBody,
  AccountJson,
  ChangePasswordBody,
  SignInBody,
} from '@countersign/contracts';
import {
  checkPassword,
  CountersignError,
  digest,
  GATEWAY,
  type Grant,
  type Identity,
  issuePass,
  normalEmail,
  Person,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { followGrants } from '../grants/grants';
import { followAccount } from '../policies/accounts-in-review';
import { Clock } from '../ports/clock';
import { Passwords } from '../storage/person-repository';
import { type Repositories, Store } from '../storage/store';
import { attemptsAt, PasswordChecks } from './password-checks';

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
    private readonly checks: PasswordChecks,
    private readonly clock: Clock,
  ) {}

  async withPassword(visitor: Visitor, body: SignInBody): Promise<Session> {
    const [person, another] = await this.openedBy(visitor, body);
    if (!another) return this.open(visitor, person as Person);
    throw new CountersignError(
      'conflict',
      'This address has accounts in several tenants. Say which you mean, as tenantId.',
    );
  }

  /** One address can have an account in several tenants, with the same password or with others. */
  async accountsOf(visitor: Visitor, body: SignInBody): Promise<AccountJson[]> {
    return (await this.openedBy(visitor, body)).map(accountView);
  }

  /** Whose password an invitation sets. */
  async invitedBy(token: string): Promise<AccountJson> {
    return accountView(await this.holderOf('invite', token));
  }

  async withInvite(visitor: Visitor, { token, password }: AcceptInviteBody): Promise<Session> {
    checkPassword(password);
    return this.withNewPassword(visitor, await this.holderOf('invite', token), password, token);
  }

  /** For someone who is signed in, with the session `secret`. */
  async changePassword(
    visitor: Visitor,
    person: Person,
    secret: string,
    { currentPassword = '', password }: ChangePasswordBody,
  ): Promise<Session> {
    const { sso, passwordHash, email } = person.snapshot;
    if (sso)
      throw new CountersignError(
        'conflict',
        'You sign in through the provider, so you have no password here.',
      );
    checkPassword(password);
    if (passwordHash !== undefined)
      await this.checks
        .opened(visitor.ip, email, currentPassword, [person])
        .catch((error: unknown) => {
          // A 401 would say that the session has ended.
          const isWrong = error instanceof CountersignError && error.code === 'unauthenticated';
          throw isWrong
            ? new CountersignError('forbidden', 'The current password is wrong.')
            : error;
        });
    return this.withNewPassword(visitor, person, password, secret);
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
    return this.open(visitor, known, (person) =>
      person.followProvider(identity, grant, this.clock.now()),
    );
  }

  async close(person: Person, secret: string): Promise<void> {
    await this.store.read.people.removePasses(person, { hash: digest(secret) });
  }

  private async openedBy(
    { ip }: Visitor,
    { email, password, tenantId }: SignInBody,
  ): Promise<Person[]> {
    const all = await this.store.read.people.signingInAs({ email: normalEmail(email) });
    const candidates = all.filter((person) => (tenantId ?? person.tenantId) === person.tenantId);
    const opened = await this.checks.opened(ip, email, password, candidates);
    const enabled = opened.filter(({ snapshot }) => !snapshot.isDisabled);
    return enabled.length > 0 ? enabled : opened.slice(0, 1);
  }

  /** Uses up `pass`, and ends all other sessions, tokens and grants, in case someone else knew the old password. */
  private async withNewPassword(
    visitor: Visitor,
    holder: Person,
    password: string,
    pass: string,
  ): Promise<Session> {
    const hash = await this.passwords.hash(password);
    return this.open(visitor, holder, async (person, repositories) => {
      const { people } = repositories;
      if (!(await people.removePasses(person)).some((it) => it.hash === digest(pass)))
        throw usedOrExpiredLink();
      person.setPassword(hash, this.clock.now());
      await people.forgetAttempts(attemptsAt(person));
      await followGrants(repositories, person, person.signature, this.clock.now(), {
        endsFor: 'The password was changed.',
      });
    });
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
}

function accountView({ snapshot: { tenantId, name, email } }: Person): AccountJson {
  return { tenantId, name, email };
}

function usedOrExpiredLink(): CountersignError {
  return new CountersignError(
    'unauthenticated',
    'This link has been used, or has expired. Ask an admin for a new one.',
  );
}
