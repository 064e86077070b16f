import type { TlsConfig } from '@countersign/contracts';
import { SECOND } from '@countersign/domain';
import {
  Agent,
  type Dispatcher,
  EnvHttpProxyAgent,
  fetch as undiciFetch,
  Pool,
  type RequestInit as UndiciInit,
} from 'undici';
import { isLoopbackHost } from '../mcp/host-check';

export type Fetch = (url: string | URL, init?: RequestInit) => Promise<Response>;

const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];
const CONNECT_MS = 10 * SECOND;

/** This machine is never reached through a proxy, since the config lets secrets go to it unencrypted. */
function mayUseProxy({ host }: URL): boolean {
  return PROXY_VARIABLES.some((name) => process.env[name]) && !isLoopbackHost(host);
}

/** Goes through the environment's proxy, unless `NO_PROXY` names the host. */
function proxyAgent(
  tls: TlsConfig | undefined,
  timeout: number,
  options?: Pool.Options,
): Dispatcher {
  return new EnvHttpProxyAgent({
    ...options,
    connect: { ...tls, timeout },
    proxyTls: { timeout },
    // Without it, a proxy that never answers CONNECT would hold a request for five minutes.
    clientFactory: (origin, given) => new Pool(origin, { ...given, headersTimeout: timeout }),
  });
}

/** Keep-alive connections to one origin. Each request must name that origin. */
export function poolFor(
  url: URL,
  tls: TlsConfig | undefined,
  connectMs: number,
  options: Pool.Options,
): Dispatcher {
  return mayUseProxy(url)
    ? proxyAgent(tls, connectMs, options)
    : new Pool(url.origin, { ...options, connect: { ...tls, timeout: connectMs } });
}

/** Chooses the dispatcher for each address. It gives none where the default one will do. */
export function router(tls?: TlsConfig): (url: string | URL) => Dispatcher | undefined {
  let direct: Dispatcher | undefined;
  let proxied: Dispatcher | undefined;
  return (url) =>
    mayUseProxy(new URL(url))
      ? (proxied ??= proxyAgent(tls, CONNECT_MS))
      : tls && (direct ??= new Agent({ connect: { ...tls } }));
}

/** A `fetch` that honours the environment's proxy and these certificates. */
export function fetchWith(tls?: TlsConfig): Fetch {
  const route = router(tls);
  return (url, init) => {
    const dispatcher = route(url);
    // Node's own fetch may be of another version than the dispatcher.
    return dispatcher
      ? (undiciFetch(url, { ...(init as UndiciInit), dispatcher }) as unknown as Promise<Response>)
      : fetch(url, init);
  };
}

export const outboundFetch = fetchWith();
