import type { ClientMetadata } from 'oidc-provider' with { 'resolution-mode': 'import' };
import { isSecureUrl } from '../auth/secure-url';
import { isLoopbackHost } from '../mcp/host-check';

const GRANT_TYPES = ['authorization_code', 'refresh_token'];
const MOST_REDIRECTS = 20;

/**
 * Fits what an MCP client says of itself to this server, and answers with its fault if it has one.
 * Clients describe all that they can do anywhere, and seldom say that they are native apps.
 */
export function fitClientMetadata(metadata: ClientMetadata): string | undefined {
  const { redirect_uris: uris, grant_types: asked } = metadata;
  if (Array.isArray(asked))
    metadata.grant_types = GRANT_TYPES.filter((type) => asked.includes(type));
  // It is the person who decides what a client gets, and no ID token is ever issued.
  delete metadata.scope;
  metadata.id_token_signed_response_alg = 'ES256';
  if (!Array.isArray(uris) || !uris.every((uri) => typeof uri === 'string' && URL.canParse(uri)))
    return undefined;
  if (uris.length > MOST_REDIRECTS)
    return `redirect_uris may have ${MOST_REDIRECTS} members at most`;
  const urls = uris.map((uri: string) => new URL(uri));
  if (urls.some(({ protocol, href }) => protocol === 'http:' && !isSecureUrl(href)))
    return 'redirect_uris must use https, unless they are on the loopback interface';
  // A native app may use a scheme of its own, and any port on the loopback interface.
  const isNative = urls.some(({ protocol }) => protocol !== 'https:');
  const hasLocalHttps = urls.some(
    ({ protocol, host }) => protocol === 'https:' && isLoopbackHost(host),
  );
  metadata.application_type = isNative && !hasLocalHttps ? 'native' : 'web';
  return undefined;
}
