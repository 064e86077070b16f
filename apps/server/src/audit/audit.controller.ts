import { type Actor, ListAudit, ProveAudit, VerifyAudit } from '@countersign/application';
import type {
  AuditEntryJson,
  AuditFilter,
  AuditPeriod,
  AuditProofJson,
  AuditVerificationJson,
  Page,
} from '@countersign/contracts';
import { Get, Query, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { IsIn } from 'class-validator';
import { Readable } from 'node:stream';
import { CurrentActor, For } from '../rest/actor.guard';
import { PageQuery, TextField, TimeField } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';

class AuditFilterDto extends PageQuery implements AuditFilter {
  @TextField({ optional: true, description: 'Such as `change.approved`.' })
  type?: string;

  @TextField({ optional: true })
  actor?: string;

  @TextField({ optional: true, description: 'The id of a change or a key.' })
  subjectId?: string;

  @TimeField('At this time or later.')
  since?: string;

  @TimeField('Before this time.')
  until?: string;

  @IsIn(['asc', 'desc'])
  @TextField({ optional: true, description: '`asc`, or by default `desc`.' })
  order?: 'asc' | 'desc';

  @IsIn(['whole'])
  @TextField({
    optional: true,
    description: '`whole`: shorten no entry, and end the page early instead.',
  })
  values?: 'whole';
}

class PeriodDto implements AuditPeriod {
  @TimeField('At this time or later.')
  since?: string;

  @TimeField('Before this time.')
  until?: string;
}

class VerifyDto {
  @TextField({ optional: true, description: 'A head kept earlier, as `seq:hash`.' })
  head?: string;
}

@RestController('audit')
@For('viewer')
export class AuditController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Answers('Lists the audit trail.', ['AuditEntry'])
  list(
    @CurrentActor() actor: Actor,
    @Query() filter: AuditFilterDto,
  ): Promise<Page<AuditEntryJson>> {
    return this.queries.execute(new ListAudit(actor, filter));
  }

  @Get('proof')
  @Answers('Exports a period as JSON Lines that `audit verify --file` checks.', 'AuditProof')
  async proof(@CurrentActor() actor: Actor, @Query() period: PeriodDto): Promise<StreamableFile> {
    const entries = await this.queries.execute(new ProveAudit(actor, period));
    return new StreamableFile(
      Readable.from(entries).map((entry: AuditProofJson) => `${JSON.stringify(entry)}\n`),
      { disposition: 'attachment; filename="audit.jsonl"' },
    );
  }

  @Get('verify')
  @Answers('Checks the hash chain.', 'AuditVerification')
  verify(
    @CurrentActor() actor: Actor,
    @Query() { head }: VerifyDto,
  ): Promise<AuditVerificationJson> {
    return this.queries.execute(new VerifyAudit(actor, head));
  }
}
