import type { OperationConfig } from '@countersign/contracts';
import type { Json, JsonObject } from '@countersign/domain';
import { Inexpressible, listIn, objectIn, textIn } from './document';
import { envelopesOf, recordSchema, unwrapped, wrapped } from './envelopes';
import { type FieldTraits, replySchema, type ReplyShape, shapeOf, traitsOf } from './field-traits';
import { ImportedCreate } from './imported-create';
import type { Imported } from './imported-read';
import type { Deletes } from './imported-undo';
import { ImportedUpdate, type UpdateFacts } from './imported-update';
import { ImportedDelete, ImportedWrite, type PairedRead } from './imported-write';
import { type Declared, declaredBody, type Operation, placeholdersIn } from './operations';
import { itemsOf, propertiesOf, typesOf } from './schema-shape';
import { WriteForm } from './write-form';

/** These move by themselves in APIs whose documents don't describe their replies too. */
const CLOCKS = ['updated_at', 'updatedAt', 'modified_at', 'modifiedAt', 'lastModified', 'etag'];

/** `/pets/{id}` and `/pets/{petId}/` are one route. */
export const routeOf = (path: string): string =>
  path.replace(/\{[^{}]+\}/g, '{}').replace(/\/$/, '');

/** The operations of an API that are known to be reads. */
export interface Reads {
  at(route: string): Declared | undefined;
  named(id: string): Declared | undefined;
  operationOf(read: Declared): Operation;
}

interface Source {
  readonly read: PairedRead;
  /** The read's required arguments that the write can't fill. */
  readonly lacking: readonly string[];
  readonly declared: Declared;
}

/** Chooses the best preview that the document and the config allow. */
export function writeToolOf(
  imported: Imported,
  declared: Declared,
  config: OperationConfig,
  reads: Reads,
  deletes: Deletes,
): ImportedWrite {
  const sent = imported.operation;
  const source = sourceOf(sent, config, reads);
  const { document, node } = source?.declared ?? declared;
  const wholeReply = replySchema(document, node);
  const written = traitsOf(declared.document, declaredBody(declared)?.media.schema);
  const shown = traitsOf(document, wholeReply);
  const isJsonPatch =
    sent.body !== undefined &&
    (sent.body.mediaType.includes('json-patch') ||
      ['op', 'path'].every((key) => key in propertiesOf(itemsOf(sent.body?.schema ?? {}))));
  const secretFields = secretsOf(sent, [...written.secret, ...shown.secret], config, isJsonPatch);
  const envelopes = envelopesOf(sent, document, wholeReply, config, secretFields);
  const operation = unwrapped(sent, envelopes);
  const { method, body } = operation;
  const reply = recordSchema(document, wholeReply, envelopes);
  const shape = believed(shapeOf(document, reply), operation, source);
  const facts = {
    ...imported,
    deletes,
    envelopes,
    entityType: entityTypeOf(reply, operation),
    secretFields,
    guardFields: config.guardFields,
    volatileFields: config.volatileFields,
  };
  const whole = {
    ...facts,
    volatileFields: [...new Set([...CLOCKS, ...shown.volatile, ...(config.volatileFields ?? [])])],
  };
  const isPaired = source?.lacking.length === 0;
  const form = formOf(operation, shape, [written, shown], config);
  const hasFields = body !== undefined && ['object', ''].includes(typesOf(body.schema).join());
  const fits =
    config.read !== undefined ||
    (!shape.isList &&
      (shape.fields.size === 0 ||
        form.writable.length === 0 ||
        form.writable.some((name) => form.isShown(name))));

  if (method === 'DELETE' && isPaired && (config.read || (!body && !shape.isList)))
    return new ImportedDelete({ ...whole, read: source.read });
  if (method !== 'DELETE' && isPaired && isJsonPatch && !shape.isList)
    return new ImportedUpdate({ ...whole, read: source.read, form, semantics: 'json-patch' });
  if (method !== 'DELETE' && isPaired && hasFields && fits) {
    const semantics = semanticsOf(operation, form, written, config);
    return new ImportedUpdate({
      ...facts,
      operation: wrapped(asUpdate(operation, semantics), envelopes),
      read: source.read,
      form,
      semantics,
    });
  }
  const isCreated = '201' in objectIn(declared.node.responses) && shape.fields.size > 0;
  if (method === 'POST' && hasFields && fits && (source || isCreated)) {
    const idArgument = source?.lacking[0];
    const read = source && idArgument !== undefined ? { ...source.read, idArgument } : undefined;
    const creating = wrapped(withBodyRequired(operation), envelopes);
    return new ImportedCreate({ ...facts, operation: creating, form, read });
  }
  if (config.read)
    throw new Inexpressible(
      `its body is not a record's fields, so ${config.read} can't preview it`,
    );
  return new ImportedWrite(facts);
}

function sourceOf(write: Operation, config: OperationConfig, reads: Reads): Source | undefined {
  const isPost = write.method === 'POST';
  const isPairable = ['POST', 'PUT', 'PATCH', 'DELETE'].includes(write.method);
  const declared = config.read
    ? reads.named(config.read)
    : isPairable
      ? reads.at(routeOf(write.path) + (isPost ? '/{}' : ''))
      : undefined;
  if (!declared && config.read)
    throw new Inexpressible(`its read, ${config.read}, is not a read of this API`);
  if (!declared) return undefined;
  let operation: Operation;
  try {
    operation = reads.operationOf(declared);
  } catch (error) {
    if (config.read || !(error instanceof Inexpressible)) throw error;
    return undefined;
  }
  const [own, theirs] = [placeholdersIn(write.path), placeholdersIn(operation.path)];
  const [route, readRoute] = [routeOf(write.path), routeOf(operation.path)];
  const isAligned = `${route}/`.startsWith(`${readRoute}/`) || readRoute.startsWith(`${route}/`);
  const keys = new Map<string, string>();
  const lacking: string[] = [];
  for (const { name, place, argument, required } of operation.parameters) {
    const wanted = place === 'path' && isAligned ? own[theirs.indexOf(name)] : name;
    const match = write.parameters.find(
      (it) => it.name === wanted && (it.place === place || (required && !isAligned)),
    );
    // A precondition of the write is none of the read's.
    if (match && !/^if-/i.test(name)) keys.set(argument, match.argument);
    else if (required) lacking.push(argument);
  }
  if (lacking.length <= (isPost ? 1 : 0)) return { read: { operation, keys }, lacking, declared };
  if (config.read)
    throw new Inexpressible(
      `its read, ${config.read}, needs ${lacking.join(' and ')}, which it doesn't take`,
    );
  return undefined;
}

function formOf(
  { body }: Operation,
  shape: ReplyShape,
  traits: FieldTraits[],
  config: OperationConfig,
): WriteForm {
  return new WriteForm(
    body?.whole ?? body?.schema ?? {},
    shape.fields,
    traits.flatMap(({ readOnly }) => readOnly),
    new Map(Object.entries(config.fields ?? {})),
  );
}

function secretsOf(
  { parameters }: Operation,
  inferred: string[],
  config: OperationConfig,
  isJsonPatch: boolean,
): string[] {
  const own = config.secretFields ?? [];
  const named = parameters
    .filter(({ isSecret, name }) => isSecret || own.includes(name))
    .map(({ argument }) => argument);
  const dotted = [...inferred, ...named].find((name) => name.includes('.'));
  if (dotted)
    throw new Inexpressible(
      `its secret field ${dotted} has a dot in its name, and so can't be masked`,
    );
  const all = [...new Set([...inferred, ...named, ...own])];
  // An instruction names its field in `path`, so any instruction's value may be the secret.
  return isJsonPatch && all.length > 0 ? [...all, 'body.value'] : all;
}

function semanticsOf(
  { method, body }: Operation,
  form: WriteForm,
  { secret }: FieldTraits,
  config: OperationConfig,
): UpdateFacts['semantics'] {
  if (body?.mediaType.includes('merge-patch')) return 'merge-patch';
  if (method !== 'PUT') return 'merge';
  // A body that is mostly not the record's fields is a command, and can't be rebuilt from a read.
  const plain = form.writable.filter((name) => !secret.includes(name));
  const isRecord =
    form.shown.size === 0 || 2 * plain.filter((name) => form.isShown(name)).length >= plain.length;
  return config.put ?? (isRecord ? 'replace' : 'merge');
}

function withBodyRequired(operation: Operation): Operation {
  const { body } = operation;
  return body && listIn(body.schema.required).length > 0
    ? { ...operation, body: { ...body, required: true } }
    : operation;
}

/** The agent gives only what it changes: a replacement gets the rest from the record. */
function asUpdate(operation: Operation, semantics: UpdateFacts['semantics']): Operation {
  if (!operation.body) return operation;
  const { schema } = operation.body;
  const partial = semantics === 'replace' ? withoutRequired(schema) : schema;
  return {
    ...operation,
    body: { ...operation.body, required: true, schema: { ...partial, minProperties: 1 } },
  };
}

function withoutRequired({ required, ...schema }: JsonObject): JsonObject {
  return schema;
}

function entityTypeOf(reply: Json | undefined, { path, id }: Operation): string {
  const named = /\/(?:schemas|definitions)\/([^/]+)$/.exec(textIn(objectIn(reply).$ref))?.[1];
  return named ?? path.split('/').findLast((segment) => /^[\w-]+$/.test(segment)) ?? id;
}

/**
 * Some documents declare a single record, such as settings, as a list. A PATCH of fields, beside a
 * GET with nothing to page or filter by, gives that away. The reply itself then says what it shows.
 */
function believed(shape: ReplyShape, { method, body }: Operation, source?: Source): ReplyShape {
  const isPlain = source?.read.operation.parameters.every(({ place }) => place === 'path');
  const hasFields = Object.keys(propertiesOf(body?.schema ?? {})).length > 0;
  return method === 'PATCH' && isPlain && hasFields ? { ...shape, isList: false } : shape;
}
