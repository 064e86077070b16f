import type { ChangeState } from '@countersign/domain';

const MOST_WORDS = 200;

/** Letters and digits alone, so that no text can be read as PostgreSQL's search syntax. */
function wordsIn(text: string): string[] {
  const words = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]{1,60}/gu);
  return [...new Set(words)].slice(0, MOST_WORDS);
}

/** What a change can be found by, as a `tsvector`. */
export function searchableWords(state: ChangeState): string {
  const { id, plan, steps, proposer, taskId, why, ruling, decision } = state;
  const ofSteps = steps
    .slice(0, MOST_WORDS)
    .flatMap(({ toolName, diff }) => [toolName, diff.entityType, diff.entityId, diff.entityKey]);
  const fields = steps[0].diff.changedFields.slice(0, 20).map(({ displayName }) => displayName);
  const rejection = decision?.status === 'Rejected' ? decision.reason.slice(0, 500) : undefined;
  const who = [proposer.name, proposer.userId, taskId, ruling?.rule, rejection];
  const parts = plan
    ? [id.slice(0, 8), plan.toolName, plan.title, ...who, why, ...ofSteps]
    : [id.slice(0, 8), ...ofSteps, ...who, ...fields, why];
  return wordsIn(parts.map((part) => part?.slice(0, 2000)).join(' ')).join(' ');
}

/** A `tsquery` for changes that have every word, or a word that begins with it. */
export function searchQuery(text = ''): string | undefined {
  const isId = /^\s*[\da-f]{8}-[\da-f]{4}-[\da-f-]{22}\s*$/i.test(text);
  return (
    wordsIn(isId ? text.trim().slice(0, 8) : text)
      .slice(0, 10)
      .map((word) => `${word}:*`)
      .join(' & ') || undefined
  );
}

export function likePatternOf(glob: string): string {
  return glob
    .replace(/[\\%_]/g, '\\$&')
    .replaceAll('*', '%')
    .replaceAll('?', '_');
}
