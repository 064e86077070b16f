import {
  type Actor,
  ApproveChange,
  ChangeViews,
  CheckFreshness,
  CheckUndo,
  ContinuePlan,
  EditChange,
  GetChange,
  GetTimeline,
  ListChanges,
  RefreshChange,
  RejectChange,
  ResolveChange,
  StopChange,
  UndoChange,
} from '@countersign/application';
import type {
  AuditEntryJson,
  ChangeJson,
  FreshnessJson,
  Page,
  UndoCheckJson,
} from '@countersign/contracts';
import type { PendingChange } from '@countersign/domain';
import { Body, Get, Param, Post, Query } from '@nestjs/common';
import { type Command, CommandBus, QueryBus } from '@nestjs/cqrs';
import { CurrentActor, For } from '../rest/actor.guard';
import { PageQuery } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';
import {
  CancelChangeDto,
  ChangeFilterDto,
  ContinueChangeDto,
  EditChangeDto,
  RejectChangeDto,
  ResolveChangeDto,
} from './changes.dto';

@RestController('changes')
@For('viewer')
export class ChangesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: ChangeViews,
  ) {}

  @Get()
  @Answers('Lists changes, newest first. Large ones are shortened, and say so.', ['Change'])
  list(@CurrentActor() actor: Actor, @Query() filter: ChangeFilterDto): Promise<Page<ChangeJson>> {
    return this.queries.execute(new ListChanges(actor, filter));
  }

  @Get(':id')
  @Answers('Shows a change.', 'Change')
  show(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<ChangeJson> {
    return this.queries.execute(new GetChange(actor, id));
  }

  @Post(':id/approve')
  @For('reviewer')
  @Answers('Adds an approval. With the last one that it needs, a change is applied.', 'Change')
  approve(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<ChangeJson> {
    return this.run(new ApproveChange(actor, id));
  }

  @Post(':id/reject')
  @For('reviewer')
  @Answers('Rejects a pending change.', 'Change')
  reject(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Body() body: RejectChangeDto,
  ): Promise<ChangeJson> {
    return this.run(new RejectChange(actor, id, body.reason));
  }

  @Post(':id/edit')
  @For('reviewer')
  @Answers(
    'Replaces a pending, Stale, Failed or Expired change by one with other arguments or fewer steps, and answers with that.',
    'Change',
  )
  edit(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Body() body: EditChangeDto,
  ): Promise<ChangeJson> {
    return this.run(new EditChange(actor, id, body));
  }

  @Post(':id/undo')
  @For('reviewer')
  @Answers(
    'Proposes the inverse of what a change or a plan wrote, and answers with that.',
    'Change',
  )
  undo(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<ChangeJson> {
    return this.run(new UndoChange(actor, id));
  }

  @Get(':id/undo')
  @For('reviewer')
  @Answers('Tells whether a change has been undone, or could be, and if not, why.', 'UndoCheck')
  checkUndo(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<UndoCheckJson> {
    return this.queries.execute(new CheckUndo(actor, id));
  }

  @Post(':id/cancel')
  @For('reviewer')
  @Answers(
    'Withdraws an approved change that has not been sent, or stops a plan after its present step.',
    'Change',
  )
  cancel(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Body() body: CancelChangeDto,
  ): Promise<ChangeJson> {
    return this.run(new StopChange(actor, id, body?.reason));
  }

  @Post(':id/continue')
  @For('reviewer')
  @Answers(
    "Proposes the steps that a stopped plan didn't apply, and answers with that plan.",
    'Change',
  )
  continue(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Body() body: ContinueChangeDto,
  ): Promise<ChangeJson> {
    return this.run(new ContinuePlan(actor, id, body?.drop));
  }

  @Post(':id/resolve')
  @For('reviewer')
  @Answers('Settles an Unconfirmed change.', 'Change')
  resolve(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Body() body: ResolveChangeDto,
  ): Promise<ChangeJson> {
    return this.run(new ResolveChange(actor, id, body));
  }

  @Get(':id/timeline')
  @Answers("Lists a change's events, oldest first.", ['AuditEntry'])
  timeline(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Query() page: PageQuery,
  ): Promise<Page<AuditEntryJson>> {
    return this.queries.execute(new GetTimeline(actor, id, page));
  }

  @Get(':id/freshness')
  @Answers('Tells whether the record of a pending change has moved.', 'Freshness')
  freshness(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<FreshnessJson> {
    return this.queries.execute(new CheckFreshness(actor, id));
  }

  @Post(':id/refresh')
  @For('reviewer')
  @Answers(
    'Previews afresh a pending change whose record has moved, or one that is Stale, Failed or Expired.',
    'Change',
  )
  refresh(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<ChangeJson> {
    return this.run(new RefreshChange(actor, id));
  }

  private async run(command: Command<PendingChange> & { actor: Actor }): Promise<ChangeJson> {
    return this.views.forReviewer(
      await this.commands.execute<PendingChange>(command),
      command.actor,
    );
  }
}
