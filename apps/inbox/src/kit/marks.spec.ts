import { segmentsOf } from './marks';

const marked = (text: string) => segmentsOf(text).flatMap((it) => (it.warning ? [it.text] : []));

test.each(['👩‍👩‍👧 ❤️ 1️⃣ 👍🏽', 'one\r\ntwo\r\n', 'привет world', 'שלום עולם', '5 μm', 'café 庭'])(
  'ordinary text has no marks: %j',
  (text) => {
    expect(marked(text)).toEqual([]);
    expect(segmentsOf(text).reduce((all, it) => all + it.text, '')).toBe(text);
  },
);

test.each([
  ['p\u0430ypal', '\u0430⟨Cyrillic U+0430⟩'],
  ['a\u200db', '⟨U+200D⟩'],
  ['a\ufe0f', '⟨U+FE0F⟩'],
  ['🌱\u{e0041}', '⟨U+E0041⟩'],
  ['a\rb', '⟨U+000D⟩'],
  ['\u05f3 4000', '⟨U+05F3⟩'],
])('what could deceive is named: %j', (text, mark) => {
  expect(marked(text)).toEqual([mark]);
});

test('right-to-left words stay together, and each number is apart from them', () => {
  const isolated = segmentsOf('שלום עולם 10 ٤٠ ٧٠').filter((it) => it.isIsolated);
  expect(isolated.map((it) => it.text)).toEqual(['שלום עולם', '٤٠', '٧٠']);
});
