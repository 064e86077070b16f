import type {
  ChangeJson,
  ChangeStatus,
  DiffFieldJson,
  DiffJson,
  OutcomeJson,
} from '@countersign/contracts';
import { rulingInWords } from '../policies/ruling-view';
import type { Colors } from '../terminal/colors';
import { type Columns, facts } from '../terminal/table';
import { inline } from '../terminal/text';
import { basisInWords, drawAtRisk, hasRisk, notesOf, warningsOf } from './certainty-view';
import { drawField, drawValue } from './field-view';

export const STATUS_COLORS = {
  PendingApproval: 'yellow',
  Approved: 'cyan',
  Applying: 'cyan',
  Applied: 'green',
  PartlyApplied: 'red',
  Failed: 'red',
  Stale: 'red',
  Unconfirmed: 'red',
  Rejected: 'gray',
  Expired: 'gray',
  Cancelled: 'gray',
} as const satisfies Record<ChangeStatus, keyof Colors>;

const ONLY_SIDE = {
  CREATE: 'new',
  ACTION: 'new',
  DELETE: 'old',
  UPDATE: undefined,
  PLAN: undefined,
} as const;

/** A delete whose record can't be read shows its request, as an action does. */
function shownSide({ operation, beforeData }: DiffJson): 'old' | 'new' | undefined {
  return operation === 'DELETE' && beforeData === null ? 'new' : ONLY_SIDE[operation];
}

/** A plain "Applied" would hide a write that didn't come out as approved. */
function status({ status, outcome, review }: ChangeJson): string {
  if (review?.needed && review.approvals > 1)
    return `${status} ${review.votes.length}/${review.approvals}`;
  if (status !== 'Applied' || !outcome) return status;
  if (outcome.differences?.length) return 'Applied, with differences';
  return outcome.verified ? status : 'Applied, not verified';
}

function subject({ operation, entityType, entityKey, entityId }: DiffJson): string {
  return [operation, entityType, entityKey ?? entityId].filter(Boolean).join(' ');
}

export const CHANGE_COLUMNS: Columns<ChangeJson> = {
  ID: 'id',
  STATUS: (change) =>
    [
      status(change),
      hasRisk(change) && 'at risk',
      warningsOf(change).length > 0 && 'with a warning',
    ]
      .filter(Boolean)
      .join(', '),
  TOOL: 'toolName',
  CHANGE: (change) => subject(change.diff),
  PROPOSER: (change) => change.proposer.name,
  PROPOSED: 'createdAt',
};

function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines] : [];
}

/** A rule that approves can still leave a change to a person, such as one with fields at risk. */
function rule({ review }: ChangeJson): string | undefined {
  if (!review?.rule) return undefined;
  return review.action === 'approve' && !review.automatic
    ? `left to a person (${review.rule})`
    : rulingInWords(review);
}

function drawFacts(change: ChangeJson): string[] {
  const { proposer, review } = change;
  const isPending = change.status === 'PendingApproval';
  return facts({
    Tool: change.toolName,
    Record: change.diff.entityId,
    Basis: basisInWords(change),
    Proposer: proposer.userId ? `${proposer.name}, for ${proposer.userId}` : proposer.name,
    Proposed: change.createdAt,
    Author: change.author,
    Undoes: change.undoes,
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
  });
}

function drawOutcome(outcome: OutcomeJson, colors: Colors): string[] {
  const fields = (list: DiffFieldJson[] = []): string[] =>
    list.flatMap((field) => drawField(field, colors));
  return [
    ...section(colors.bold('Outcome'), [
      `  ${inline(outcome.summary)}`,
      ...facts({
        'HTTP status': outcome.httpStatus?.toString(),
        'No read-back': outcome.summary.includes(outcome.readBackError ?? '')
          ? undefined
          : outcome.readBackError,
        // After a verified update, the API's answer only repeats the record.
        'The API said':
          outcome.result === undefined || (outcome.verified && outcome.httpStatus === 200)
            ? undefined
            : drawValue(outcome.result),
      }),
    ]),
    ...section(
      colors.red('Not as approved (- approved, + there now)'),
      fields(outcome.differences),
    ),
    ...section(
      colors.red('Moved since the preview (- previewed, + there now)'),
      fields(outcome.moved),
    ),
    ...section(
      colors.bold('What really changed'),
      outcome.verified ? [] : fields(outcome.changedFields),
    ),
  ];
}

/** All that a reviewer needs in order to decide, and to know how it ended. */
export function drawChange(change: ChangeJson, colors: Colors): string {
  const { diff, why, taskId } = change;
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
    colors.bold(inline(subject(diff))),
    ...diff.changedFields.flatMap((field) => drawField(field, colors, shownSide(diff))),
    ...drawAtRisk(change, colors),
    ...section(
      colors.bold('Applied only if these still hold'),
      (diff.guardFields ?? []).map(
        ({ fieldName, value }) => `  ${inline(fieldName)} = ${drawValue(value)}`,
      ),
    ),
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
