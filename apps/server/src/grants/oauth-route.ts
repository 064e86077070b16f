import { Clock, Log, Settings, Store } from '@countersign/application';
import { digest, HOUR } from '@countersign/domain';
import { AuthorizationServer, HostCheck, OAUTH_ROUTES } from '@countersign/infrastructure';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import proxyAddr from 'proxy-addr';
import { publicDocument } from '../public-document';
import { mountRaw } from '../raw-route';

const METADATA = '/.well-known/oauth-authorization-server';

/** Strangers can make these requests, and each stores a row. A hosted client's users share its addresses. */
const MOST_IN_AN_HOUR = { registration: 100, authorization: 1000 };

/** Serves the authorisation server's endpoints, if `oauth` is on. */
@Injectable()
export class OAuthRoute {
  constructor(
    host: HttpAdapterHost,
    private readonly server: AuthorizationServer,
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    if (!settings.oauth) return;
    // RFC 8414 puts the path of an issuer after the well-known name.
    const prefix = new URL(settings.publicUrl ?? 'http://gateway').pathname.replace(/\/$/, '');
    for (const path of new Set([METADATA, METADATA + prefix]))
      mountRaw(
        host,
        path,
        publicDocument(() => server.metadata),
      );
    const { authorization, registration, token, revocation } = OAUTH_ROUTES;
    mountRaw(host, authorization, this.serving('authorization'));
    mountRaw(host, `${authorization}/:uid`, this.serving());
    mountRaw(host, registration, forAnyOrigin(this.serving('registration')));
    for (const path of [token, revocation]) mountRaw(host, path, forAnyOrigin(this.serving()));
  }

  private serving(counted?: keyof typeof MOST_IN_AN_HOUR): RequestListener {
    const hosts = new HostCheck(this.settings);
    const serve = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
      const foreignHost = hosts.refusalOf(request);
      if (foreignHost) return refuse(response, 403, 'invalid_request', foreignHost.message);
      if (counted && (await this.isOverLimit(counted, request)))
        return refuse(
          response.setHeader('retry-after', 3600),
          429,
          'too_many_requests',
          'Too many requests have come from this address. Try again in an hour.',
        );
      await this.server.handle(request, response);
    };
    return (request, response) =>
      void serve(request, response).catch((err: unknown) => {
        this.log.error({ err }, 'An OAuth request failed');
        if (response.headersSent) response.destroy();
        else refuse(response, 503, 'temporarily_unavailable', 'Try again shortly.');
      });
  }

  private async isOverLimit(
    what: keyof typeof MOST_IN_AN_HOUR,
    request: IncomingMessage,
  ): Promise<boolean> {
    const ip = proxyAddr(request, [...this.settings.trustedProxies]);
    const count = await this.store.read.people.countAttempt(
      digest(`oauth ${what} ${ip}`),
      this.clock.now(),
      HOUR,
    );
    return count > MOST_IN_AN_HOUR[what];
  }
}

/** For clients that run in a page. No cookie counts on these routes, so no origin gains by it. */
function forAnyOrigin(listener: RequestListener): RequestListener {
  return (request, response) => {
    delete request.headers.origin;
    response.setHeader('access-control-allow-origin', '*');
    if (request.method !== 'OPTIONS') return listener(request, response);
    response.writeHead(204, { 'access-control-allow-headers': 'authorization, *' }).end();
  };
}

function refuse(
  response: ServerResponse,
  status: number,
  error: string,
  description: string,
): void {
  response
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify({ error, error_description: description }));
}
