import { InsufficientScopeError, SCOPES } from '@countersign/application';
import type { JwtConfig } from '@countersign/contracts';
import { CountersignError, DEFAULT_TENANT, SECOND, type SignIn } from '@countersign/domain';
import type { JWTPayload } from 'jose';

/** The subject goes into a header, and both it and the client are shown to reviewers. */
const PLAIN = /^[\x21-\x7e]([\x20-\x7e]{0,253}[\x21-\x7e])?$/;

/** The user, client and permissions that a verified token stands for. */
export function signInFrom(
  claims: JWTPayload,
  { issuer, tenantClaim, userIdClaim, scopePrefix = '' }: JwtConfig,
  now: Date,
): SignIn {
  // RFC 9068 names the client in `client_id`. OIDC and Auth0 use `azp`, Okta `cid`, and Entra's v1 tokens `appid`.
  const client = claims.client_id ?? claims.azp ?? claims.cid ?? claims.appid ?? 'unnamed client';
  const tenantId = tenantClaim === undefined ? DEFAULT_TENANT : claims[tenantClaim];
  if (!isPlain(claims.sub) || !isPlain(client))
    throw invalid('subject and client must be short ASCII text');
  if (!isPlain(tenantId)) throw invalid(`${tenantClaim} claim must name a tenant`);

  const scopes = [claims.scope ?? claims.scp ?? []]
    .flat()
    .flatMap((each) => String(each).split(' '));
  // Entra leaves the prefix out of its tokens, and other issuers keep it.
  const has = (scope: string): boolean =>
    scopes.includes(scope) || scopes.includes(scopePrefix + scope);
  const permissions = { read: has(SCOPES.read), write: has(SCOPES.write) };
  if (!permissions.read && !permissions.write) throw new InsufficientScopeError();
  const issuedAt = new Date(
    Math.min((claims.iat ?? Infinity) * SECOND, now.getTime()),
  ).toISOString();
  const linkedUserId = userIdClaim === undefined ? undefined : userIdIn(claims, userIdClaim);
  return { tenantId, issuer, subject: claims.sub, client, linkedUserId, permissions, issuedAt };
}

/** A token without the claim still works. A rule that bars its user then can't tell who that is. */
function userIdIn(claims: JWTPayload, name: string): string | undefined {
  // An unverified e-mail address could belong to anyone.
  if (name === 'email' && claims.email_verified === false) return undefined;
  const value = claims[name];
  return typeof value === 'string' && /^[^\p{C}\s][^\p{C}]{0,299}$/u.test(value)
    ? value
    : undefined;
}

function isPlain(value: unknown): value is string {
  return typeof value === 'string' && PLAIN.test(value);
}

function invalid(fault: string): CountersignError {
  return new CountersignError('unauthenticated', `The token's ${fault}.`);
}
