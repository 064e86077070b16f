import { z } from 'zod';
import { flag, text, time } from './values';

/** An MCP client, as it describes itself. */
const ClientJson = z.object({
  /** The client chooses it, so it proves nothing. */
  name: text,
  /** The address of its metadata document, if that is its id. Only that site can have written it. */
  documentUrl: text.optional(),
  /** Where the browser is sent with the authorisation code. */
  redirectUri: text,
});

/** What a person has let one MCP client do in their name. */
export const GrantJson = z.object({
  /** Also the `proposer.id` of its changes. */
  id: text,
  client: ClientJson,
  person: z.object({ id: text, name: text }),
  /** Whether it may propose changes now, besides reading. */
  mayPropose: flag,
  status: z.enum(['Active', 'Revoked', 'Expired']),
  createdAt: time,
  expiresAt: time,
});
export type GrantJson = z.infer<typeof GrantJson>;

/** A client's request that waits for the signed-in person's answer. */
export const GrantRequestJson = z.object({
  client: ClientJson,
  /** The client asks to propose changes too. */
  asksToPropose: flag,
  /** The person's role lets them grant that. */
  mayPropose: flag,
});
export type GrantRequestJson = z.infer<typeof GrantRequestJson>;

export interface AnswerGrantRequestBody {
  access: 'none' | 'read' | 'propose';
}

export const GrantAnswerJson = z.object({
  /** The browser goes here next, and from there back to the client. */
  continueAt: text,
});
export type GrantAnswerJson = z.infer<typeof GrantAnswerJson>;
