import { z } from 'zod';
import { ReviewJson } from './policies';
import { count, flag, record, text, texts, time } from './values';

export const ChangeStatus = z.enum([
  'PendingApproval',
  'Approved',
  'Applying',
  'Applied',
  'PartlyApplied',
  'Failed',
  'Stale',
  'Unconfirmed',
  'Rejected',
  'Expired',
  'Cancelled',
]);
export type ChangeStatus = z.infer<typeof ChangeStatus>;

/** One field of a diff. A value that is left out is absent from the record, which is not `null`. */
export const DiffFieldJson = z.object({
  fieldName: text,
  displayName: text,
  /** The keys that lead to the field, for names that hold a dot. */
  path: texts,
  oldValue: z.unknown().optional(),
  newValue: z.unknown().optional(),
  /** The old value couldn't be read. */
  oldValueUnknown: flag.optional(),
  secret: flag.optional(),
  /** A word-level diff of escaped text, with `<del>` and `<ins>`. Agents don't get it. */
  diffHtml: text.optional(),
});
export type DiffFieldJson = z.infer<typeof DiffFieldJson>;

export const DiffJson = z.object({
  /** An ACTION has no record: its fields are its arguments. A PLAN's diffs are in its `steps`. */
  operation: z.enum(['CREATE', 'UPDATE', 'DELETE', 'ACTION', 'PLAN']),
  entityType: text,
  entityId: text.optional(),
  entityKey: text.optional(),
  beforeData: record.nullable().optional(),
  afterData: record.nullable().optional(),
  changedFields: z.array(DiffFieldJson),
  /**
   * The weakest source that the diff rests on: the config or a standard (`declared`), what the API was
   * seen to do (`observed`), or a guess (`assumed`). It is `unchecked` if no record was read.
   */
  basis: z.enum(['declared', 'observed', 'assumed', 'unchecked']).optional(),
  /** If the basis is `assumed`: what is taken for granted, in words. */
  assumption: text.optional(),
  /**
   * Values that the diff shows staying, but that go if the API behaves in another possible way. For a
   * list, `oldValue` holds the items that could go. `newValue` is set for a field that is sent, but
   * that the API is expected to ignore.
   */
  atRisk: z
    .array(DiffFieldJson.pick({ fieldName: true, path: true, oldValue: true, newValue: true }))
    .optional(),
  /**
   * The files that the write uploads. `path` leads to one in the arguments. `pictureType` is set if
   * its bytes start as those of a PNG, JPEG, GIF or WebP.
   */
  files: z
    .array(
      z.object({
        path: z.array(text),
        name: text,
        type: text,
        size: z.number(),
        sha256: text,
        pictureType: text.optional(),
      }),
    )
    .optional(),
  /** Fields that the change leaves alone, but that must not move before it is applied. */
  guardFields: z.array(z.object({ fieldName: text, value: z.unknown().optional() })).optional(),
});
export type DiffJson = z.infer<typeof DiffJson>;

/** How a change ended, once it was approved or could no longer be. */
export const OutcomeJson = z.object({
  /** What happened, in words. It holds no value of the record. */
  summary: text,
  /** Whether a read-back showed the whole record as predicted, apart from what the server keeps itself. */
  verified: flag,
  /** The API answered 202: it took the write, and may not have carried it out yet. */
  accepted: flag.optional(),
  httpStatus: count.optional(),
  /** The API's answer, or its reason for refusing. */
  result: z.unknown().optional(),
  /** What really changed, as read back. */
  changedFields: z.array(DiffFieldJson).optional(),
  /** Where the record differs from what was approved: `oldValue` was approved, `newValue` is there. */
  differences: z.array(DiffFieldJson).optional(),
  /** For a Stale change: `oldValue` was previewed, `newValue` is there now. */
  moved: z.array(DiffFieldJson).optional(),
  /** Why there was no read-back. */
  readBackError: text.optional(),
});
export type OutcomeJson = z.infer<typeof OutcomeJson>;

/** The write as it was sent, without credentials and with secrets masked. */
export const RequestJson = z.object({
  api: text,
  method: text,
  path: text,
  headers: z.record(text, text),
  body: text.optional(),
});
export type RequestJson = z.infer<typeof RequestJson>;

/** A Skipped step was never sent, since the plan stopped or the step would alter nothing. */
export const StepStatus = z.enum([
  'Pending',
  'Skipped',
  'Approved',
  'Applying',
  'Applied',
  'Failed',
  'Stale',
  'Unconfirmed',
  'Cancelled',
]);
export type StepStatus = z.infer<typeof StepStatus>;

/** A value that a step takes from the result of an earlier one. */
export const ReferenceJson = z.object({
  /** The text that takes its place in a diff, such as `⟪issue.number⟫`. */
  standIn: text,
  from: text,
  path: text,
  /** Such as "the number of the issue that step 1 creates". */
  meaning: text,
  /** Once that step has been applied. */
  value: z.unknown().optional(),
});
export type ReferenceJson = z.infer<typeof ReferenceJson>;

/** One step of a plan. */
export const StepJson = z.object({
  name: text,
  toolName: text,
  status: StepStatus,
  /** As they were proposed, with `$from` and `$text`. An agent gets them only for the step that it asks for. */
  arguments: record.optional(),
  diff: DiffJson,
  /** Those that its arguments and its diff hold. It can't be kept if a step that it refers to is dropped. */
  references: z.array(ReferenceJson).optional(),
  /** The last step before it on the same record. Its old values are that step's new ones. */
  buildsOn: text.optional(),
  altersNothing: flag.optional(),
  warnings: texts.optional(),
  /** Agents don't get it. */
  request: RequestJson.optional(),
  outcome: OutcomeJson.optional(),
});
export type StepJson = z.infer<typeof StepJson>;

/** A plan in short. */
export const PlanJson = z.object({
  title: text,
  size: count,
  /** How many steps have each status. */
  counts: z.record(text, count),
  /** How many steps do what, by API. Agents don't get it. */
  kinds: z
    .array(z.object({ api: text, operation: DiffJson.shape.operation, entityType: text, count }))
    .optional(),
  /** The names of the steps, with those that are alike in one list. Lists and agents don't get it. */
  groups: z.array(texts).optional(),
  /** The step at which it stopped, or after which it did. */
  stoppedAt: text.optional(),
});
export type PlanJson = z.infer<typeof PlanJson>;

export const ChangeJson = z.object({
  id: text,
  status: ChangeStatus,
  toolName: text,
  arguments: record,
  diff: DiffJson,
  /** Only for a plan. */
  plan: PlanJson.optional(),
  /** A plan's steps, in order. Lists leave them out. */
  steps: z.array(StepJson).optional(),
  /**
   * The change is large, so values are cut and fields left out. `changedFields` is how many the whole
   * diff has. Never decide on it: `GET /changes/{id}` is always whole.
   */
  shortened: z.object({ changedFields: count }).optional(),
  proposer: z.object({ id: text, name: text, userId: text.optional() }),
  /** The agent's own explanation. */
  why: text.optional(),
  taskId: text.optional(),
  /** What a reader must know besides the status. */
  warnings: texts.optional(),
  /** Why an approved change has not been applied yet. */
  waiting: text.optional(),
  createdAt: time,
  expiresAt: time,
  reviewUrl: text,
  /** Who must approve, and who has. Agents get it only where a rule decided. */
  review: ReviewJson.optional(),
  /** With a quorum, all the approvers. For a rule, `policy:` and its name. */
  approvedBy: text.optional(),
  approvedAt: time.optional(),
  rejectedBy: text.optional(),
  rejectedAt: time.optional(),
  rejectionReason: text.optional(),
  resolvedBy: text.optional(),
  resolutionNote: text.optional(),
  supersedes: text.optional(),
  supersededBy: text.optional(),
  /** The reviewer whose edit or undo this change is. */
  author: text.optional(),
  /** The arguments that the edits so far have altered, against the agent's own call. The edited change and its successor both have them. */
  corrections: z.array(DiffFieldJson).optional(),
  /** The applied change whose inverse this is. */
  undoes: text.optional(),
  /** The latest undo that was proposed for this change. Its own status says what came of it. */
  undoneBy: text.optional(),
  /** The names of the steps that a reviewer left out. The edited plan and its successor both have them. */
  dropped: texts.optional(),
  /** The stopped plan whose remaining steps these are, or the Stale or Failed change that this tries again. */
  continues: text.optional(),
  /** The latest change that was proposed for what this one didn't apply. */
  continuedBy: text.optional(),
  endedAt: time.optional(),
  /** Agents don't get it. */
  request: RequestJson.optional(),
  outcome: OutcomeJson.optional(),
});
export type ChangeJson = z.infer<typeof ChangeJson>;

/** The filters of `GET /changes`, which lists the newest first. */
export interface ChangeFilter {
  /** One status, or several with commas between. */
  status?: string;
  tool?: string;
  proposer?: string;
  entityType?: string;
  entityId?: string;
  taskId?: string;
  /** Words, or their beginnings, in the tool, the record, the fields, the agent, its user, its reason, the rule or a rejection's reason. */
  q?: string;
  /** Only pending changes on which the caller's approval would count. */
  waitingFor?: 'me';
  limit?: number;
  cursor?: string;
}

/** The answer to `GET /changes/{id}/freshness`. `POST /changes/{id}/refresh` replaces a moved one. */
export const FreshnessJson = z.object({
  /** `unknown` if the record can't be read, or the change is no longer pending. */
  state: z.enum(['fresh', 'moved', 'unknown']),
  reason: text.optional(),
  /** For a plan: the step whose record has moved. */
  step: text.optional(),
  /** `oldValue` was previewed, and `newValue` is there now. */
  moved: z.array(DiffFieldJson).optional(),
});
export type FreshnessJson = z.infer<typeof FreshnessJson>;

/** The answer to `GET /changes/{id}/undo`, which proposes nothing. */
export const UndoCheckJson = z.object({
  /** `proposed` if an undo is open. `undone` if one was applied, and has not been undone in its turn. */
  state: z.enum(['possible', 'impossible', 'proposed', 'undone']),
  /** For `impossible` and `undone`, in words. */
  reason: text.optional(),
  /** The change to look at next, past any edits, fresh previews and undos of undos. */
  changeId: text.optional(),
});
export type UndoCheckJson = z.infer<typeof UndoCheckJson>;

export interface CancelChangeBody {
  /** The agent is told this. */
  reason?: string;
}

export interface RejectChangeBody {
  reason: string;
}

export interface EditChangeBody {
  /** All of them. A secret that is left as `[secret]` keeps its value. */
  arguments?: Record<string, unknown>;
  /** For a plan: the step whose `arguments` these are. */
  step?: string;
  /** For a plan: the steps to leave out. */
  drop?: string[];
}

export interface ContinueChangeBody {
  /** Steps to leave out. */
  drop?: string[];
}

export interface ResolveChangeBody {
  applied: boolean;
  note: string;
}
