import type {
  Page,
  PolicyConfig,
  PolicyTestJson,
  ReplayedChangeJson,
} from '@countersign/contracts';
import type { Command } from 'commander';
import { wholeNumber } from '../option-values';
import { RestClient } from '../rest/rest-client';
import { restCommand, type RestOptions } from '../rest/rest-command';
import { printData, remark } from '../terminal/print';
import { type Columns, facts, table } from '../terminal/table';
import { inline } from '../terminal/text';
import { rulingInWords } from './ruling-view';

const PAGE = 1000;

const DIFFERENCES: Columns<ReplayedChangeJson> = {
  ID: 'id',
  TOOL: 'toolName',
  RECORD: 'record',
  STATUS: 'status',
  WAS: (change) => rulingInWords(change.was),
  'WOULD BE': (change) => rulingInWords(change.wouldBe),
};

function drawPolicy({ name, when, then, reason }: PolicyConfig): string {
  const treatment = typeof then === 'string' ? then : JSON.stringify(then);
  const oneLine = String(when)
    .trim()
    .replace(/\s*\n\s*/g, ' ');
  return [inline(name), ...facts({ When: oneLine, Then: treatment, Reason: reason })].join('\n');
}

function drawReport({ replayed, rules, items }: PolicyTestJson): string {
  const unwise = items.filter((it) => it.status === 'Rejected' && it.wouldBe.action === 'approve');
  return [
    `${items.length} of ${replayed} changes would have gone differently.`,
    unwise.length > 0 && `The draft would have approved ${unwise.length} that ended as Rejected.`,
    items.length > 0 && table(items, DIFFERENCES),
    rules.length > 0 &&
      table(rules, {
        RULE: 'name',
        DECIDES: 'decided',
        'FAILS ON': 'failed',
        BECAUSE: 'failure',
      }),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function joined(report: PolicyTestJson, next: PolicyTestJson): PolicyTestJson {
  return {
    replayed: report.replayed + next.replayed,
    rules: next.rules.map((rule, index) => {
      const { decided = 0, failed = 0, failure = rule.failure } = report.rules[index] ?? {};
      return { ...rule, decided: decided + rule.decided, failed: failed + rule.failed, failure };
    }),
    items: report.items.concat(next.items),
    nextCursor: next.nextCursor,
  };
}

async function testDraft(
  file: string | undefined,
  options: RestOptions & { config: string; limit: number },
): Promise<void> {
  const client = RestClient.fromEnvironment(options);
  // Loaded only now, as the other commands read no config.
  const { loadPoliciesFile } = await import('@countersign/infrastructure');
  const policies = loadPoliciesFile(file ?? options.config, process.env);
  let report: PolicyTestJson = { replayed: 0, rules: [], items: [], nextCursor: null };
  do {
    const limit = Math.min(PAGE, options.limit - report.replayed);
    const body = { policies, limit, cursor: report.nextCursor ?? undefined };
    report = joined(report, await client.send('POST', '/policies/test', body));
  } while (report.nextCursor !== null && report.replayed < options.limit);
  printData(options, report, drawReport);
  if (report.nextCursor !== null && !options.json)
    remark('There are older changes: raise --limit.');
}

export function addPoliciesCommands(program: Command): void {
  const policies = program
    .command('policies')
    .description('see the rules, and try a draft of them');

  restCommand(policies, 'list', 'show the rules in force, in order').action(
    async (options: RestOptions) => {
      const page = await RestClient.fromEnvironment(options).get<Page<PolicyConfig>>('/policies');
      printData(options, page, ({ items }) => items.map(drawPolicy).join('\n\n') || 'None.');
    },
  );

  restCommand(policies, 'test', 'replay past changes against a draft; it changes nothing')
    .argument('[file]', 'a config, or a file with only the list of rules')
    .option('--config <file>', 'the draft, if no file is given', 'countersign.yaml')
    .option('--limit <count>', 'how many changes, newest first', wholeNumber(1, 100_000), 1000)
    .action(testDraft);
}
