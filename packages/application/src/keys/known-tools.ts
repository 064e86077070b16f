import { CountersignError, matchesGlob } from '@countersign/domain';
import type { Actor } from '../callers/caller';
import type { Registry } from '../tools/registry';

/** A misspelt name would leave an agent without its tool, and say nothing of why. */
export function requireKnownTools(
  globs: readonly string[],
  { tenantId, access }: Actor,
  registry: Registry,
): void {
  const tools = [...registry.tools.values()].map(({ tool }) => tool);
  const names = [...tools, ...registry.resources.values(), ...registry.prompts.values()]
    // The admin token may make a tenant's keys before the config gives that tenant its APIs.
    .filter((it) => access.has('operator') || registry.belongsTo(tenantId, it))
    .map(({ name }) => name);
  const idle = globs.filter(
    (glob) => !registry.mayComeLater(glob) && !names.some((name) => matchesGlob(glob, name)),
  );
  if (idle.length > 0)
    throw new CountersignError(
      'invalid_input',
      `No tool matches ${idle.join(' or ')}. Check the spelling against the list of tools.`,
    );
}
