import {
  type Actor,
  CreateKey,
  GetKey,
  ListKeys,
  RevokeKey,
  UpdateKeyPermissions,
} from '@countersign/application';
import type { CreatedKeyJson, KeyJson, Page } from '@countersign/contracts';
import { Body, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CurrentActor } from '../rest/actor.guard';
import { PageQuery } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';
import { CreateKeyDto, UpdateKeyDto } from './keys.dto';

@RestController('keys')
export class KeysController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Answers('Makes an API key, which is shown only here.', 'CreatedKey', 201)
  create(@CurrentActor() actor: Actor, @Body() body: CreateKeyDto): Promise<CreatedKeyJson> {
    const expiresAt = body.expiresAt === undefined ? undefined : new Date(body.expiresAt);
    return this.commands.execute(new CreateKey(actor, { ...body, expiresAt }));
  }

  @Get()
  @Answers('Lists keys, newest first.', ['Key'])
  list(@CurrentActor() actor: Actor, @Query() page: PageQuery): Promise<Page<KeyJson>> {
    return this.queries.execute(new ListKeys(actor, page));
  }

  @Get(':id')
  @Answers('Shows a key.', 'Key')
  show(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<KeyJson> {
    return this.queries.execute(new GetKey(actor, id));
  }

  @Patch(':id')
  @Answers("Replaces a key's permissions.", 'Key')
  update(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Body() body: UpdateKeyDto,
  ): Promise<KeyJson> {
    return this.commands.execute(
      new UpdateKeyPermissions(actor, id, body.permissions, body.version),
    );
  }

  @Post(':id/revoke')
  @Answers('Revokes a key, for good.', 'Key')
  revoke(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<KeyJson> {
    return this.commands.execute(new RevokeKey(actor, id));
  }
}
