import {
  type Access,
  ADMIN_TOKEN_ID,
  type Permissions,
  type Person,
  type Proposer,
  type Voter,
} from '@countersign/domain';

/** A signed-in user's JWT, which has been verified. */
export interface UserToken {
  /** A digest, to key things by. */
  readonly id: string;
  readonly jwt: string;
  readonly audiences: readonly string[];
  readonly expiresAt: string;
}

/** `id` is the API key's id, the grant's id, or a digest of the JWT's issuer, subject and client. */
interface Agent extends Omit<Proposer, 'apiKeyId' | 'accountId'> {
  readonly tenantId: string;
  readonly permissions: Permissions;
}

interface Reviewer {
  readonly tenantId: string;
  /** As it stands in `approvedBy` and in the audit trail. */
  readonly name: string;
  readonly access: Access;
}

/** Whoever has shown a valid credential. */
export type Caller =
  | (Agent & { readonly kind: 'apiKey' })
  | (Agent & { readonly kind: 'jwt'; readonly userToken?: UserToken })
  | (Agent & { readonly kind: 'grant'; readonly accountId: string })
  | (Reviewer & { readonly kind: 'person'; readonly person: Person })
  | (Reviewer & { readonly kind: 'adminToken' });

/** A caller of `/mcp`. One object serves all its requests for a while. */
export type AgentCaller = Extract<Caller, Agent>;

/** A caller of the REST API. Commands that decide take only these, so no agent can be passed to one. */
export type RestCaller = Extract<Caller, Reviewer>;

/** The caller of one REST request. */
export type Actor = RestCaller & { readonly correlationId: string };

/** The admin token is a voter too, but counts only where one approval from anyone is enough. */
export function voterOf(actor: Actor): Voter {
  if (actor.kind === 'person') return actor.person.voter;
  return { name: actor.name, ids: [ADMIN_TOKEN_ID], groups: [] };
}

/** What a change keeps of the agent that proposed it. */
export function proposerOf(caller: AgentCaller): Proposer {
  const { kind, id, name, userId, linkedUserId } = caller;
  const accountId = kind === 'grant' ? caller.accountId : undefined;
  return {
    id,
    name,
    apiKeyId: kind === 'apiKey' ? id : undefined,
    accountId,
    userId,
    linkedUserId,
  };
}

/** The kind of credential that a change was proposed with. */
export function kindOf({ apiKeyId, accountId }: Proposer): AgentCaller['kind'] {
  return apiKeyId !== undefined ? 'apiKey' : accountId !== undefined ? 'grant' : 'jwt';
}

export function userTokenOf(caller: AgentCaller): UserToken | undefined {
  return caller.kind === 'jwt' ? caller.userToken : undefined;
}
