import { once } from 'node:events';
import type { AuditEntryJson, AuditVerificationJson } from '@countersign/contracts';
import { type Command, Option } from 'commander';
import { RestClient } from '../rest/rest-client';
import { listCommand, restCommand, type RestOptions } from '../rest/rest-command';
import { printData } from '../terminal/print';
import type { Columns } from '../terminal/table';
import { inline } from '../terminal/text';
import { exportAudit, type ExportFormat } from './audit-export';
import { verifyProof } from './audit-proof';

const COLUMNS: Columns<AuditEntryJson> = {
  SEQ: 'seq',
  WHEN: 'occurredAt',
  TYPE: 'type',
  ACTOR: 'actor',
  SUBJECT: 'subjectId',
};

function drawVerification({
  intact,
  entries,
  head,
  problem,
  pruned,
}: AuditVerificationJson & { pruned?: number }): string {
  if (intact) {
    return `The audit trail is intact. Entries: ${entries}${pruned ? `, of which ${pruned} have no content` : ''}.\nKeep its head elsewhere, and check later with --head ${inline(head)}`;
  }
  const where = problem ? ` Entry ${problem.seq} was ${problem.kind}: ${problem.detail}` : '';
  return inline(`The audit trail is broken.${where}`);
}

export function addAuditCommands(program: Command): void {
  const audit = program.command('audit').description('read and check the audit trail');

  listCommand(audit, 'list entries, newest first', '/audit', COLUMNS)
    .option('--type <type>', 'only this kind of event')
    .option('--actor <actor>', 'only what this actor did')
    .option('--subject-id <id>', 'only about this change, key or tenant')
    .option('--since <time>', 'at this day or time, or later')
    .option('--until <time>', 'before this day or time');

  restCommand(audit, 'verify', 'check the hash chain; exits with 1 if it is broken')
    .option('--head <seq:hash>', 'a head from an earlier check, which must still be in the chain')
    .option(
      '--file <file>',
      'check a file that the inbox or /audit/proof exported, with no gateway',
    )
    .action(async (options: RestOptions & { head?: string; file?: string }) => {
      const { head, file } = options;
      const result = file
        ? await verifyProof(file, head)
        : await RestClient.fromEnvironment(options).get<AuditVerificationJson>('/audit/verify', {
            head,
          });
      printData(options, result, drawVerification);
      if (!result.intact) process.exitCode = 1;
    });

  restCommand(audit, 'export', 'print the whole trail, oldest first')
    .addOption(
      new Option('--format <format>', 'jsonl is exact; csv is made safe for spreadsheets')
        .choices(['jsonl', 'csv'])
        .default('jsonl')
        .conflicts('json'),
    )
    .action(async (options: RestOptions & { format: ExportFormat }) => {
      for await (const text of exportAudit(RestClient.fromEnvironment(options), options.format)) {
        if (!process.stdout.write(text)) await once(process.stdout, 'drain');
      }
    });
}
