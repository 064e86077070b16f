import type { OperationConfig } from '@countersign/contracts';
import { type Json, propertiesOf } from '@countersign/domain';
import type { Declared } from '../document/declared';
import { fieldsOf, membersOf, replySchema } from '../document/declared-fields';
import { UnsupportedError } from '../document/document';
import { type Operation, placeholdersIn } from '../document/operations';

const NARROWS_REPLY =
  /^(\$|_|x-|opt_)?(fields?|select|expand|include|exclude|omit|embed|view|projection|(read|field)_?mask)(\[.*)?$/i;

/** `/pets/{id}` and `/pets/{petId}/` are one route. */
export const routeOf = (path: string): string =>
  path.replace(/\{[^{}]+\}/g, '{}').replace(/\/$/, '');

/** The operations of an API that are known to be reads. */
export interface Reads {
  at(route: string): Declared | undefined;
  named(id: string): Declared | undefined;
  operationOf(read: Declared): Operation;
}

/** The GET that shows a write's record. */
export interface PairedRead {
  readonly operation: Operation;
  /** For each of its arguments, the write's argument that fills it. */
  readonly keys: ReadonlyMap<string, string>;
  /** For a create: the one required argument that only the new record's id can fill. */
  readonly idArgument?: string;
  /** The read shows the collection. Its items' id is then given as if it were this argument. */
  readonly itemArgument?: string;
}

/** The argument of a read that takes a record's id or name. */
export function idArgumentOf({
  operation,
  idArgument,
  itemArgument,
}: PairedRead): string | undefined {
  const last = /\{([^{}]+)\}\/?$/.exec(operation.path)?.[1];
  const inPath = operation.parameters.find((it) => it.place === 'path' && it.name === last);
  return idArgument ?? itemArgument ?? inPath?.argument;
}

export interface Pairing {
  readonly read: PairedRead;
  readonly declared: Declared;
  /** The schema of the record in the read's reply. */
  readonly reply: Json | undefined;
  /** The record is this field of what the read shows. */
  readonly field?: string;
}

/** The schema of the records that a read lists, in its reply or in a field of that. */
function itemsListedBy(read: Declared): Json | undefined {
  const { document } = read;
  const reply = replySchema(read);
  const [only, another] = [reply, ...membersOf(document, reply).values()]
    .map((node) => document.partsOf(node).find((it) => it.items)?.items)
    .filter((items) => fieldsOf(document, items).size > 0);
  return another ? undefined : only;
}

/** A POST to a fixed path, such as `/settings`, writes what its GET shows if the two mostly agree. */
function showsBody(read: Declared | undefined, { body }: Operation): read is Declared {
  const shown = read && fieldsOf(read.document, replySchema(read));
  const names = Object.keys(propertiesOf(body?.schema ?? {}));
  return !!shown && 2 * names.filter((it) => shown.has(it)).length > names.length;
}

/** Reads such as `/users/name/{name}`, which find a record by a field that a create's body may give. */
export function readsByName(write: Operation, reads: Reads): Pairing[] {
  const route = routeOf(write.path);
  const parent = route.replace(/\/[^/]*$/, '');
  // As in `POST /reports/save { report }`.
  const wrapsRecord = Object.keys(propertiesOf(write.body?.schema ?? {})).some((it) =>
    parent.endsWith(`/${it}s`),
  );
  return ['name', 'uid', 'slug', 'key', 'id'].flatMap((field) => {
    const declared = reads.at(`${wrapsRecord ? parent : route}/${field}/{}`);
    const paired = write.method === 'POST' && declared && pairing(write, declared, reads);
    return paired && paired.read.idArgument ? [paired] : [];
  });
}

/** The read that shows a write's record, or for a POST the record that it makes. */
export function pairedReadOf(
  write: Operation,
  config: OperationConfig,
  reads: Reads,
): Pairing | undefined {
  if (config.read) {
    const named = reads.named(config.read);
    if (named) return pairing(write, named, reads, config.read);
    throw new UnsupportedError(`its read, ${config.read}, is not a read of this API`);
  }
  const route = routeOf(write.path);
  const [own, isOfItem] = [reads.at(route), route.endsWith('/{}')];
  if (write.method === 'POST') {
    const declared =
      reads.at(`${route}/{}`) ??
      reads.at(`${route.replace(/(?<=\w)s$/, '')}/{}`) ??
      (isOfItem || showsBody(own, write) ? own : undefined);
    return declared ? pairing(write, declared, reads) : readsByName(write, reads)[0];
  }
  if (!['PUT', 'PATCH', 'DELETE'].includes(write.method)) return undefined;
  return own ? pairing(write, own, reads) : isOfItem ? pairingInList(write, reads) : undefined;
}

/**
 * A write such as `POST /issues/{id}/labels` sets one field of its parent, if that has a list or an
 * object of this name. The body either has that field too, or is the object itself.
 */
export function pairingWithParent(write: Operation, reads: Reads): Pairing | undefined {
  const [, parent = '', name = ''] = /^(.*\/\{\})\/([\w-]+)$/.exec(routeOf(write.path)) ?? [];
  const declared = reads.at(parent);
  const paired =
    declared && write.body && write.method !== 'DELETE' && pairing(write, declared, reads);
  if (!paired || paired.read.idArgument) return undefined;
  const { document } = paired.declared;
  const types = document
    .partsOf(membersOf(document, paired.reply).get(name))
    .flatMap((it) => it.type);
  const written = Object.keys(propertiesOf(write.body?.schema ?? {}));
  if (written.join() === name && types.includes('array')) return paired;
  const isMap = written.length === 0 && types.includes('object') && write.method !== 'POST';
  return isMap ? { ...paired, field: name } : undefined;
}

/** A record with no GET of its own may be found in its collection's. */
function pairingInList(write: Operation, reads: Reads): Pairing | undefined {
  const declared = reads.at(routeOf(write.path).slice(0, -'/{}'.length));
  const [reply, paired] = declared
    ? [itemsListedBy(declared), pairing(write, declared, reads)]
    : [];
  const last = placeholdersIn(write.path).at(-1);
  const id = write.parameters.find((it) => it.place === 'path' && it.name === last)?.argument;
  if (!reply || !paired || !id || paired.read.operation.parameters.some((it) => it.argument === id))
    return undefined;
  const keys = new Map([...paired.read.keys, [id, id]]);
  return { ...paired, reply, read: { ...paired.read, keys, itemArgument: id } };
}

/** `configured` is the read's name if the config chose it, which makes a misfit an error. */
function pairing(
  write: Operation,
  declared: Declared,
  reads: Reads,
  configured?: string,
): Pairing | undefined {
  const isPost = write.method === 'POST';
  let operation: Operation;
  try {
    operation = reads.operationOf(declared);
  } catch (error) {
    if (configured || !(error instanceof UnsupportedError)) throw error;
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
    // The write's preconditions don't apply to the read, and nothing may hide part of the record.
    const isPassed = !/^if-/i.test(name) && (required || !NARROWS_REPLY.test(name));
    if (match && isPassed) keys.set(argument, match.argument);
    else if (required) lacking.push(argument);
  }
  if (lacking.length <= (isPost ? 1 : 0))
    return {
      read: { operation, keys, idArgument: lacking[0] },
      declared,
      reply: replySchema(declared),
    };
  if (configured)
    throw new UnsupportedError(
      `its read, ${configured}, needs ${lacking.join(' and ')}, which it doesn't take`,
    );
  return undefined;
}
