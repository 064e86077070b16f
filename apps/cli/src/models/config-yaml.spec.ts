import { load } from 'js-yaml';
import { yamlLines } from './config-yaml';

test('any name is printed as inert text on one line, and parses to itself', () => {
  const names = [
    'a.b',
    '',
    'null',
    'no',
    '12',
    'a: b',
    '#',
    'a\nb',
    '\u001b[2J',
    '\u202e',
    '\u{e0041}',
  ];
  const mapping = { objects: Object.fromEntries(names.map((it) => [it, 'merged'])), clears: names };
  const lines = yamlLines(mapping, '  ');
  expect(lines).toHaveLength(names.length + 2);
  expect(lines.join('')).toMatch(/^[ -~]*$/);
  expect(load(`under:\n${lines.join('\n')}`)).toEqual({ under: mapping });
});
