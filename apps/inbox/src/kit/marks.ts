import { visibleText } from '@countersign/domain/visible-text';

/** A part of a text, and how it must be shown so that it can't deceive. */
export interface Segment {
  text: string;
  /** Why the part is marked. */
  warning?: string;
  /** It is written from right to left, and must not move the characters around it. */
  isIsolated?: boolean;
}

const RIGHT_TO_LEFT = String.raw`[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]`;
const LETTERS = String.raw`[${RIGHT_TO_LEFT}--\p{N}]+`;
/** Numbers are isolated one by one, since two of them with a space between would swap places. */
const RUN = new RegExp(String.raw`(${LETTERS}(?: +${LETTERS})*|[${RIGHT_TO_LEFT}&&\p{N}]+)`, 'v');
/** A Windows line end, and an emoji with its joiners, hide nothing. */
const HARMLESS = new RegExp(String.raw`(\r\n|(?=\p{Emoji}[^ -~])\p{RGI_Emoji})`, 'v');
const SPELT_OUT = /((?:⟨U\+[0-9A-F]{4,6}⟩)+)/;
const WORD = /([\p{L}\p{M}]+)/u;
const ALPHABETS = ['Latin', 'Cyrillic', 'Greek', 'Armenian', 'Cherokee'].map((name) => ({
  name,
  letter: new RegExp(String.raw`\p{Script=${name}}`, 'u'),
}));
/** These Greek letters are common in units, and look like no Latin ones. */
const UNITS = /[μΩπΔ]/u;

type Read = (text: string) => Segment[];

/** Reads what the pattern captures in one way, and the text between in another. */
const split =
  (pattern: RegExp, captured: Read, between: Read): Read =>
  (text) =>
    text.split(pattern).flatMap((part, at) => (part ? (at % 2 ? captured : between)(part) : []));

const plain: Read = (text) => [{ text }];

const codeOf = (letter: string): string =>
  `U+${(letter.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

const alphabetOf = (letter: string): string | undefined =>
  UNITS.test(letter) ? undefined : ALPHABETS.find((it) => it.letter.test(letter))?.name;

/** Names each letter that is from another alphabet than most of its word. */
function word(text: string): Segment[] {
  if (/^[a-z]+$/i.test(text)) return plain(text);
  const letters = [...text].map((letter) => ({ letter, alphabet: alphabetOf(letter) }));
  const count = (name: string): number => letters.filter((it) => it.alphabet === name).length;
  const [main] = ALPHABETS.map(({ name }) => name).toSorted((a, b) => count(b) - count(a));
  return letters.map(({ letter, alphabet }) =>
    alphabet && alphabet !== main
      ? {
          text: `${letter}⟨${alphabet} ${codeOf(letter)}⟩`,
          warning: `A ${alphabet} letter in a ${main} word`,
        }
      : { text: letter },
  );
}

function run(text: string): Segment[] {
  if (/\p{L}.|\p{N}/u.test(text)) return [{ text, isIsolated: true }];
  const codes = [...text].map((character) => `⟨${codeOf(character)}⟩`).join('');
  return [
    { text, isIsolated: true },
    { text: codes, warning: 'A right-to-left character outside a word' },
  ];
}

const visible = split(
  SPELT_OUT,
  (text) => [{ text, warning: 'An invisible character' }],
  split(RUN, run, split(WORD, word, plain)),
);
const read = split(HARMLESS, plain, (text) => visible(visibleText(text)));

/** Divides untrusted text into plain parts, parts to mark, and parts to isolate. */
export function segmentsOf(text: string): Segment[] {
  if (/^[ -~\n\t]*$/.test(text)) return plain(text);
  const isPlain = (it?: Segment): it is Segment => !!it && !it.warning && !it.isIsolated;
  const segments: Segment[] = [];
  for (const segment of read(text)) {
    const last = segments.at(-1);
    if (isPlain(last) && isPlain(segment)) last.text += segment.text;
    else segments.push(segment);
  }
  return segments;
}
