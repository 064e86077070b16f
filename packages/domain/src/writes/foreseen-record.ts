import { DiffField } from '../diffs/diff-field';
import type { DiffPreview } from '../diffs/diff-preview';
import type { FieldSet } from '../kernel/field-set';
import { type JsonObject, withValues } from '../kernel/json';
import { PARAMETERS } from './effects/http-call';

/** What the earlier steps of a plan are predicted to make of one record. */
export class ForeseenRecord {
  constructor(
    /** `null` once a step deletes it, and empty once a step creates it. Otherwise the live record is used. */
    private readonly base?: JsonObject | null,
    private readonly edits: readonly DiffField[] = [],
  ) {}

  /** Whether the plan itself creates or deletes the record, so that a read would show nothing of use. */
  get needsNoRead(): boolean {
    return this.base !== undefined;
  }

  /** Whether the plan creates it. Its prediction then lacks the fields that the API fills in. */
  get isNew(): boolean {
    return !!this.base;
  }

  /** The record as the next step will find it, given how it reads now. */
  from(live: JsonObject | null): JsonObject | null {
    const base = this.base === undefined ? live : this.base;
    return base && withValues(base, this.edits);
  }

  /** A new record, with the id that a later step finds it by. */
  withId(path: readonly string[], id: string): ForeseenRecord {
    return new ForeseenRecord(this.base, [DiffField.at(path, undefined, id), ...this.edits]);
  }

  /** The same record, once this write is made too. Fields that no read would show are left out. */
  after(diff: DiffPreview, secret: FieldSet): ForeseenRecord {
    if (diff.operation === 'DELETE' && diff.beforeData) return new ForeseenRecord(null);
    if (!diff.liveStateChecked || diff.toJSON().parentExists) return this;
    const edits = diff.changedFields.filter(
      ({ path, newValue, oldValueUnknown }) =>
        path[0] !== PARAMETERS && !oldValueUnknown && !secret.covers(path, newValue),
    );
    if (diff.operation === 'CREATE') return new ForeseenRecord({}, edits);
    return new ForeseenRecord(this.base, [...diff.outside(this.edits), ...edits]);
  }
}
