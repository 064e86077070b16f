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
import { foreignTo } from './branches';
import { listIn, objectIn } from './document';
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
import { jsonPatched, jsonPatchSets, patched } from './patches';
import { refuseToRound, replaced } from './replacement';
import { givenBody } from './request';
import { memberOf, typesOf } from './schema-shape';
import { refuseMasks, refuseToWipe } from './wiping';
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
    const { record: reply, text } = await this.fetch(read, args, context);
    // Neither a list nor an empty reply shows a field, so every old value is unknown.
    const isBlank = reply === undefined || Array.isArray(reply);
    const live = isBlank && semantics !== 'json-patch' && form.shown.size === 0 ? {} : reply;
    if (!isJsonObject(live))
      throw new ToolError(
        `${read.operation.id} didn't answer with a record, so the write can't be previewed.`,
      );
    if (semantics === 'json-patch') return live;
    const guards = guardFields
      .map((name) => name.split('.'))
      .map((path) => ({ path, newValue: valueAt(live, path) }));
    const own = this.inWritesForm(live, this.fieldsIn(args));
    if (semantics === 'replace') refuseToRound(replaced(form, own, this.fieldsIn(args)), text);
    const record = withValues(
      own,
      guards.filter(({ path, newValue }) => newValue !== undefined && isOutside(own, path)),
    );
    // An empty record would pass for none.
    return Object.keys(record).length > 0 ? record : { [PARAMETERS]: {} };
  }

  override preview(args: JsonObject, before: JsonObject = {}): JsonObject {
    return { ...this.recordAfter(args, before), ...this.parametersIn(args) };
  }

  override isUnreadable(path: readonly string[], record: JsonObject): boolean {
    const { form, semantics } = this.imported;
    return semantics !== 'json-patch' && path[0] !== PARAMETERS && form.hides(path, record);
  }

  override setsSecret(path: readonly string[], given: Record<string, unknown>): boolean {
    const [args, { semantics, operation }] = [given as JsonObject, this.imported];
    if (path[0] === PARAMETERS) return true;
    return semantics === 'json-patch'
      ? jsonPatchSets(listIn(givenBody(operation, args)), path)
      : valueAt(this.fieldsIn(args), path) !== undefined;
  }

  override undo({ args: given, before, after }: AppliedWrite<JsonSchema, JsonObject>): UndoCall {
    const args = given as JsonObject;
    const { operation, semantics, read, deletes, envelopes, form } = this.imported;
    if (this.operation === 'UPSERT' && Object.keys(before).length === 0)
      return deleteOf(deletes, read, args);
    const staysIfLeftOut = (path: readonly string[]): boolean => {
      if (semantics !== 'replace') return true;
      const parent = path.slice(0, -1);
      const { schema, writable } = form.at(parent);
      const foreign = foreignTo(schema, objectIn(valueAt(before, parent)));
      return (parent.length === 0 || writable.length > 0) && !foreign.includes(path.at(-1) ?? '');
    };
    const body =
      semantics === 'json-patch'
        ? inverseJsonPatch(before, after)
        : this.bodyOf({
            ...requiredIn(
              opened(args.body, envelopes.body),
              unwrapped(operation, envelopes).body?.schema,
            ),
            ...inverseFields(before, after, staysIfLeftOut),
          });
    // The precondition that the write met is over.
    const spent = operation.parameters.filter(({ name }) => /^if-/i.test(name));
    const edits = spent.map(({ argument }) => ({ path: [argument] }));
    return { args: { ...withValues(args, edits), body } };
  }

  protected override bodyFor(write: ApprovedWrite<JsonSchema, JsonObject>): Json | undefined {
    if (this.imported.semantics !== 'replace') return super.bodyFor(write);
    const { form, guardFields = [] } = this.imported;
    const unsent = guardFields.flatMap((name) => form.unwritablePartOf(name.split('.')) ?? []);
    const rest = withValues(write.before, [
      { path: [PARAMETERS] },
      ...unsent.filter(({ path }) => valueAt(write.before, path) !== undefined),
    ]);
    return this.bodyOf(replaced(form, rest, this.fieldsIn(write.args as JsonObject)));
  }

  private inWritesForm(live: JsonObject, fields: JsonObject): JsonObject {
    const { form, semantics } = this.imported;
    const own = form.of(live, fields);
    if (semantics === 'replace') {
      // A reply with none of the fields that are written is something else, such as an envelope.
      const isRecord =
        form.writable.length === 0 || form.writable.some((it) => Object.hasOwn(own, it));
      return { ...(isRecord && form.undocumented(live)), ...own };
    }
    const dropped = Object.keys(own).filter((name) => {
      if (Object.hasOwn(fields, name))
        return semantics === 'merge-patch' && fields[name] === null && own[name] === null;
      // `assignee` follows the list `assignees`, which is no side effect to warn of.
      const isList = typesOf(memberOf(form.schema, name)).includes('array');
      return isList
        ? Object.hasOwn(fields, name.replace(/s$/, ''))
        : Array.isArray(valueAt(fields, [`${name}s`]));
    });
    return withValues(
      own,
      dropped.map((name) => ({ path: [name] })),
    );
  }

  private recordAfter(args: JsonObject, before: JsonObject): JsonObject {
    const { semantics, operation, secretFields, form, envelopes } = this.imported;
    const secret = new FieldSet(secretFields);
    if (semantics === 'json-patch')
      return jsonPatched(before, listIn(givenBody(operation, args)), secret);
    const fields = this.fieldsIn(args);
    form.refuseReadOnly(fields, before);
    const at = ['body', ...(envelopes.body ? [envelopes.body] : [])];
    refuseMasks({ fields, at, secret });
    if (semantics !== 'replace') return patched(before, fields, semantics === 'merge-patch');
    refuseToWipe(form, Object.keys(before).length > 0 ? before : undefined, { fields, at, secret });
    return replaced(form, before, fields);
  }
}

/** Whether a path can be added to a record without overwriting any of it. */
function isOutside(record: JsonObject, path: readonly string[]): boolean {
  return path.every((_, depth) => {
    const value = valueAt(record, path.slice(0, depth + 1));
    return value === undefined || (depth < path.length - 1 && isJsonObject(value));
  });
}
