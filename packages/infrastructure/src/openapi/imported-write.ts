import {
  type ApiReader,
  type ApiWriter,
  type ApplyContext,
  GeneratedWriteTool,
  modelOf,
  type RecordAccess,
  stringifyJson,
  type ToolContext,
} from '@countersign/application';
import {
  type BuiltWrite,
  type Evidence,
  givenBody,
  givenParameters,
  type Json,
  type JsonObject,
  MASK,
  PARAMETERS,
  type Place,
  type SentFile,
  valueAt,
  type WriteRequest,
} from '@countersign/domain';
import type { Imported } from './imported-read';
import type { InferredWrite } from './inference/infer-write';
import { idArgumentOf, type PairedRead } from './inference/paired-read';
import { pinnedRoute } from './pinned-route';
import { argumentsSchema } from './requests/arguments-schema';
import { asDryRun } from './requests/dry-run';
import { pathOf, requestOf } from './requests/request';
import { filesOf } from './requests/sent-files';

const LABELS = ['title', 'full_name', 'name', 'login', 'username', 'subject'];

type Write = Imported & InferredWrite;

export function writeToolOf(write: Write): GeneratedWriteTool {
  return write.effect.kind === 'arguments' ? new UncheckedTool(write) : new RecordTool(write);
}

/** An operation that needs approval. Each is encoded when it is proposed, to refuse what can't be sent. */
abstract class ImportedWrite extends GeneratedWriteTool {
  readonly name = this.write.name;
  override readonly listedAs = this.write.listedAs;
  readonly description = this.write.description;
  override readonly apis = [this.write.api];
  readonly input = argumentsSchema(this.write.operation);
  readonly operation = this.write.kind;
  readonly entityType = this.write.entityType;
  readonly effect = this.write.effect;
  readonly route = pinnedRoute(this.write);
  override readonly reply = this.write.reply;
  override readonly guardFields = this.write.guardFields;
  override readonly volatileFields = [PARAMETERS, ...(this.write.volatileFields ?? [])];
  override readonly secretFields = this.write.secretFields;
  /** Turns off the masking by name, which `secretFields` already does with the document's help. */
  override readonly plainFields = [(): boolean => true];

  constructor(protected readonly write: Write) {
    super();
  }

  apply(write: BuiltWrite, context: ApplyContext): Promise<unknown> {
    const { api } = this.write;
    return (context.api(api) as ApiWriter).submit({ ...this.encode(write), api });
  }

  override filesIn(args: JsonObject): SentFile[] {
    const files = filesOf(this.write.operation.body, args.body);
    const shown = files.length > 0 ? this.masked(args) : args;
    // A digest would let a reader test guesses at a secret.
    return files.filter(
      ({ path }) => valueAt(shown, path.slice(0, 2)) !== MASK && shown.body !== MASK,
    );
  }

  protected encode({ args, body, mediaType }: BuiltWrite): Omit<WriteRequest, 'api'> {
    const { operation } = this.write;
    const request = requestOf(operation, args, body);
    if (!mediaType || request.body === undefined || operation.body?.encoding !== 'json')
      return request;
    return { ...request, headers: { ...request.headers, 'content-type': mediaType } };
  }

  protected shownRequest(args: JsonObject): JsonObject {
    const { operation } = this.write;
    requestOf(operation, args);
    const { method, path, headers, server } = requestOf(operation, this.masked(args));
    const { accept, 'content-type': type, ...own } = headers;
    const body = givenBody(operation.body?.schema, args);
    const shownHeaders = Object.keys(own).length > 0 && { headers: own };
    return {
      method,
      ...(server && { server }),
      path,
      ...shownHeaders,
      ...(body !== undefined && { body }),
    };
  }

  protected masked(value: JsonObject): JsonObject {
    return modelOf(this).facts.secret.replace(value, () => MASK) as JsonObject;
  }

  protected shownPath(args: JsonObject): string {
    return pathOf(this.write.operation, this.masked(args));
  }
}

/** With no record to read, the reviewer sees the exact request. */
class UncheckedTool extends ImportedWrite {
  override entityKey(_: JsonObject, args: JsonObject): string {
    const { method } = this.write.operation;
    return method === 'DELETE' ? this.shownPath(args) : `${method} ${this.shownPath(args)}`;
  }

  override evidenceFor(args: JsonObject): Evidence {
    return { stated: this.shownRequest(args) };
  }
}

/** A write that creates, updates or deletes a record. */
class RecordTool extends ImportedWrite {
  override readonly records: RecordAccess = {
    api: this.write.api,
    operationId: this.write.operation.id,
    read: (args, context, place) => this.fetch(args, context, place),
    shownRequest: (args) => this.shownRequest(args),
    rehearse: this.write.dryRun && ((write, context) => this.rehearse(write, context)),
  };

  /** The address of the record's read. A create has one only if its body names the record. */
  override entityId(given: Record<string, unknown>): string {
    const args = this.masked(given as JsonObject);
    const { finder } = modelOf(this);
    const [place] = finder?.namedBy(args) ?? [];
    const read = this.readFor(place);
    if (!read || !(place || finder?.isInPath)) return '';
    const all = this.argumentsOf(read, args, place);
    const own = read.operation.parameters
      .filter((it) => it.required)
      .map((it) => [it.argument, all[it.argument]]);
    try {
      const { path } = requestOf(read.operation, Object.fromEntries(own) as JsonObject);
      return read.itemArgument ? this.shownPath(args) : path;
    } catch (error) {
      // A body may give a name that no address can hold.
      if (place) return '';
      throw error;
    }
  }

  override entityKey(record: JsonObject, args: JsonObject): string {
    const [path, label] = [this.shownPath(args), this.labelOf(record)];
    if (this.operation === 'CREATE') return `${label ?? 'New'} in ${path}`;
    const key = !label ? path : path === this.entityId(args) ? label : `${label} (${path})`;
    if (this.operation !== 'DELETE') return key;
    // A delete's diff has no new values, so whatever else it sends, such as `force`, is shown here.
    const names = this.write.operation.parameters
      .filter((it) => it.place !== 'path')
      .map((it) => it.argument);
    const rest = this.masked(givenParameters([...names, 'body'], args));
    return Object.keys(rest).length > 0 ? `${key}, with ${stringifyJson(rest)}` : key;
  }

  private labelOf(record: JsonObject): string | undefined {
    const shown = this.masked(record);
    return LABELS.map((key) => shown[key]).find(
      (it): it is string => typeof it === 'string' && it !== '',
    );
  }

  private readFor(place: Place | undefined): PairedRead | undefined {
    const { read, otherReads } = this.write;
    return otherReads?.find((it) => it.idArgument === place?.parameter) ?? read;
  }

  private argumentsOf(read: PairedRead, args: JsonObject, place?: Place): JsonObject {
    const filled = [...read.keys].map(([own, write]) => [own, valueAt(args, [write])]);
    if (place) filled.push([idArgumentOf(read), place.id]);
    return Object.fromEntries(filled) as JsonObject;
  }

  private async fetch(
    args: JsonObject,
    context: ToolContext,
    place?: Place,
  ): Promise<Json | undefined> {
    const read = this.readFor(place) as PairedRead;
    const request = requestOf(read.operation, this.argumentsOf(read, args, place));
    // A delete sends nothing of its record back, so that may even be a binary file.
    const purpose = this.operation === 'DELETE' ? 'shown' : 'exact';
    return (await (context.api(this.write.api) as ApiReader).fetch(request, purpose)).body;
  }

  private async rehearse(write: BuiltWrite, context: ToolContext): Promise<Json | undefined> {
    const request = asDryRun(this.encode(write), this.write.dryRun ?? {});
    return (await (context.api(this.write.api) as ApiReader).fetch(request, 'rehearsal')).body;
  }
}
