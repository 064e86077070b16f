import type { PageRequest, PersonRepository } from '@countersign/application';
import type { Page } from '@countersign/contracts';
import {
  after,
  CountersignError,
  digest,
  type Identity,
  type Pass,
  type PassKind,
  Person,
  type PersonState,
  shareAnId,
} from '@countersign/domain';
import { LessThanOrEqual, Like, MoreThan, Raw, type Repository } from 'typeorm';
import { PassRow, PersonRow } from '../database/entities';
import { findPage, insertIfNew } from '../database/entity-queries';
import type { UnitOfWork } from '../database/unit-of-work';

/** Limited because signing in computes a password hash for each tenant. */
const MOST_TENANTS_FOR_ONE_LOGIN = 10;

function toPerson({ state }: PersonRow): Person {
  return Person.restore(JSON.parse(state) as PersonState);
}

/** Single sign-on has its own logins, so a provider cannot open a local account by its e-mail address. */
function loginOf({ email, sso }: Pick<Identity, 'email' | 'sso'>): string {
  return sso ? `sso ${digest(JSON.stringify([sso.issuer, sso.subject]))}` : `email ${email}`;
}

/** A LIKE pattern to preselect rows. It keeps only ASCII letters and digits, which JSON never escapes. */
function roughPatternOf(id: string): string {
  return `%${id.replace(/^user:/, '').replace(/[^a-z\d]+/g, '%')}%`;
}

export class TypeormPersonRepository implements PersonRepository {
  constructor(private readonly unit: UnitOfWork) {}

  async add(person: Person): Promise<boolean> {
    const { tenantId, id, snapshot } = person;
    const row = { tenantId, id, login: loginOf(snapshot), state: JSON.stringify(snapshot) };
    const isNew = await insertIfNew(this.people, row);
    if (isNew) this.unit.collect(person);
    return isNew;
  }

  async save(person: Person): Promise<void> {
    this.unit.collect(person);
    const { tenantId, id, snapshot } = person;
    await this.people.update({ tenantId, id }, { state: JSON.stringify(snapshot) });
  }

  async lock(tenantId: string, id: string): Promise<Person> {
    const row = await this.people.findOne({
      where: { tenantId, id },
      lock: { mode: 'for_no_key_update' },
    });
    if (!row)
      throw new CountersignError(
        'not_found',
        'There is no person with that id. The list of users has the ids.',
      );
    return toPerson(row);
  }

  async lockAdmins(tenantId: string): Promise<Person[]> {
    const rows = await this.people.find({
      where: { tenantId, state: Like('%"role":"admin"%') },
      order: { seq: 'ASC' },
      lock: { mode: 'for_no_key_update' },
    });
    return rows.map(toPerson);
  }

  async remove({ tenantId, id }: Person): Promise<void> {
    await this.people.delete({ tenantId, id });
  }

  list(tenantId: string, page: PageRequest): Promise<Page<Person>> {
    return findPage(this.people, { where: { tenantId }, order: 'asc' }, page, toPerson);
  }

  async knownAs(tenantId: string, ids: readonly string[]): Promise<Person[]> {
    const patterns = ids.map(roughPatternOf);
    const state = Raw((column) => `lower(${column} COLLATE "C") LIKE ANY(:patterns)`, { patterns });
    const rows = await this.people.findBy({ tenantId, state });
    return rows.map(toPerson).filter(({ voter }) => shareAnId(voter.ids, ids));
  }

  async changesConcerning({ tenantId, voter }: Person): Promise<string[]> {
    const rows = await this.unit.sql<{ id: string }>(
      `SELECT id FROM changes
       WHERE tenant_id = $1 AND status = 'PendingApproval' AND closed_to && $2::text[] ORDER BY seq`,
      [tenantId, voter.ids],
    );
    return rows.map(({ id }) => id);
  }

  async signingInAs(identity: Pick<Identity, 'email' | 'sso'>): Promise<Person[]> {
    const rows = await this.people.find({
      where: { login: loginOf(identity) },
      order: { seq: 'ASC' },
      take: identity.sso ? undefined : MOST_TENANTS_FOR_ONE_LOGIN,
    });
    return rows.map(toPerson);
  }

  async addPass({ id: personId }: Person, pass: Pass): Promise<void> {
    await this.passes.delete({ personId, expiresAt: LessThanOrEqual(pass.createdAt) });
    await this.passes.insert({ ...pass, personId });
  }

  async holderOf(kind: PassKind, hash: string, now: Date): Promise<Person | undefined> {
    const row = await this.people
      .createQueryBuilder('person')
      .innerJoin(PassRow, 'pass', 'pass.personId = person.id')
      .where('pass.hash = :hash AND pass.kind = :kind AND pass.expiresAt > :now', {
        hash,
        kind,
        now,
      })
      .getOne();
    return row ? toPerson(row) : undefined;
  }

  tokensOf({ id: personId }: Person, now: Date): Promise<Pass[]> {
    return this.passes.find({
      where: { personId, kind: 'token', expiresAt: MoreThan(now.toISOString()) },
      order: { createdAt: 'DESC' },
    });
  }

  async removePasses({ id: personId }: Person, which: Partial<Pass> = {}): Promise<Pass[]> {
    const where = { ...which, personId };
    // The lock lets only one of two requests use a one-time link.
    const passes = await this.passes.find({ where, lock: { mode: 'pessimistic_write' } });
    if (passes.length > 0) await this.passes.delete(passes.map(({ id }) => id));
    return passes;
  }

  async countAttempt(key: string, now: Date, windowMs: number): Promise<number> {
    await this.unit.sql('DELETE FROM sign_in_attempts WHERE ends_at <= $1', [now.toISOString()]);
    const [row] = await this.unit.sql<{ count: number }>(
      `INSERT INTO sign_in_attempts AS so_far VALUES ($1, 1, $2)
       ON CONFLICT (key) DO UPDATE SET count = so_far.count + 1 RETURNING count`,
      [key, after(now, windowMs)],
    );
    return row?.count ?? Infinity;
  }

  async uncountAttempt(key: string): Promise<void> {
    await this.unit.sql(
      'UPDATE sign_in_attempts SET count = count - 1 WHERE key = $1 AND count > 0',
      [key],
    );
  }

  async forgetAttempts(key: string): Promise<void> {
    await this.unit.sql('DELETE FROM sign_in_attempts WHERE key = $1', [key]);
  }

  private get people(): Repository<PersonRow> {
    return this.unit.entities.getRepository(PersonRow);
  }

  private get passes(): Repository<PassRow> {
    return this.unit.entities.getRepository(PassRow);
  }
}
