import type { DryRunConfig, OperationConfig } from '@countersign/contracts';
import type { Effect } from '@countersign/domain';
import { UnsupportedError } from '../document/document';
import type { Operation, Parameter } from '../document/operations';

type Setting = keyof OperationConfig;

const OF_FIELDS: readonly Setting[] = [
  'put',
  'objects',
  'lists',
  'nulls',
  'nullIn',
  'sendBack',
  'clears',
  'ifAbsent',
  'address',
];

const OF_WRITES: readonly Setting[] = [
  ...OF_FIELDS,
  ...([
    'readsBack',
    'mediaType',
    'ifPresent',
    'envelope',
    'overwrites',
    'ifMatch',
    'delete',
    'dryRun',
  ] as const),
];

export function refuseSettingsOfWrites(config: OperationConfig): void {
  const idle = OF_WRITES.find((it) => config[it] !== undefined);
  if (idle)
    throw new UnsupportedError(`it is a read, and \`${idle}\` describes a write. Remove it`);
}

/** A setting that can't take effect would let a team believe that a preview is safer than it is. */
export function refuseIdleSettings(
  config: OperationConfig,
  { method, body }: Operation,
  effect: Effect,
  hasRead: boolean,
): void {
  const writesFields = effect.kind === 'fields';
  const needs = (settings: readonly Setting[], isMet: boolean, what: string): void => {
    const idle = isMet ? undefined : settings.find((it) => config[it] !== undefined);
    const value = idle && config[idle];
    if (idle)
      throw new UnsupportedError(
        `\`${idle}${typeof value === 'string' ? `: ${value}` : ''}\` needs ${what}. Remove it${hasRead ? '' : ', or set `read`'}`,
      );
  };
  needs(
    OF_FIELDS,
    writesFields && hasRead,
    "a body of a record's fields, and a read that shows them",
  );
  needs(['readsBack'], writesFields, "a body of a record's fields");
  needs(
    ['mediaType'],
    writesFields && body?.encoding === 'json',
    "a JSON body of a record's fields",
  );
  needs(
    ['ifPresent'],
    method === 'POST' && (writesFields || config.ifPresent === 'acts'),
    "a POST of a record's fields",
  );
  needs(['envelope'], effect.kind !== 'arguments', 'a record to read');
  needs(['overwrites'], writesFields && effect.address.lookUps !== undefined, 'a create');
  needs(['ifMatch'], hasRead, 'a read of its record');
  needs(['delete'], effect.kind === 'delete', 'a DELETE whose record can be read');
  needs(
    ['dryRun'],
    hasRead && method !== 'DELETE',
    'a write other than a DELETE, with a read that would show if the dry run wrote',
  );
}

function isPartOf({ query = {}, headers = {} }: DryRunConfig, { name, place }: Parameter): boolean {
  if (place === 'query') return Object.hasOwn(query, name);
  return (
    place === 'header' && Object.keys(headers).some((it) => it.toLowerCase() === name.toLowerCase())
  );
}

/**
 * A flag that an API ignores would be a write that nobody approved. So the API's setting covers only
 * the operations that declare all of it, and no DELETE, where a body can override the flag.
 */
export function dryRunOf(
  operation: Operation,
  own?: DryRunConfig,
  ofApi?: DryRunConfig,
): DryRunConfig | undefined {
  if (operation.method === 'DELETE') return undefined;
  if (own || !ofApi) return own;
  const count = Object.keys(ofApi.query ?? {}).length + Object.keys(ofApi.headers ?? {}).length;
  return operation.parameters.filter((it) => isPartOf(ofApi, it)).length === count
    ? ofApi
    : undefined;
}

/** The operation without the parameters of its dry run, so that no argument can override them. */
export function withoutDryRun(operation: Operation, dryRun?: DryRunConfig): Operation {
  if (!dryRun) return operation;
  return { ...operation, parameters: operation.parameters.filter((it) => !isPartOf(dryRun, it)) };
}
