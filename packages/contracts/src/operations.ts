import { z } from 'zod';
import { count, flag, text } from './values';

/** Whether approved changes are being applied. */
export const AppliesJson = z.object({
  paused: flag,
  reason: text.optional(),
});
export type AppliesJson = z.infer<typeof AppliesJson>;

export const PruneJson = z.object({
  changes: count,
  auditEntries: count,
});
export type PruneJson = z.infer<typeof PruneJson>;

/** The answer to `POST /operations/reload`. */
export const ReloadJson = z.object({
  /** The keys of the config that have changed, but keep their old values until a restart. */
  needsRestart: z.array(z.string()),
  /** What was skipped in the OpenAPI documents, or may be wrong. */
  warnings: z.array(z.string()),
});
export type ReloadJson = z.infer<typeof ReloadJson>;

export const ResealJson = z.object({
  resealed: count,
  /** Values under a key that this gateway wasn't given. */
  unreadable: count,
});
export type ResealJson = z.infer<typeof ResealJson>;
