import { z } from 'zod';
import { count, flag, text, texts, time } from './values';

export const QuorumConfig = z.object({
  /** How many people must approve. Default 1. */
  approvals: count.optional(),
  /** Each approver is in at least one of these. By default any reviewer counts. */
  groups: texts.optional(),
  /** The user that the agent acts for may not approve, nor the author of an edit or an undo. */
  barRequester: flag.optional(),
  /** In place of `changes.ttl`. */
  ttl: text.optional(),
});
export type QuorumConfig = z.infer<typeof QuorumConfig>;

/** One rule. `GET /policies` lists them in this form too. */
export const PolicyConfig = z.object({
  /** What reviewers and the audit trail call the rule. */
  name: text,
  /** A CEL expression over `tool`, `caller`, `args` and `diff`. */
  when: text,
  /** What happens to a change that matches: a verdict, or the quorum that it needs. */
  then: z.union([z.enum(['approve', 'deny']), QuorumConfig]),
  /** Shown to the agent with `deny`, and to reviewers with a quorum. */
  reason: text.optional(),
});
export type PolicyConfig = z.infer<typeof PolicyConfig>;

/** How the rules decided a change. */
export const RulingJson = z.object({
  action: z.enum(['approve', 'deny', 'review']),
  /** Absent if no rule decided. */
  rule: text.optional(),
  reason: text.optional(),
  /** How many people must approve, where people decide. */
  approvals: count,
  groups: texts.optional(),
  barRequester: flag.optional(),
  /** For example, that a rule could not be evaluated. Not shown to agents. */
  notes: texts.optional(),
});
export type RulingJson = z.infer<typeof RulingJson>;

export const ReviewJson = RulingJson.extend({
  /** The approvals that count, oldest first. */
  votes: z.array(z.object({ by: text, at: time })),
  /** How many more a pending change needs. 0 once it is no longer pending. */
  needed: count,
  /** A rule approved it, and no person. */
  automatic: flag.optional(),
  /** Why the caller can't approve this pending change. Absent if it waits for them. An agent is told if nobody can. */
  obstacle: text.optional(),
  /** Why the caller can't edit this pending change. */
  editObstacle: text.optional(),
});
export type ReviewJson = z.infer<typeof ReviewJson>;
