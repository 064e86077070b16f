import { stringifyJson } from '@countersign/application/json';
import type { Problem } from '@countersign/contracts';
import { DEFAULT_HOST, DEFAULT_PORT } from '../default-address';
import { inline } from '../terminal/text';
import { tryParseJson } from '../try-parse-json';

type Query = Record<string, string | number | undefined>;

/** The gateway responded with an error. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const configuredUrl = (): string =>
  process.env.COUNTERSIGN_URL?.trim() || `http://${DEFAULT_HOST}:${DEFAULT_PORT}`;

export function gatewayUrl(text: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new Error('COUNTERSIGN_URL must be an http:// or https:// address with no password in it.');
}

/** Checked here because `fetch` would quote a value that it refuses, and this may be a token. */
export function headerValue(name: string, value: string): string {
  if (/^[!-~]+$/.test(value)) return value;
  throw new Error(`${name} is empty, or holds a space or a character that is not ASCII.`);
}

export function noAnswerMessage(address: string, error: unknown): string {
  const cause = ((error as Error).cause ?? error) as NodeJS.ErrnoException;
  return `No answer from the gateway at ${address} (${cause.code ?? cause.message}). Is it running, and is COUNTERSIGN_URL right?`;
}

/** A client of the gateway's `/api/v1`. */
export class RestClient {
  private readonly base: string;
  private readonly headers: Record<string, string>;

  constructor(url: string, token: string, tenant?: string) {
    const { origin, pathname } = gatewayUrl(url);
    this.base = origin + pathname.replace(/\/$/, '');
    this.headers = {
      authorization: `Bearer ${headerValue('COUNTERSIGN_TOKEN', token)}`,
      ...(tenant !== undefined && { 'x-tenant-id': headerValue('--tenant', tenant) }),
    };
  }

  static fromEnvironment({ tenant }: { tenant?: string }): RestClient {
    const token = process.env.COUNTERSIGN_TOKEN?.trim();
    if (!token) {
      throw new Error(
        'Set COUNTERSIGN_TOKEN to a personal token from the inbox, or to the admin token that `demo` or `serve` printed.',
      );
    }
    return new RestClient(configuredUrl(), token, tenant);
  }

  get<Reply>(path: string, query: Query = {}): Promise<Reply> {
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) search.set(name, String(value));
    }
    return this.send('GET', search.size > 0 ? `${path}?${search}` : path);
  }

  async send<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const { response, text } = await this.exchange(method, path, body);
    const reply = tryParseJson(text);
    if (response.ok && reply && typeof reply === 'object') return reply as Reply;

    const detail = (reply as Partial<Problem> | null | undefined)?.detail;
    if (typeof detail !== 'string') {
      throw new Error(
        `${this.base} answered ${response.status}, but not as a gateway does. Check COUNTERSIGN_URL.`,
      );
    }
    const hint = response.status === 401 ? ' Check COUNTERSIGN_TOKEN.' : '';
    // Only errors about draft rules have several lines. They quote only the caller's own text.
    const lines = path === '/policies/test' ? detail.split('\n') : [detail];
    // A config's faults come as a list, whose items can't pose as other output.
    const items = lines.flatMap((line) => line.split(/\n(?= {2}- )/));
    throw new Refusal(response.status, items.map(inline).join('\n') + hint);
  }

  private async exchange(
    method: string,
    path: string,
    body?: object,
  ): Promise<{ response: Response; text: string }> {
    try {
      const response = await fetch(`${this.base}/api/v1${path}`, {
        method,
        headers: { ...this.headers, ...(body && { 'content-type': 'application/json' }) },
        body: body && stringifyJson(body),
        redirect: 'manual',
      });
      return { response, text: await response.text() };
    } catch (error) {
      throw new Error(noAnswerMessage(this.base, error), { cause: error });
    }
  }
}
