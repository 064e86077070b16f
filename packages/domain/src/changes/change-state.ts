import type { StoredWrite } from '../executions/execution-state';
import type { Outcome } from '../executions/outcome';
import { memoized } from '../kernel/memoized';
import type { Ruling } from '../policies/policy';
import type { Vote } from '../policies/quorum';
import type { Revision } from './revision';

/** A change in one of these has not ended. */
export const OPEN_STATUSES = ['PendingApproval', 'Approved', 'Applying'] as const;

export const CHANGE_STATUSES = [
  ...OPEN_STATUSES,
  'Applied',
  'PartlyApplied',
  'Failed',
  'Stale',
  'Unconfirmed',
  'Rejected',
  'Expired',
  'Cancelled',
] as const;

export type ChangeStatus = (typeof CHANGE_STATUSES)[number];

export interface Proposer {
  readonly id: string;
  readonly name: string;
  readonly apiKeyId?: string;
  /** For an OAuth grant: the account of the person who gave it. */
  readonly accountId?: string;
  readonly userId?: string;
  /** The value of `jwt.userIdClaim` in the agent's token. It only serves to find the user's account. */
  readonly linkedUserId?: string;
}

/** Why a step of a plan is previewed again, and compared with its diff, just before it is sent. */
export interface Provisional {
  /** Its arguments hold `$from`. Otherwise it only builds on a step that is provisional. */
  readonly hasReferences?: boolean;
  /** Its record couldn't be found yet, so its diff shows only its arguments. */
  readonly isUnread?: boolean;
  /** The name of the step that creates its record. */
  readonly createdBy?: string;
}

/** One call of one write tool. It is stored as JSON, once, and never alters. */
export interface Step extends StoredWrite {
  readonly toolName: string;
  /** A digest of all that decides what is sent: the tool's schema, address, route and facts. */
  readonly binding: string;
  /** This and all that follows is only for a step of a plan. */
  readonly name?: string;
  readonly apis?: readonly string[];
  readonly provisional?: Provisional;
  /** The name of the last step before it on the same record. */
  readonly buildsOn?: string;
  readonly altersNothing?: boolean;
}

export type Steps = readonly [Step, ...Step[]];

/** What makes a change a plan, even if it has only one step. */
export interface PlanHeading {
  readonly title: string;
  /** `propose_plan`, or the tool of a module that drew it up. */
  readonly toolName: string;
}

/** What a change proposes. It never alters. */
export interface Proposal {
  readonly tenantId: string;
  readonly proposer: Proposer;
  /** The proposer had no read permission. */
  readonly isWriteOnly?: boolean;
  readonly plan?: PlanHeading;
  readonly steps: Steps;
  /** The same for each retry of a call. */
  readonly fingerprint: string;
  readonly correlationId: string;
  readonly traceparent?: string;
  readonly why?: string;
  readonly taskId?: string;
  readonly supersedes?: string;
  readonly revision?: Revision;
  /** What the tool is told is "now", if that isn't `createdAt`. An edit keeps its change's. */
  readonly proposedAt?: string;
}

export interface Approval {
  readonly status: 'Approved';
  readonly at: string;
  readonly by: string;
  readonly isAutomatic?: boolean;
}

/** How the wait for review ended. */
export type Decision =
  | Approval
  | {
      readonly status: 'Rejected';
      readonly at: string;
      readonly by: string;
      readonly reason: string;
    }
  | { readonly status: 'Cancelled' | 'Stale'; readonly at: string; readonly outcome: Outcome }
  | { readonly status: 'Expired'; readonly at: string };

/** This shape is stored as JSON. Add to it, but keep the meaning of what is there. */
export interface ChangeState extends Proposal {
  readonly id: string;
  readonly createdAt: string;
  readonly expiresAt: string;
  /** Absent if no rule applied. */
  readonly ruling?: Ruling;
  readonly votes?: readonly Vote[];
  /** The ids of the accounts that were found to be the agent's user, if a rule bars that user. */
  readonly requesterIds?: readonly string[];
  readonly decision?: Decision;
  /** It was pending in a backup that has been restored. */
  readonly restoredAt?: string;
  readonly supersededBy?: string;
  /** The edit that cancelled it. */
  readonly editedAs?: Revision;
  /** The latest undo that was proposed for it. */
  readonly undoneBy?: string;
  /** The latest plan that was proposed for the steps that this one didn't apply. */
  readonly continuedBy?: string;
}

/** Where a change stands, as people see it. */
export interface Progress {
  readonly status: ChangeStatus;
  readonly endedAt?: string;
  readonly outcome?: Outcome;
}

/** The tools that these steps call, each once. */
export const toolNamesOf = memoized((steps: Steps): readonly string[] => [
  ...new Set(steps.map(({ toolName }) => toolName)),
]);

export function isOpen(status: ChangeStatus): boolean {
  return (OPEN_STATUSES as readonly ChangeStatus[]).includes(status);
}
