import type { Page } from '@countersign/contracts';
import type { Identity, Pass, PassKind, Person } from '@countersign/domain';
import type { PageRequest } from './pages';

export interface PersonRepository {
  /** Returns false if the tenant has someone who signs in under the same name. */
  add(person: Person): Promise<boolean>;
  save(person: Person): Promise<void>;
  /** Fails with `not_found`. */
  lock(tenantId: string, id: string): Promise<Person>;
  /** Locks the tenant's admins, so that two can't each demote the other. */
  lockAdmins(tenantId: string): Promise<Person[]>;
  /** Deletes an account that has no passes. Save it too, for its events. */
  remove(person: Person): Promise<void>;
  list(tenantId: string, page: PageRequest): Promise<Page<Person>>;
  /** The people who vote under any of these ids. */
  knownAs(tenantId: string, ids: readonly string[]): Promise<Person[]>;
  /** The ids of the pending changes that count the person's vote or bar them, oldest first. */
  changesConcerning(person: Person): Promise<string[]>;
  /** Crosses tenants: those who sign in with this address, or as this subject of the provider. */
  signingInAs(identity: Pick<Identity, 'email' | 'sso'>): Promise<Person[]>;

  addPass(person: Person, pass: Pass): Promise<void>;
  /** Crosses tenants: the owner of this pass, unless it has expired. */
  holderOf(kind: PassKind, hash: string, now: Date): Promise<Person | undefined>;
  tokensOf(person: Person, now: Date): Promise<Pass[]>;
  /** Removes the passes that match, or all of them, and returns what it removed. */
  removePasses(
    person: Person,
    which?: Partial<Pick<Pass, 'id' | 'kind' | 'hash'>>,
  ): Promise<Pass[]>;

  /** Counts an attempt to sign in, on any replica. Returns the count since the window began. */
  countAttempt(key: string, now: Date, windowMs: number): Promise<number>;
  /** Takes back one attempt, which has turned out to be no failure. */
  uncountAttempt(key: string): Promise<void>;
  forgetAttempts(key: string): Promise<void>;
}

/** A memory-hard hash. */
export abstract class Passwords {
  abstract hash(password: string): Promise<string>;
  /** With no hash it returns false just as slowly, so timing does not reveal who has an account. */
  abstract matches(password: string, hash: string | undefined): Promise<boolean>;
}
