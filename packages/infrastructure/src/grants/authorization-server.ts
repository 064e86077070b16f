import type { IncomingMessage, ServerResponse } from 'node:http';
import { Clock, Grants, Log, PublicAddress, SCOPES, Store } from '@countersign/application';
import { Injectable } from '@nestjs/common';
import type { Provider } from 'oidc-provider' with { 'resolution-mode': 'import' };
import { OAuthAdapter } from './oauth-adapter';
import { CLIENT_AUTH_METHODS, createProvider, OAUTH_ROUTES } from './oauth-provider';
import { OAuthRecords } from './oauth-records';
import { PublicFetch } from './public-fetch';

/** The gateway as its own OAuth authorisation server. */
@Injectable()
export class AuthorizationServer {
  private starting?: Promise<Provider>;

  constructor(
    private readonly records: OAuthRecords,
    private readonly grants: Grants,
    private readonly documents: PublicFetch,
    private readonly store: Store,
    private readonly address: PublicAddress,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** RFC 8414. The library's own document also describes OpenID Connect, which isn't offered. */
  get metadata(): object {
    const { url } = this.address;
    const endpoints = Object.entries(OAUTH_ROUTES).map(([name, path]) => [
      `${name}_endpoint`,
      url + path,
    ]);
    return {
      issuer: url,
      ...(Object.fromEntries(endpoints) as object),
      scopes_supported: Object.values(SCOPES),
      response_types_supported: ['code'],
      response_modes_supported: ['query'],
      grant_types_supported: ['authorization_code', 'refresh_token'],
      code_challenge_methods_supported: ['S256'],
      token_endpoint_auth_methods_supported: CLIENT_AUTH_METHODS,
      token_endpoint_auth_signing_alg_values_supported: [
        'RS256',
        'PS256',
        'ES256',
        'Ed25519',
        'EdDSA',
      ],
      client_id_metadata_document_supported: true,
      authorization_response_iss_parameter_supported: true,
    };
  }

  /** It is made on first use, since the gateway's address may not be known until it listens. */
  provider(): Promise<Provider> {
    return (this.starting ??= this.start());
  }

  /** Answers a request for one of `OAUTH_ROUTES`. Its body must not have been read. */
  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { host, protocol, pathname } = new URL(this.address.url);
    // The library takes its own address from the request, whose sender could choose it.
    Object.assign(request.headers, {
      'x-forwarded-host': host,
      'x-forwarded-proto': protocol.slice(0, -1),
    });
    const url = withKnownScopes(request.url ?? '');
    Object.assign(request, { url, originalUrl: undefined, baseUrl: pathname.replace(/\/$/, '') });
    await (await this.provider()).callback()(request, response);
  }

  private async start(): Promise<Provider> {
    const provider = await createProvider({
      url: this.address.url,
      inboxUrl: this.address.inboxUrl,
      adapter: (model, alreadyUsed) =>
        new OAuthAdapter(model, this.records, this.grants, alreadyUsed),
      isActive: async (id) =>
        (await this.store.read.grants.find(id))?.statusAt(this.clock.now()) === 'Active',
      fetch: (url, signal) => this.documents.fetch(url, signal),
    });
    return provider.on('server_error', (_context, err) =>
      this.log.error({ err }, 'An OAuth request failed'),
    );
  }
}

/** Clients ask for scopes such as `openid`, or for none. One that names none of ours asks for all. */
function withKnownScopes(target: string): string {
  const { pathname, searchParams } = new URL(target, 'http://gateway');
  if (pathname !== OAUTH_ROUTES.authorization) return target;
  const asked = searchParams.get('scope')?.split(' ') ?? [];
  const isReadOnly = asked.includes(SCOPES.read) && !asked.includes(SCOPES.write);
  searchParams.set('scope', isReadOnly ? SCOPES.read : Object.values(SCOPES).join(' '));
  // These mean something only together with `openid`.
  for (const name of ['nonce', 'max_age', 'id_token_hint', 'claims']) searchParams.delete(name);
  return `${pathname}?${searchParams}`;
}
