import { type Actor, Grants, Settings } from '@countersign/application';
import type {
  AnswerGrantRequestBody,
  GrantAnswerJson,
  GrantJson,
  GrantRequestJson,
  Page,
} from '@countersign/contracts';
import { CountersignError } from '@countersign/domain';
import { GrantRequests, type Visit } from '@countersign/infrastructure';
import { Body, Get, Param, Post, Query } from '@nestjs/common';
import { IsIn } from 'class-validator';
import { CurrentActor, For } from '../rest/actor.guard';
import { CurrentExchange, type Exchange } from '../rest/exchange';
import { PageQuery, TextField } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';

class AnswerGrantRequestDto implements AnswerGrantRequestBody {
  @IsIn(['none', 'read', 'propose'])
  @TextField({ description: '`none` declines, and `propose` grants reading and proposing.' })
  access!: AnswerGrantRequestBody['access'];
}

@RestController('grants')
@For('member')
export class GrantsController {
  constructor(
    private readonly grants: Grants,
    private readonly requests: GrantRequests,
    private readonly settings: Settings,
  ) {}

  @Get()
  @Answers("Lists the MCP clients that you have connected, or for an admin, everyone's.", ['Grant'])
  list(@CurrentActor() actor: Actor, @Query() page: PageQuery): Promise<Page<GrantJson>> {
    return this.grants.list(actor, page);
  }

  @Post(':id/revoke')
  @Answers("Ends a client's access, and cancels its changes that have not been sent.", 'Grant')
  revoke(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<GrantJson> {
    return this.grants.revoke(actor, id);
  }

  @Get('requests/:id')
  @Answers('Shows what a client asks for, to the browser in which it began.', 'GrantRequest')
  show(
    @CurrentActor() actor: Actor,
    @CurrentExchange() exchange: Exchange,
    @Param('id') id: string,
  ): Promise<GrantRequestJson> {
    return this.requests.show(this.visit(actor, exchange, id));
  }

  @Post('requests/:id')
  @Answers("Grants or declines a client's request. It needs a session.", 'GrantAnswer')
  answer(
    @CurrentActor() actor: Actor,
    @CurrentExchange() exchange: Exchange,
    @Param('id') id: string,
    @Body() body: AnswerGrantRequestDto,
  ): Promise<GrantAnswerJson> {
    return this.requests.answer(this.visit(actor, exchange, id), body);
  }

  private visit(actor: Actor, exchange: Exchange, id: string): Visit {
    if (!this.settings.oauth)
      throw new CountersignError('not_found', 'OAuth is not turned on here.');
    // Otherwise a leaked token could make a grant, which would survive its revocation.
    if (actor.kind !== 'person' || /^Bearer /i.test(exchange.request.headers.authorization ?? ''))
      throw new CountersignError(
        'forbidden',
        "A token can't connect a client. Sign in to the inbox.",
      );
    return { ...exchange, id, person: actor.person, correlationId: actor.correlationId };
  }
}
