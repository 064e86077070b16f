import type {
  BuiltWrite,
  Effect,
  Evidence,
  Json,
  JsonObject,
  Place,
  ReplyShape,
  SentFile,
} from '@countersign/domain';
import type { JsonSchema } from './schema';
import type { ToolContext } from './tool-context';
import { WriteTool } from './write-tool';

/** The requests with which an imported operation's record is read. Its model says which to make. */
export interface RecordAccess {
  readonly api: string;
  readonly operationId: string;
  /** Reads the record in the call's path, or the one at `place`. Answers with the whole reply. */
  read(args: JsonObject, context: ToolContext, place?: Place): Promise<Json | undefined>;
  /** The request as a reviewer sees it if no record can be read. Throws if the call can't be sent. */
  shownRequest(args: JsonObject): JsonObject;
  /** Sends the write as a dry run. It is set only if the config says how. */
  readonly rehearse?: (write: BuiltWrite, context: ToolContext) => Promise<Json | undefined>;
}

/**
 * A write tool that the gateway makes from an OpenAPI document or from another MCP server's tool.
 * It has no `preview` or `undo` of its own: it supplies facts to its `WriteModel` instead.
 */
export abstract class GeneratedWriteTool extends WriteTool<JsonSchema, JsonObject> {
  abstract readonly effect: Effect;
  /** All that decides what is sent, besides the schema and the address. A change pins its digest. */
  abstract readonly route: unknown;
  readonly records?: RecordAccess;
  /** What its answer holds, if a schema says so. */
  readonly reply?: ReplyShape;
  override readonly writesOnlyThroughApi = true;

  /** Finds out what the model needs to predict this call. Throws if the call can't be sent. */
  evidenceFor?(args: JsonObject): Evidence;

  /** The files that this call uploads, apart from secret ones. */
  filesIn?(args: JsonObject): SentFile[];
}

export function recordAccessOf(tool: WriteTool): RecordAccess | undefined {
  return tool instanceof GeneratedWriteTool ? tool.records : undefined;
}
