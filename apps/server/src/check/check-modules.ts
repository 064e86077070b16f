import { CurrentSettings, Registry, type Settings, toolSummary } from '@countersign/application';
import type { CountersignConfig } from '@countersign/contracts';
import type { DynamicModule, Type } from '@nestjs/common';
import { ModulesContainer, NestFactory } from '@nestjs/core';
import { featuresIn } from '../tools/feature-discovery';
import { loadModules } from '../tools/load-modules';
import { attempt, type Findings, together } from './findings';

class CheckedModule {}

/** Starts the modules in an app that holds nothing else, and offers their tools to a registry. */
export async function checkModules({
  config,
  configDir,
  settings,
}: {
  config: CountersignConfig;
  configDir: string;
  settings: Settings;
}): Promise<Findings> {
  const imports: (Type | DynamicModule)[] = [];
  const parts: Partial<Findings>[] = [];
  for (const name of config.modules ?? []) {
    parts.push(await attempt(() => void imports.push(...loadModules([name], configDir))));
  }
  const registry = new Registry(new CurrentSettings(settings));
  parts.push(await attempt(() => offer(imports, registry)));
  return together([...parts, { tools: [...registry.tools.values()].map((it) => toolSummary(it)) }]);
}

async function offer(imports: (Type | DynamicModule)[], registry: Registry): Promise<Findings> {
  const app = await NestFactory.createApplicationContext(
    { module: CheckedModule, imports },
    { logger: false, abortOnError: false },
  ).catch((cause: unknown) => {
    const [reason] = String((cause as Error).message).split('\n');
    throw new Error(`The modules can't be started: ${reason}`, { cause });
  });
  const parts: Partial<Findings>[] = [];
  for (const create of featuresIn(app.get(ModulesContainer))) {
    parts.push(await attempt(async () => registry.add(await create())));
  }
  parts.push(await attempt(() => app.close()));
  return together(parts);
}
