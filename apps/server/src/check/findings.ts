import type { ChannelJson } from '@countersign/contracts';

export interface CheckedTool {
  readonly name: string;
  readonly kind: 'read' | 'write' | 'plan';
  /** What a reviewer is shown of a write. */
  readonly preview?: 'live diff' | 'create' | 'unchecked';
  /** What the config and the document settle about a write, and what only a write can show. */
  readonly known?: readonly string[];
  readonly unknown?: readonly string[];
  readonly apis: readonly string[];
}

export interface CheckedChannel extends Pick<ChannelJson, 'name' | 'type' | 'kinds' | 'tools'> {
  readonly tenants: 'all' | readonly string[];
}

/** What `countersign check` found. Each check gives its part. */
export interface Findings {
  readonly tools: readonly CheckedTool[];
  readonly channels: readonly CheckedChannel[];
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

export function together(parts: readonly Partial<Findings>[]): Findings {
  return {
    tools: parts.flatMap(({ tools = [] }) => tools),
    channels: parts.flatMap(({ channels = [] }) => channels),
    faults: parts.flatMap(({ faults = [] }) => faults),
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
  };
}

/** A check that throws has found a fault, and must not hide what the others find. */
export async function attempt(
  check: () => Promise<Partial<Findings> | void> | Partial<Findings> | void,
): Promise<Partial<Findings>> {
  try {
    return (await check()) ?? {};
  } catch (error) {
    return { faults: [error instanceof Error ? error.message : String(error)] };
  }
}
