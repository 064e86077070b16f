import { type Actor, CurrentSettings, TestPolicies } from '@countersign/application';
import type { Page, PolicyConfig, PolicyTestJson, TestPoliciesBody } from '@countersign/contracts';
import { CountersignError, DEFAULT_TENANT } from '@countersign/domain';
import { DescribeField } from '@countersign/rest-docs';
import { Body, Get, Post } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { IsDefined } from 'class-validator';
import { CurrentActor } from '../rest/actor.guard';
import { PageQuery } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers, schemaOf } from '../rest/schemas';

class TestPoliciesDto extends PageQuery implements TestPoliciesBody {
  @IsDefined()
  @DescribeField({
    required: true,
    description: 'A list of rules, or YAML text that holds one.',
    schema: { oneOf: [{ type: 'array', items: schemaOf('Policy') }, { type: 'string' }] },
  })
  policies!: PolicyConfig[] | string;
}

@RestController('policies')
export class PoliciesController {
  constructor(
    private readonly queries: QueryBus,
    private readonly settings: CurrentSettings,
  ) {}

  @Get()
  @Answers('Lists the rules in force, in the order in which they are tried.', ['Policy'])
  list(@CurrentActor() actor: Actor): Page<PolicyConfig> {
    requireHost(actor);
    return { items: [...(this.settings.snapshot.policiesAsWritten ?? [])], nextCursor: null };
  }

  @Post('test')
  @Answers('Replays past changes against a draft of the rules, 1000 by default.', 'PolicyTest')
  test(@CurrentActor() actor: Actor, @Body() body: TestPoliciesDto): Promise<PolicyTestJson> {
    requireHost(actor);
    return this.queries.execute(new TestPolicies(actor, body));
  }
}

/** Other tenants are refused, because the rules may name any tenant, and testing a draft is costly. */
function requireHost({ tenantId, access }: Actor): void {
  if (tenantId === DEFAULT_TENANT || access.rank === 'operator') return;
  throw new CountersignError(
    'forbidden',
    'The rules are for the admin token, and admins of the default tenant.',
  );
}
