// What a single change and a step of a plan have in common.
import type { ChangeStatus, DiffFieldJson, DiffJson, OutcomeJson } from '@countersign/contracts';
import type { Colors } from '../terminal/colors';
import { facts } from '../terminal/table';
import { inline } from '../terminal/text';
import { drawAtRisk, type Write } from './certainty-view';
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

const ONLY_SIDE: Partial<Record<DiffJson['operation'], 'old' | 'new'>> = {
  CREATE: 'new',
  ACTION: 'new',
  DELETE: 'old',
};

/** A delete whose record can't be read shows its request, as an action does. */
function shownSide({ operation, beforeData }: DiffJson): 'old' | 'new' | undefined {
  return operation === 'DELETE' && beforeData === null ? 'new' : ONLY_SIDE[operation];
}

/** A plain "Applied" would hide a write that didn't come out as approved. */
export function statusInWords({ status, outcome }: Write): string {
  if (status !== 'Applied' || !outcome) return status;
  if (outcome.differences?.length) return 'Applied, with differences';
  return outcome.verified ? status : 'Applied, not verified';
}

export function subject({ operation, entityType, entityKey, entityId }: DiffJson): string {
  return [operation, entityType, entityKey ?? entityId].filter(Boolean).join(' ');
}

export function section(title: string, lines: string[]): string[] {
  return lines.length > 0 ? ['', title, ...lines] : [];
}

export function drawDiff(write: Write, colors: Colors): string[] {
  const { diff } = write;
  return [
    ...diff.changedFields.flatMap((field) => drawField(field, colors, shownSide(diff))),
    ...section(
      colors.bold('Files'),
      (diff.files ?? []).map(
        ({ name, type, size, sha256 }) =>
          `  ${inline(name)}: ${inline(type)}, ${size} bytes, SHA-256 ${sha256}`,
      ),
    ),
    ...drawAtRisk(write, colors),
    ...section(
      colors.bold('Applied only if these still hold'),
      (diff.guardFields ?? []).map(
        ({ fieldName, value }) => `  ${inline(fieldName)} = ${drawValue(value)}`,
      ),
    ),
  ];
}

export function drawOutcome(outcome: OutcomeJson, colors: Colors): string[] {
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
