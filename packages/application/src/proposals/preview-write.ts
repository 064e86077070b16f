import {
  DiffField,
  type DiffOptions,
  DiffPreview,
  type EntityRef,
  FieldSet,
  isJsonArray,
  isJsonObject,
  type JsonObject,
  valueAt,
} from '@countersign/domain';
import { orNullIfMissing } from '../apis/api-reader';
import { toJson } from '../json/json-text';
import type { PreviewContext, ToolContext } from '../tools/tool-context';
import { ToolError } from '../tools/tool-error';
import type { WriteTool } from '../tools/write-tool';

export interface Preview {
  /** With its secrets. */
  readonly diff: DiffPreview;
  /** The diff then lists fields that stay as they are. */
  readonly altersNothing: boolean;
  /** What the tool was told is "now". */
  readonly at: Date;
}

/** Whether the tool's preview rests on a read of its record. */
export function readsRecord(tool: WriteTool): boolean {
  return tool.read !== undefined && tool.operation !== 'CREATE' && tool.operation !== 'ACTION';
}

/** A tool's record as JSON, or `null` if it says that there is none. */
export async function recordFrom(
  reading: Promise<unknown> | undefined,
): Promise<JsonObject | null> {
  const record = await orNullIfMissing(Promise.resolve(reading));
  return record === null || record === undefined ? null : asRecord(record);
}

export function readRecord(
  tool: WriteTool,
  args: JsonObject,
  context: ToolContext,
): Promise<JsonObject | null> {
  return recordFrom(readsRecord(tool) ? tool.read?.(structuredClone(args), context) : undefined);
}

/** What the tool would make of the record `live`. Tools get copies, which they are free to alter. */
export async function previewWrite(
  tool: WriteTool,
  args: JsonObject,
  live: JsonObject | null,
  context: PreviewContext,
): Promise<Preview> {
  const { operation, entityType } = tool;
  const at = context.proposedAt;
  const entityId = tool.entityId && String(tool.entityId(args));
  const isBlind = operation !== 'CREATE' && !readsRecord(tool);
  if (!live && !isBlind && (operation === 'UPDATE' || operation === 'DELETE')) {
    throw new ToolError(
      `There is no ${entityType} ${entityId}, so nothing was proposed. Check the id with a read.`,
    );
  }
  const after =
    operation === 'DELETE'
      ? null
      : asRecord(
          (await tool.preview?.(structuredClone(args), structuredClone(live ?? {}), context)) ?? {
            ...live,
            ...args,
          },
        );
  const named = live ?? after;
  const entity: EntityRef = {
    entityType,
    entityId,
    entityKey: named ? tool.entityKey?.(named, args) : undefined,
  };
  const options = diffOptions(tool, args, live, after);

  if (isBlind) {
    const diff = DiffPreview.unchecked(entity, operation as 'ACTION', after ?? {}, options);
    return { diff, altersNothing: false, at };
  }
  if (live && after && DiffField.between(live, after, options.always).length === 0) {
    const asked = Object.keys(args).some((key) => key in live) ? args : live;
    const always = ([key = '']: readonly string[]): boolean => key in asked;
    return {
      diff: DiffPreview.calculate(entity, live, after, { ...options, always }),
      altersNothing: true,
      at,
    };
  }
  return { diff: DiffPreview.calculate(entity, live, after, options), altersNothing: false, at };
}

function diffOptions(
  tool: WriteTool,
  args: JsonObject,
  live: JsonObject | null,
  after: JsonObject | null,
): DiffOptions {
  const secret = new FieldSet(tool.secretFields);
  const givesSecret = secret.valuesIn(args).length > 0;
  return {
    guardFields: tool.guardFields,
    displayNames: tool.displayNames,
    // If a secret that stays the same made no change, an agent could test guesses at it.
    always: (path) => {
      const value = givesSecret ? valueAt(after, path) : undefined;
      return (
        value !== undefined &&
        (secret.covers(path, value) ||
          (isJsonArray(value) && secret.valuesIn(value, path).length > 0)) &&
        tool.setsSecret?.(path, args) !== false
      );
    },
    unreadable: (path) =>
      live !== null &&
      ((secret.covers(path, valueAt(after, path)) && valueAt(live, path) === undefined) ||
        tool.isUnreadable?.(path, live) === true),
  };
}

function asRecord(value: unknown): JsonObject {
  const record = toJson(value);
  if (isJsonObject(record)) return record;
  throw new Error('A record must be an object. Wrap a list or a text in one.');
}
