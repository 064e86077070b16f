import type { OperationConfig } from '@countersign/contracts';
import type { Declared } from './declared';
import { Inexpressible } from './document';
import type { PairedRead } from './imported-write';
import { type Operation, placeholdersIn } from './operations';

const NARROWS =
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

export interface Source {
  readonly read: PairedRead;
  /** The read's required arguments that the write can't fill. */
  readonly lacking: readonly string[];
  readonly declared: Declared;
}

function usualRead({ method, path }: Operation, reads: Reads): Declared | undefined {
  const route = routeOf(path);
  if (method !== 'POST')
    return ['PUT', 'PATCH', 'DELETE'].includes(method) ? reads.at(route) : undefined;
  return reads.at(`${route}/{}`) ?? (route.endsWith('/{}') ? reads.at(route) : undefined);
}

/** The read that shows a write's record, or for a POST the record that it makes. */
export function sourceOf(
  write: Operation,
  config: OperationConfig,
  reads: Reads,
): Source | undefined {
  const isPost = write.method === 'POST';
  const declared = config.read ? reads.named(config.read) : usualRead(write, reads);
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
    // A precondition of the write is none of the read's, and the read must show the whole record.
    const isPassed = !/^if-/i.test(name) && (required || !NARROWS.test(name));
    if (match && isPassed) keys.set(argument, match.argument);
    else if (required) lacking.push(argument);
  }
  if (lacking.length <= (isPost ? 1 : 0)) return { read: { operation, keys }, lacking, declared };
  if (config.read)
    throw new Inexpressible(
      `its read, ${config.read}, needs ${lacking.join(' and ')}, which it doesn't take`,
    );
  return undefined;
}
