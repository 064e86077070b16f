import { type Command, InvalidArgumentError, Option } from 'commander';
import { printData } from '../terminal/print';
import { initConfig, initModule, type Started } from './init';
import { initOpenApi } from './init-openapi';

/** It becomes part of file names, class names, tool names and a config key. */
function moduleName(text: string): string {
  if (text.length <= 40 && /^[a-z][a-z\d]*([-_][a-z\d]+)*$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError(
    'Expected up to 40 letters, digits and hyphens that start with a letter, such as billing.',
  );
}

function draw({ written, notes, next }: Started): string {
  return [
    ...written.map((file) => `Wrote ${file}`),
    ...notes.map((note) => `\n${note}`),
    '\nNext:',
    ...next.map((step) => `  ${step}`),
  ].join('\n');
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('write a starter config in this folder; it never overwrites a file')
    .option('--module [name]', 'also write a module with a test (default name: tasks)', moduleName)
    .addOption(
      new Option('--openapi <file or URL>', "make tools of this document's operations").conflicts(
        'module',
      ),
    )
    .option(
      '--header <header...>',
      "with --openapi: a credential, as 'Authorization: Bearer ${API_TOKEN}'",
    )
    .option('--json', 'print JSON')
    .action(
      async (options: {
        module?: string | true;
        openapi?: string;
        header?: string[];
        json?: boolean;
      }) => {
        if (options.openapi !== undefined) {
          return printData(
            options,
            await initOpenApi(process.cwd(), options.openapi, process.env, options.header),
            draw,
          );
        }
        if (options.header) throw new Error('--header needs --openapi.');
        const name = options.module === true ? 'tasks' : options.module;
        printData(
          options,
          name ? initModule(process.cwd(), name) : initConfig(process.cwd()),
          draw,
        );
      },
    );
}
