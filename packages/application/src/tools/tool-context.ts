import type { ReadClient, WriteClient } from '../apis/api-client';
import type { CacheOptions } from '../apis/result-cache';

/** Who is asking, and the way to the APIs. */
export interface ToolContext {
  readonly tenantId: string;
  /** The user that the agent acts for. */
  readonly userId?: string;
  readonly correlationId: string;
  /** @internal The caller has no read permission, so a refusal must not tell it what a record holds. */
  readonly isWriteOnly?: boolean;
  /** Aborts when the answer is no longer wanted. */
  readonly signal: AbortSignal;
  /** A client for one of the APIs that the tool lists in `apis`. */
  api(name: string): ReadClient;
  /**
   * Keeps what `load` answers, as JSON, and joins identical calls in flight. If it throws, nothing
   * is kept. Make its calls with the context that it is given. For a write tool it keeps nothing.
   */
  cached<Value>(
    options: CacheOptions,
    load: (context: ToolContext) => Promise<Value>,
  ): Promise<Value>;
}

export interface PreviewContext extends ToolContext {
  /** Use this for "now", so that the preview is the same whenever it is worked out. */
  readonly proposedAt: Date;
}

export interface ApplyContext extends ToolContext {
  /** The same for every attempt at this write, and for no other write. Each step of a plan has its own. */
  readonly changeId: string;
  api(name: string): WriteClient;
}
