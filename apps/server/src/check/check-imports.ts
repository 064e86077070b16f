import { CurrentSettings, Registry, type Settings, toolSummary } from '@countersign/application';
import { importApi, tryApi } from '@countersign/infrastructure';
import { attempt, type Findings, together } from './findings';

/** Loads each API's OpenAPI documents, tells which tools they yield, and tries one read. */
export async function checkImports({
  settings,
  configDir,
}: {
  settings: Settings;
  configDir: string;
}): Promise<Findings> {
  const registry = new Registry(new CurrentSettings(settings));
  const parts: Partial<Findings>[] = [];
  for (const [api, config] of settings.apis) {
    parts.push(
      await attempt(async () => {
        if (!config.openapi) return tryApi(api, config);
        const { tools, faults, warnings, trial } = await importApi(api, settings, configDir);
        const found = { faults, warnings: [...warnings, ...registry.replaceTools(api, tools)] };
        return together([found, await tryApi(api, config, trial)]);
      }),
    );
  }
  return together([...parts, { tools: [...registry.tools.values()].map((it) => toolSummary(it)) }]);
}
