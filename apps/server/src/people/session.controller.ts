import {
  type Actor,
  type Session,
  Sessions,
  Settings,
  type Visitor,
} from '@countersign/application';
import type { AccountJson, Page, SessionJson, SignInOptionsJson } from '@countersign/contracts';
import { CountersignError } from '@countersign/domain';
import { Body, Delete, Get, Post } from '@nestjs/common';
import { CurrentActor, For } from '../rest/actor.guard';
import { Cookies } from '../rest/cookies';
import { CurrentExchange, type Exchange } from '../rest/exchange';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';
import { BrowserSessions, sessionView } from './browser-sessions';
import { AcceptInviteDto, ChangePasswordDto, SignInDto, SignInLinkDto } from './people.dto';

@RestController('session')
@For('anyone')
export class SessionController {
  constructor(
    private readonly sessions: Sessions,
    private readonly browser: BrowserSessions,
    private readonly cookies: Cookies,
    private readonly settings: Settings,
  ) {}

  @Get()
  @For('member')
  @Answers('Tells who is signed in.', 'Session')
  show(@CurrentActor() actor: Actor, @CurrentExchange() exchange: Exchange): SessionJson {
    if (actor.kind !== 'person')
      throw new CountersignError('not_found', 'The admin token has no session.');
    return sessionView(actor.person, this.cookies.read(exchange, 'session') ?? '');
  }

  @Get('options')
  @Answers('Tells how people can sign in.', 'SignInOptions')
  options(): SignInOptionsJson {
    const { sso, oauth } = this.settings;
    return { sso: sso && { label: sso.label ?? 'single sign-on' }, oauth: oauth || undefined };
  }

  @Post()
  @Answers('Signs in with a password.', 'Session')
  signIn(@CurrentExchange() exchange: Exchange, @Body() body: SignInDto): Promise<SessionJson> {
    return this.open(exchange, (visitor) => this.sessions.withPassword(visitor, body));
  }

  @Post('accounts')
  @Answers('Lists the accounts that an address and a password open.', ['Account'])
  async accounts(
    @CurrentExchange() exchange: Exchange,
    @Body() body: SignInDto,
  ): Promise<Page<AccountJson>> {
    return {
      items: await this.sessions.accountsOf(this.browser.visitorOf(exchange), body),
      nextCursor: null,
    };
  }

  @Post('password')
  @For('member')
  @Answers(
    'Sets your own password, and ends your other sessions, tokens and grants. It needs a session.',
    'Session',
  )
  changePassword(
    @CurrentActor() actor: Actor,
    @CurrentExchange() exchange: Exchange,
    @Body() body: ChangePasswordDto,
  ): Promise<SessionJson> {
    const secret = this.cookies.read(exchange, 'session');
    if (
      actor.kind !== 'person' ||
      !secret ||
      /^Bearer /i.test(exchange.request.headers.authorization ?? '')
    )
      throw new CountersignError(
        'forbidden',
        "A token can't set a password. Sign in to the inbox.",
      );
    return this.open(exchange, (visitor) =>
      this.sessions.changePassword(visitor, actor.person, secret, body),
    );
  }

  @Post('invite/account')
  @Answers("Tells whose account an invitation opens. It doesn't use the invitation up.", 'Account')
  invited(@Body() { token }: SignInLinkDto): Promise<AccountJson> {
    return this.sessions.invitedBy(token);
  }

  @Post('invite')
  @Answers('Accepts an invitation, sets a password, and signs in.', 'Session')
  accept(
    @CurrentExchange() exchange: Exchange,
    @Body() body: AcceptInviteDto,
  ): Promise<SessionJson> {
    return this.open(exchange, (visitor) => this.sessions.withInvite(visitor, body));
  }

  @Post('link')
  @Answers('Signs in with a one-time link.', 'Session')
  follow(
    @CurrentExchange() exchange: Exchange,
    @Body() { token }: SignInLinkDto,
  ): Promise<SessionJson> {
    return this.open(exchange, (visitor) => this.sessions.withLink(visitor, token));
  }

  @Delete()
  @For('member')
  @Answers('Signs out.', 'Nothing')
  async signOut(
    @CurrentActor() actor: Actor,
    @CurrentExchange() exchange: Exchange,
  ): Promise<object> {
    const secret = this.cookies.read(exchange, 'session');
    if (actor.kind === 'person' && secret) await this.sessions.close(actor.person, secret);
    this.cookies.write(exchange, 'session');
    return {};
  }

  /** A form on another site can't send JSON, so it can't sign a visitor in as someone else. */
  private open(
    exchange: Exchange,
    signIn: (visitor: Visitor) => Promise<Session>,
  ): Promise<SessionJson> {
    if (/^application\/json\b/i.test(exchange.request.headers['content-type'] ?? ''))
      return this.browser.open(exchange, signIn);
    throw new CountersignError('invalid_input', 'Send the body as application/json.');
  }
}
