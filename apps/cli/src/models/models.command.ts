import type {
  ForgetModelsBody,
  ForgottenJson,
  ModelExportJson,
  ModelJson,
  Page,
} from '@countersign/contracts';
import type { Command } from 'commander';
import { RestClient } from '../rest/rest-client';
import { restCommand, type RestOptions, sendAndPrint } from '../rest/rest-command';
import { terminalColors } from '../terminal/colors';
import { printData, remark } from '../terminal/print';
import { inline } from '../terminal/text';
import { yamlLines } from './config-yaml';
import { drawModel, WHOLE_API } from './model-view';

type ApiOptions = RestOptions & { api?: string };

const get = <Reply>(path: string, options: ApiOptions): Promise<Reply> =>
  RestClient.fromEnvironment(options).get<Reply>(path, { api: options.api });

async function listModels(options: ApiOptions): Promise<void> {
  printData(
    options,
    await get<Page<ModelJson>>('/models', options),
    ({ items }) =>
      items.map((model) => drawModel(model, terminalColors())).join('\n\n') ||
      'Nothing has been learned yet. Facts come from approved writes with imported tools.',
  );
}

async function exportModels(options: ApiOptions): Promise<void> {
  printData(
    options,
    await get<ModelExportJson>('/models/export', options),
    ({ apis }) => yamlLines(apis, '  ').join('\n') || '# No settled facts to export.',
  );
}

async function forget(
  api: string,
  operationId: string | undefined,
  options: RestOptions,
): Promise<void> {
  const body: ForgetModelsBody = { api, operationId };
  const { operationIds } = await sendAndPrint<ForgottenJson>(
    options,
    { path: '/models/forget', body },
    (forgotten) => inline(`Forgot ${forgotten.operationIds.join(', ')} of ${api}.`),
  );
  if (operationIds.includes(WHOLE_API))
    remark(
      "warning: If the config still has this API's dryRun, dry runs start again and may write without approval.",
    );
}

export function addModelsCommands(program: Command): void {
  const models = program
    .command('models')
    .description('see what writes have shown about how each API behaves');

  restCommand(models, 'list', 'list the facts, by API and operation')
    .option('--api <name>', 'only those of this API')
    .action(listModels);

  restCommand(models, 'export', 'print the settled facts as YAML, for under apis: in the config')
    .option('--api <name>', 'only those of this API')
    .action(exportModels);

  restCommand(models, 'forget', 'drop what was learned; for admins')
    .argument('<api>', "the API's name in the config")
    .argument('[operationId]', 'only this operation')
    .action(forget);
}
