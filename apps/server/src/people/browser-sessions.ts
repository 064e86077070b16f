import { Clock, personView, type Session, Settings, type Visitor } from '@countersign/application';
import type { SessionJson } from '@countersign/contracts';
import { csrfTokenOf, type Person, SECOND } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import proxyAddr from 'proxy-addr';
import { Cookies } from '../rest/cookies';
import type { Exchange } from '../rest/exchange';

export function sessionView(person: Person, secret: string): SessionJson {
  return {
    person: personView(person),
    tenantId: person.tenantId,
    csrfToken: csrfTokenOf(secret),
    hasPassword: person.snapshot.passwordHash !== undefined,
  };
}

/** Hands a session to a browser, whichever way its owner signed in. */
@Injectable()
export class BrowserSessions {
  constructor(
    private readonly cookies: Cookies,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  visitorOf({ request, response }: Exchange): Visitor {
    const ip = proxyAddr(request, [...this.settings.trustedProxies]);
    return { ip, correlationId: String(response.getHeader('x-correlation-id')) };
  }

  async open(
    exchange: Exchange,
    signIn: (visitor: Visitor) => Promise<Session>,
  ): Promise<SessionJson> {
    const { person, secret, expiresAt } = await signIn(this.visitorOf(exchange));
    this.cookies.write(
      exchange,
      'session',
      secret,
      Math.ceil((Date.parse(expiresAt) - this.clock.now().getTime()) / SECOND),
    );
    return sessionView(person, secret);
  }
}
