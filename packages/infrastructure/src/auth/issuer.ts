import { Settings, type UserTokenSettings } from '@countersign/application';
import { MINUTE, SECOND } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { JWTVerifyGetKey } from 'jose';
import { LRUCache } from 'lru-cache';
import type { CustomFetch } from 'openid-client';
import { outboundFetch } from '../network/routes';
import { isSecureUrl } from './secure-url';

const ISSUER_TIMEOUT = 5 * SECOND;
const TOKEN_EXCHANGE = 'urn:ietf:params:oauth:grant-type:token-exchange';
const ACCESS_TOKEN = 'urn:ietf:params:oauth:token-type:access_token';

export type TokenExchange = Extract<UserTokenSettings, { mode: 'exchange' }>;

/** The issuer will not give this user a token, so trying again is pointless. */
export class TokenRefusal extends Error {}

/** The configured issuer's addresses and keys, fetched when they are first needed. */
@Injectable()
export class Issuer {
  private keySet?: JWTVerifyGetKey;
  /** Concurrent fetches are shared, and a failure is not cached. */
  private readonly documents = new LRUCache<string, Record<string, unknown>>({
    max: 1,
    ttl: 60 * MINUTE,
    fetchMethod: discover,
  });

  constructor(private readonly settings: Settings) {}

  /** jose keeps the keys for ten minutes, and fetches them again for a key id that it doesn't know. */
  async keys(): Promise<JWTVerifyGetKey> {
    if (this.keySet) return this.keySet;
    const url = new URL(this.settings.jwt?.jwksUri ?? (await this.endpoint('jwks_uri')));
    // jose is an ES module, which Jest can import but not require.
    const { createRemoteJWKSet, customFetch } = await import('jose');
    return (this.keySet ??= createRemoteJWKSet(url, {
      [customFetch]: outboundFetch,
      cooldownDuration: 3 * SECOND,
      timeoutDuration: ISSUER_TIMEOUT,
    }));
  }

  /** Exchanges a user's token for one that an API accepts (RFC 8693). */
  async exchange(
    jwt: string,
    { clientId, clientSecret, audience, scope, tokenUrl }: TokenExchange,
  ): Promise<{ token: string; lifetimeMs: number }> {
    const oidc = await import('openid-client');
    const token_endpoint = tokenUrl ?? (await this.endpoint('token_endpoint'));
    const server = { issuer: this.settings.jwt?.issuer ?? '', token_endpoint };
    const client = new oidc.Configuration(server, clientId, clientSecret);
    client[oidc.customFetch] = outboundFetch as CustomFetch;
    client.timeout = ISSUER_TIMEOUT / SECOND;
    // Both addresses have been checked: plain HTTP can only be on this machine.
    oidc.allowInsecureRequests(client);
    try {
      const reply = await oidc.genericGrantRequest(client, TOKEN_EXCHANGE, {
        subject_token: jwt,
        subject_token_type: ACCESS_TOKEN,
        requested_token_type: ACCESS_TOKEN,
        audience,
        ...(scope && { scope }),
      });
      return { token: reply.access_token, lifetimeMs: (reply.expires_in ?? 0) * SECOND };
    } catch (error) {
      // A network failure, whose cause is safe to log.
      throw error instanceof TypeError ? error : withoutReply(error as ReplyError);
    }
  }

  async endpoint(name: 'jwks_uri' | 'token_endpoint'): Promise<string> {
    const url = (await this.documents.fetch(this.settings.jwt?.issuer ?? ''))?.[name];
    if (typeof url === 'string' && isSecureUrl(url)) return url;
    throw new Error(`The issuer's discovery document has no ${name} on https.`);
  }
}

export type ReplyError = Error & { status?: number; error?: string; cause?: { status?: number } };

/** Drops the error's cause, which may quote the reply, and so a token. */
export function withoutReply({
  message,
  error = message,
  cause,
  status = cause?.status,
}: ReplyError): Error {
  const text = `The token endpoint ${status ? `answered ${status}` : 'failed:'} ${error.slice(0, 100)}.`;
  return [400, 401, 403].includes(status ?? 0) ? new TokenRefusal(text) : new Error(text);
}

async function discover(issuer: string): Promise<Record<string, unknown>> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await outboundFetch(url, {
    redirect: 'error',
    signal: AbortSignal.timeout(ISSUER_TIMEOUT),
  });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const document = (await response.json()) as Record<string, unknown>;
  if (document.issuer === issuer) return document;
  throw new Error(
    `jwt.issuer is ${issuer}, but that issuer calls itself ${JSON.stringify(document.issuer)}.`,
  );
}
