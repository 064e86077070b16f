import fc from 'fast-check';
import { hunksOf } from './hunks';

const sideOf = (hunks: any[], side: string) =>
  hunks.map((hunk) => hunk.same ?? hunk[side].map(({ text }: any) => text).join('')).join('');

test('each side of a diff is its text exactly, and texts that differ have a marked piece', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', ' ', '\n', '\r', '\t', '.', '😀'),
    size: 'medium',
  });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const hunks: any[] = hunksOf(before, after);
      expect([sideOf(hunks, 'before'), sideOf(hunks, 'after')]).toEqual([before, after]);
      const pieces = hunks.flatMap((hunk) => (hunk.same ? [] : [...hunk.before, ...hunk.after]));
      expect(pieces.some(({ changed }) => changed)).toBe(before !== after);
    }),
    { seed: 5, numRuns: 300 },
  );
});

test('only the words that differ are marked', () => {
  const piece = (text: string, changed = false) => ({ text, changed });
  expect(hunksOf('kept\npay ten now', 'kept\npay six now')).toEqual([
    { same: 'kept\n' },
    {
      before: [piece('pay '), piece('ten', true), piece(' now')],
      after: [piece('pay '), piece('six', true), piece(' now')],
    },
  ]);
});

test.each([' ', '\n'])(
  'texts with too many differences are shown as replaced whole (%j)',
  (gap) => {
    const [before, after] = ['a', 'b'].map((mark) =>
      Array.from({ length: 2000 }, (_, at) => mark + at).join(gap),
    );
    expect(hunksOf(before!, after!)).toEqual([
      { before: [{ text: before, changed: true }], after: [{ text: after, changed: true }] },
    ]);
  },
);

test('a stand-in is never split between pieces', () => {
  const [hunk]: any = hunksOf('See ⟪a.id⟫ now', 'See ⟪b.id⟫ now');
  expect(hunk.after.map(({ text }: any) => text)).toEqual(['See ', '⟪b.id⟫', ' now']);
});
