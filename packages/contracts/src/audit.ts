import { z } from 'zod';
import { count, flag, record, text, time } from './values';

export const AuditEntryJson = z.object({
  /** The entry's place in its tenant's chain, from 1. */
  seq: count,
  type: text,
  occurredAt: time,
  actor: text,
  /** The present name of the key or person, where `actor` is an id. */
  actorName: text.optional(),
  /** The id of the change, key or tenant that the entry is about. */
  subjectId: text,
  /** The present name of that key or person. */
  subjectName: text.optional(),
  correlationId: text.optional(),
  data: record.optional(),
  /** `data` is large, so its values are truncated. `values=whole` gives all of it. */
  shortened: z.literal(true).optional(),
  /** SHA-256 of the entry's content. */
  digest: text,
  /** SHA-256 of the previous entry's hash followed by this entry's digest. */
  hash: text,
});
export type AuditEntryJson = z.infer<typeof AuditEntryJson>;

/** Days in UTC, or times with their zone. `until` is not included. */
export interface AuditPeriod {
  since?: string;
  until?: string;
}

/** One line of `GET /audit/proof`: an entry exactly as it was hashed. */
export const AuditProofJson = z.object({
  seq: count,
  /** The entry as JSON text, or `null` if it was pruned. */
  content: text.nullable(),
  digest: text,
  /** The hash of the entry before it. */
  previous: text,
  hash: text,
});
export type AuditProofJson = z.infer<typeof AuditProofJson>;

/** The filters of `GET /audit`, which lists the newest first unless `order` is `asc`. */
export interface AuditFilter extends AuditPeriod {
  type?: string;
  actor?: string;
  subjectId?: string;
  order?: 'asc' | 'desc';
  /** No entry is shortened. A page of large ones then has fewer than `limit`. */
  values?: 'whole';
  limit?: number;
  cursor?: string;
}

/** The answer to `GET /audit/verify?head=`. */
export const AuditVerificationJson = z.object({
  intact: flag,
  /** How many entries passed the check. */
  entries: count,
  /** `seq:hash` of the last valid entry. Keep it elsewhere, to check against later. */
  head: text,
  problem: z.object({ seq: count, kind: z.enum(['altered', 'removed']), detail: text }).optional(),
});
export type AuditVerificationJson = z.infer<typeof AuditVerificationJson>;
