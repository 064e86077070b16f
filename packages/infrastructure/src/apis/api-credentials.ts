import {
  ApiError,
  type ApiSettings,
  Clock,
  Log,
  type Origin,
  type UserToken,
} from '@countersign/application';
import { memoized, SECOND } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ClientTokens } from '../auth/client-tokens';
import { Issuer, type TokenExchange, TokenRefusal } from '../auth/issuer';

type Headers = Readonly<Record<string, string>>;

const RENEW_EARLY = 30 * SECOND;

/** Chooses the credential for a call to an API: the gateway's own, or the user's token. */
@Injectable()
export class ApiCredentials {
  private readonly exchanged = new LRUCache<string, { token: Promise<string>; until: number }>({
    max: 10_000,
  });

  private readonly tokensOf = memoized(
    ({ clientCredentials, tls }: ApiSettings) =>
      clientCredentials &&
      new ClientTokens(clientCredentials, tls, () => this.clock.now().getTime()),
  );

  constructor(
    private readonly issuer: Issuer,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Throws an ApiError if the user's token can't be used. It never falls back to the gateway's own. */
  async headersFor(api: string, settings: ApiSettings, { userToken }: Origin): Promise<Headers> {
    const { headers, userToken: passing } = settings;
    if (!passing || !userToken)
      return settings.clientCredentials ? this.withOwnToken(api, settings) : headers;
    if (Date.parse(userToken.expiresAt) <= this.clock.now().getTime()) {
      throw new ApiError(
        api,
        'refused',
        `Your token has expired, so it can't be passed on to the ${api} API.`,
      );
    }
    if (passing.mode === 'forward' && !userToken.audiences.includes(passing.audience)) {
      throw new ApiError(
        api,
        'refused',
        `Your token's audience doesn't name the ${api} API, so it can't be passed on.`,
      );
    }
    const token =
      passing.mode === 'forward' ? userToken.jwt : await this.exchange(api, passing, userToken);
    const others = Object.entries(headers).filter(
      ([name]) => name.toLowerCase() !== 'authorization',
    );
    return { ...Object.fromEntries(others), authorization: `Bearer ${token}` };
  }

  /** Notes a 401. Returns whether the next call will have a new token. */
  refused(settings: ApiSettings, { userToken }: Origin, sent: Headers): boolean {
    if (!settings.clientCredentials || (settings.userToken && userToken)) return false;
    this.tokensOf(settings)?.refused(sent.authorization);
    return true;
  }

  private async withOwnToken(api: string, settings: ApiSettings): Promise<Headers> {
    try {
      const token = await this.tokensOf(settings)?.token();
      return { ...settings.headers, authorization: `Bearer ${token}` };
    } catch (err) {
      this.log.warn({ err, api }, "Couldn't get the gateway's token for an API");
      const advice =
        err instanceof TokenRefusal
          ? 'An admin must check its clientCredentials.'
          : 'Try again later.';
      throw new ApiError(
        api,
        'unavailable',
        `The gateway couldn't sign in to the ${api} API. ${advice}`,
      );
    }
  }

  /** Calls that need the same token share one exchange. A failure is not cached. */
  private exchange(api: string, settings: TokenExchange, subject: UserToken): Promise<string> {
    const key = JSON.stringify([subject.id, settings.audience, settings.clientId, settings.scope]);
    const now = this.clock.now().getTime();
    const cached = this.exchanged.get(key);
    if (cached && cached.until > now) return cached.token;
    const entry: { token: Promise<string>; until: number } = {
      until: Infinity,
      token: this.issuer.exchange(subject.jwt, settings).then(
        ({ token, lifetimeMs }) => {
          entry.until = now + lifetimeMs - RENEW_EARLY;
          return token;
        },
        (err: unknown) => {
          entry.until = 0;
          this.log.warn({ err, api }, 'A token exchange failed');
          throw err instanceof TokenRefusal
            ? new ApiError(
                api,
                'refused',
                `The issuer refused to give you a token for the ${api} API.`,
              )
            : new ApiError(
                api,
                'unavailable',
                `The issuer couldn't give a token for the ${api} API. Try again later.`,
              );
        },
      ),
    };
    this.exchanged.set(key, entry);
    return entry.token;
  }
}
