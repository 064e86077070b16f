import type { CheckedTool } from '@countersign/server';
import { inline } from '../terminal/text';

const WIDTH = 100;

function wrapped(names: readonly string[]): string[] {
  const lines: string[] = [];
  for (const name of names) {
    const last = lines.at(-1);
    if (last && last.length + name.length + 2 < WIDTH) lines[lines.length - 1] = `${last}, ${name}`;
    else lines.push(name);
  }
  return lines.map((line, at) => (at < lines.length - 1 ? `${line},` : line));
}

const labelled = (label: string, phrases: readonly string[] = []): string[] =>
  phrases.map((phrase, at) => `  ${(at === 0 ? label : '').padEnd(10)} ${inline(phrase)}`);

/** Writes with the same facts share a paragraph, since a large API has only a few kinds of write. */
export function drawKnown(tools: readonly CheckedTool[]): string[] {
  const namesByFacts = new Map<string, string[]>();
  for (const { name, known, unknown } of tools) {
    const facts = [...labelled('known', known), ...labelled('not known', unknown)].join('\n');
    if (facts) namesByFacts.set(facts, [...(namesByFacts.get(facts) ?? []), inline(name)]);
  }
  if (namesByFacts.size === 0) return [];
  return [
    'What the config and the documents say about each write:',
    '',
    ...[...namesByFacts].flatMap(([facts, names]) => [...wrapped(names), facts, '']),
  ];
}
