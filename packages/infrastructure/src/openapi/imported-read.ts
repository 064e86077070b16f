import {
  type ApiReader,
  type JsonSchema,
  ReadTool,
  type ToolContext,
  ToolError,
} from '@countersign/application';
import {
  givenBody,
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
} from '@countersign/domain';
import type { Operation } from './document/operations';
import type { SecretFields } from './inference/secret-fields';
import { argumentsSchema } from './requests/arguments-schema';
import { fileContent } from './requests/file-content';
import { pagingOf, pagingPaths } from './requests/paging';
import { requestOf } from './requests/request';

const FIELDS = {
  type: 'array',
  items: { type: 'string', maxLength: 200 },
  minItems: 1,
  maxItems: 100,
  description: 'Return only these fields, such as ["id", "user.name"].',
};

/** What every imported tool has. */
export interface Imported {
  readonly api: string;
  readonly name: string;
  readonly listedAs?: string;
  readonly description: string;
  readonly operation: Operation;
}

export class ImportedRead extends ReadTool<JsonSchema> {
  readonly name = this.imported.name;
  override readonly listedAs = this.imported.listedAs;
  readonly description = this.imported.description;
  override readonly apis = [this.imported.api];
  readonly input = argumentsSchema(this.imported.operation, { _fields: FIELDS });

  /** Turns off the masking by name, which `secretFields` already does with the document's help. */
  override readonly plainFields = [(): boolean => true];

  constructor(
    private readonly imported: Imported,
    override readonly secretFields: SecretFields,
  ) {
    super();
  }

  async run(args: JsonObject, context: ToolContext): Promise<unknown> {
    const { api, operation } = this.imported;
    // Passing the body skips the check for values that a form would drop, since nobody approves a
    // read.
    const request = requestOf(operation, args, givenBody(operation.body?.schema, args));
    const reply = await (context.api(api) as ApiReader).fetch(request);
    const { status, body } = reply;
    if (body === undefined) return { status };
    if (reply.file) return fileContent(this.name, reply);
    if (!reply.isJson) return body;
    const result = args._fields ? replyWithFields(body, args._fields as string[]) : body;
    const paging = pagingOf(operation, args, reply);
    if (!paging) return result;
    return { ...(isJsonObject(result) ? result : { result }), ...paging };
  }
}

function replyWithFields(body: Json, fields: readonly string[]): Json {
  const paths = fields.map((field) => field.split('.'));
  const result = withFields(body, paths);
  const isEmpty = (value: Json): boolean => isJsonObject(value) && Object.keys(value).length === 0;
  const [first] = [body].flat();
  if (isJsonObject(first) && !isEmpty(first) && [result].flat().every(isEmpty))
    throw new ToolError(
      `The reply has none of those _fields. It has ${Object.keys(first).slice(0, 60).join(', ')}.`,
    );
  const paging = pagingPaths(body);
  return paging.length > 0 ? withFields(body, [...paths, ...paging]) : result;
}

/** Keeps only the fields at these paths. A path continues into each item of a list. */
function withFields(value: Json, paths: readonly string[][]): Json {
  if (paths.some((path) => path.length === 0)) return value;
  if (isJsonArray(value)) return value.map((item) => withFields(item, paths));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, member]) => {
      const inner = paths.filter(([first]) => first === key).map((path) => path.slice(1));
      return inner.length > 0 ? [[key, withFields(member, inner)]] : [];
    }),
  );
}
