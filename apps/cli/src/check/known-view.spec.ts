import { drawKnown } from './known-view';

test('300 writes with the same facts state them once, and each is named', () => {
  const names = Array.from({ length: 300 }, (_, at) => `shop_edit${at}`);
  const write = { kind: 'write', apis: [], known: ['a'], unknown: ['b', 'c'] } as const;
  const lines = drawKnown(names.map((name) => ({ ...write, name })))
    .join('\n')
    .split('\n');
  expect(lines.join().match(/shop_edit\d+/g)).toEqual(names);
  expect(lines.slice(-4)).toEqual(['  known      a', '  not known  b', '             c', '']);
  expect(lines.length).toBeLessThan(60);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
});

test('tools without facts add nothing', () => {
  expect(drawKnown([{ name: 'look', kind: 'read', apis: [] }])).toEqual([]);
});
