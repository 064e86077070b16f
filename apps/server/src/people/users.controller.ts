import { Accounts, type Actor } from '@countersign/application';
import type { InvitedPersonJson, Page, PersonJson } from '@countersign/contracts';
import { Body, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { CurrentActor, For } from '../rest/actor.guard';
import { PageQuery } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';
import { InvitePersonDto, UpdatePersonDto } from './people.dto';

@RestController('users')
export class UsersController {
  constructor(private readonly accounts: Accounts) {}

  @Post()
  @Answers(
    'Makes an account, and the link with which its owner sets a password.',
    'InvitedPerson',
    201,
  )
  create(@CurrentActor() actor: Actor, @Body() body: InvitePersonDto): Promise<InvitedPersonJson> {
    return this.accounts.create(actor, body);
  }

  @Get()
  @Answers('Lists people, oldest first.', ['Person'])
  list(@CurrentActor() actor: Actor, @Query() page: PageQuery): Promise<Page<PersonJson>> {
    return this.accounts.list(actor, page);
  }

  @Patch(':id')
  @Answers("Changes a person's name, or what they may do.", 'Person')
  update(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
    @Body() body: UpdatePersonDto,
  ): Promise<PersonJson> {
    const given = Object.entries<unknown>({ ...body }).filter(([, value]) => value !== undefined);
    return this.accounts.update(
      actor,
      id,
      Object.fromEntries(given.map(([key, value]) => [key, value ?? undefined])),
    );
  }

  @Delete(':id')
  @Answers(
    'Removes an account that signs in with a password. The audit trail keeps its name.',
    'Person',
  )
  remove(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<PersonJson> {
    return this.accounts.remove(actor, id);
  }

  @Post(':id/invite')
  @Answers('Makes a new link with which the person sets a password.', 'InvitedPerson')
  invite(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<InvitedPersonJson> {
    return this.accounts.invite(actor, id);
  }

  @Post(':id/sign-in-link')
  @For('operator')
  @Answers('Makes a link that signs the person in once, without a password.', 'LinkedPerson')
  link(
    @CurrentActor() actor: Actor,
    @Param('id') id: string,
  ): Promise<PersonJson & { signInUrl: string }> {
    return this.accounts.signInLink(actor, id);
  }

  @Post(':id/disable')
  @Answers("Ends a person's sessions and tokens, and keeps them out.", 'Person')
  disable(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<PersonJson> {
    return this.accounts.setDisabled(actor, id, true);
  }

  @Post(':id/enable')
  @Answers('Lets a disabled person sign in again.', 'Person')
  enable(@CurrentActor() actor: Actor, @Param('id') id: string): Promise<PersonJson> {
    return this.accounts.setDisabled(actor, id, false);
  }
}
