import type { GrantJson } from '@countersign/contracts';
import type { Command } from 'commander';
import { listCommand, restCommand, type RestOptions, sendAndPrint } from '../rest/rest-command';
import { type Columns, table } from '../terminal/table';

const COLUMNS: Columns<GrantJson> = {
  ID: 'id',
  CLIENT: ({ client }) => client.name,
  REDIRECT: ({ client }) => client.redirectUri,
  PERSON: ({ person }) => person.name,
  MAY: ({ mayPropose }) => (mayPropose ? 'read, propose' : 'read'),
  STATUS: 'status',
};

export function addGrantsCommands(program: Command): void {
  const grants = program
    .command('grants')
    .description('manage the MCP clients that people have connected');

  listCommand(grants, "list your own, or for an admin, everyone's", '/grants', COLUMNS);

  restCommand(grants, 'revoke', "end a client's access")
    .argument('<id>')
    .action(async (id: string, options: RestOptions) => {
      const path = `/grants/${encodeURIComponent(id)}/revoke`;
      await sendAndPrint<GrantJson>(options, { path }, (one) => table([one], COLUMNS));
    });
}
