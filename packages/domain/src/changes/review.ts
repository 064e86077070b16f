import { CountersignError } from '../kernel/errors';
import { canonicalJson } from '../kernel/json';
import { denialOf, NO_RULE, noLowerThan, quorumOf, type Ruling } from '../policies/policy';
import { Tally } from '../policies/tally';
import { ADMIN_TOKEN_ID, type Vote, type Voter } from '../policies/voter';
import { type ChangeState, type Proposal, toolNamesOf } from './change-state';
import { requesterOf } from './requester';
import { type Account, voteAsItStands, withRequesterAmong } from './reviewers';

export * from './reviewers';

/** Where the votes on a change stand, under its own ruling or a newer one. */
export function tallyOf(state: ChangeState, ruling = state.ruling): Tally {
  return new Tally(quorumOf(ruling), state.votes ?? [], requesterOf(state));
}

/** What holds for this change, given what the rules make of it. They differ only for an edit. */
export function rulingFor({ revision }: Proposal, ruling: Ruling): Ruling {
  return noLowerThan(revision?.floor, ruling);
}

/** Nobody could approve such a change, since its author could be anyone. */
export function requireKnownAuthor({ revision }: Proposal, ruling: Ruling): void {
  if (!quorumOf(ruling).barRequester || !revision?.authorIds.includes(ADMIN_TOKEN_ID)) return;
  throw new CountersignError(
    'forbidden',
    `The rule ${ruling.rule} bars whoever edits or undoes a change from approving it, and the admin token doesn't say who that is. Use your own account, on a change that the token has not edited.`,
  );
}

/** Why a rule that approves must leave this change to a person, if it must. */
export function whyRuleCannotApprove(
  { revision, steps }: ChangeState,
  isInBudget: boolean,
): string | undefined {
  if (steps.some(({ diff }) => diff.risks ?? diff.atRisk))
    return 'This write may do more than its diff shows, so a person decides.';
  const assumption = steps.find(({ diff }) => diff.assumption)?.diff.assumption;
  if (assumption) return `A person decides, since the diff rests on an assumption. ${assumption}`;
  if (revision?.caveats?.length) return 'It comes with a warning, so a person decides.';
  if (revision?.movedSince) return 'This undo may overwrite later work, so a person decides.';
  return isInBudget
    ? undefined
    : "The hour's automatic approvals were used up, so a person decides.";
}

/** For a change that waits. A denial is left to the check before the apply, which says why. */
export function isRuledOtherwise(state: ChangeState, byRules: Ruling): boolean {
  const { decision, ruling = NO_RULE } = state;
  const current = rulingFor(state, byRules);
  if (decision || current.action === 'deny') return false;
  // Its notes say why the rule didn't approve it.
  if (current.action === 'approve' && ruling.action === 'approve') return false;
  return canonicalJson(current) !== canonicalJson(ruling);
}

/** The votes with this one added. A quorum that has been lowered may be met without it. */
export function votesWith(state: ChangeState, vote: Vote): readonly Vote[] {
  const { votes = [] } = state;
  const tally = tallyOf(state);
  const obstacle = tally.obstacleFor(vote);
  const hasCounted = tally.hasCounted(vote);
  if (obstacle) throw new CountersignError(hasCounted ? 'conflict' : 'forbidden', obstacle);
  return hasCounted ? votes : [...votes, vote];
}

/** A pending change held against its people's accounts, and the votes that have lapsed as a result. */
export function reviewAmong(
  state: ChangeState,
  accounts: readonly Account[],
): { state: ChangeState; lapsed: Vote[] } {
  const known = quorumOf(state.ruling).barRequester ? withRequesterAmong(state, accounts) : state;
  if (!state.votes) return { state: known, lapsed: [] };
  const standing = state.votes.map((vote) =>
    voteAsItStands(vote, toolNamesOf(state.steps), accounts),
  );
  const before = tallyOf(state).counted;
  const after = tallyOf({ ...known, votes: standing.filter((vote) => vote !== undefined) }).counted;
  const lapsed: Vote[] = [];
  const votes: Vote[] = [];
  for (const [index, given] of state.votes.entries()) {
    const vote = standing[index];
    if (!vote || (before.includes(given) && !after.includes(vote))) lapsed.push(given);
    else votes.push(vote);
  }
  return { state: { ...known, votes }, lapsed };
}

/** An edit ends a change's votes, so it is only for those who decide that change. */
export function obstacleToEdit(state: ChangeState, editor: Voter): string | undefined {
  const obstacle = tallyOf(state).whyIneligible(editor);
  return obstacle && `Only those who may approve a change may edit it. ${obstacle}`;
}

/** Why an approved change may not be written under the ruling that it would get now, if it may not. */
export function objectionTo(state: ChangeState, byRules: Ruling): string | undefined {
  const ruling = rulingFor(state, byRules);
  if (ruling.action === 'deny') return denialOf(ruling);
  if (ruling.action === 'approve' || tallyOf(state, ruling).needed === 0) return undefined;
  const who = ruling.rule ? `The rule ${ruling.rule} now asks` : 'The rules now ask';
  return `${who} for approvals that this change doesn't have. It can be proposed again.`;
}
