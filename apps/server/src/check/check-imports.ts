import { CurrentSettings, Registry, type Settings, toolSummary } from '@countersign/application';
import { importApi } from '@countersign/infrastructure';
import { attempt, type Findings, together } from './findings';

/** Loads each API's OpenAPI documents, and tells which tools they yield. */
export async function checkImports({
  settings,
  configDir,
}: {
  settings: Settings;
  configDir: string;
}): Promise<Findings> {
  const registry = new Registry(new CurrentSettings(settings));
  const parts: Partial<Findings>[] = [];
  for (const [api, { openapi }] of settings.apis) {
    if (!openapi) continue;
    parts.push(
      await attempt(async () => {
        const { tools, faults, warnings } = await importApi(api, settings, configDir);
        return { faults, warnings: [...warnings, ...registry.replaceTools(api, tools)] };
      }),
    );
  }
  return together([...parts, { tools: [...registry.tools.values()].map((it) => toolSummary(it)) }]);
}
