import { ADMIN_TOKEN_ID, distinctIds, shareAnId, type Vote, type Voter } from '../policies/voter';
import type { ChangeState } from './change-state';
import { userIdsOf } from './requester';

/** A person's account, as it is now. */
export interface Account {
  readonly voter: Voter;
  mayReview(toolName: string): boolean;
}

/** The ids of those whose accounts bear on a change: its voters, and the user that its agent acts for. */
export function idsConcerning({ proposer, votes = [] }: ChangeState): string[] {
  return [...userIdsOf(proposer), ...votes.flatMap(({ ids }) => ids.slice(0, 1))];
}

/** Once found, the requester's account stays barred, even if it is given another user id. */
export function withRequesterAmong(state: ChangeState, accounts: readonly Account[]): ChangeState {
  const userIds = userIdsOf(state.proposer);
  const found = accounts.flatMap(({ voter }) => (shareAnId(voter.ids, userIds) ? voter.ids : []));
  if (found.length === 0) return state;
  return { ...state, requesterIds: distinctIds([...(state.requesterIds ?? []), ...found]) };
}

/** A vote with only the rights that its voter still has, or nothing if they may no longer review. */
export function voteAsItStands(
  vote: Vote,
  toolNames: readonly string[],
  accounts: readonly Account[],
): Vote | undefined {
  if (vote.ids.includes(ADMIN_TOKEN_ID)) return vote;
  const account = accounts.find(({ voter }) => voter.ids[0] === vote.ids[0]);
  if (!account || !toolNames.every((name) => account.mayReview(name))) return undefined;
  const { ids, groups, userId } = account.voter;
  return {
    ...vote,
    ids: distinctIds([...vote.ids, ...ids]),
    groups: vote.groups.filter((group) => groups.includes(group)),
    userId,
  };
}
