import { type Feature, Log, Registry, Settings } from '@countersign/application';
import { CountersignError } from '@countersign/domain';
import { importApi } from '@countersign/infrastructure';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { type CountersignOptions, OPTIONS } from '../core/options';

/** Offers the tools of each API's OpenAPI documents, before any worker looks for one of them. */
@Injectable()
export class ImportedApis implements OnModuleInit {
  constructor(
    @Inject(OPTIONS) private readonly options: CountersignOptions,
    private readonly settings: Settings,
    private readonly registry: Registry,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const { tools, warnings } = await importApis(this.settings, this.options.configDir ?? '.');
    const faults = [...tools].flatMap(([api, own]) => this.registry.replaceTools(api, own));
    for (const warning of [...warnings, ...faults]) this.log.warn({}, warning);
  }
}

/** By API, the tools of its documents. It fails where the config and a document disagree. */
export async function importApis(
  settings: Settings,
  configDir: string,
): Promise<{ tools: Map<string, Feature[]>; warnings: string[] }> {
  const imported = { tools: new Map<string, Feature[]>(), warnings: [] as string[] };
  for (const [api, { openapi }] of settings.apis) {
    if (!openapi) continue;
    const { tools, faults, warnings } = await importApi(api, settings, configDir);
    // A misspelt operationId could leave a GET that writes without its approval.
    if (faults.length > 0) throw new CountersignError('invalid_input', faults.join('\n'));
    imported.tools.set(api, tools);
    imported.warnings.push(...warnings);
  }
  return imported;
}
