const MOST_NAMES = 50;

/** What a write may do that no value in a diff can show. Each sentence is for reviewers and the agent. */
export const RISKS = {
  exists:
    'A record of this name exists already. The API may overwrite it as shown, refuse, or create another.',
  overwrites:
    'This write has overwritten a record that existed before, and no read can tell whether it will now.',
  cannotCreate: 'The API has refused to create a record with this write before.',
  nameTaken: 'Another record has the new name already. The API may overwrite it.',
};

export function listOfNames(names: readonly string[]): string {
  const distinct = [...new Set(names)].sort();
  const more = distinct.length > MOST_NAMES ? ` and ${distinct.length - MOST_NAMES} more` : '';
  return distinct.slice(0, MOST_NAMES).join(', ') + more;
}

export function riskToHidden(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  return [
    `No read shows these fields, and the write may reset them: ${listOfNames(names)}. To keep them, give them too.`,
  ];
}
