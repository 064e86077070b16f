import { isJsonObject, type JsonObject } from '@countersign/domain';
import { CORE_SCHEMA, loadAll, mergeTag, YAMLException } from 'js-yaml';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { type Fetch, outboundFetch } from '../../network/routes';

const FETCH_MS = 30_000;

export interface Access {
  readonly maxBytes: number;
  /** For an API that requires a credential for its document. It is sent to this origin only. */
  readonly credential?: {
    origin: string;
    headers: Readonly<Record<string, string>>;
    fetch?: Fetch;
  };
}

const tooLarge = (maxBytes: number): Error =>
  new Error(`it is over the limit of ${maxBytes} bytes (limits.openapiDocument)`);

async function open(url: URL, access: Access, follow: boolean): Promise<AsyncIterable<Uint8Array>> {
  const { maxBytes, credential } = access;
  if (url.protocol === 'file:') {
    if ((await stat(url)).size > maxBytes) throw tooLarge(maxBytes);
    return createReadStream(url, { highWaterMark: 2 ** 20 });
  }
  if (url.username || url.password) throw new Error('its URL holds a user name or password');
  const { headers = {}, fetch = outboundFetch } =
    url.origin === credential?.origin ? credential : {};
  const redirect = follow && Object.keys(headers).length === 0 ? 'follow' : 'manual';
  const reply = await fetch(url, { headers, redirect, signal: AbortSignal.timeout(FETCH_MS) });
  if (reply.ok && reply.body && !(Number(reply.headers.get('content-length')) > maxBytes))
    return reply.body;
  await reply.body?.cancel();
  throw reply.ok ? tooLarge(maxBytes) : new Error(`it answered ${reply.status}`);
}

/** An error's message is only the cause, as a clause for the caller's own sentence. */
export async function readText(url: URL, access: Access, follow: boolean): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of await open(url, access, follow)) {
      if ((size += chunk.length) > access.maxBytes) throw tooLarge(access.maxBytes);
      chunks.push(chunk);
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks));
  } catch (cause) {
    const { errno = 0, code, message } = ((cause as Error).cause ?? cause) as NodeJS.ErrnoException;
    const reason =
      code === 'ERR_ENCODING_INVALID_ENCODED_DATA' ? 'it is not saved as UTF-8' : message;
    throw new Error(getSystemErrorMap().get(errno)?.[1] ?? (reason || code), { cause });
  }
}

export function parseText(text: string, maxBytes: number): JsonObject {
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch {
    parsed = parseYaml(text, maxBytes);
  }
  if (isJsonObject(parsed)) return parsed;
  throw new Error('it holds no JSON or YAML mapping');
}

function parseYaml(text: string, maxBytes: number): unknown {
  try {
    const documents = loadAll(text, { schema: CORE_SCHEMA.withTags(mergeTag) }).filter(Boolean);
    if (documents.length > 1) throw new Error('it holds several documents, divided by ---');
    if (expandedSize(documents, new Map(), 0) > maxBytes)
      throw new Error('its YAML aliases expand past limits.openapiDocument');
    return documents[0];
  } catch (cause) {
    if (!(cause instanceof YAMLException)) throw cause;
    const where = cause.mark ? `line ${cause.mark.line + 1}: ` : '';
    throw new Error(`it is not valid JSON or YAML (${where}${cause.reason})`, { cause });
  }
}

function expandedSize(value: unknown, sizes: Map<object, number>, depth: number): number {
  if (typeof value !== 'object' || !value) return typeof value === 'string' ? value.length + 1 : 1;
  if (depth > 200) throw new Error('its YAML aliases nest too deeply');
  let size = sizes.get(value);
  if (size !== undefined) return size;
  // An alias inside its own anchor is a recursive schema, which is cut like any other.
  sizes.set(value, (size = 1));
  for (const member of Object.values(value)) size += expandedSize(member, sizes, depth + 1);
  sizes.set(value, size);
  return size;
}
