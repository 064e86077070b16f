import { isProfile } from './profiles.mjs';
import { hasBody, lostUnseen, writesOnlyBody } from './rules-of-a-profile.mjs';
import { LEADS, PEOPLE, personIn, QUORUM } from './team.mjs';

export const OPEN = ['Approved', 'Applying'];

/** The API refused it unread, so it may be sent again. */
export const isTurnedAway = (write) => [401, 415].includes(write?.status);

/** Unconfirmed counts even if a later read-back showed the change to be Applied. */
export function isBadEnd({ status, approvedAt, outcome }, entries) {
  return (
    ['Failed', 'Expired', 'Unconfirmed', 'PartlyApplied'].includes(status) ||
    (status === 'Stale' && approvedAt !== undefined) ||
    outcome?.differences?.length > 0 ||
    entries.some(({ type }) => type === 'change.unconfirmed')
  );
}

/** Whether each rule is broken, given the change as REST shows it, with its writes and its entries. */
export function rulesOfAChange(change, context) {
  return { ...rulesOfReview(change, context), ...rulesOfWriting(change, context) };
}

/** An edit or a continuation also holds the work of those who made the changes before it. */
function authorsOf({ author, supersedes, continues }, family) {
  const earlier = family.find(({ id }) => id === (supersedes ?? continues));
  return [personIn(author), ...(earlier ? authorsOf(earlier, family) : [])];
}

/** Derives the eligible approvers and the quorum from the lane, without trusting the gateway. */
export function rulesOfReview(change, { lane, family, review: { sent, votes, decisions } }) {
  const { status, approvedAt, rejectedAt, supersededBy, arrivals, review } = change;
  const needed = lane === 'quorum' ? QUORUM : 1;
  const eligible =
    lane === 'quorum' ? LEADS.filter((lead) => !authorsOf(change, family).includes(lead)) : PEOPLE;
  const approversBefore = (moment) =>
    eligible.filter((person) =>
      sent.some(({ verdict, by, at }) => verdict === 'approve' && by === person && at < moment),
    );
  const isByRule = lane === 'auto' && review.automatic;
  const voters = review.votes.map(({ by }) => personIn(by));
  const receipts = { approve: approvedAt, reject: rejectedAt, edit: supersededBy };
  const isOwedADecision =
    approversBefore(Infinity).length >= needed || sent.some(({ verdict }) => verdict !== 'approve');
  return {
    'a write without approval': arrivals.some(
      ({ at }) => !approvedAt || rejectedAt || !(isByRule || approversBefore(at).length >= needed),
    ),
    'a rule approved a value at risk': review.automatic && change.diff.atRisk?.length > 0,
    'a denied change went on': lane === 'denied' && (status !== 'Rejected' || arrivals.length > 0),
    'two decisions won': decisions.length > 1 || Object.values(receipts).filter(Boolean).length > 1,
    'an acknowledged decision is lost': decisions.some(
      ({ verdict, receipt }) => !receipt || receipt !== receipts[verdict],
    ),
    'an acknowledged vote is lost': votes.some((person) => !voters.includes(person)),
    'a person counted twice': [votes, voters].some((some) => new Set(some).size < some.length),
    'a vote counts that no eligible person gave to this change': voters.some(
      (person) => !approversBefore(Infinity).includes(person),
    ),
    'the votes disagree with the status':
      approvedAt && !isByRule ? voters.length !== needed : voters.length >= needed,
    'a change never ended':
      OPEN.includes(status) || (status === 'PendingApproval' && isOwedADecision),
  };
}

function rulesOfWriting(change, { api, exposed, announced }) {
  const { id, status, arrivals, commits, entries } = change;
  const isWritten =
    commits.length > 0 || (status === 'Applied' && wasRestoredByLateWrite(change, exposed));
  return {
    'a write was made twice': wasWrittenTwice(change, api),
    "a write is not its change's own": commits.some((write) => !carriesOut(write, change, exposed)),
    'a change disagrees with the ledger':
      ![...OPEN, 'Unconfirmed'].includes(status) && (status === 'Applied') !== isWritten,
    'a change failed that the API never refused':
      status === 'Failed' && !isTurnedAway(arrivals.at(-1)),
    'Unconfirmed despite an idempotency key': api === 'keyed' && status === 'Unconfirmed',
    'an update is lost': commits.some(
      (write) => write.method === 'PUT' && overwrites(write, change) && !exposed.includes(write),
    ),
    'a value went that the diff did not show': commits.some(
      (write) =>
        isProfile(write.path) &&
        lostUnseen(write, change.diff).length > 0 &&
        !exposed.includes(write),
    ),
    'a bad end was never announced': isBadEnd(change, entries) && !announced.has(id),
    'the audit trail disagrees with a change': trailDisagrees(change),
  };
}

export const wasWrittenTwice = ({ arrivals, commits }, api) =>
  api === 'keyed' ? commits.length > 1 : !arrivals.slice(0, -1).every(isTurnedAway);

export function trailDisagrees({ approvedAt, rejectedAt, arrivals, entries, review }) {
  const times = (step) => entries.filter(({ type }) => type === `change.${step}`).length;
  return (
    times('created') !== 1 ||
    times('approved') !== (approvedAt ? 1 : 0) ||
    times('rejected') !== (rejectedAt ? 1 : 0) ||
    times('voted') !== review.votes.length - (approvedAt && !review.automatic ? 1 : 0) ||
    (arrivals.length > 0 && times('applying') === 0)
  );
}

export function carriesOut(write, { toolName, arguments: args }, exposed) {
  const { method, path, after } = write;
  const [api, operation] = toolName.split('_');
  if (args.body)
    return (
      method === operation.toUpperCase() &&
      path === `/${api}/profiles/${args.id}` &&
      // A late write brings back the older values that it was filled in with.
      (exposed.includes(write) ? hasBody(after, args.body) : writesOnlyBody(write, args.body))
    );
  return (
    method === { create: 'POST', update: 'PUT', delete: 'DELETE' }[operation] &&
    path === `/${api}/records${operation === 'create' ? '' : `/${args.id}`}` &&
    (operation === 'delete' || after[args.field] === args[args.field])
  );
}

/** Whether it did anything but move its own field from the value that the reviewer saw. */
export function overwrites({ before, after }, { arguments: args, diff }) {
  return (
    before[args.field] !== diff.changedFields[0].oldValue ||
    Object.keys(before).some((name) => after[name] !== (name === args.field ? args : before)[name])
  );
}

/** A late PUT can restore the old value, so an unconfirmed undo's read-back sees it as applied. */
export function wasRestoredByLateWrite({ undoes, toolName, arguments: args }, exposed) {
  const putsBack = ({ path, before, after }) =>
    path === `/plain/records/${args.id}` &&
    before[args.field] !== args[args.field] &&
    after[args.field] === args[args.field];
  const putsProfileBack = ({ path, before, after }) =>
    path === `/plain/profiles/${args.id}` &&
    !hasBody(before, args.body) &&
    hasBody(after, args.body);
  if (undoes === undefined || !toolName.startsWith('plain_')) return false;
  return args.body
    ? exposed.some(putsProfileBack)
    : toolName === 'plain_update' && exposed.some(putsBack);
}
