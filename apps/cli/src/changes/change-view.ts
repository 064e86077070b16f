import type { ChangeJson } from '@countersign/contracts';
import { rulingInWords } from '../policies/ruling-view';
import type { Colors } from '../terminal/colors';
import { type Columns, facts } from '../terminal/table';
import { inline } from '../terminal/text';
import { basisInWords, hasRisk, notesOf, warningsOf } from './certainty-view';
import { drawField } from './field-view';
import { countsInWords, drawPlan, type StepChoice } from './plan-view';
import {
  drawDiff,
  drawOutcome,
  section,
  STATUS_COLORS,
  statusInWords,
  subject,
} from './write-view';

function status(change: ChangeJson): string {
  const { review } = change;
  return review?.needed && review.approvals > 1
    ? `${change.status} ${review.votes.length}/${review.approvals}`
    : statusInWords(change);
}

function heading({ plan, diff }: ChangeJson): string {
  if (!plan) return subject(diff);
  return `PLAN of ${plan.size} ${plan.size === 1 ? 'step' : 'steps'}: ${plan.title}`;
}

/** How far a plan has got, while that isn't plain from its status. */
function stepsApplied({ plan, status }: ChangeJson): string | undefined {
  if (!plan || !['Applying', 'PartlyApplied', 'Unconfirmed'].includes(status)) return undefined;
  return `${plan.counts.Applied ?? 0} of ${plan.size} applied`;
}

export const CHANGE_COLUMNS: Columns<ChangeJson> = {
  ID: 'id',
  STATUS: (change) =>
    [
      status(change),
      stepsApplied(change),
      hasRisk(change) && 'at risk',
      warningsOf(change).length > 0 && 'with a warning',
    ]
      .filter(Boolean)
      .join(', '),
  TOOL: 'toolName',
  CHANGE: heading,
  PROPOSER: (change) => change.proposer.name,
  PROPOSED: 'createdAt',
};

/** A rule that approves can still leave a change to a person, such as one with fields at risk. */
function rule({ review }: ChangeJson): string | undefined {
  if (!review?.rule) return undefined;
  return review.action === 'approve' && !review.automatic
    ? `left to a person (${review.rule})`
    : rulingInWords(review);
}

function drawFacts(change: ChangeJson): string[] {
  const { proposer, review, plan } = change;
  const isPending = change.status === 'PendingApproval';
  return facts({
    Tool: change.toolName,
    Record: change.diff.entityId,
    Basis: plan ? undefined : basisInWords(change),
    Steps: plan && countsInWords(plan),
    'Stopped at': plan?.stoppedAt,
    Proposer: proposer.userId ? `${proposer.name}, for ${proposer.userId}` : proposer.name,
    Proposed: change.createdAt,
    Author: change.author,
    Undoes: change.undoes,
    Continues: change.continues,
    Dropped: change.dropped?.join(', '),
    Expires: isPending ? change.expiresAt : undefined,
    Rule: rule(change),
    Because: review?.action === 'review' ? review.reason : undefined,
    'Votes so far': isPending ? review?.votes.map(({ by }) => by).join(', ') : undefined,
    'Still needed': isPending && review?.rule ? String(review.needed) : undefined,
    'For you': review?.obstacle,
    Approved: change.approvedBy && `${change.approvedAt} by ${change.approvedBy}`,
    Rejected: change.rejectedBy && `${change.rejectedAt} by ${change.rejectedBy}`,
    Reason: change.rejectionReason,
    'Resolved by': change.resolvedBy,
    Note: change.resolutionNote,
    Waiting: change.waiting,
    Supersedes: change.supersedes,
    'Superseded by': change.supersededBy,
    Undo: change.undoneBy,
    Continuation: change.continuedBy,
  });
}

/** All that a reviewer needs in order to decide, and to know how it ended. */
export function drawChange(change: ChangeJson, colors: Colors, choice: StepChoice = {}): string {
  const { why, taskId } = change;
  const warnings = [...warningsOf(change), ...notesOf(change)];
  const paint = colors[STATUS_COLORS[change.status]] ?? String;
  return [
    `${colors.bold(`Change ${inline(change.id)}`)}  ${paint(inline(status(change)))}`,
    ...drawFacts(change),
    ...section(
      colors.yellow('Warnings'),
      warnings.map((text) => colors.yellow(`  ! ${inline(text)}`)),
    ),
    '',
    colors.bold(inline(heading(change))),
    ...(change.plan ? drawPlan(change, colors, choice) : drawDiff(change, colors)),
    ...section(
      colors.bold('Arguments that a reviewer corrected'),
      (change.corrections ?? []).flatMap((field) => drawField(field, colors)),
    ),
    ...section(
      colors.bold("In the agent's own words, which nobody has checked"),
      [why, taskId && `Task: ${taskId}`].flatMap((text) => (text ? [`  > ${inline(text)}`] : [])),
    ),
    ...(change.outcome ? drawOutcome(change.outcome, colors) : []),
  ].join('\n');
}
