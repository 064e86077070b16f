import type { Sibling } from '@countersign/domain';
import type { InferredWrite } from './infer-write';
import { idArgumentOf, type PairedRead, routeOf } from './paired-read';

type Named = InferredWrite & { readonly name: string };
type Paired = Named & { readonly read: PairedRead };

/** Adds to each write's facts the other write that undoes it: a create's delete, and a delete's create. */
export function withSiblings(all: readonly Named[]): <Write extends Named>(write: Write) => Write {
  const paired = all.filter((it): it is Paired => it.read !== undefined);
  const deletes = paired.filter((it) => it.kind === 'DELETE' && isOnOwnPath(it));
  const makers = paired
    .filter(
      (it) =>
        it.effect.kind === 'fields' &&
        (it.kind === 'CREATE' || (it.kind === 'UPSERT' && isOnOwnPath(it))),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));
  return (write) => {
    const { effect, kind } = write;
    if (effect.kind === 'delete' && deletes.some((it) => it.name === write.name)) {
      const { read } = write;
      const maker = makers.find((it) => it.read.operation === read?.operation);
      return { ...write, effect: { ...effect, creation: maker && read && siblingOf(maker, read) } };
    }
    if (effect.kind === 'arguments' || (kind !== 'CREATE' && kind !== 'UPSERT')) return write;
    const read = write.read ?? readInList(write, deletes) ?? readElsewhere(write, deletes);
    if (!read) return write;
    const [only, another] = deletes.filter((it) => it.read.operation === read.operation);
    const address = {
      ...effect.address,
      parameter: idArgumentOf(read),
      isInList: read.itemArgument !== undefined,
    };
    const deletion = only && !another ? siblingOf(only, read) : undefined;
    return { ...write, read, effect: { ...effect, address, deletion } };
  };
}

/** A write that is previewed through some other path may touch something else, so it is no undo. */
function isOnOwnPath({ operation, read }: Paired): boolean {
  return (
    read.itemArgument !== undefined || routeOf(operation.path) === routeOf(read.operation.path)
  );
}

function rankOf({ operation, kind }: Paired): number {
  // A PUT beside a create usually only updates.
  return kind === 'CREATE' ? 0 : operation.method === 'PUT' ? 1 : 2;
}

/** How to call `other` on the record that `read` shows. */
function siblingOf(other: Paired, read: PairedRead): Sibling {
  return {
    toolName: other.name,
    arguments: [...other.read.keys].map(([ofRead, name]) => ({
      name,
      type: other.operation.parameters.find((it) => it.argument === name)?.schema.type,
      isId: ofRead === idArgumentOf(read),
      from: read.keys.get(ofRead),
    })),
  };
}

/** For a create whose records can only be read in their collection. */
function readInList(
  { operation }: InferredWrite,
  deletes: readonly Paired[],
): PairedRead | undefined {
  const found = deletes.find(
    ({ read }) => read.itemArgument && routeOf(read.operation.path) === routeOf(operation.path),
  );
  const inPath = (of: InferredWrite['operation']): string[] =>
    of.parameters.filter((it) => it.place === 'path').map((it) => it.argument);
  const own = inPath(operation);
  return (
    found && {
      ...found.read,
      keys: new Map(inPath(found.read.operation).map((it, at) => [it, own[at] ?? ''])),
    }
  );
}

/**
 * Finds the read for a create such as `POST /issues/{n}/comments`, whose record is at
 * `/issues/comments/{id}`. It must show the same type, in a collection of the same name, and need
 * nothing that the create lacks except the id.
 */
function readElsewhere(
  { operation, entityType }: InferredWrite,
  deletes: readonly Paired[],
): PairedRead | undefined {
  const own = new Map(operation.parameters.map((it) => [`${it.place} ${it.name}`, it.argument]));
  const collection = operation.path.split('/').at(-1);
  const [only, another] = deletes
    .filter((it) => it.entityType === entityType && !it.read.itemArgument)
    .flatMap(({ read }) => {
      const [name, last] = read.operation.path.split('/').slice(-2);
      const required = read.operation.parameters.filter((it) => it.required);
      const id = required.find((it) => `{${it.name}}` === last);
      const keys = required
        .filter((it) => it !== id)
        .map((it) => [it.argument, own.get(`${it.place} ${it.name}`) ?? ''] as const);
      const fits = id && name === collection && keys.every(([, it]) => it);
      return fits ? [{ ...read, keys: new Map(keys), idArgument: id.argument }] : [];
    });
  return another ? undefined : only;
}
