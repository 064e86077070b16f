// Writes the pieces of Markdown that the generated reference uses.

/** Text from the code, on one line, in which nothing outside backticks reads as HTML. */
export const prose = (text = '') =>
  text
    .replace(/\s+/g, ' ')
    .replace(/(`[^`]*`)|[<*]/g, (found, code) => code ?? `\\${found}`)
    .trim();

export const sentence = (text) => prose(text).replace(/^./, (first) => first.toUpperCase());

export const code = (text) => `\`${text}\``;

export function table(headings, rows) {
  if (rows.length === 0) return '';
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [headings, headings.map(() => '---'), ...rows].map(line).join('\n');
}
