import type { ChangeJson, StepJson } from '@countersign/contracts';
import type { Colors } from '../terminal/colors';
import { inline } from '../terminal/text';
import { drawValue } from './field-view';

/** A single change, or a step of a plan. */
export type Write = ChangeJson | StepJson;

const BASES = {
  declared: 'the tool, the config or a standard defines what this write does',
  observed: 'based on what this API was seen to do',
  assumed: 'a best guess',
};

/** The sentences that name the fields of `diff.atRisk` for an agent. A reviewer sees the fields themselves. */
const NAMES_FIELDS_AT_RISK =
  /^(If the API doesn't behave as the diff shows, these fields are lost|The API is expected to ignore these fields)/;

const isOpen = ({ status }: Write): boolean =>
  ['PendingApproval', 'Pending', 'Approved', 'Applying'].includes(status);

/** A risk lasts until a read-back, or an ending without a write, has settled the matter. */
export function hasRisk(change: Write): boolean {
  const { status, outcome, diff } = change;
  const isUnread = status === 'Applied' && !outcome?.verified && !outcome?.differences?.length;
  return !!diff.atRisk?.length && (isOpen(change) || isUnread || status === 'Unconfirmed');
}

export function basisInWords(change: Write): string | undefined {
  const { basis, assumption, operation } = change.diff;
  if (!basis) return undefined;
  // Any other write whose record wasn't read has a warning that says so.
  if (basis === 'unchecked')
    return operation === 'CREATE'
      ? `${basis}: no record was read, as is usual for a create`
      : basis;
  const words = `${basis}: ${BASES[basis]}`;
  return assumption && isOpen(change) ? `${words}. ${assumption}` : words;
}

/** The change's own warnings, apart from what the diff says itself. */
export function warningsOf({ warnings = [], diff }: Write): string[] {
  return warnings.filter((warning) => !(diff.atRisk && NAMES_FIELDS_AT_RISK.test(warning)));
}

/** The review's notes. Why a rule left a change to a person is no warning once that has ended. */
export function notesOf(change: ChangeJson): string[] {
  const { review, diff } = change;
  if (review?.action === 'approve' && !review.automatic && !isOpen(change)) return [];
  return (review?.notes ?? []).map((note) =>
    diff.assumption ? note.replace(diff.assumption, '').trim() : note,
  );
}

export function drawAtRisk(change: Write, colors: Colors): string[] {
  if (!hasRisk(change)) return [];
  const title = isOpen(change)
    ? 'At risk: these values are meant to stay, but the API may remove or overwrite them'
    : 'At risk: these values were meant to stay, but no read-back has shown that they did';
  const lines = (change.diff.atRisk ?? []).flatMap(({ fieldName, oldValue, newValue }) => [
    `  ! ${inline(fieldName)} = ${drawValue(oldValue)}`,
    ...(newValue === undefined
      ? []
      : [`    sent, but expected to be ignored: ${drawValue(newValue)}`]),
  ]);
  return ['', ...[colors.bold(title), ...lines].map((line) => colors.yellow(line))];
}
