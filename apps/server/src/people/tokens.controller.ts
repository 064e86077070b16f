import { type Actor, PersonalTokens } from '@countersign/application';
import type { CreatedTokenJson, Page, TokenJson } from '@countersign/contracts';
import { CountersignError } from '@countersign/domain';
import { Body, Get, Param, Post } from '@nestjs/common';
import { CurrentActor, For } from '../rest/actor.guard';
import { CurrentExchange, type Exchange } from '../rest/exchange';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';
import { CreateTokenDto } from './people.dto';

@RestController('tokens')
@For('member')
export class TokensController {
  constructor(private readonly tokens: PersonalTokens) {}

  @Post()
  @Answers(
    'Makes a personal token, which is shown only here. It needs a session.',
    'CreatedToken',
    201,
  )
  create(
    @CurrentActor() actor: Actor,
    @CurrentExchange() { request }: Exchange,
    @Body() { name }: CreateTokenDto,
  ): Promise<CreatedTokenJson> {
    // Otherwise a leaked token could create another, which would survive its revocation.
    if (/^Bearer /i.test(request.headers.authorization ?? ''))
      throw new CountersignError('forbidden', "A token can't make tokens. Sign in to the inbox.");
    return this.tokens.create(actor, name);
  }

  @Get()
  @Answers('Lists your personal tokens.', ['Token'])
  list(@CurrentActor() actor: Actor): Promise<Page<TokenJson>> {
    return this.tokens.list(actor);
  }

  @Post(':id/revoke')
  @Answers('Revokes one of your tokens.', 'Token')
  revoke(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<TokenJson> {
    return this.tokens.revoke(actor, id);
  }
}
