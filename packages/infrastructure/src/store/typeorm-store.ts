import {
  Batches,
  type FirstCall,
  type Repositories,
  Settings,
  Store,
  type Surroundings,
} from '@countersign/application';
import {
  CountersignError,
  type DomainEvent,
  noticesOf,
  PendingChange,
  recordKeyOf,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { EventBus } from '@nestjs/cqrs';
import { auditRowOf, TypeormAuditTrail } from '../audit/typeorm-audit-trail';
import { unsavedRows } from '../changes/change-row';
import { TypeormChangeRepository } from '../changes/typeorm-change-repository';
import { Announcements } from '../database/announcements';
import { Database } from '../database/database';
import type { Sql } from '../database/sql';
import type { Rows, UnitOfWork } from '../database/unit-of-work';
import { TypeormGrantRepository } from '../grants/typeorm-grant-repository';
import { TypeormKeyRepository } from '../keys/typeorm-key-repository';
import { TypeormModelRepository } from '../models/typeorm-model-repository';
import { TypeormOperationsRepository } from '../operations/typeorm-operations-repository';
import { TypeormPersonRepository } from '../people/typeorm-person-repository';
import { TypeormProposerRepository } from '../proposers/typeorm-proposer-repository';
import { TypeormTenantRepository } from '../tenants/typeorm-tenant-repository';
import { isConflict, isEmpty, SAVE, type Save, valuesOf } from './save-statement';

/** What the save statement answered, or nothing after a conflict. */
type Saved = { readonly isQuiet: boolean } | undefined;

function repositoriesOn(unit: UnitOfWork): Repositories {
  return {
    changes: new TypeormChangeRepository(unit),
    grants: new TypeormGrantRepository(unit),
    keys: new TypeormKeyRepository(unit),
    models: new TypeormModelRepository(unit),
    operations: new TypeormOperationsRepository(unit),
    people: new TypeormPersonRepository(unit),
    proposers: new TypeormProposerRepository(unit),
    tenants: new TypeormTenantRepository(unit),
    audit: new TypeormAuditTrail(unit),
  };
}

@Injectable()
export class TypeormStore extends Store {
  readonly read: Repositories;
  /** A tenant's saves share their commits, since they would take turns at its audit chain anyway. */
  private readonly batches = new Batches((saves: Save[]) => this.saveTogether(saves));
  /** Changes whose save has just found nothing in their surroundings. */
  private readonly quiet = new WeakSet<PendingChange>();

  constructor(
    private readonly database: Database,
    private readonly announcements: Announcements,
    private readonly eventBus: EventBus,
    private readonly settings: Settings,
  ) {
    super();
    const refuse = (): never => {
      throw new Error('An aggregate is saved in a transaction, with its audit entries.');
    };
    const { sql, lookUp } = database;
    const entities = database.entitiesOn(sql);
    this.read = repositoriesOn({ entities, sql, lookUp, send: refuse, collect: refuse });
  }

  async transaction<Result>(
    correlationId: string | undefined,
    work: (repositories: Repositories) => Promise<Result>,
  ): Promise<Result> {
    const history: Save[] = [];
    const result = await this.database.transaction(async (sql, send) => {
      let unsent: Rows = {};
      const flush = (...more: Save[]): void => {
        const saves = [unsent, ...more];
        if (!saves.every(isEmpty)) send(SAVE, valuesOf(saves, this.announcements));
        unsent = {};
      };
      const sqlAfterSaves: Sql = (text, values) => (flush(), sql(text, values));
      const value = await work(
        repositoriesOn({
          entities: this.database.entitiesOn(sqlAfterSaves),
          sql: sqlAfterSaves,
          lookUp: sqlAfterSaves,
          send: (text, values) => (flush(), send(text, values)),
          collect: (aggregate, rows = {}) => {
            flush();
            unsent = rows;
            history.push(this.historyOf(aggregate, correlationId));
          },
        }),
      );
      flush(...history);
      return value;
    });
    this.publish(history);
    return result;
  }

  async trySave(
    change: PendingChange,
    correlationId?: string,
    firstCall?: FirstCall,
  ): Promise<boolean> {
    const firstCalls = firstCall && [{ id: change.id, ...firstCall }];
    const save = { firstCalls, ...unsavedRows(change), ...this.historyOf(change, correlationId) };
    if (isEmpty(save)) return true;
    const saved = await this.batches.add(change.tenantId, save);
    if (saved?.isQuiet && save.changes?.length && !change.isPlan) this.quiet.add(change);
    return saved !== undefined;
  }

  async surroundingsOf(changes: readonly PendingChange[]): Promise<Surroundings> {
    if (changes.every((it) => this.quiet.delete(it))) return { isPaused: false, unconfirmed: [] };
    const keys = changes.flatMap(({ steps }) =>
      steps.flatMap(({ diff }) => recordKeyOf(diff) ?? []),
    );
    return this.read.changes.surroundings(changes[0]?.tenantId ?? '', keys);
  }

  /** If one save spoils the shared statement, each is tried by itself. */
  private async saveTogether(saves: Save[]): Promise<(save: Save) => Saved | Promise<Saved>> {
    const isShared = saves.length > 1;
    let saved: Saved;
    try {
      const values = valuesOf(saves, this.announcements, { isShared });
      [saved] = await this.database.sql<Saved>(SAVE, values);
    } catch (error) {
      // After an outage nobody knows whether the statement was committed, so it isn't repeated.
      const isOutage = error instanceof CountersignError;
      if (isShared && !isOutage) return async (save) => (await this.saveTogether([save]))(save);
      if (isConflict(error)) return () => undefined;
      throw error;
    }
    this.publish(saves);
    return () => saved;
  }

  /** An aggregate's new events, with the audit entries and notices that they give rise to. */
  private historyOf(aggregate: { pullEvents(): DomainEvent[] }, correlationId?: string): Save {
    const events = aggregate.pullEvents();
    const auditEntries = events.map((event) => auditRowOf(event, correlationId));
    if (!(aggregate instanceof PendingChange)) return { events, auditEntries };
    const notices = this.settings.channels?.flatMap((channel) =>
      noticesOf(aggregate, events, channel).map(({ kind, dueAt, change }) => ({
        columns: {
          channel: channel.name,
          tenant_id: aggregate.tenantId,
          kind,
          change_id: change.id,
          due_at: dueAt,
        },
        json: JSON.stringify(change),
      })),
    );
    return { events, auditEntries, notices };
  }

  private publish(saves: readonly Save[]): void {
    const events = saves.flatMap((save) => save.events ?? []);
    this.database.noteAuditEntries(events.length);
    this.announcements.toThisReplica(events);
    this.announcements.toReplicasSoon(events.filter((it) => it.type.startsWith('change.')));
    this.eventBus.publishAll(events);
  }
}
