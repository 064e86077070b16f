import {
  type DiffPreview,
  editsSinceCreate,
  FieldSet,
  type Inverse,
  type JsonObject,
  listIn,
  type DiffField,
  type ExecutionState,
  type PlannedWrite,
} from '@countersign/domain';
import { ApiRecords } from '../records/api-records';
import { lookAfter, lookBefore } from '../records/look';
import type { WriteCall } from '../records/write-call';
import { modelOf } from '../tools/model-of';
import type { Registry } from '../tools/registry';
import type { WriteTool } from '../tools/write-tool';

/** An applied step, with its own call, through which its record can be read. */
export interface Applied {
  readonly execution: ExecutionState;
  readonly call: WriteCall;
  readonly write: PlannedWrite;
}

/** The call that undoes an applied step. */
export async function inverseCall(
  { execution, call, write }: Applied,
  registry: Registry,
): Promise<Inverse & { toolName: string; movedArgs?: JsonObject }> {
  const { tool, model } = call;
  const deletes = [...registry.tools.values()]
    .filter(
      (it) =>
        it.access === 'write' &&
        it.tool.operation === 'DELETE' &&
        it.tool.entityType === tool.entityType &&
        it.tool.apis?.join() === tool.apis?.join(),
    )
    .map((it) => ({
      name: it.tool.name,
      required: listIn(it.input.jsonSchema.required).map(String),
    }));
  const { outcome, startedAt, endedAt } = execution;
  const before = write.diff.operation === 'UPDATE' && write.diff.beforeData;
  const movedArgs = before
    ? await ApiRecords.of(call)?.argumentsAfterRename(before, outcome?.result)
    : undefined;
  const inverse = model.invert(
    write,
    { ...outcome, startedAt, endedAt },
    {
      own: tool.name,
      deletes,
      args: movedArgs,
      modelOf(name) {
        const other = registry.writeTool(name);
        return other && modelOf(other.tool);
      },
    },
  );
  return { ...inverse, toolName: inverse.toolName ?? tool.name, movedArgs };
}

/** Names the fields that have moved since an update, which its undo would overwrite. */
export async function movedSinceUpdate(
  { call }: Applied,
  inverse: Inverse & { movedArgs?: JsonObject },
  predicted: DiffPreview,
): Promise<string | undefined> {
  if (!inverse.check(predicted)) return undefined;
  // A tool may spell its record as the call does: `#FF0000` for one, and `ff0000` for its undo.
  const { live } = await lookBefore({ ...call, args: inverse.movedArgs ?? call.args });
  return inverse.check(predicted, live);
}

/** Names the fields that have been edited since a record was created, which `deletion` would remove. */
export async function laterEdits(
  { execution, call, write }: Applied,
  deletion: { tool: WriteTool; diff: DiffPreview },
  isOwnEdit?: (edit: DiffField) => boolean,
): Promise<string | undefined> {
  const { tool, model } = call;
  const { outcome } = execution;
  const isOwn = write.diff.operation === 'CREATE' && !write.diff.toJSON().parentExists;
  const found =
    isOwn && outcome?.changedFields
      ? await lookAfter(call, write.diff, null, outcome.result)
      : undefined;
  const asked = write.diff.toJSON().afterData ?? {};
  return editsSinceCreate(write.diff, isOwn ? (outcome ?? {}) : { result: outcome?.result }, {
    asCreated: found?.live && (model.fields?.shownPart(found.live, asked) ?? found.live),
    isOwn: isOwnEdit,
    asDeleted: deletion.diff.beforeData,
    volatile: new FieldSet([tool, deletion.tool].flatMap((it) => it.volatileFields ?? [])),
    mask: (record) => model.secretsOf(write, record).mask(record),
  });
}
