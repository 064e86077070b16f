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

export type Ending = 'Applied' | 'Failed' | 'Stale' | 'Unconfirmed' | 'Cancelled';

/** The step that an execution carries out. */
export interface StepRef {
  /** The id of the change. */
  readonly id: string;
  readonly tenantId: string;
  /** The step's place in the change, from 0. */
  readonly position: number;
  readonly toolName: string;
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
  readonly endedAt?: string;
  readonly outcome?: Outcome;
}
