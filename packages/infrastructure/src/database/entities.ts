// The tables that TypeORM reads and writes. Migrations define them; these classes only map them.
import type { Pass, PassKind } from '@countersign/domain';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The domain keeps times as ISO 8601 text. */
const TimeColumn = (name: string): PropertyDecorator =>
  Column('timestamptz', {
    name,
    transformer: { from: (time: Date | null) => time?.toISOString(), to: (text: unknown) => text },
  });

export abstract class ListedRow {
  @PrimaryColumn('text') id!: string;
  /** The order of insertion, which lists are paged by. */
  @Column({ type: 'bigint', insert: false }) seq!: string;
}

/** An aggregate, stored as its state in JSON. */
export abstract class AggregateRow extends ListedRow {
  @Column('text', { name: 'tenant_id' }) tenantId!: string;
  @Column('text') state!: string;
}

@Entity('tenants')
export class TenantRow extends ListedRow {
  @Column('text') name!: string;
  @TimeColumn('created_at') createdAt!: string;
}

@Entity('api_keys')
export class KeyRow extends AggregateRow {
  @Column('text') hash!: string;
  @Column('bigint', { name: 'use_count' }) useCount!: string;
  @TimeColumn('last_used_at') lastUsedAt?: string;
}

@Entity('proposers')
export class ProposerRow extends AggregateRow {}

@Entity('grants')
export class GrantRow extends AggregateRow {
  @Column('text', { name: 'person_id' }) personId!: string;
}

@Entity('people')
export class PersonRow extends AggregateRow {
  @Column('text') login!: string;
}

@Entity('passes')
export class PassRow implements Pass {
  @PrimaryColumn('text') id!: string;
  @Column('text', { name: 'person_id', select: false }) personId!: string;
  @Column('text') kind!: PassKind;
  @Column('text') hash!: string;
  @Column('text') name!: string;
  @TimeColumn('created_at') createdAt!: string;
  @TimeColumn('expires_at') expiresAt!: string;
}

export const ENTITIES = [TenantRow, KeyRow, ProposerRow, GrantRow, PersonRow, PassRow];
