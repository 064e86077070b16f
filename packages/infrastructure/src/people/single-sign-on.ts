import type { SsoConfig } from '@countersign/contracts';
import { DEFAULT_TENANT, type Grant, type Identity, ROLES } from '@countersign/domain';
import type { ClientAuth, Configuration, CustomFetch, ServerMetadata } from 'openid-client';
import { outboundFetch } from '../network/routes';

/** The values that the callback must match. They are kept in a sealed cookie, so any replica can check. */
export interface SignOnChecks {
  readonly pkceCodeVerifier: string;
  readonly expectedState: string;
  readonly expectedNonce: string;
}

type Claims = Readonly<Record<string, unknown>>;

/** It is an ES module, which Jest can import but not require. */
const library = (): Promise<typeof import('openid-client')> => import('openid-client');

/** OpenID Connect's code flow, with PKCE. */
export class SingleSignOn {
  private configuration?: Configuration;

  constructor(private readonly config: SsoConfig) {}

  async start(redirectUri: string): Promise<{ url: string; checks: SignOnChecks }> {
    const oidc = await library();
    const checks = {
      pkceCodeVerifier: oidc.randomPKCECodeVerifier(),
      expectedState: oidc.randomState(),
      expectedNonce: oidc.randomNonce(),
    };
    const { href } = oidc.buildAuthorizationUrl(await this.discover(), {
      ...{ redirect_uri: redirectUri, scope: this.config.scope ?? 'openid email profile' },
      ...{ state: checks.expectedState, nonce: checks.expectedNonce },
      ...{
        code_challenge: await oidc.calculatePKCECodeChallenge(checks.pkceCodeVerifier),
        code_challenge_method: 'S256',
      },
    });
    return { url: href, checks };
  }

  async finish(
    callback: URL,
    checks: SignOnChecks,
  ): Promise<{ identity: Identity; grant?: Omit<Grant, 'tools'> }> {
    const [oidc, configuration] = [await library(), await this.discover()];
    const tokens = await oidc.authorizationCodeGrant(configuration, callback, {
      ...checks,
      idTokenExpected: true,
    });
    const { sub: subject, iss: issuer, ...signed } = tokens.claims() ?? { sub: '', iss: '' };
    // Many providers put the profile only here.
    const hasUserInfo = configuration.serverMetadata().userinfo_endpoint !== undefined;
    const claims: Claims = {
      ...(hasUserInfo && (await oidc.fetchUserInfo(configuration, tokens.access_token, subject))),
      ...signed,
    };

    const { tenantClaim } = this.config;
    const tenantId = tenantClaim ? (valuesOf(claims, tenantClaim)[0] ?? '') : DEFAULT_TENANT;
    // An unverified e-mail address could belong to anyone.
    const email = (claims.email_verified !== false && valuesOf(claims, 'email')[0]) || subject;
    const name = (valuesOf(claims, 'name')[0] || email).slice(0, 100);
    return {
      identity: { tenantId, name, email, sso: { issuer, subject } },
      grant: this.grantFrom(claims),
    };
  }

  private grantFrom(claims: Claims): Omit<Grant, 'tools'> | undefined {
    const { rolesClaim, roles, defaultRole, groupsClaim, userIdClaim } = this.config;
    const held = valuesOf(claims, rolesClaim ?? 'roles');
    const role =
      ROLES.findLast((each) =>
        (roles ? (roles[each] ?? []) : [each]).some((value) => held.includes(value)),
      ) ?? defaultRole;
    if (!role) return undefined;
    return {
      role,
      ...(groupsClaim && { groups: valuesOf(claims, groupsClaim).filter((it) => it.trim()) }),
      ...(userIdClaim && { userId: valuesOf(claims, userIdClaim)[0] || undefined }),
    };
  }

  private async discover(): Promise<Configuration> {
    const oidc = await library();
    const { issuer, clientId, clientSecret } = this.config;
    // The config allows plain HTTP only on this machine.
    const execute = issuer.startsWith('http:') ? [oidc.allowInsecureRequests] : [];
    const authentication: ClientAuth = (server, ...rest) => {
      const method = takesSecretInBody(server) ? oidc.ClientSecretPost : oidc.ClientSecretBasic;
      return (clientSecret ? method(clientSecret) : oidc.None())(server, ...rest);
    };
    return (this.configuration ??= await oidc.discovery(
      new URL(issuer),
      clientId,
      undefined,
      authentication,
      { execute, timeout: 10, [oidc.customFetch]: outboundFetch as CustomFetch },
    ));
  }
}

/** HTTP Basic is the standard's default. Google lists it too, but documents only the secret in the body. */
function takesSecretInBody({
  issuer,
  token_endpoint_auth_methods_supported: methods = [],
}: ServerMetadata): boolean {
  if (issuer === 'https://accounts.google.com') return true;
  return methods.includes('client_secret_post') && !methods.includes('client_secret_basic');
}

/** Tries the whole name first, since it may be a URL. Otherwise its dots are a path into nested claims. */
function valuesOf(claims: Claims, name: string): string[] {
  const value =
    claims[name] ??
    name.split('.').reduce<unknown>((inner, key) => (inner as Claims | undefined)?.[key], claims);
  return [value].flat().filter((each) => typeof each === 'string');
}
