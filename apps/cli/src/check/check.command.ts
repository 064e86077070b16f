import type { CheckedTool, Findings } from '@countersign/server';
import type { Command } from 'commander';
import { printData } from '../terminal/print';
import { type Columns, table } from '../terminal/table';
import { inline } from '../terminal/text';
import { drawKnown } from './known-view';

const COLUMNS: Columns<CheckedTool> = {
  TOOL: 'name',
  KIND: 'kind',
  PREVIEW: 'preview',
  APIS: (tool) => tool.apis.join(', ') || undefined,
};

const CHANNELS: Columns<Findings['channels'][number]> = {
  CHANNEL: 'name',
  TYPE: 'type',
  KINDS: (channel) => channel.kinds.join(', '),
  TOOLS: (channel) => channel.tools?.join(', ') ?? 'all',
  TENANTS: (channel) => [channel.tenants].flat().join(', '),
};

function draw({ tools, channels, faults, warnings }: Findings): string {
  const labelled = (label: string) => (text: string) =>
    `${label}: ${text.split('\n').map(inline).join('\n  ')}`;
  return [
    ...(tools.length > 0
      ? [table(tools, COLUMNS), '']
      : faults.length > 0
        ? []
        : ['No tools.', '']),
    ...drawKnown(tools),
    ...(channels.length > 0 ? [table(channels, CHANNELS), ''] : []),
    ...warnings.map(labelled('warning')),
    ...faults.map(labelled('fault')),
    ...(faults.length === 0 ? ['No faults.'] : []),
  ].join('\n');
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description(
      'check a config, its modules and its APIs, and list the tools; exits with 1 on a fault',
    )
    .option('--config <file>', 'YAML or JSON', 'countersign.yaml')
    .option('--json', 'print JSON')
    .action(async (options: { config: string; json?: boolean }) => {
      // Loaded only now: most commands have no use for Nest.
      const { checkGateway } = await import('@countersign/server');
      const findings = await checkGateway(options.config, process.env);
      const ok = findings.faults.length === 0;
      printData(options, { ok, ...findings }, draw);
      if (!ok) process.exitCode = 1;
    });
}
