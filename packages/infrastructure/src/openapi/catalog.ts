import type { ApiSettings, Feature, Settings } from '@countersign/application';
import type { OperationConfig } from '@countersign/contracts';
import { listIn, memoized, propertiesOf, textIn } from '@countersign/domain';
import { signedInFetch } from '../auth/signed-in-fetch';
import { isSelected, matchesAny } from '../tools/selection';
import { listedName, toolName } from '../tools/tool-name';
import { type Declared, declaredIn } from './document/declared';
import { loadOpenApi, loadOverlay, OpenApiDocument, UnsupportedError } from './document/document';
import { shortened } from './document/input-schema';
import { type Operation, operationOf, type Target } from './document/operations';
import { type TrialRead, trialAmong } from './trial-read';
import { type Imported, ImportedRead } from './imported-read';
import { writeToolOf } from './imported-write';
import { actionNamedBy } from './inference/acting-reads';
import { refuseSettingsOfWrites } from './inference/fact-settings';
import { type InferredWrite, inferWrite } from './inference/infer-write';
import { type Reads, routeOf } from './inference/paired-read';
import { secretFieldsOfRead } from './inference/secret-fields';
import { withSiblings } from './inference/siblings';

export interface Catalog {
  readonly tools: Feature[];
  /** Where the config and the document disagree. */
  readonly faults: string[];
  /** What was skipped or may be wrong, and why. */
  readonly warnings: string[];
  /** A request with which `check` can try the address and the credential. */
  readonly trial?: TrialRead;
}

/** Loads the documents of one API of the config, and turns them into tools. */
export async function importApi(
  name: string,
  { apis, limits }: Settings,
  configDir: string,
): Promise<Catalog> {
  const api = apis.get(name) as ApiSettings;
  const options = {
    folder: configDir,
    maxBytes: limits.openapiDocumentBytes,
    allowRefs: api.allowRefs,
    credential: {
      origin: new URL(api.baseUrl).origin,
      headers: api.headers,
      fetch: signedInFetch(api.baseUrl, api),
    },
  };
  const overlays = await Promise.all((api.overlays ?? []).map((it) => loadOverlay(it, options)));
  const documents = [];
  for (const source of api.openapi ?? [])
    documents.push(await loadOpenApi(source, { ...options, overlays }));
  const catalog = toolsOfOpenApi(name, documents, api);
  for (const { label, unmatched } of overlays)
    for (const place of unmatched)
      catalog.warnings.push(`${name}: the target of action ${place} of ${label} matches nothing.`);
  return catalog;
}

/** The tools keep no reference to the documents, so that those can be freed. */
export function toolsOfOpenApi(
  api: string,
  documents: readonly OpenApiDocument[],
  settings: Partial<ApiSettings> = {},
): Catalog {
  const [faults, warnings]: [string[], string[]] = [[], []];
  const skip = (what: string, why: string): void =>
    void warnings.push(`${api}: ${what} was skipped, since ${why}.`);
  const all = documents.flatMap((document) => declaredIn(document, skip));
  const configs = new Map(Object.entries(settings.operations ?? {}));
  const isRead = (it: Declared): boolean =>
    configs.get(it.id)?.readOnly ?? (hasSafeMethod(it) && actionNamedBy(it) === undefined);
  const ownHeaders = [...Object.keys(settings.headers ?? {}), settings.idempotencyHeader ?? ''].map(
    (it) => it.toLowerCase(),
  );
  const ownQuery = Object.keys(settings.query ?? {});
  const isSignedIn =
    ownHeaders.includes('authorization') ||
    Object.entries(settings).some(
      ([key, it]) => it && ['userToken', 'clientCredentials'].includes(key),
    );
  const target = {
    baseUrl: settings.baseUrl,
    ownHeaders,
    allowServers: settings.allowServers,
    ownQuery,
    isSignedIn,
  };
  const reads = readsAmong(all.filter(isRead), target);
  const nameOf = namer(api, all);
  const secretsAt = secretsByCollection(all, configs);
  const warn = (id: string, warning: string): void =>
    void warnings.push(`apis.${api}.operations.${id}: ${warning}.`);

  for (const id of configs.keys()) {
    const count = all.filter((it) => it.id === id).length;
    if (count !== 1)
      faults.push(
        `apis.${api}.operations.${id} names ${count || 'none'} of the document's operations.`,
      );
  }
  for (const glob of [...(settings.include ?? []), ...(settings.exclude ?? [])])
    if (!all.some(({ id }) => matchesAny([glob], id)))
      warnings.push(`${api}: no operationId matches ${glob}.`);
  if (all.length === 0) warnings.push(`${api}: the document has no operations.`);

  const found: (ImportedRead | (Imported & InferredWrite))[] = [];
  const offeredReads: [Declared, Operation][] = [];
  for (const declared of all.filter(({ id }) => isSelected(settings, id))) {
    const config = configs.get(declared.id) ?? {};
    try {
      const operation = isRead(declared)
        ? reads.operationOf(declared)
        : operationOf(declared, target);
      const imported = {
        api,
        name: config.name ?? nameOf(declared),
        listedAs: config.name ? undefined : listedName(nameOf(declared)),
        description: config.description ?? describe(declared),
        operation: withBodyFields(operation, config),
      };
      if (isRead(declared)) {
        refuseSettingsOfWrites(config);
        offeredReads.push([declared, operation]);
        const shared = { ...config, secretFields: secretsAt(declared.path) };
        found.push(new ImportedRead(imported, secretFieldsOfRead(operation, declared, shared)));
        continue;
      }
      const write = inferWrite(imported.operation, declared, config, {
        reads,
        warn,
        secretsAt,
        dryRun: settings.dryRun,
      });
      found.push({ ...imported, ...write });
      if (config.readOnly === undefined && hasSafeMethod(declared))
        warn(declared.id, whyItNeedsApproval(declared));
    } catch (error) {
      if (!(error instanceof UnsupportedError)) throw error;
      if (configs.has(declared.id))
        faults.push(
          `apis.${api}.operations.${declared.id} can't be a tool, since ${error.message}.`,
        );
      else skip(`${declared.id} (${declared.method} ${declared.path})`, error.message);
    }
  }
  const writes = found.filter(
    (it): it is Imported & InferredWrite => !(it instanceof ImportedRead),
  );
  if (settings.dryRun && !writes.some((it) => it.dryRun === settings.dryRun))
    faults.push(
      `apis.${api}.dryRun has no effect, since no write whose record can be read declares its parameters.`,
    );
  const completed = withSiblings(writes);
  const tools = found.map((it) => (it instanceof ImportedRead ? it : writeToolOf(completed(it))));
  return { tools, faults, warnings, trial: trialAmong(offeredReads) };
}

function hasSafeMethod({ method }: Declared): boolean {
  return method === 'GET' || method === 'HEAD';
}

function whyItNeedsApproval(declared: Declared): string {
  const { method, path } = declared;
  return `${method} ${path} needs approval, since "${actionNamedBy(declared)}" in its name says that it acts. Set readOnly: true if it only reads, or readOnly: false to confirm that it writes`;
}

/**
 * The operations on one collection share their `secretFields`, so that an undo masks what its
 * create did.
 */
function secretsByCollection(
  all: readonly Declared[],
  configs: ReadonlyMap<string, OperationConfig>,
): (path: string) => string[] {
  const collectionOf = (path: string): string => routeOf(path).replace(/\/\{\}$/, '');
  const listing = all.filter(({ id }) => configs.get(id)?.secretFields);
  return (path) =>
    listing
      .filter((it) => collectionOf(it.path) === collectionOf(path))
      .flatMap(({ id }) => configs.get(id)?.secretFields ?? []);
}

function readsAmong(reads: readonly Declared[], target: Target): Reads {
  // Where both exist, `/kv/{path}/` lists what is under the record that `/kv/{path}` shows.
  const slashFirst = (a: Declared, b: Declared): number =>
    Number(b.path.endsWith('/')) - Number(a.path.endsWith('/'));
  const byRoute = new Map(
    reads
      .filter(({ method }) => method === 'GET')
      .sort(slashFirst)
      .map((it) => [routeOf(it.path), it]),
  );
  return {
    at: (route) => byRoute.get(route),
    named: (id) => reads.find((it) => it.id === id),
    operationOf: memoized((read: Declared) => operationOf(read, target)),
  };
}

/**
 * Names that would clash end in a hash of the method and the path. Unlike a counter, that stays the
 * same when operations are added.
 */
function namer(api: string, all: readonly Declared[]): (declared: Declared) => string {
  const sharing = new Map<string, Declared[]>();
  for (const declared of all) {
    const name = toolName(api, declared.id);
    if (!sharing.get(name)?.push(declared)) sharing.set(name, [declared]);
  }
  return ({ id, method, path }) => {
    const name = toolName(api, id);
    const namesakes = sharing.get(name) ?? [];
    const isItsOwn = name === `${api}_${id}` && namesakes.filter((it) => it.id === id).length === 1;
    return namesakes.length === 1 || isItsOwn ? name : toolName(api, id, `${method} ${path}`);
  };
}

function describe({ node, method, path }: Declared): string {
  const parts = new Set([
    node.deprecated === true ? 'Deprecated.' : '',
    textIn(node.summary).trim(),
    textIn(node.description).trim(),
  ]);
  return shortened([...parts].filter(Boolean).join('\n\n')) || `${method} ${path}`;
}

function withBodyFields(operation: Operation, { bodyFields }: OperationConfig): Operation {
  if (!bodyFields) return operation;
  const { body } = operation;
  const properties = propertiesOf(body?.schema ?? {});
  const unknown = bodyFields.find((name) => !Object.hasOwn(properties, name));
  if (!body || unknown !== undefined)
    throw new UnsupportedError(`its body has no field ${unknown ?? 'at all'}`);
  const only = {
    type: 'object',
    properties: Object.fromEntries(bodyFields.map((name) => [name, properties[name] ?? {}])),
    required: listIn(body.schema.required).filter((name) => bodyFields.includes(name as string)),
    additionalProperties: false,
  };
  return { ...operation, body: { ...body, schema: only, whole: body.schema } };
}
