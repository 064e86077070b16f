import type { TenantScope } from '@countersign/contracts';

/** What tools, resources and prompts have in common. */
export abstract class Feature {
  /** Letters, digits, `_` and `-`; 64 at most. A key's tool globs are matched against it. */
  abstract readonly name: string;
  /** A shorter name under which a tool is listed. Both can be called; rules and keys go by `name`. */
  readonly listedAs?: string;
  /** What the agent reads to decide whether to use it. */
  abstract readonly description: string;
  /** The config's names of the APIs that it uses. Only tenants that have them all can see it. */
  readonly apis?: readonly string[];
  /** For one that uses no API: who sees it besides the default tenant. */
  readonly tenants?: TenantScope;
  /**
   * Arguments and fields, at any depth, that are masked everywhere and sealed at rest. A function
   * picks them by name and value, which is `undefined` if absent and may be `{}` for any object.
   */
  readonly secretFields?: readonly (string | ((name: string, value: unknown) => boolean))[];
  /** Fields that are shown although their names look secret, such as `deploy_token`. */
  readonly plainFields?: readonly (string | ((name: string, value: unknown) => boolean))[];
}
