import type { ChangeJson } from '@countersign/contracts';
import { type DiffFieldProps, namesOf } from '@countersign/domain';

/** Tells an agent where a change stands, and what to do about it. */
function statusInWords(change: ChangeJson): string {
  const follow = 'Call get_change with waitSeconds to follow it.';
  switch (change.status) {
    case 'PendingApproval':
      if (change.review?.obstacle)
        return `Nothing has been written, and nobody can approve it as things stand. ${change.review.obstacle} Tell the user, and give them this link: ${change.reviewUrl}`;
      return `Nothing has been written yet. It waits for ${approversOf(change)} to approve it, at ${change.reviewUrl} (give the user this link), until ${change.expiresAt}. It has not been rejected; don't propose it again. ${follow}${change.plan ? '' : ' For a job of several writes, use propose_plan.'}`;
    case 'Approved':
      return `Nothing has been written yet. ${change.waiting ?? 'It is about to be applied.'} ${follow}`;
    case 'Applying':
      return `${change.waiting ?? (change.plan ? `It is under way: ${change.plan.counts.Applied ?? 0} of ${change.plan.size} steps have been written.` : 'The write is under way.')} ${follow}`;
    case 'Rejected':
      return isDenied(change)
        ? `Nothing was written, and proposing it again won't help. ${change.rejectionReason}`
        : `Nothing was written. Don't propose the same again: change it as the reason asks, or tell the user. The reviewer's reason: ${change.rejectionReason}`;
    case 'Expired':
      return 'Nobody decided in time, and nothing was written. You may propose it again.';
    default:
      return [change.outcome?.summary.replace(/^Applied\. ?/, ''), nextStepAfter(change)]
        .filter(Boolean)
        .join(' ');
  }
}

function nextStepAfter({
  status,
  plan,
  supersededBy,
  continuedBy,
  undoneBy,
  undoes,
  reviewUrl,
}: ChangeJson): string | undefined {
  if (supersededBy ?? continuedBy ?? undoneBy ?? undoes) return undefined;
  const detail = plan?.stoppedAt ? `get_change with step: "${plan.stoppedAt}"` : 'its result';
  switch (status) {
    case 'Stale':
      return 'Read the record again, and propose afresh if the write is still wanted.';
    case 'Failed':
      return `See ${detail} for the cause. Mend the call and propose it again, or tell the user.`;
    case 'PartlyApplied':
      return `Don't propose the written steps again. A reviewer can continue or undo it at ${reviewUrl} (tell the user), or you can propose only the rest. See ${detail} for the cause.`;
    case 'Unconfirmed':
      return "Don't propose it again. Tell the user.";
    default:
      return undefined;
  }
}

/** No person's signature looks like a rule's, since each ends in an address. */
export function isDenied({ rejectedBy = '' }: ChangeJson): boolean {
  return /^policy:[^<]+$/.test(rejectedBy);
}

function approversOf({ review }: ChangeJson): string {
  const { needed = 1, votes = [], groups } = review ?? {};
  const more = votes.length > 0 ? ' more' : '';
  const people = needed > 1 ? `${needed}${more} people` : more ? 'one more person' : 'a person';
  return groups ? `${people} in ${groups.join(' or ')}` : people;
}

function historyOf(change: ChangeJson): string[] {
  const { review, corrections, dropped, supersededBy, undoes, undoneBy, continues, continuedBy } =
    change;
  return [
    review?.automatic && `The rule ${review.rule} approved it.`,
    corrections &&
      `A reviewer corrected ${namesOf(corrections as DiffFieldProps[])}: see corrections.`,
    dropped &&
      `A reviewer left out ${dropped.length === 1 ? 'a step' : `${dropped.length} steps`}: ${namesOf(dropped.map((fieldName) => ({ fieldName })))}.`,
    continues && `A reviewer proposed it, to continue change ${continues}.`,
    continuedBy &&
      `A reviewer has proposed ${change.plan ? 'its remaining steps' : 'it again'}, in change ${continuedBy}.`,
    supersededBy && `Change ${supersededBy} has taken its place. Call get_change with that id.`,
    undoes && `A reviewer proposed it, to undo change ${undoes}.`,
    undoneBy && `A reviewer has proposed to undo it, in change ${undoneBy}.`,
  ].filter((line) => typeof line === 'string');
}

/** What a change's agent is told, in a few sentences. */
export function messageAbout(change: ChangeJson): string {
  return [
    `Change ${change.id} is ${change.status}.`,
    statusInWords(change),
    ...historyOf(change),
    ...(isDenied(change) ? [] : (change.warnings ?? [])),
  ]
    .filter(Boolean)
    .join(' ');
}
