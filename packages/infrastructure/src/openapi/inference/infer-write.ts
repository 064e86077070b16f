import type { DryRunConfig, OperationConfig } from '@countersign/contracts';
import {
  type Envelopes,
  type HttpCall,
  isIdentity,
  type Json,
  type JsonObject,
  listIn,
  mapMembers,
  memberOf,
  objectIn,
  type RecordSchema,
  takesNoObject,
  typesOf,
  type ReplyShape,
  type WriteFacts,
  type WritesFields,
  statementsIn,
} from '@countersign/domain';
import { namesDelete } from '../../tools/names-delete';
import type { Declared } from '../document/declared';
import { replySchema } from '../document/declared-fields';
import { replyShapeOf } from '../document/reply-shape';
import { UnsupportedError } from '../document/document';
import type { Operation } from '../document/operations';
import { configWarnings } from './config-warnings';
import { wrapped } from './envelopes';
import { dryRunOf, refuseIdleSettings, withoutDryRun } from './fact-settings';
import {
  idArgumentOf,
  type PairedRead,
  pairedReadOf,
  pairingWithParent,
  type Reads,
  readsByName,
  routeOf,
} from './paired-read';
import { plainAmong } from './secret-fields';
import { analyseWrite, type WriteAnalysis } from './write-analysis';

/** Volatile in any API, whether or not its document describes its replies. */
const ALWAYS_VOLATILE =
  'updated_at updatedAt modified_at modifiedAt lastModified etag request_id requestId'.split(' ');

/** The facts about one write, and what it takes to send it and to read its record. */
export interface InferredWrite extends Omit<WriteFacts, 'operation' | 'hasRead'> {
  readonly kind: WriteFacts['operation'];
  /** With the body that the agent gives. */
  readonly operation: Operation;
  readonly read?: PairedRead;
  /** For a create: more reads that find a record by a field of its body. */
  readonly otherReads?: readonly PairedRead[];
  readonly reply: ReplyShape;
  readonly dryRun?: DryRunConfig;
  readonly envelopes: Envelopes;
  /** The config's `fields`. */
  readonly fieldPaths?: Readonly<Record<string, string>>;
}

/** The API that a write belongs to. */
export interface ApiContext {
  readonly reads: Reads;
  readonly dryRun?: DryRunConfig;
  /** The config's `secretFields` for every operation on this path's records. */
  readonly secretsAt: (path: string) => string[];
  readonly warn: (operationId: string, warning: string) => void;
}

/** Chooses the best preview that the document and the config allow. */
export function inferWrite(
  whole: Operation,
  declared: Declared,
  config: OperationConfig,
  { reads, warn, secretsAt, dryRun: ofApi }: ApiContext,
): InferredWrite {
  const dryRun = dryRunOf(whole, config.dryRun, ofApi);
  const sent = withoutDryRun(whole, dryRun);
  const own = pairedReadOf(sent, config, reads);
  const showsList =
    own &&
    !config.read &&
    own.declared.document.partsOf(own.reply).some(({ type }) => type === 'array');
  const paired = ((!own || showsList) && pairingWithParent(sent, reads)) || own;
  const withSharedSecrets = { ...config, secretFields: secretsAt(declared.path) };
  const analysis = analyseWrite(sent, declared, paired, withSharedSecrets);
  for (const warning of configWarnings(config, analysis)) warn(declared.id, warning);

  const { envelopes, entityType, secretFields } = analysis;
  const { guardFields, volatileFields, fields: fieldPaths } = config;
  const read = config.ifPresent === 'acts' ? undefined : paired?.read;
  const onRecord =
    read && !read.idArgument ? writeToRecord(sent, read, analysis, config) : undefined;
  if (!onRecord && guardFields?.length)
    warn(declared.id, 'it reads no record, so guardFields guards nothing');
  const choice =
    config.ifPresent === 'acts' ? undefined : (onRecord ?? create(read, analysis, config, reads));
  if (!choice && config.read)
    throw new UnsupportedError(
      `its body is not a record's fields, so ${config.read} can't preview it`,
    );
  const { effect = { kind: 'arguments' } } = choice ?? {};
  refuseIdleSettings(config, sent, effect, choice?.read !== undefined);
  return {
    ...{ envelopes, entityType, secretFields, guardFields, volatileFields, fieldPaths, effect },
    kind: isDelete(sent) ? 'DELETE' : 'ACTION',
    operation: sent,
    reply: replyShapeOf(declared.document, replySchema(declared)),
    // Without a read, nothing could show that a dry run has written.
    dryRun: choice?.read ? dryRun : undefined,
    ...choice,
  };
}

function isDelete({ method, id, path }: Operation): boolean {
  const lastSegment = /\/([^/{}]*)\/?$/.exec(path)?.[1] ?? '';
  return method === 'DELETE' || namesDelete(id) || namesDelete(lastSegment);
}

function writeToRecord(
  sent: Operation,
  read: PairedRead,
  analysis: WriteAnalysis,
  config: OperationConfig,
): Partial<InferredWrite> | undefined {
  const { operation, envelopes, record, readsList, moving } = analysis;
  const { method, body, path } = operation;
  const volatile = (names: readonly string[]): string[] => [
    ...new Set([...ALWAYS_VOLATILE, ...names, ...(config.volatileFields ?? [])]),
  ];
  if (method === 'DELETE') {
    // A body that must be given usually says which part of the record to remove.
    if (!config.read && (body?.required || readsList)) return undefined;
    const volatileFields = volatile([...moving().volatile, ...(envelopes.perCallFields ?? [])]);
    const effect = { kind: 'delete', ...httpCallOf(sent, analysis, config, read) } as const;
    return { kind: 'DELETE', read, effect, volatileFields };
  }
  if (analysis.isJsonPatch && !readsList) {
    const effect = { kind: 'json-patch', ...httpCallOf(sent, analysis, config, read) } as const;
    const kind = method === 'PUT' ? 'UPSERT' : 'UPDATE';
    return { kind, read, effect, volatileFields: volatile(moving().derived) };
  }

  const isPost = method === 'POST';
  // Unless the config says what it does, a POST to a record may update it, add a child, or only act.
  const mayOnlyAct = isPost && !config.read && !config.put;
  // A body that has only an id in common with the record refers to it, and writes none of it.
  const onlyRefers =
    record.isReadDescribed &&
    record.writable.length > 0 &&
    record.writable.every((name) => !record.isReadable(name) || isIdentity(name));
  if (!writesFields(analysis, config) || (mayOnlyAct && onlyRefers && !returnsCreated(analysis)))
    return undefined;
  const isRecord = isMostlyRecord(analysis);
  const isLikelyReplaced = method === 'PUT' && isRecord;
  const replaces =
    !body?.mediaType.includes('merge-patch') &&
    (config.put ? config.put === 'replace' : isLikelyReplaced);
  const offered = wrapped(mayOnlyAct ? operation : asUpdate(operation, replaces), envelopes);
  const likeliest =
    returnsCreated(analysis) && !isRecord ? ['another', 'updates'] : ['updates', 'another'];
  const mayCreate = config.ifAbsent === 'creates' || method === 'PUT' || (isPost && !config.read);
  return {
    kind: mayCreate ? 'UPSERT' : 'UPDATE',
    operation: offered,
    read,
    guardFields: config.guardFields?.map((name) => guardIn(record, name)),
    effect: {
      ...fieldsEffect(offered, analysis, config, read),
      isLikelyReplaced,
      isOnRecordPath: !!read.itemArgument || routeOf(path) === routeOf(read.operation.path),
      ifPresent: mayOnlyAct ? { assumed: [...likeliest, 'acts'] } : { defined: 'updates' },
    },
  };
}

function create(
  paired: PairedRead | undefined,
  analysis: WriteAnalysis,
  config: OperationConfig,
  reads: Reads,
): Partial<InferredWrite> | undefined {
  const { operation, envelopes } = analysis;
  const { method, path, body } = operation;
  const read = paired?.idArgument ? paired : undefined;
  // Some frameworks answer every POST with 201, so the path must also be a collection's.
  const isCollection = /s\/?$/.test(path) || reads.at(routeOf(path)) !== undefined;
  const answersWithRecord = returnsCreated(analysis) && isCollection;
  const creates = body
    ? (read || answersWithRecord) && writesFields(analysis, config)
    : answersWithRecord && !paired && reads.at(routeOf(path));
  if (method !== 'POST' || !creates) return undefined;
  const required = body?.required || listIn(body?.schema.required).length > 0;
  const offered = wrapped({ ...operation, body: body && { ...body, required } }, envelopes);
  const otherReads = readsByName(operation, reads)
    .map((it) => it.read)
    .filter((it) => read && it.idArgument !== read.idArgument);
  const effect = fieldsEffect(offered, analysis, config, read);
  const lookUps = [read, ...otherReads].flatMap((it) => it?.idArgument ?? []);
  return {
    ...{ kind: 'CREATE', operation: offered, read, otherReads },
    effect: { ...effect, address: { ...effect.address, lookUps } },
  };
}

function fieldsEffect(
  operation: Operation,
  analysis: WriteAnalysis,
  config: OperationConfig,
  read: PairedRead | undefined,
): WritesFields {
  const { method, body } = operation;
  // Many documents declare plain JSON for a PATCH that takes only a merge patch, and the reverse.
  const usual = method === 'PATCH' ? ['application/merge-patch+json', 'application/json'] : [];
  const others = body?.encoding === 'json' ? [...(body.otherTypes ?? []), ...usual] : [];
  return {
    kind: 'fields',
    ...httpCallOf(operation, analysis, config, read),
    ...{ isOnRecordPath: true, isLikelyReplaced: false, ifPresent: {} },
    answers201: analysis.answers201,
    mediaTypes: [...new Set([body?.mediaType ?? '', ...others])],
    mergedLists: analysis.mergedLists,
    omitsNullable: analysis.isSwagger,
  };
}

function returnsCreated({ answers201, record }: WriteAnalysis): boolean {
  return answers201 && record.isReadDescribed;
}

/** Whether the body is an object whose fields could be those of the record that is read. */
function writesFields(
  { operation, record, readsList }: WriteAnalysis,
  config: OperationConfig,
): boolean {
  if (!operation.body || !['object', ''].includes(typesOf(operation.body.schema).join()))
    return false;
  const isUndescribed = !record.isReadDescribed || record.writable.length === 0;
  const sharesField = record.writable.some((name) => record.isReadable(name));
  return config.read !== undefined || (!readsList && (sharesField || isUndescribed));
}

/** A body that is mostly not the record's fields is a command, and can't be rebuilt from a read. */
function isMostlyRecord({ record, secretFields }: WriteAnalysis): boolean {
  const plain = plainAmong(record.writable, secretFields);
  const readable = plain.filter((it) => record.isReadable(it));
  return !record.isReadDescribed || 2 * readable.length >= plain.length;
}

function httpCallOf(
  { id, method, path, parameters, body }: Operation,
  { envelopes, record }: WriteAnalysis,
  config: OperationConfig,
  read: PairedRead | undefined,
): HttpCall {
  const argumentsIn = (isInPath: boolean): string[] =>
    parameters.filter(({ place }) => (place === 'path') === isInPath).map((it) => it.argument);
  const parameter = read && idArgumentOf(read);
  return {
    ...{ method, operationId: id, bodySchema: body?.schema, envelopes, record: record.facts },
    parameters: argumentsIn(false),
    preconditions: parameters.filter(({ name }) => /^if-/i.test(name)).map((it) => it.argument),
    address: {
      ...{ path, parameter, arguments: argumentsIn(true) },
      argument: read?.keys.get(parameter ?? ''),
      isInList: read?.itemArgument !== undefined,
    },
    configured: statementsIn(config as JsonObject),
  };
}

/** `owner.login` is watched as `owner` if the write takes only a reference to the owner. */
function guardIn(record: RecordSchema, name: string): string {
  const path = name.split('.');
  const end = path.findIndex((key, at) =>
    takesNoObject(memberOf(record.at(path.slice(0, at)).schema, key)),
  );
  return end < 0 ? name : path.slice(0, end + 1).join('.');
}

/** The agent must give at least one field. For a replacement, the read supplies any of the others. */
function asUpdate(operation: Operation, replaces: boolean): Operation {
  const { body } = operation;
  if (!body) return operation;
  const schema = {
    ...(replaces ? withNothingRequired(body.schema) : body.schema),
    minProperties: 1,
  };
  return { ...operation, body: { ...body, required: true, schema } };
}

function withNothingRequired({ required, ...schema }: JsonObject): JsonObject {
  const { anyOf, properties } = schema;
  const inEach = (schemas: JsonObject | readonly Json[]): Json =>
    mapMembers(schemas, (it) => withNothingRequired(objectIn(it)));
  return {
    ...schema,
    ...(anyOf && { anyOf: inEach(listIn(anyOf)) }),
    ...(properties && { properties: inEach(objectIn(properties)) }),
  };
}
