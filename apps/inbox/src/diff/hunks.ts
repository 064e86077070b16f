import { type ChangeObject, diffArrays, diffLines } from 'diff';
import { STAND_IN } from '../kit/stand-ins';

export interface Piece {
  text: string;
  changed: boolean;
}

/** Unchanged lines, or old lines and their replacement. */
export type Hunk = { same: string } | { before: Piece[]; after: Piece[] };

/** Past these limits, the whole text is shown as replaced. */
const MAX_EDITS = 400;
const MAX_WORD_DIFF_LENGTH = 400_000;

const whole = (text: string): Piece[] => (text ? [{ text, changed: true }] : []);

/** A stand-in, a word, an emoji and a line end are never split, since half of one would mislead. */
const TOKEN = new RegExp(
  String.raw`${STAND_IN.source}|(?:(?!\p{Ideographic})[\p{L}\p{M}\p{N}_])+|\r\n|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Emoji})*`,
  'gsu',
);

function wordsOf(before: string, after: string): ChangeObject<string>[] | undefined {
  const tokens = (text: string): string[] => text.match(TOKEN) ?? [];
  return diffArrays(tokens(before), tokens(after), { maxEditLength: MAX_EDITS })?.map((change) => ({
    ...change,
    value: change.value.join(''),
  }));
}

function byWord(before: string, after: string): Hunk {
  const words = wordsOf(before, after);
  if (!words) return { before: whole(before), after: whole(after) };
  const side = (without: 'added' | 'removed'): Piece[] =>
    joined(
      words
        .filter((word) => !word[without])
        .map((word) => ({ text: word.value, changed: word.added || word.removed })),
    );
  return { before: side('added'), after: side('removed') };
}

/** Merges neighbouring pieces. A space between two changed words counts as changed. */
function joined(pieces: Piece[]): Piece[] {
  const result: Piece[] = [];
  pieces.forEach(({ text, changed }, at) => {
    changed ||= text === ' ' && !!pieces[at - 1]?.changed && !!pieces[at + 1]?.changed;
    const last = result.at(-1);
    if (last?.changed === changed) last.text += text;
    else result.push({ text, changed });
  });
  return result;
}

/** Compares by line, and then by word within the lines that differ. */
export function hunksOf(before: string, after: string): Hunk[] {
  const lines = diffLines(before, after, { maxEditLength: MAX_EDITS });
  if (!lines) return [{ before: whole(before), after: whole(after) }];
  const hunks: Hunk[] = [];
  let [removed, added, budget] = ['', '', MAX_WORD_DIFF_LENGTH];
  function close(): void {
    const size = removed.length + added.length;
    if (removed && added && size <= budget) {
      budget -= size;
      hunks.push(byWord(removed, added));
    } else if (size) hunks.push({ before: whole(removed), after: whole(added) });
    removed = added = '';
  }
  for (const line of lines) {
    if (line.removed) removed += line.value;
    else if (line.added) added += line.value;
    else {
      close();
      hunks.push({ same: line.value });
    }
  }
  close();
  return hunks;
}
