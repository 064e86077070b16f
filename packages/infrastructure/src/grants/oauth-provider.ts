import { generateKeyPairSync, timingSafeEqual } from 'node:crypto';
import { SCOPES } from '@countersign/application';
import { DAY, digest, GRANT_LIFETIME, HOUR, MINUTE, SECOND } from '@countersign/domain';
import type { Adapter, Provider } from 'oidc-provider' with { 'resolution-mode': 'import' };
import { fitClientMetadata } from './client-metadata';

/** Paths below the gateway's address. */
export const OAUTH_ROUTES = {
  authorization: '/oauth/authorize',
  token: '/oauth/token',
  registration: '/oauth/register',
  revocation: '/oauth/revoke',
};
export const CLIENT_AUTH_METHODS = [
  'none',
  'client_secret_basic',
  'client_secret_post',
  'private_key_jwt',
] as const;

const SECONDS = {
  Interaction: (15 * MINUTE) / SECOND,
  Session: 1,
  AuthorizationCode: MINUTE / SECOND,
  AccessToken: HOUR / SECOND,
  RefreshToken: (30 * DAY) / SECOND,
  Grant: GRANT_LIFETIME / SECOND,
};

export interface ProviderParts {
  readonly url: string;
  readonly inboxUrl: string;
  adapter(model: string, alreadyUsed: () => Error): Adapter;
  isActive(grantId: string): Promise<boolean>;
  fetch(url: string, signal?: AbortSignal | null): Promise<Response>;
}

/** An OAuth 2.1 server for the one resource `/mcp`: codes with PKCE, and refresh tokens that rotate. */
export async function createProvider(parts: ProviderParts): Promise<Provider> {
  // It is an ES module, which Jest can import but not require.
  const { Provider, errors } = await import('oidc-provider');
  const { url, inboxUrl } = parts;
  const resource = `${url}/mcp`;
  const scopes = Object.values(SCOPES);
  const off = { enabled: false };
  // The library wants a key, though nothing is signed with it: tokens are random, and none is an ID token.
  const unusedKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({
    format: 'jwk',
  });
  const provider = new Provider(url, {
    adapter: (model: string) =>
      parts.adapter(model, () => new errors.InvalidGrant('it has been used')),
    routes: OAUTH_ROUTES,
    jwks: { keys: [unusedKey] },
    scopes,
    ttl: SECONDS,
    responseTypes: ['code'],
    pkce: { required: () => true },
    clientAuthMethods: [...CLIENT_AUTH_METHODS],
    clientDefaults: {
      grant_types: ['authorization_code', 'refresh_token'],
      id_token_signed_response_alg: 'ES256',
    },
    extraClientMetadata: {
      // The validator runs only for a listed property.
      properties: ['software_id'],
      validator(_context, _key, _value, metadata) {
        const fault = fitClientMetadata(metadata);
        if (fault) throw new errors.InvalidClientMetadata(fault);
      },
    },
    cookies: {
      // The inbox's requests must carry the first, to show that they come from the browser that began.
      names: {
        interaction: 'countersign_connect',
        resume: 'countersign_connect_resume',
        session: 'countersign_connected',
      },
      short: { httpOnly: true, sameSite: 'lax', path: new URL(url).pathname },
    },
    interactions: { url: (_context, { uid }) => `${inboxUrl}/connect/${uid}` },
    findAccount: async (_context, accountId, token) =>
      !token || (await parts.isActive(token.grantId ?? ''))
        ? { accountId, claims: () => ({ sub: accountId }) }
        : undefined,
    issueRefreshToken: (_context, client) => client.grantTypeAllowed('refresh_token'),
    rotateRefreshToken: true,
    expiresWithSession: () => false,
    clientBasedCORS: () => true,
    fetch: (input, init) => parts.fetch(String(input), init?.signal),
    renderError(context, { error, error_description: cause }) {
      context.type = 'text/plain; charset=utf-8';
      context.set('x-content-type-options', 'nosniff');
      context.body = `Countersign can't connect this client (${error}): ${cause ?? 'the cause is not known'}.\nStart again from the client.\n`;
    },
    features: {
      ...{
        devInteractions: off,
        userinfo: off,
        rpInitiatedLogout: off,
        pushedAuthorizationRequests: off,
        dPoP: off,
      },
      registration: { enabled: true, issueRegistrationAccessToken: false },
      revocation: {
        enabled: true,
        allowedPolicy: (_context, client, token) => token.clientId === client.clientId,
      },
      clientIdMetadataDocument: { enabled: true, ack: 'draft-03' },
      resourceIndicators: {
        enabled: true,
        defaultResource: () => resource,
        useGrantedResource: () => true,
        getResourceServerInfo(_context, indicator) {
          if (indicator !== resource)
            throw new errors.InvalidTarget(`the only resource here is ${resource}`);
          return { scope: scopes.join(' '), accessTokenFormat: 'opaque' };
        },
      },
    },
  });
  provider.proxy = true;
  // Only a secret's digest is stored.
  provider.Client.prototype.compareClientSecret = function (
    this: { clientSecret?: string },
    given: string,
  ) {
    return timingSafeEqual(
      Buffer.from(digest(digest(given))),
      Buffer.from(digest(this.clientSecret ?? '')),
    );
  };
  return provider;
}
