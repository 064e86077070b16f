import { randomUUID } from 'node:crypto';
import { AggregateRoot } from '../kernel/aggregate-root';
import { DomainEvent } from '../kernel/domain-event';
import { CountersignError } from '../kernel/errors';
import { canonicalJson } from '../kernel/json';
import { versionOf } from '../kernel/version';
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
  | 'renamed'
  | 'removed'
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
    const name = nameOf(identity.name);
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

  get version(): string {
    const { name, grant, isDisabled } = this.state;
    return versionOf([name, grant, isDisabled]);
  }

  /** Whether the person could sign in now and manage the others. */
  get isActiveAdmin(): boolean {
    const { grant, isDisabled, joinedAt } = this.state;
    return grant.role === 'admin' && !isDisabled && joinedAt !== undefined;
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

  rename(name: string, actor: string, now: Date): void {
    if (this.state.sso && name !== this.state.name)
      throw new CountersignError('conflict', "This person's name comes from the sign-on provider.");
    this.setIdentity({ name, email: this.state.email }, actor, now);
  }

  /** Disables the account, which may then be deleted. The audit trail keeps the person's name. */
  remove(actor: string, now: Date): void {
    if (this.state.sso)
      throw new CountersignError(
        'conflict',
        'This person would get a new account at their next sign-in through the provider. Disable them instead.',
      );
    this.state = { ...this.state, isDisabled: true };
    this.note('removed', actor, now);
  }

  /** The provider's word, at each sign-in. */
  followProvider(identity: Identity, given: Omit<Grant, 'tools'>, now: Date): void {
    this.setIdentity(identity, this.state.sso?.issuer ?? this.signature, now);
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

  private setIdentity(given: Pick<Identity, 'name' | 'email'>, actor: string, now: Date): void {
    const from = this.signature;
    const [name, email] = [
      nameOf(given.name),
      label('An e-mail address', normalEmail(given.email), 254),
    ];
    if (name === this.state.name && email === this.state.email) return;
    this.state = { ...this.state, name, email };
    this.note('renamed', actor, now, { from });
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

/** The name stands before the address in `approvedBy`, and must not pose as another's. */
function nameOf(given: string): string {
  return label('A name', given.replace(/[<>]/g, ''), 100);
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
