import type { ClientCredentialsConfig, TlsConfig } from '@countersign/contracts';
import { MINUTE, SECOND } from '@countersign/domain';
import { rootCertificates } from 'node:tls';
import type { CustomFetch, TokenEndpointResponse } from 'openid-client';
import { type Fetch, fetchWith } from '../network/routes';
import { type ReplyError, TokenRefusal, withoutReply } from './issuer';

const RENEW_EARLY = 30 * SECOND;
const UNSTATED_LIFETIME = 5 * MINUTE;
const TIMEOUT_SECONDS = 10;

type Method = 'ClientSecretPost' | 'ClientSecretBasic';

/** The gateway's own token for one API or MCP server, by the client credentials grant. */
export class ClientTokens {
  private held?: { token: string; until: number };
  private fetching?: Promise<string>;
  /** The way of sending the secret that the issuer has accepted. */
  private method?: Method;
  private readonly fetch: Fetch;

  constructor(
    private readonly config: ClientCredentialsConfig,
    tls?: TlsConfig,
    private readonly now: () => number = Date.now,
  ) {
    // The issuer may be a public one, although the API has a private authority.
    this.fetch = fetchWith(
      tls?.ca ? { ...tls, ca: [tls.ca, ...rootCertificates].join('\n') } : tls,
    );
  }

  /** Callers share one fetch, and a failure is not cached. No error quotes the issuer's reply. */
  token(): Promise<string> {
    if (this.held && this.held.until > this.now()) return Promise.resolve(this.held.token);
    return (this.fetching ??= this.renew().finally(() => (this.fetching = undefined)));
  }

  /** Forgets the token in a refused `Authorization` header, unless it has been replaced already. */
  refused(authorization: string | undefined): void {
    if (this.held && authorization === `Bearer ${this.held.token}`) this.held = undefined;
  }

  private async renew(): Promise<string> {
    const askedAt = this.now();
    const { access_token: token, expires_in } = await this.grant(
      this.method ?? 'ClientSecretPost',
    ).catch((error: unknown) => {
      // An issuer may take a client's secret only in the way that it was registered with.
      if (this.method || !(error instanceof TokenRefusal)) throw error;
      return this.grant('ClientSecretBasic').catch((second: unknown) => {
        throw error.message.includes('invalid_scope') ? error : second;
      });
    });
    const lifetime = expires_in ? expires_in * SECOND : UNSTATED_LIFETIME;
    this.held = { token, until: askedAt + lifetime - Math.min(RENEW_EARLY, lifetime / 2) };
    return token;
  }

  private async grant(method: Method): Promise<TokenEndpointResponse> {
    const oidc = await import('openid-client');
    const { tokenUrl, clientId, clientSecret, scope, audience } = this.config;
    const server = { issuer: tokenUrl, token_endpoint: tokenUrl };
    const client = new oidc.Configuration(server, clientId, undefined, oidc[method](clientSecret));
    client.timeout = TIMEOUT_SECONDS;
    client[oidc.customFetch] = this.fetch as CustomFetch;
    // The config allows plain HTTP only on this machine.
    oidc.allowInsecureRequests(client);
    try {
      const parameters = { ...(scope && { scope }), ...(audience && { audience }) };
      const reply = await oidc.clientCredentialsGrant(client, parameters);
      this.method = method;
      return reply;
    } catch (error) {
      // A TypeError is a network failure, whose cause is safe to log.
      throw error instanceof TypeError ? error : withoutReply(error as ReplyError);
    }
  }
}
