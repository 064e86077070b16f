import { CurrentRulebook, CurrentSettings, Registry, ResultCache } from '@countersign/application';
import type { ReloadJson } from '@countersign/contracts';
import {
  CelRulebook,
  LogSecrets,
  reloadedSettings,
  resolveSettings,
  secretsIn,
} from '@countersign/infrastructure';
import { Inject, Injectable } from '@nestjs/common';
import { isDeepStrictEqual } from 'node:util';
import { OPTIONS, type RuntimeOptions } from '../core/options';
import { importApis } from '../tools/imported-apis';

/** Makes ready all that a new config needs, while the old one still serves. */
@Injectable()
export class NextConfig {
  constructor(
    @Inject(OPTIONS) private readonly options: RuntimeOptions,
    private readonly settings: CurrentSettings,
    private readonly rulebook: CurrentRulebook,
    private readonly registry: Registry,
    private readonly cache: ResultCache,
    private readonly secrets: LogSecrets,
  ) {}

  /** Fails if anything is wrong with it. `swap` can't fail, and replaces everything at once. */
  async prepare(): Promise<ReloadJson & { swap(): void }> {
    const { config: first = {}, configDir = '.', loadConfig } = this.options;
    const config = loadConfig?.() ?? first;
    const wanted = resolveSettings(config);
    this.secrets.add(secretsIn(wanted));
    const { settings, needsRestart } = reloadedSettings(this.settings.snapshot, wanted);
    if (!isDeepStrictEqual(config.modules ?? [], first.modules ?? [])) needsRestart.push('modules');
    const rulebook = await CelRulebook.compile(settings.policies);
    const { tools, warnings } = await importApis(settings, configDir);
    const { faults, commit } = this.registry.prepare(settings, tools);
    return {
      needsRestart,
      warnings: [...warnings, ...faults],
      swap: () => {
        this.settings.swap(settings);
        this.rulebook.swap(rulebook);
        commit();
        this.cache.clear();
      },
    };
  }
}
