import {
  CountersignError,
  isContainer,
  isJsonObject,
  type Json,
  type JsonObject,
  listIn,
  objectIn,
  textIn,
} from '@countersign/domain';
import { realpath } from 'node:fs/promises';
import { resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { pathToFileURL } from 'node:url';
import { type Access, parseText, readText } from './document-text';
import { Overlay } from './overlay';

const MOST_FILES = 5000;
const MOST_HOPS = 32;

/** Why one operation can't be a tool. The rest of its document still loads. */
export class UnsupportedError extends Error {}

export interface LoadOptions extends Access {
  /** What relative paths start from. */
  readonly folder: string;
  readonly allowRefs?: readonly string[];
  readonly overlays?: readonly Overlay[];
}

/** The file that a reference leads to, or why it wasn't read. */
type Target = JsonObject | string;

/**
 * Swagger 2.0 or OpenAPI 3. References are followed on demand, so a broken one affects only the
 * operations that use it.
 */
export class OpenApiDocument {
  constructor(
    readonly root: JsonObject,
    readonly url = new URL('file:///'),
    private readonly targets: ReadonlyMap<object, Target> = new Map(),
  ) {}

  get isSwagger(): boolean {
    return this.root.openapi === undefined;
  }

  /** Resolves a node's `$ref`, if it has one. Keywords beside the `$ref` are dropped. */
  resolve(node: Json, hops = 0): Json {
    if (!isJsonObject(node) || typeof node.$ref !== 'string') return node;
    if (hops === MOST_HOPS) throw new UnsupportedError(`${node.$ref} refers to itself`);
    return this.resolve(this.step(node, node.$ref), hops + 1);
  }

  follow(node: Json = null): JsonObject {
    return objectIn(this.resolve(node));
  }

  /** A reply is passed on whatever its schema says, so a broken reference there is an empty schema. */
  followIfPossible(node: Json | undefined): JsonObject {
    try {
      return this.follow(node);
    } catch (error) {
      if (error instanceof UnsupportedError) return {};
      throw error;
    }
  }

  /** A schema, and every schema that its `allOf`, `anyOf` and `oneOf` combine. */
  partsOf(node: Json | undefined): JsonObject[] {
    const parts = new Set([objectIn(node), this.followIfPossible(node)]);
    for (const { allOf, anyOf, oneOf } of parts)
      for (const part of [...listIn(allOf), ...listIn(anyOf), ...listIn(oneOf)])
        parts.add(objectIn(part)).add(this.followIfPossible(part));
    return [...parts];
  }

  private step(node: JsonObject, ref: string): Json {
    const file = this.targets.get(node) ?? this.root;
    if (typeof file === 'string') throw new UnsupportedError(`${ref} was not followed: ${file}`);
    const pointer = ref.split('#')[1] ?? '';
    let value: unknown = /^(\/|$)/.test(pointer) ? file : undefined;
    for (const part of pointer.split('/').slice(1)) {
      const key = unescape(part).replaceAll('~1', '/').replaceAll('~0', '~');
      const has = typeof value === 'object' && value !== null && Object.hasOwn(value, key);
      value = has ? (value as JsonObject)[key] : undefined;
    }
    if (value === undefined) throw new UnsupportedError(`${ref} leads nowhere`);
    return value as Json;
  }
}

export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

async function locate(source: string, folder: string): Promise<URL> {
  if (isUrl(source)) return new URL(source);
  const path = resolve(folder, source);
  return pathToFileURL(await realpath(path).catch(() => path));
}

/** The text of a file or a URL, fetched with no credential. */
export async function readSource(source: string, maxBytes: number): Promise<string> {
  return readText(await locate(source, '.'), { maxBytes }, true);
}

/** Reads a document from a file or a URL, and the files that it may refer to. */
export async function loadOpenApi(source: string, options: LoadOptions): Promise<OpenApiDocument> {
  try {
    const url = await locate(source.trim(), options.folder);
    const text = await readText(url, options, true);
    let root = parseText(text, options.maxBytes);
    for (const overlay of options.overlays ?? []) root = overlay.applyTo(root);
    if (!/^3(\.|$)/.test(textIn(root.openapi)) && !/^2(\.0)?$/.test(textIn(root.swagger)))
      throw new Error('it has neither `openapi: 3.x` nor `swagger: "2.0"`');
    if (root.paths !== undefined && !isJsonObject(root.paths))
      throw new Error('its `paths` is not a mapping');
    const left = { ...options, maxBytes: options.maxBytes - text.length };
    return new OpenApiDocument(root, url, await targetsOf(root, url, left));
  } catch (cause) {
    const message = `The OpenAPI document ${labelOf(source)} can't be used: ${(cause as Error).message}.`;
    throw new CountersignError('invalid_input', message, { cause });
  }
}

export async function loadOverlay(source: string, options: LoadOptions): Promise<Overlay> {
  try {
    const text = await readText(await locate(source.trim(), options.folder), options, true);
    return new Overlay(labelOf(source), parseText(text, options.maxBytes));
  } catch (cause) {
    const message = `The overlay ${labelOf(source)} can't be used: ${(cause as Error).message}.`;
    throw new CountersignError('invalid_input', message, { cause });
  }
}

/** Leaves out the parts of a URL that may hold a credential. */
function labelOf(source: string): string {
  return isUrl(source)
    ? source.replace(/\/\/[^/]*@|[?#].*/g, (it) => (it[0] === '/' ? '//' : ''))
    : source;
}

async function targetsOf(
  root: JsonObject,
  url: URL,
  options: LoadOptions,
): Promise<Map<object, Target>> {
  const extra = await Promise.all(
    (options.allowRefs ?? []).map((it) => locate(it, options.folder)),
  );
  const allowed = [new URL(url.protocol === 'file:' ? '.' : '/', url), ...extra];
  const files = new Map<string, Target>([[url.href, root]]);
  const targets = new Map<object, Target>();
  let { maxBytes } = options;

  async function read(place: URL): Promise<Target> {
    // Symbolic links are resolved first, so that one can't lead out of the allowed folders.
    const real =
      place.protocol === 'file:'
        ? pathToFileURL(await realpath(place).catch(() => unescape(place.pathname)))
        : place;
    if (!allowed.some(({ href }) => `${real.href}/`.startsWith(href.replace(/\/?$/, '/'))))
      return "it is outside the document's folder or host, and not in allowRefs";
    if (files.size > MOST_FILES) return `the document has over ${MOST_FILES} files`;
    const text = await readText(real, { ...options, maxBytes }, false);
    maxBytes -= text.length;
    return parseText(text, options.maxBytes);
  }

  for (const [href, file] of files) {
    if (typeof file === 'string') continue;
    for (const node of nodesIn(file)) {
      const ref = node.$ref;
      // A reference with no entry in `targets` is looked up in the root.
      if (typeof ref !== 'string' || (file === root && ref.startsWith('#'))) continue;
      const place = URL.parse(ref.split('#')[0] ?? '', href);
      if (place && !files.has(place.href))
        files.set(place.href, await read(place).catch((error: Error) => error.message));
      targets.set(node, files.get(place?.href ?? '') ?? 'it is no address');
    }
  }
  return targets;
}

/** Every object and list in a file, once each, even if YAML aliases share it. */
export function nodesIn(file: JsonObject): JsonObject[] {
  const nodes = new Set([file]);
  for (const node of nodes)
    for (const child of Object.values(node)) if (isContainer(child)) nodes.add(child as JsonObject);
  return [...nodes];
}
