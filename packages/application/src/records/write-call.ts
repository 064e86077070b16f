import { isJsonObject, type JsonObject, refuseTooDeep, type WriteModel } from '@countersign/domain';
import { toJson } from '../json/json-text';
import type { ToolContext } from '../tools/tool-context';
import type { WriteTool } from '../tools/write-tool';

/** One call of a write tool, with all that it takes to read its record. */
export interface WriteCall<Context extends ToolContext = ToolContext> {
  readonly tool: WriteTool;
  readonly model: WriteModel;
  readonly args: JsonObject;
  readonly context: Context;
}

export function asRecord(value: unknown): JsonObject | null {
  if (value === null || value === undefined) return null;
  const record = toJson(value);
  refuseTooDeep(record);
  if (isJsonObject(record)) return record;
  throw new Error('A record must be an object. Wrap a list or a text in one.');
}
