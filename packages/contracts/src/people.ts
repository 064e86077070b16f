import { z } from 'zod';
import { record, text, texts, time } from './values';

export const Role = z.enum(['member', 'viewer', 'reviewer', 'admin']);
export type Role = z.infer<typeof Role>;

export const PersonJson = z.object({
  id: text,
  name: text,
  email: text,
  role: Role,
  /** Globs on tool names: the only changes that the person sees. Absent means all. */
  tools: texts.optional(),
  /** Rules name these, to say whose approval counts. */
  groups: texts.optional(),
  /** The user id under which agents act for this person. */
  userId: text.optional(),
  /** Invited until a password has been set. */
  status: z.enum(['Invited', 'Active', 'Disabled']),
  /** With `sso`, the role comes from the provider at each sign-in, and can't be changed here. */
  signsInWith: z.enum(['password', 'sso']),
  /** Changes whenever what an admin can edit does. */
  version: text,
  createdAt: time,
});
export type PersonJson = z.infer<typeof PersonJson>;

/** The answer to `POST /users` and `POST /users/{id}/invite`. The link is shown only here. */
export const InvitedPersonJson = PersonJson.extend({
  /** `…/invite#TOKEN`. */
  inviteUrl: text,
});
export type InvitedPersonJson = z.infer<typeof InvitedPersonJson>;

export interface InvitePersonBody {
  name: string;
  email: string;
  role: Role;
  tools?: string[];
  groups?: string[];
  userId?: string;
}

/** `PATCH /users/{id}`. `null` lifts the limit on tools, or clears the groups or the user id. */
export interface UpdatePersonBody {
  /** The `version` that the edit was made on. If that has moved, the answer is 409. */
  version?: string;
  name?: string;
  role?: Role;
  tools?: string[] | null;
  groups?: string[] | null;
  userId?: string | null;
}

/** The answer to `GET /session`, and to each way of signing in. */
export const SessionJson = z.object({
  person: PersonJson,
  tenantId: text,
  /** Send it as `X-CSRF-Token` with every request but GET. */
  csrfToken: text,
  /** Someone who came by a one-time link may have none. */
  hasPassword: z.boolean(),
});
export type SessionJson = z.infer<typeof SessionJson>;

/** `GET /session/options`, which needs no credential. */
export const SignInOptionsJson = z.object({
  /** MCP clients can sign in too. */
  oauth: z.literal(true).optional(),

  /** If there is single sign-on, send the browser to `/api/v1/session/sso?next=PATH`. */
  sso: z.object({ label: text }).optional(),
});
export type SignInOptionsJson = z.infer<typeof SignInOptionsJson>;

/** `POST /session`. */
export interface SignInBody {
  email: string;
  password: string;
  /** Needed only if the address and the password fit accounts in several tenants. */
  tenantId?: string;
}

/** An account that a password or an invitation opens. */
export const AccountJson = z.object({ tenantId: text, name: text, email: text });
export type AccountJson = z.infer<typeof AccountJson>;

/** `POST /session/password`. */
export interface ChangePasswordBody {
  /** Not needed by someone who has none yet. */
  currentPassword?: string;
  password: string;
}

/** `POST /session/invite`. A password is 12 to 200 characters long. */
export interface AcceptInviteBody {
  token: string;
  password: string;
}

/** A personal token, for the command line and REST. */
export const TokenJson = z.object({
  id: text,
  name: text,
  createdAt: time,
  expiresAt: time,
});
export type TokenJson = z.infer<typeof TokenJson>;

/** The answer to `POST /tokens { name }`, the only place where the token itself is shown. */
export const CreatedTokenJson = TokenJson.extend({
  token: text,
});
export type CreatedTokenJson = z.infer<typeof CreatedTokenJson>;

/** An item of `GET /tools`. */
export const ToolJson = z.object({
  name: text,
  description: text,
  kind: z.enum(['read', 'write', 'plan']),
  /** What a reviewer is shown of a write. */
  preview: z.enum(['live diff', 'create', 'unchecked']).optional(),
  /** For a write: what the config and the document settle about it, and what only a write can show. */
  known: texts.optional(),
  unknown: texts.optional(),
  apis: texts,
  inputSchema: record,
});
export type ToolJson = z.infer<typeof ToolJson>;
