import type { DiffPreviewProps } from '../diffs/diff-preview';
import type { JsonObject } from '../kernel/json';
import type { Output } from '../plans/replies';
import type { Outcome } from './outcome';
import type { WriteRequest } from '../writes/write-request';

export interface SentRequest {
  /** With secrets masked. */
  readonly shown: WriteRequest;
  /** The request with its secrets, if it has any. */
  readonly sealed?: string;
  /** It carries an idempotency key that the API honours. */
  readonly repeatable: boolean;
}

/** Only a plan's step is Skipped, if it would alter nothing. */
export type Ending = 'Applied' | 'Failed' | 'Stale' | 'Unconfirmed' | 'Cancelled' | 'Skipped';

/** A call of a write tool, and what it is predicted to do. */
export interface StoredWrite {
  /** With secrets masked, as in the diff. */
  readonly arguments: JsonObject;
  readonly diff: DiffPreviewProps;
  /** The arguments and the diff with their secrets, if they have any. */
  readonly sealed?: string;
}

/** The step that an execution carries out. */
export interface StepRef {
  /** The id of the change. */
  readonly id: string;
  readonly tenantId: string;
  /** The step's place in the change, from 0. */
  readonly position: number;
  readonly toolName: string;
  /** Its name, if it is a step of a plan. */
  readonly step?: string;
  /** Executions with the same key write the same record, so they run one at a time. */
  readonly recordKey?: string;
}

/** This shape is stored as JSON. Add to it, but keep the meaning of what is there. */
export interface ExecutionState extends StepRef {
  readonly status: 'Approved' | 'Applying' | Ending;
  readonly approvedAt: string;
  /** How often it has been put off. */
  readonly attempts: number;
  /** How often it has started over after a refusal that wrote nothing. */
  readonly freshStarts?: number;
  /** The one worker that may act on it, and when that worker is presumed dead. */
  readonly lease?: { readonly token: string; readonly until: string };
  readonly retryAt?: string;
  /** Why it has been put off. */
  readonly waiting?: string;
  readonly request?: SentRequest;
  readonly startedAt?: string;
  /** Why an earlier attempt may have been carried out. From then on, no refusal proves anything. */
  readonly doubt?: string;
  readonly rechecks?: number;
  /** A reviewer's finding on a write whose outcome was unknown. */
  readonly resolution?: { readonly by: string; readonly at: string; readonly note: string };
  /** For a provisional step: its call and its diff, once its references were filled in. */
  readonly filled?: StoredWrite;
  /** By path, what its reply gave for the references of later steps. */
  readonly outputs?: Readonly<Record<string, Output>>;
  /** Why the plan must not go on, even if this step is applied. */
  readonly stop?: { readonly by: string; readonly reason: string };
  /** The position of a later step that failed the check before the plan's first write. */
  readonly stoppedBy?: number;
  readonly endedAt?: string;
  readonly outcome?: Outcome;
}
