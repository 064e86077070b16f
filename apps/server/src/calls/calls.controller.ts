import { type Actor, ListCalls } from '@countersign/application';
import { type CallFilter, type CallJson, CallOutcome, type Page } from '@countersign/contracts';
import { Get, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { IsIn } from 'class-validator';
import { CurrentActor } from '../rest/actor.guard';
import { PageQuery, TextField, TimeField } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';

class CallFilterDto extends PageQuery implements CallFilter {
  @TextField({ optional: true })
  tool?: string;

  @IsIn(CallOutcome.options)
  @TextField({ optional: true, description: `One of ${CallOutcome.options.join(', ')}.` })
  outcome?: string;

  @TextField({ optional: true, description: "The caller's id." })
  caller?: string;

  @TextField({ optional: true })
  userId?: string;

  @TextField({ optional: true })
  correlationId?: string;

  @TextField({ optional: true })
  changeId?: string;

  @TimeField('At this time or later.')
  since?: string;

  @TimeField('Before this time.')
  until?: string;
}

@RestController('calls')
export class CallsController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Answers('Lists tool calls, newest first.', ['Call'])
  list(@CurrentActor() actor: Actor, @Query() filter: CallFilterDto): Promise<Page<CallJson>> {
    return this.queries.execute(new ListCalls(actor, filter));
  }
}
