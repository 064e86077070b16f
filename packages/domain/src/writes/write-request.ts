import { ExactNumber } from '../kernel/exact-number';

/** A write as it is sent, less its credentials. */
export interface WriteRequest {
  readonly api: string;
  readonly method: string;
  /** One of the API's `allowServers`, in place of its base URL. */
  readonly server?: string;
  /** Below the API's base URL, encoded, with its query. */
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  /** The body is bytes, which are held as base64. */
  readonly isBase64?: boolean;
}

/** The member of a write's result that holds the `Location` of a 201 with no content. */
export const LOCATION = '_location';

/** The reply to a read that came before a write. */
interface EarlierReply {
  readonly headers: { readonly etag?: unknown };
  readonly text?: string;
  readonly isJson: boolean;
  readonly isUtf8?: boolean;
}

export function resourceOf({ api, server = '', path }: WriteRequest): string {
  return `${api} ${server}${path.split('?')[0]}`;
}

/** Matches each string (with its colon, if it is a key) and each number, once escapes are blanked. */
const TOKEN = /("[^"]*")(\s*:)?|-?\d[\d.eE+-]*/g;

/**
 * Adapts an encoded request to the replies that were read just before it, which are keyed by
 * `resourceOf`. It gets their ETag as `If-Match`, their spelling of numbers, and a safe charset.
 */
export function asRead(
  request: WriteRequest,
  reads: ReadonlyMap<string, EarlierReply>,
  sendsIfMatch = true,
  isRequired = false,
): WriteRequest {
  const headers = { ...request.headers };
  const etag = reads.get(resourceOf(request))?.headers.etag;
  // An `If-Match` among the arguments was approved, so it stays. A weak ETag shouldn't
  // match, so it goes only to an API that insists.
  if (sendsIfMatch && typeof etag === 'string' && (isRequired || etag.startsWith('"')))
    headers['if-match'] ??= etag;

  const type = headers['content-type'];
  if (request.body === undefined || request.isBase64 || type === undefined)
    return { ...request, headers };
  const replies = [...reads.values()];
  const expectsOtherCharset =
    /charset=(?!"?utf-?8)/i.test(type) || replies.some(({ isUtf8 }) => !isUtf8);
  if (!/json/i.test(type)) {
    if (expectsOtherCharset)
      headers['content-type'] = `${type.replace(/;\s*charset=[^;]*/i, '')}; charset=utf-8`;
    return { ...request, headers };
  }
  const texts = replies.map(({ text, isJson }) => (isJson && text) || '');
  const body = withNumeralsOf(texts.join(' '), request.body);
  return { ...request, headers, body: expectsOtherCharset ? inAscii(body) : body };
}

/** Escaped, a character means the same whichever charset the API reads the body in. */
function inAscii(json: string): string {
  return json.replace(
    /[\u0080-\uffff]/g,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * Tools get `12.50` and `1.0` as plain numbers, but many APIs keep a number's scale or take `1` for
 * an integer. So a number that was read with the same value under the same key is spelt as it was.
 */
function withNumeralsOf(read: string, body: string): string {
  if (!/\.\d*0\b|\d[eE]|-0\b|0\.0{6}/.test(read)) return body;
  const spellings = new Map<string, { numerals: string[]; used: number }>();
  replaceNumerals(read, (place, numeral) => {
    if (!spellings.get(place)?.numerals.push(numeral))
      spellings.set(place, { numerals: [numeral], used: 0 });
    return numeral;
  });
  return replaceNumerals(body, (place, numeral) => {
    const found = spellings.get(place);
    return found?.numerals[found.used++] ?? numeral;
  });
}

/** `place` stands for a number's value together with the last key before it. */
function replaceNumerals(
  json: string,
  replace: (place: string, numeral: string) => string,
): string {
  let [key, result, copiedTo] = ['', '', 0];
  for (const { 0: token, 1: text, 2: colon, index } of json.replace(/\\./g, '__').matchAll(TOKEN)) {
    if (colon) key = text ?? '';
    if (text) continue;
    const value = ExactNumber.of(token);
    const numeral = replace(
      `${key}${value instanceof ExactNumber ? value.canonical : value}`,
      token,
    );
    if (numeral === token) continue;
    result += json.slice(copiedTo, index) + numeral;
    copiedTo = index + token.length;
  }
  return result + json.slice(copiedTo);
}
