import type { Requester } from '../policies/tally';
import { ADMIN_TOKEN_ID, idOfUser } from '../policies/voter';
import type { ChangeState, Proposer } from './change-state';

const UNKNOWN = "The rule bars whoever asked for this change, and can't tell who that is:";

/** The ids under which an account would be the user that the agent acts for. */
export function userIdsOf({ userId, linkedUserId, accountId }: Proposer): string[] {
  const ids = [userId, linkedUserId].filter((id) => id !== undefined).map(idOfUser);
  return accountId === undefined ? ids : [accountId, ...ids];
}

/** Who asked for a change, as far as that is known. */
export function requesterOf({ proposer, revision, requesterIds }: ChangeState): Requester {
  const { userId, linkedUserId, apiKeyId } = proposer;
  const authorIds = revision?.authorIds ?? [];
  const ids = [...userIdsOf(proposer), ...(requesterIds ?? []), ...authorIds];
  const inDoubt = (cause: string): Requester => ({ ids, doubt: `${UNKNOWN} ${cause}` });

  if (authorIds.includes(ADMIN_TOKEN_ID))
    return inDoubt(
      'the admin token edited it or asked for the undo. Reject it, and do that again from your own account.',
    );
  if (userId === undefined)
    return inDoubt(
      "the agent's key has no user id. Reject it, and have it proposed with a key that has one.",
    );
  if (requesterIds) return { ids };

  // An issuer may give one person a different `sub` in each application, so a `sub` that differs
  // from a reviewer's ids doesn't show that they are different people.
  const comparableId = apiKeyId === undefined ? linkedUserId : userId;
  const link = `no account has the user id ${comparableId ?? userId}. An admin can give it to that person's account`;
  return comparableId === undefined
    ? inDoubt(`${link}, or set jwt.userIdClaim and have the change proposed again.`)
    : {
        ...inDoubt(`${link}, or give each approver their own user id, in the same form.`),
        comparableId,
      };
}
