import { type DiffPreviewProps, listOfNames } from '@countersign/domain';

/** What a write could lose, and how to avoid that. Which fields hold a value is only for those who may read. */
export function riskWarnings(
  { atRisk = [], risks = [] }: DiffPreviewProps,
  mayRead: boolean,
): string[] {
  if (atRisk.length === 0) return [...risks];
  if (!mayRead) return ['This write may lose fields that it leaves out.', ...risks];
  const namesOf = (isSent: boolean): string =>
    listOfNames(
      atRisk.filter((it) => (it.newValue !== undefined) === isSent).map((it) => it.fieldName),
    );
  const [leftOut, ignored] = [namesOf(false), namesOf(true)];
  return [
    leftOut &&
      `If the API doesn't behave as the diff shows, these fields are lost: ${leftOut}. To keep them, give them too.`,
    ignored &&
      `The API is expected to ignore these fields, so they are shown as staying: ${ignored}. They are sent, and may be written.`,
    ...risks,
  ].filter(Boolean);
}
