import {
  type ApiWriter,
  type ApplyContext,
  type ApprovedWrite,
  type ContentBlock,
  type JsonSchema,
  ReadTool,
  stringifyJson,
  ToolContent,
  type ToolContext,
  ToolError,
  GeneratedWriteTool,
  jsonIn,
} from '@countersign/application';
import type { McpToolConfig } from '@countersign/contracts';
import {
  isJsonObject,
  type Effect,
  type JsonObject,
  matchesGlob,
  type ReplyShape,
  textIn,
} from '@countersign/domain';
import { OpenApiDocument } from '../openapi/document/document';
import { replyShapeOf } from '../openapi/document/reply-shape';
import type { CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';
import { namesDelete } from '../tools/names-delete';
import { listedName } from '../tools/tool-name';
import { type ServerConnection, textOf } from './server-connection';
import { withGatewayUri } from './server-extras';

/** One of a server's tools, with its name and its config in the gateway. */
export interface Upstream {
  readonly connection: ServerConnection;
  readonly tool: Tool;
  readonly name: string;
  readonly config: McpToolConfig;
}

function describe({ tool, config }: Upstream): string {
  return config.description ?? (textIn(tool.description) || textIn(tool.title) || tool.name);
}

function defaultOperation({ tool, config }: Upstream): GeneratedWriteTool['operation'] {
  if (config.read) return 'UPDATE';
  return namesDelete(tool.name) ? 'DELETE' : 'ACTION';
}

/** Stored changes hold its digest, so any change to its form makes those that are waiting Stale. */
function pinnedRoute({ tool, config }: Upstream): unknown {
  return [tool.name, config.read, config.readArguments, config.fields, config.guardFields];
}

/** Most clients take only an object as structured content, so any other schema is not listed. */
function outputOf({ tool }: Upstream): Tool['outputSchema'] {
  return tool.outputSchema?.type === 'object' ? tool.outputSchema : undefined;
}

function replyOf(upstream: Upstream): ReplyShape {
  const schema = (outputOf(upstream) ?? {}) as JsonObject;
  return replyShapeOf(new OpenApiDocument(schema), schema);
}

export class ServerReadTool extends ReadTool<JsonSchema> {
  readonly name = this.upstream.name;
  override readonly listedAs = listedName(this.name);
  readonly description = describe(this.upstream);
  override readonly apis = [this.upstream.connection.name];
  readonly input = this.upstream.tool.inputSchema;
  override readonly output = outputOf(this.upstream);
  override readonly secretFields = this.upstream.config.secretFields;
  override readonly plainFields = this.upstream.config.plainFields;

  constructor(private readonly upstream: Upstream) {
    super();
  }

  async run(args: JsonObject, context: ToolContext): Promise<ToolContent> {
    const { connection, tool } = this.upstream;
    const answer = await connection.read(tool.name, args, context);
    const result = connection.credentials.mask(answer as JsonObject) as CallToolResult;
    if (result.isError) throw new ToolError(textOf(result));
    const structured: unknown = result.structuredContent;
    const isObject = structured === undefined || isJsonObject(structured);
    return new ToolContent(
      (result.content as ContentBlock[]).map((it) => withGatewayUri(it, connection)),
      isObject ? structured : { result: structured },
    );
  }
}

/** With no paired read, the reviewer sees the arguments, and that live state wasn't checked. */
export class ServerWriteTool extends GeneratedWriteTool {
  readonly name = this.upstream.name;
  override readonly listedAs = listedName(this.name);
  readonly description = describe(this.upstream);
  override readonly apis = [this.upstream.connection.name];
  readonly input = this.upstream.tool.inputSchema;
  readonly operation = this.upstream.config.operation ?? defaultOperation(this.upstream);
  readonly entityType = this.upstream.config.entityType ?? this.upstream.name;
  override readonly guardFields = this.upstream.config.guardFields;
  override readonly volatileFields = this.upstream.config.volatileFields;
  override readonly secretFields = this.upstream.config.secretFields;
  override readonly plainFields = this.upstream.config.plainFields;
  override readonly reply = replyOf(this.upstream);
  readonly route = pinnedRoute(this.upstream);
  readonly effect: Effect = { kind: 'arguments' };

  constructor(protected readonly upstream: Upstream) {
    super();
  }

  apply({ args }: ApprovedWrite<JsonSchema, JsonObject>, context: ApplyContext): Promise<unknown> {
    const { connection, tool } = this.upstream;
    const headers = { 'content-type': 'application/json' };
    const request = {
      api: connection.name,
      method: 'tools/call',
      path: tool.name,
      headers,
      body: stringifyJson(args),
    };
    return (context.api(connection.name) as ApiWriter).submit(request);
  }
}

/** A write whose record another of the server's tools shows. */
export class PairedServerWriteTool extends ServerWriteTool {
  override readonly effect: Effect = {
    kind: 'arguments',
    recordKeys: Object.values(this.keys),
    fieldPaths: this.upstream.config.fields,
  };

  /** `keys` gives, for each argument of the read, the argument of the write that fills it. */
  constructor(
    upstream: Upstream,
    private readonly reader: string,
    private readonly keys: Readonly<Record<string, string>>,
  ) {
    super(upstream);
  }

  override entityId(args: Record<string, unknown>): string {
    const parts = Object.values(this.keys).map((key) =>
      typeof args[key] === 'string' ? args[key] : stringifyJson(args[key]),
    );
    return parts.join('/') || this.reader;
  }

  override async read(
    args: Record<string, unknown>,
    context: ToolContext,
  ): Promise<JsonObject | null> {
    const { connection, config } = this.upstream;
    const given = Object.entries(this.keys).map(([name, key]) => [name, args[key]]);
    const result = await connection.read(
      this.reader,
      Object.fromEntries(given) as JsonObject,
      context,
    );
    if (!result.isError) return recordIn(result);
    if (config.missing !== undefined && matchesGlob(config.missing, textOf(result))) return null;
    throw new ToolError(
      `The record can't be read: ${connection.credentials.scrub(textOf(result))}`,
    );
  }
}

/** Structured content, or else text that is a JSON object, or else the text as the field `content`. */
function recordIn(result: CallToolResult): JsonObject {
  if (isJsonObject(result.structuredContent)) return result.structuredContent as JsonObject;
  const content = textOf(result);
  const parsed = jsonIn(content);
  return isJsonObject(parsed) ? parsed : { content };
}
