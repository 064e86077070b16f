import { z } from 'zod';
import { compileSchema } from './compile-schema';

test('a misspelt argument is refused, though an answer may hold more', () => {
  const schema = z.object({ size: z.number().default(1) });
  expect(compileSchema(schema, 'input').check({ sise: 2 }).faults).toContain('sise');
  expect(compileSchema(schema, 'output').check({ more: 2 })).toEqual({ value: { size: 1 } });
});

test('five faults are listed, and the rest counted', () => {
  expect(
    compileSchema(z.object({ a: z.array(z.string()) }), 'input').check({ a: Array(8).fill(1) })
      .faults,
  ).toMatch(/^a\.0: .*a\.4: [^;]*; and 3 more$/);
});

test('a JSON Schema fault names the field and what it allows', () => {
  expect(
    compileSchema({ properties: { a: { enum: ['x', 'y'] } } }, 'input').check({ a: 'z' }).faults,
  ).toMatch(/^a: .*\["x","y"\]/);
});

test('each schema is read in its own dialect, even if two share an id', () => {
  const old = {
    $id: 'same',
    $schema: 'http://json-schema.org/draft-07/schema#',
    properties: { a: { items: [{ type: 'string' }] } },
  };
  const recent = { $id: 'same', properties: { a: { prefixItems: [{ type: 'string' }] } } };
  for (const schema of [old, recent])
    expect(compileSchema(schema, 'input').check({ a: [1] }).faults).toBe('a.0: must be string');
});

test('a value that fits no branch is told the types, or else what is wrong within its own', () => {
  const a = { anyOf: [{ type: 'integer' }, { type: 'string', minLength: 2 }] };
  const { check } = compileSchema({ properties: { a } }, 'input');
  expect(check({ a: null }).faults).toBe('a: must be integer or string');
  expect(check({ a: 'x' }).faults).toBe('a: must NOT have fewer than 2 characters');
});
