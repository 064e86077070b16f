import {
  AgentGrant,
  type AgentGrantState,
  type KeyState,
  McpApiKey,
  SignedInAgent,
  type SignedInAgentState,
} from '@countersign/domain';

/** Columns for a query that has `proposer_id`: the state of the key, the signed-in agent or the grant with that id. */
export const CREDENTIAL_OF_PROPOSER = `(SELECT state FROM api_keys WHERE id = proposer_id) AS key,
  (SELECT state FROM proposers WHERE id = proposer_id) AS agent,
  (SELECT state FROM grants WHERE id = proposer_id) AS "grant"`;

export type CredentialRow = Record<'key' | 'agent' | 'grant', string | null>;

export function toCredential({
  key,
  agent,
  grant,
}: CredentialRow): McpApiKey | SignedInAgent | AgentGrant {
  if (key !== null) return McpApiKey.restore(JSON.parse(key) as KeyState);
  return grant === null
    ? SignedInAgent.restore(JSON.parse(agent as string) as SignedInAgentState)
    : AgentGrant.restore(JSON.parse(grant) as AgentGrantState);
}
