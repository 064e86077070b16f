import { hasRisk, isOpen } from './risk';
import type { Write } from './write';

/** The sentences that name the fields of `diff.atRisk` for an agent. A reviewer sees the fields themselves. */
const NAMES_FIELDS_AT_RISK =
  /^(If the API doesn't behave as the diff shows, these fields are lost|The API is expected to ignore these fields)/;

/** The review's notes, without the assumption, which is shown with the diff. */
function notesOf({ review, diff: { assumption } }: Write): string[] {
  return (review?.notes ?? []).map((note) =>
    assumption ? note.replace(assumption, '').trim() : note,
  );
}

/** Why a rule left the change to a person. It is no warning once that has ended, or beside the fields at risk. */
export function quietNotesOf(change: Write): string[] {
  const wasLeftToPerson = change.review?.action === 'approve' && !change.review.automatic;
  return wasLeftToPerson && (!isOpen(change) || hasRisk(change)) ? notesOf(change) : [];
}

/** What a reviewer must know, apart from what the diff says itself. */
export function warningsOf(change: Write): string[] {
  const { warnings = [], diff } = change;
  return [
    ...warnings.filter((warning) => !(diff.atRisk && NAMES_FIELDS_AT_RISK.test(warning))),
    ...(quietNotesOf(change).length > 0 ? [] : notesOf(change)),
  ];
}
