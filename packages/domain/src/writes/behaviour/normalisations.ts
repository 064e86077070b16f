import { isContainer, type Json } from '../../kernel/json';
import { isBlank } from '../records/likeness';

const SECONDS: Readonly<Record<string, number>> = { d: 86_400, h: 3600, m: 60, s: 1 };

function secondsIn(text: string): Json {
  if (!/^(\d{1,9}[dhms]){1,4}$/.test(text)) return text;
  const parts = [...text.matchAll(/(\d+)(\w)/g)];
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (SECONDS[unit] ?? 0), 0);
}

/** Text is parsed only where the record holds structure, so that a file of JSON stays text. */
function parsed(text: string, old: Json | undefined): Json {
  try {
    return isContainer(old) ? (JSON.parse(text) as Json) : text;
  } catch {
    return text;
  }
}

/** JSON text with this gap after each comma and colon, and no other space outside its strings. */
function respaced(text: string, gap: string): string {
  if (!isContainer(parsed(text, {}))) return text;
  return text.replace(/"(?:[^"\\]|\\.)*"|[,:]|\s+/g, (it) =>
    /^[,:]$/.test(it) ? it + gap : it.trim(),
  );
}

const OF_TEXT: Readonly<Record<string, (text: string, old: Json | undefined) => Json>> = {
  trimmed: (text) => text.trim(),
  lowercased: (text) => text.toLowerCase(),
  uppercased: (text) => text.toUpperCase(),
  number: (text) => (/^-?\d{1,15}(\.\d{1,9})?$/.test(text) ? Number(text) : text),
  seconds: secondsIn,
  parsed,
  compactJson: (text) => respaced(text, ''),
  spacedJson: (text) => respaced(text, ' '),
};

/** Whether a field with this value of the fact `readsBack` stays as it is when it is sent this. */
export function isIgnored(readsBack: string, sent: Json): boolean {
  const isEmpty = isBlank(sent) || sent === 0 || sent === false;
  return readsBack === 'ignored' || (readsBack === 'ignoredIfEmpty' && isEmpty);
}

/** What a read shows of a value that was sent, under one value of the fact `readsBack`. */
export function readBackAs(readsBack: string, sent: Json, old: Json | undefined): Json | undefined {
  if (isIgnored(readsBack, sent)) return old;
  if (readsBack === 'never') return undefined;
  if (readsBack === 'text' && (typeof sent === 'number' || typeof sent === 'boolean'))
    return String(sent);
  return typeof sent === 'string' ? (OF_TEXT[readsBack]?.(sent, old) ?? sent) : sent;
}
