import { randomUUID } from 'node:crypto';
import { AggregateRoot } from '../kernel/aggregate-root';
import { DomainEvent } from '../kernel/domain-event';
import { CountersignError } from '../kernel/errors';
import { canonicalJson } from '../kernel/json';
import { label } from '../kernel/label';
import { idOfUser, type Voter } from '../policies/quorum';
import { Access, type Role } from './access';

/** What an admin, or the sign-on provider, decides about a person. */
export interface Grant {
  readonly role: Role;
  readonly tools?: readonly string[];
  /** Rules name these, to say whose approval counts. */
  readonly groups?: readonly string[];
  /** What the person is called where agents act for them. */
  readonly userId?: string;
}

export interface Identity {
  readonly tenantId: string;
  readonly name: string;
  readonly email: string;
  /** Who the person is at the sign-on provider, if that is how they sign in. */
  readonly sso?: { readonly issuer: string; readonly subject: string };
}

export interface PersonState extends Identity {
  readonly id: string;
  readonly grant: Grant;
  readonly isDisabled: boolean;
  readonly passwordHash?: string;
  readonly createdAt: string;
  readonly joinedAt?: string;
}

type Happening =
  | 'created'
  | 'updated'
  | 'disabled'
  | 'enabled'
  | 'invited'
  | 'password_set'
  | 'signed_in'
  | 'token_created'
  | 'token_revoked';

export class PersonEvent extends DomainEvent {
  readonly type: `person.${Happening}`;

  constructor(person: Person, what: Happening, actor: string, now: Date, data: object = {}) {
    super(person, actor, now, { person: person.signature, ...data });
    this.type = `person.${what}`;
  }
}

export function normalEmail(email: string): string {
  return email.trim().toLowerCase();
}

/** Someone who signs in to review, in one tenant. */
export class Person extends AggregateRoot<PersonState> {
  static create(identity: Identity, grant: Grant, actor: string, now: Date): Person {
    const email = label('An e-mail address', normalEmail(identity.email), 254);
    if (!identity.sso && !/^[^\s@<>]+@[^\s@<>]+$/.test(email)) {
      throw new CountersignError('invalid_input', 'An e-mail address looks like name@example.com.');
    }
    // The name stands before the address in `approvedBy`, and must not pose as another's.
    const name = label('A name', identity.name.replace(/[<>]/g, ''), 100);
    const state = { ...identity, name, email, grant: checked(grant), isDisabled: false };
    const person = new Person({ ...state, id: randomUUID(), createdAt: now.toISOString() });
    person.note('created', actor, now, grant);
    return person;
  }

  static restore(state: PersonState): Person {
    return new Person(state);
  }

  /** How decisions and the audit trail name the person. */
  get signature(): string {
    return `${this.state.name} <${this.state.email}>`;
  }

  get access(): Access {
    return new Access(this.state.grant.role, this.state.grant.tools);
  }

  get voter(): Voter {
    const { id, grant, email, sso } = this.state;
    const names = [grant.userId, email, sso?.subject].filter((name) => name !== undefined);
    const ids = [id, ...new Set(names.map(idOfUser))];
    return { name: this.signature, ids, groups: grant.groups ?? [], userId: grant.userId };
  }

  /** What APIs are told that the person is called. A provider may let people choose their address, but not their subject. */
  get userId(): string {
    const { grant, sso, email } = this.state;
    return grant.userId ?? sso?.subject ?? email;
  }

  /** Whether the person can approve this tool's changes at all. */
  mayReview(toolName: string): boolean {
    return !this.state.isDisabled && this.access.has('reviewer') && this.access.sees(toolName);
  }

  requireEnabled(): void {
    if (this.state.isDisabled)
      throw new CountersignError('unauthenticated', 'This account has been disabled.');
  }

  /** An admin's change. */
  regrant(changes: Partial<Grant>, actor: string, now: Date): void {
    if (this.state.sso && changes.role !== undefined && changes.role !== this.state.grant.role) {
      throw new CountersignError('conflict', "This person's role comes from the sign-on provider.");
    }
    this.setGrant({ ...this.state.grant, ...changes }, actor, now);
  }

  /** The provider's word, at each sign-in. */
  followProvider(given: Omit<Grant, 'tools'>, now: Date): void {
    const tools = given.role === 'admin' ? undefined : this.state.grant.tools;
    this.setGrant(
      { ...this.state.grant, ...given, tools },
      this.state.sso?.issuer ?? this.signature,
      now,
    );
  }

  setDisabled(isDisabled: boolean, actor: string, now: Date): void {
    if (isDisabled === this.state.isDisabled) return;
    this.state = { ...this.state, isDisabled };
    this.note(isDisabled ? 'disabled' : 'enabled', actor, now);
  }

  /** Lets someone who holds a link into this account. */
  invite(actor: string, now: Date): void {
    if (this.state.sso || this.state.isDisabled) {
      throw new CountersignError(
        'conflict',
        this.state.sso ? 'This person signs in through the provider.' : 'This account is disabled.',
      );
    }
    this.note('invited', actor, now);
  }

  setPassword(passwordHash: string, now: Date): void {
    this.requireEnabled();
    this.state = { ...this.state, passwordHash };
    this.note('password_set', this.signature, now);
  }

  signIn(now: Date): void {
    this.requireEnabled();
    this.state = { ...this.state, joinedAt: this.state.joinedAt ?? now.toISOString() };
    this.note('signed_in', this.signature, now);
  }

  noteToken(what: 'token_created' | 'token_revoked', tokenId: string, now: Date): void {
    this.note(what, this.signature, now, { tokenId });
  }

  private setGrant(given: Grant, actor: string, now: Date): void {
    const [from, grant] = [this.state.grant, checked(given)];
    if (canonicalJson(from) === canonicalJson(grant)) return;
    this.state = { ...this.state, grant };
    this.note('updated', actor, now, { from, to: grant });
  }

  private note(what: Happening, actor: string, now: Date, data?: object): void {
    this.record(new PersonEvent(this, what, actor, now, data));
  }
}

function checked(grant: Grant): Grant {
  const groups = [
    ...new Set(grant.groups?.map((group) => label('A group', group.normalize(), 1000))),
  ];
  const userId = grant.userId === undefined ? undefined : label('A user id', grant.userId, 300);
  if (grant.role !== 'admin' || !grant.tools)
    return { ...grant, groups: groups.length > 0 ? groups : undefined, userId };
  throw new CountersignError(
    'invalid_input',
    "An admin can't be limited to certain tools, since an admin could lift the limit.",
  );
}
