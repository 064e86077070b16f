import { z } from 'zod';
import { count, flag, text, texts, time } from './values';

export const PermissionsJson = z.object({
  read: flag,
  write: flag,
  /** Globs on tool names, with `*` and `?`. Absent means every tool. */
  tools: texts.optional(),
});
export type PermissionsJson = z.infer<typeof PermissionsJson>;

export const KeyJson = z.object({
  id: text,
  name: text,
  prefix: text,
  status: z.enum(['Active', 'Revoked']),
  permissions: PermissionsJson,
  userId: text.optional(),
  allowedIps: texts,
  createdAt: time,
  expiresAt: time,
  revokedAt: time.optional(),
  lastUsedAt: time.optional(),
  useCount: count,
  /** Changes whenever what an admin can edit does. */
  version: text,
});
export type KeyJson = z.infer<typeof KeyJson>;

/** The answer to `POST /keys`, the only place where the key itself is shown. */
export const CreatedKeyJson = KeyJson.extend({
  key: text,
});
export type CreatedKeyJson = z.infer<typeof CreatedKeyJson>;

export interface CreateKeyBody {
  name: string;
  permissions: PermissionsJson;
  userId?: string;
  expiresAt?: string;
  /** Addresses or CIDR ranges. Empty means any. */
  allowedIps?: string[];
}

export interface UpdateKeyBody {
  /** The `version` that the edit was made on. If that has moved, the answer is 409. */
  version?: string;
  permissions: PermissionsJson;
}
