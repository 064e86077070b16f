import type { ChangeJson } from '@countersign/contracts';
import { type DiffFieldProps, namesOf } from '@countersign/domain';
import { stringifyJson } from '../json/json-text';
import { shorten, shortText } from '../json/shorten';
import { CHANGE, type ToolResult } from '../tools/tool-messages';
import { roomIn, sizeOf } from '../tools/tool-result';

const LONGEST_BRIEF_TEXT = 500;
const MOST_IN_BRIEF = 10;

/** Tells an agent where a change stands, and what to do about it. */
function statusInWords(change: ChangeJson): string {
  const follow = 'Call get_change with waitSeconds to follow it.';
  switch (change.status) {
    case 'PendingApproval':
      if (change.review?.obstacle)
        return `Nothing has been written, and nobody can approve it as things stand. ${change.review.obstacle} Tell the user, and give them this link: ${change.reviewUrl}`;
      return `Nothing has been written yet. It waits for ${approversOf(change)} to approve it, at ${change.reviewUrl} (give the user this link), until ${change.expiresAt}. It has not been rejected; don't propose it again. ${follow}`;
    case 'Approved':
      return `Nothing has been written yet. ${change.waiting ?? 'It is about to be applied.'} ${follow}`;
    case 'Applying':
      return `${change.waiting ?? 'The write is under way.'} ${follow}`;
    case 'Rejected':
      return isDenied(change)
        ? `Nothing was written, and proposing it again won't help. ${change.rejectionReason}`
        : `Nothing was written. The reviewer's reason: ${change.rejectionReason}`;
    case 'Expired':
      return 'Nobody decided in time, and nothing was written. You may propose it again.';
    default:
      return change.outcome?.summary.replace(/^Applied\. ?/, '') ?? '';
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

function historyOf({ review, corrections, supersededBy, undoes, undoneBy }: ChangeJson): string[] {
  return [
    review?.automatic && `The rule ${review.rule} approved it.`,
    corrections &&
      `A reviewer corrected ${namesOf(corrections as DiffFieldProps[])}: see corrections.`,
    supersededBy && `Change ${supersededBy} has taken its place. Call get_change with that id.`,
    undoes && `A reviewer proposed it, to undo change ${undoes}.`,
    undoneBy && `A reviewer has proposed to undo it, in change ${undoneBy}.`,
  ].filter((line) => typeof line === 'string');
}

export function changeResult(whole: ChangeJson, maxBytes: number): ToolResult {
  const result = resultOf(whole);
  // A character takes at most six bytes in each of four copies, so most results need no measuring.
  if (result.content[0].text.length * 24 < roomIn(maxBytes)) return result;
  // A task repeats the message beside the result.
  const bytes = sizeOf(result) + sizeOf(result.structuredContent.message);
  return bytes <= roomIn(maxBytes) ? result : resultOf(inBrief(whole));
}

function resultOf(change: ChangeJson): ToolResult & {
  content: [{ type: 'text'; text: string }];
  structuredContent: { change: ChangeJson; message: string };
} {
  const message = [
    `Change ${change.id} is ${change.status}.`,
    statusInWords(change),
    ...historyOf(change),
    ...(isDenied(change) ? [] : (change.warnings ?? [])),
  ]
    .filter(Boolean)
    .join(' ');
  return {
    content: [{ type: 'text', text: `${message}\n\n${stringifyJson({ change })}` }],
    structuredContent: { change, message },
    [CHANGE]: change,
  };
}

/** A change that exists must never reach its agent as an error, however large it is. */
export function inBrief({ diff, outcome, warnings = [], ...change }: ChangeJson): ChangeJson {
  const { operation, entityType, entityId } = diff;
  const brief = (text: string): string => shortText(text, LONGEST_BRIEF_TEXT);
  return {
    ...change,
    shortened: { changedFields: diff.changedFields.length },
    arguments: {},
    why: undefined,
    rejectionReason: change.rejectionReason && brief(change.rejectionReason),
    resolutionNote: change.resolutionNote && brief(change.resolutionNote),
    corrections: change.corrections
      ?.slice(0, MOST_IN_BRIEF)
      .map(({ fieldName, displayName, path }) => ({
        fieldName: brief(fieldName),
        displayName: brief(displayName),
        path: shorten(path, LONGEST_BRIEF_TEXT),
      })),
    diff: { operation, entityType, entityId: entityId && brief(entityId), changedFields: [] },
    outcome: outcome && { summary: brief(outcome.summary), verified: outcome.verified },
    warnings: [
      ...warnings.slice(0, MOST_IN_BRIEF).map(brief),
      'Its values are too large to repeat here; the reviewer sees them all.',
    ],
  };
}
