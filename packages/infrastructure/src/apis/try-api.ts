import type { ApiSettings } from '@countersign/application';
import { ClientTokens } from '../auth/client-tokens';
import type { TrialRead } from '../openapi/trial-read';
import { type Answer, ApiConnection } from './api-connection';
import { withQueryCredential } from './query-credential';
import { sameOriginRedirect } from './read-retries';

const MOST_BYTES = 2 ** 20;

interface Verdict {
  readonly faults?: string[];
  readonly warnings?: string[];
}

/** Fetches the gateway's token if it needs one, and makes one read as the gateway would. */
export async function tryApi(name: string, api: ApiSettings, trial?: TrialRead): Promise<Verdict> {
  let token: string | undefined;
  try {
    token =
      api.clientCredentials && (await new ClientTokens(api.clientCredentials, api.tls).token());
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    return {
      faults: [`apis.${name}.auth.clientCredentials gives no token: ${cause?.code ?? message}`],
    };
  }
  if (!trial) return {};
  const headers: Record<string, string> = {
    accept: 'application/json',
    'user-agent': 'countersign',
    ...trial.headers,
  };
  for (const [header, value] of Object.entries(api.headers)) headers[header.toLowerCase()] = value;
  if (token) headers.authorization = `Bearer ${token}`;
  const connection = new ApiConnection(api, MOST_BYTES);
  const path = connection.basePath + trial.path;
  const result = await connection.exchange({
    method: 'GET',
    path: withQueryCredential(path, api.query),
    headers,
  });
  await connection.close();
  // An API that can't be reached is reported by `probeApi`.
  if (result.kind === 'no_answer' || sameOriginRedirect(result, connection.origin + path))
    return {};
  return verdictOn(
    result,
    `The API ${name} answered GET ${path} with`,
    `apis.${name}`,
    api,
    headers.accept,
  );
}

function verdictOn(
  { status, headers }: Answer,
  said: string,
  key: string,
  api: ApiSettings,
  accept = '',
): Verdict {
  // Such an API may rightly refuse a call that is for no user.
  if (api.userToken && (status === 401 || status === 403)) return {};
  if (status === 401)
    return { faults: [`${said} 401: the credential in ${key}.auth is wrong or missing.`] };
  if (status === 403)
    return {
      warnings: [`${said} 403: the credential in ${key}.auth is wrong, or may not read this.`],
    };
  if (status === 404 || status === 405)
    return {
      faults: [
        `${said} ${status}: check the base path in ${key}.baseUrl, or exclude that operation if the API lacks it.`,
      ],
    };
  if (status >= 300 && status < 400)
    return {
      faults: [
        `${said} a redirect to another address: check the scheme and the host in ${key}.baseUrl.`,
      ],
    };
  if (status >= 400) return { warnings: [`${said} ${status}, so its credential is not proven.`] };
  if (/^text\/html/i.test(String(headers['content-type'])) && accept.includes('json'))
    return {
      faults: [
        `${said} a web page: check that ${key}.baseUrl is the API's address, with its base path.`,
      ],
    };
  return {};
}
