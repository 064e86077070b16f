import { unescape } from 'node:querystring';

/** Takes the `user:password@` out of an address, and gives it as the header that it stands for. */
export function withoutLogin(address: string): { url: string; headers: Record<string, string> } {
  const url = new URL(address);
  if (!url.username && !url.password) return { url: address, headers: {} };
  const login = Buffer.from(`${unescape(url.username)}:${unescape(url.password)}`);
  url.username = url.password = '';
  return { url: url.href, headers: { Authorization: `Basic ${login.toString('base64')}` } };
}

/** A base URL's login and query are credentials, so they are sent and masked as those under `auth` are. */
export function splitBaseUrl(address: string): {
  baseUrl: string;
  headers: Record<string, string>;
  query: Record<string, string>;
} {
  const { url, headers } = withoutLogin(address);
  const { origin, pathname, searchParams } = new URL(url);
  const baseUrl = (origin + pathname).replace(/\/+$/, '');
  return { baseUrl, headers, query: Object.fromEntries(searchParams) };
}

/** Whether an address has a login although the config sets `Authorization` in another way. */
export function signsInTwice(address: string | undefined, headers: object = {}): boolean {
  const isSet = Object.keys(headers).some((name) => name.toLowerCase() === 'authorization');
  return isSet && !!address && 'Authorization' in withoutLogin(address).headers;
}
