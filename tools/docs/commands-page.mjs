// The reference of the CLI, from its own definitions.
import { createRequire } from 'node:module';
import { code, prose, sentence, table } from './markdown.mjs';

const { buildProgram } = createRequire(import.meta.url)('../../dist/cli/program.js');

const leavesOf = (command) =>
  command.commands.length > 0 ? command.commands.flatMap(leavesOf) : [command];

const nameOf = (command) =>
  command.parent?.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name();

function section(command) {
  const help = command.createHelp();
  const given = command.registeredArguments.map((argument) => ({
    term: argument.required ? `<${argument.name()}>` : `[${argument.name()}]`,
    meaning: help.argumentDescription(argument),
  }));
  const flags = command.options
    .filter((option) => !option.hidden)
    .map((option) => ({ term: option.flags, meaning: help.optionDescription(option) }));
  const rows = [...given.filter(({ meaning }) => meaning), ...flags];
  return [
    `## ${code([nameOf(command), ...given.map(({ term }) => term)].join(' '))}`,
    `${sentence(command.description())}.`,
    table(
      ['Argument or flag', 'Meaning'],
      rows.map(({ term, meaning }) => [code(term), prose(meaning)]),
    ),
  ];
}

export const commandsPage = () => [
  '# Reference: commands',
  'Every command, with its arguments and flags. [Commands and REST](../commands.md) explains what they share. `--help` prints the same for one command:',
  '```sh\nnpx countersign changes approve --help\n```',
  ...leavesOf(buildProgram()).flatMap(section),
];
