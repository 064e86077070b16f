import {
  type AppliedWrite,
  type ApprovedWrite,
  type JsonSchema,
  type ToolContext,
  ToolError,
  type UndoCall,
} from '@countersign/application';
import {
  FieldSet,
  isJsonObject,
  type Json,
  type JsonObject,
  valueAt,
  withValues,
} from '@countersign/domain';
import { listIn } from './document';
import { opened, unwrapped } from './envelopes';
import {
  deleteOf,
  type Deletes,
  inverseFields,
  inverseJsonPatch,
  requiredIn,
} from './imported-undo';
import {
  type ImportedWriteFacts,
  PARAMETERS,
  type PairedRead,
  PairedWrite,
} from './imported-write';
import { jsonPatched, patched } from './patches';
import { givenBody } from './request';
import type { WriteForm } from './write-form';

export interface UpdateFacts extends ImportedWriteFacts {
  readonly read: PairedRead;
  readonly form: WriteForm;
  readonly deletes: Deletes;
  /** What the API does with the body. */
  readonly semantics: 'merge' | 'merge-patch' | 'json-patch' | 'replace';
}

/** Its record is the live one in the write's own form, so old values can be sent back as they are. */
export class ImportedUpdate extends PairedWrite<UpdateFacts> {
  override readonly operation = this.imported.operation.method === 'PUT' ? 'UPSERT' : 'UPDATE';

  override async read(given: Record<string, unknown>, context: ToolContext): Promise<JsonObject> {
    const args = given as JsonObject;
    const { read, form, semantics, guardFields = [] } = this.imported;
    const live = await this.fetch(read, args, context);
    // A list shows no field, so every old value is unknown.
    if (Array.isArray(live) && semantics === 'merge' && form.shown.size === 0) return {};
    if (!isJsonObject(live))
      throw new ToolError(
        `${read.operation.id} didn't answer with a record, so the write can't be previewed.`,
      );
    if (semantics === 'json-patch') return live;
    const fields = this.fieldsIn(args);
    const record = {
      ...(semantics === 'replace' && form.undocumented(live)),
      ...form.of(live, fields),
    };
    const guards = guardFields
      .map((name) => name.split('.'))
      .map((path) => ({ path, newValue: valueAt(live, path) }));
    const dropped = Object.keys(record).filter((name) => {
      if (Object.hasOwn(fields, name))
        return semantics === 'merge-patch' && fields[name] === null && record[name] === null;
      // `assignee` follows `assignees`, which is no side effect to warn of.
      return (
        semantics !== 'replace' &&
        (Object.hasOwn(fields, `${name}s`) || Object.hasOwn(fields, name.replace(/s$/, '')))
      );
    });
    const kept = withValues(
      record,
      dropped.map((name) => ({ path: [name] })),
    );
    return withValues(
      kept,
      guards.filter(
        ({ path, newValue }) => newValue !== undefined && !Object.hasOwn(kept, path[0] ?? ''),
      ),
    );
  }

  override preview(args: JsonObject, before: JsonObject = {}): JsonObject {
    return { ...this.recordAfter(args, before), ...this.parametersIn(args) };
  }

  override isUnreadable([name = '']: readonly string[], record: JsonObject): boolean {
    const { form, semantics } = this.imported;
    return semantics !== 'json-patch' && name !== PARAMETERS && form.hides(name, record);
  }

  override undo({ args: given, before, after }: AppliedWrite<JsonSchema, JsonObject>): UndoCall {
    const args = given as JsonObject;
    const { operation, semantics, read, deletes, envelopes } = this.imported;
    if (this.operation === 'UPSERT' && Object.keys(before).length === 0)
      return deleteOf(deletes, read, args);
    const body =
      semantics === 'json-patch'
        ? inverseJsonPatch(before, after)
        : this.bodyOf({
            ...requiredIn(
              opened(args.body, envelopes.body),
              unwrapped(operation, envelopes).body?.schema,
            ),
            ...inverseFields(before, after),
          });
    // The precondition that the write met is over.
    const spent = operation.parameters.filter(({ name }) => /^if-/i.test(name));
    const edits = spent.map(({ argument }) => ({ path: [argument] }));
    return { args: { ...withValues(args, edits), body } };
  }

  protected override bodyFor(write: ApprovedWrite<JsonSchema, JsonObject>): Json | undefined {
    if (this.imported.semantics !== 'replace') return super.bodyFor(write);
    const fields = this.fieldsIn(write.args as JsonObject);
    const { form, guardFields = [] } = this.imported;
    const watchedOnly = guardFields
      .map((name) => name.split('.')[0] ?? '')
      .filter((name) => !form.writable.includes(name) && form.shown.has(name));
    const rest = withValues(
      write.before,
      form.writable.length > 0 ? watchedOnly.map((name) => ({ path: [name] })) : [],
    );
    return this.bodyOf(patched(rest, fields, false));
  }

  private recordAfter(args: JsonObject, before: JsonObject): JsonObject {
    const { semantics, operation, secretFields } = this.imported;
    if (semantics === 'json-patch')
      return jsonPatched(before, listIn(givenBody(operation, args)), new FieldSet(secretFields));
    const fields = this.fieldsIn(args);
    if (semantics === 'replace') this.refuseToWipe(fields, before);
    return patched(before, fields, semantics === 'merge-patch');
  }

  private refuseToWipe(fields: JsonObject, before: JsonObject): void {
    const { form, secretFields, envelopes } = this.imported;
    const isNew = Object.keys(before).length === 0;
    const secret = new FieldSet(secretFields);
    const isLost = (path: string[]): boolean => {
      if (valueAt(fields, path) !== undefined) return false;
      const [name = '', ...inner] = path;
      // What a read shows of a secret is often a row of stars.
      if (secret.covers(path))
        return !isNew && (inner.length === 0 || valueAt(before, path.slice(0, -1)) !== undefined);
      if (inner.length > 0) return false;
      if (!Object.hasOwn(before, name) && listIn(form.schema.required).includes(name)) return true;
      return (
        !isNew &&
        this.isUnreadable(path, before) &&
        (form.shown.size > 0 || Object.hasOwn(before, name))
      );
    };
    const lost = form.paths
      .filter(isLost)
      .map((path) => ['body', envelopes.body ?? [], path].flat().join('.'));
    if (lost.length > 0 && isNew)
      throw new ToolError(
        `There is no such record yet, and a new one needs ${lost.join(' and ')}.`,
      );
    if (lost.length > 0)
      throw new ToolError(
        `This PUT replaces the whole record, and no read shows ${lost.join(' or ')}, so it would be wiped. Give it too.`,
      );
  }
}
