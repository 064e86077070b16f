import {
  type DiffPreview,
  editsSinceCreate,
  FieldSet,
  type Inverse,
  type JsonObject,
  listIn,
  type PendingChange,
  type PlannedWrite,
} from '@countersign/domain';
import { ApiRecords } from '../records/api-records';
import { lookAfter, lookBefore } from '../records/look';
import type { WriteCall } from '../records/write-call';
import { modelOf } from '../tools/model-of';
import type { Registry } from '../tools/registry';
import type { WriteTool } from '../tools/write-tool';

/** An applied change, with its own call, through which its record can be read. */
export interface Applied {
  readonly change: PendingChange;
  readonly call: WriteCall;
  readonly plan: PlannedWrite;
}

/** The call that undoes an applied change. */
export async function inverseCall(
  { change, call, plan }: Applied,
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
  const { outcome, startedAt, endedAt } = change.executions.at(-1)?.snapshot ?? {};
  const before = plan.diff.operation === 'UPDATE' && plan.diff.beforeData;
  const movedArgs = before
    ? await ApiRecords.of(call)?.argumentsAfterRename(before, outcome?.result)
    : undefined;
  const inverse = model.invert(
    plan,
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
  { change, call, plan }: Applied,
  deletion: { tool: WriteTool; diff: DiffPreview },
): Promise<string | undefined> {
  const { tool, model } = call;
  const { outcome } = change.progress;
  const isOwn = plan.diff.operation === 'CREATE' && !plan.diff.toJSON().parentExists;
  const found =
    isOwn && outcome?.changedFields
      ? await lookAfter(call, plan.diff, null, outcome.result)
      : undefined;
  const asked = plan.diff.toJSON().afterData ?? {};
  return editsSinceCreate(plan.diff, isOwn ? (outcome ?? {}) : { result: outcome?.result }, {
    asCreated: found?.live && (model.fields?.shownPart(found.live, asked) ?? found.live),
    asDeleted: deletion.diff.beforeData,
    volatile: new FieldSet([tool, deletion.tool].flatMap((it) => it.volatileFields ?? [])),
    mask: (record) => model.secretsOf(plan, record).mask(record),
  });
}
