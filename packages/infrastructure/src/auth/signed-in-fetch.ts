import type { ClientCredentialsConfig, TlsConfig } from '@countersign/contracts';
import { ClientTokens } from './client-tokens';
import { type Fetch, fetchWith } from '../network/routes';

/** No token could be had, so the request was not sent. */
export class SignInFailure extends Error {}

/**
 * A `fetch` that sends the gateway's token to the origin of `address`, and to no other. It repeats no
 * request: after a 401, the next one has a new token.
 */
export function signedInFetch(
  address: string,
  { clientCredentials, tls }: { clientCredentials?: ClientCredentialsConfig; tls?: TlsConfig },
  onToken?: (token: string) => void,
): Fetch {
  const fetch = fetchWith(tls);
  if (!clientCredentials) return fetch;
  const tokens = new ClientTokens(clientCredentials, tls);
  const { origin } = new URL(address);
  return async (url, init) => {
    if (new URL(url).origin !== origin) return fetch(url, init);
    const token = await tokens.token().catch((error: Error) => {
      const { code = error.message } = (error.cause ?? {}) as NodeJS.ErrnoException;
      throw new SignInFailure(`auth.clientCredentials gave no token (${code.replace(/\.$/, '')})`);
    });
    onToken?.(token);
    const authorization = `Bearer ${token}`;
    const headers = { ...Object.fromEntries(new Headers(init?.headers)), authorization };
    const response = await fetch(url, { ...init, headers });
    if (response.status === 401) tokens.refused(authorization);
    return response;
  };
}
