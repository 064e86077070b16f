import type { InvitedPersonJson, PersonJson, Role } from '@countersign/contracts';
import { type Command, Option } from 'commander';
import { list } from '../option-values';
import { listCommand, restCommand, type RestOptions, sendAndPrint } from '../rest/rest-command';
import { type Columns, table } from '../terminal/table';
import { inline } from '../terminal/text';

const COLUMNS: Columns<PersonJson> = {
  ID: 'id',
  NAME: 'name',
  'E-MAIL': 'email',
  ROLE: 'role',
  TOOLS: (person) => person.tools?.join(' ') ?? 'all',
  GROUPS: (person) => person.groups?.join(','),
  'USER ID': 'userId',
  STATUS: 'status',
};

interface GrantOptions extends RestOptions {
  name?: string;
  role?: Role;
  tools?: string[];
  allTools?: boolean;
  groups?: string[] | false;
  userId?: string | false;
}

const role = (): Option =>
  new Option('--role <role>').choices(['member', 'viewer', 'reviewer', 'admin']);
const tools = (): Option =>
  new Option('--tools <glob...>', "limit the account to these tools' changes");

const groups = (): Option =>
  new Option('--groups <names>', 'the groups that rules name, with commas between').argParser(list);
const userId = (): Option =>
  new Option('--user-id <id>', 'the user id under which agents act for this person');

function drawPerson(person: Partial<InvitedPersonJson> & PersonJson): string {
  const link = person.inviteUrl
    ? `\n\nWith this link they set a password. It works once, for seven days:\n${inline(person.inviteUrl)}`
    : '';
  return table([person], COLUMNS) + link;
}

async function send(
  options: RestOptions,
  method: string,
  path: string,
  body?: object,
): Promise<void> {
  await sendAndPrint(options, { method, path: `/users${path}`, body }, drawPerson);
}

export function addUsersCommands(program: Command): void {
  const users = program.command('users').description('manage the people who review');

  restCommand(users, 'invite', 'make an account, and print the link that opens it')
    .argument('<email>')
    .option('--name <name>', 'by default what stands before the @')
    .addOption(role().default('reviewer'))
    .addOption(tools())
    .addOption(groups())
    .addOption(userId())
    .action((email: string, options: GrantOptions) =>
      send(options, 'POST', '', {
        email,
        name: options.name ?? email.split('@')[0],
        role: options.role,
        tools: options.tools,
        groups: options.groups,
        userId: options.userId,
      }),
    );

  listCommand(users, 'list people', '/users', COLUMNS);

  restCommand(users, 'update', "change a person's name, or what they may do")
    .argument('<id>')
    .option('--name <name>')
    .addOption(role())
    .addOption(tools().conflicts('allTools'))
    .option('--all-tools', 'lift the limit')
    .addOption(groups())
    .option('--no-groups', 'take the person out of every group')
    .addOption(userId())
    .option('--no-user-id', 'unlink the user id')
    .action((id: string, options: GrantOptions) =>
      send(options, 'PATCH', `/${encodeURIComponent(id)}`, {
        name: options.name,
        role: options.role,
        tools: options.allTools ? null : options.tools,
        groups: options.groups === false ? null : options.groups,
        userId: options.userId === false ? null : options.userId,
      }),
    );

  restCommand(users, 'remove', 'delete an account; the audit trail keeps its name')
    .argument('<id>')
    .action((id: string, options: RestOptions) =>
      send(options, 'DELETE', `/${encodeURIComponent(id)}`),
    );

  for (const [name, route, description] of [
    ['reset', 'invite', 'print a new link with which a person sets a password'],
    ['disable', 'disable', "end a person's sessions and tokens, and keep them out"],
    ['enable', 'enable', 'let a disabled person sign in again'],
  ] as const) {
    restCommand(users, name, description)
      .argument('<id>')
      .action((id: string, options: RestOptions) =>
        send(options, 'POST', `/${encodeURIComponent(id)}/${route}`),
      );
  }
}
