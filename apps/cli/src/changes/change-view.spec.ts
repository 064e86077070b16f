import type { ChangeJson } from '@countersign/contracts';
import { terminalColors } from '../terminal/colors';
import { table } from '../terminal/table';
import { inertJson } from '../terminal/text';
import { CHANGE_COLUMNS, drawChange } from './change-view';

const field = (oldValue: unknown, newValue: unknown, name = 'notes') => ({
  fieldName: name,
  displayName: name,
  path: [name],
  oldValue,
  newValue,
});

function change(changedFields = [field('a', 'b')], rest: Partial<ChangeJson> = {}): ChangeJson {
  return {
    id: 'c1',
    status: 'PendingApproval',
    toolName: 'update_planting',
    arguments: {},
    diff: { operation: 'UPDATE', entityType: 'Planting', changedFields },
    proposer: { id: 'k1', name: 'Agent' },
    createdAt: '2026-01-01T00:00:00.000Z',
    expiresAt: '2026-01-02T00:00:00.000Z',
    reviewUrl: '',
    ...rest,
  };
}

const plain = (json: ChangeJson) => drawChange(json, terminalColors({}, false));

function changeSaying(text: string): ChangeJson {
  const fields = [field(text, `${text}!`, text), field({ [text]: text }, [text])];
  return change(fields, {
    diff: {
      operation: 'UPDATE',
      entityType: text,
      entityKey: text,
      entityId: text,
      changedFields: fields,
      guardFields: [{ fieldName: text, value: text }],
      basis: 'assumed',
      assumption: text,
      atRisk: fields,
    },
    proposer: { id: text, name: text, userId: text },
    why: text,
    taskId: text,
    warnings: [text],
    waiting: text,
    rejectionReason: text,
    outcome: {
      summary: text,
      verified: false,
      result: text,
      readBackError: text,
      differences: fields,
      moved: fields,
    },
  });
}

function planSaying(text: string): ChangeJson {
  const { diff, outcome, warnings, ...rest } = changeSaying(text);
  const names = [text, `${text}2`];
  const references = [{ standIn: text, from: text, path: text, meaning: text, value: text }];
  const step = { toolName: text, status: 'Pending' as const, buildsOn: text, references };
  return {
    ...rest,
    diff: { operation: 'PLAN', entityType: text, changedFields: [] },
    dropped: names,
    plan: {
      ...{ title: text, size: 2, counts: { Pending: 2 }, groups: [names], stoppedAt: text },
      kinds: [{ api: text, operation: 'UPDATE', entityType: text, count: 2 }],
    },
    steps: names.map((name) => ({ ...step, name, diff, outcome, warnings })),
  };
}

it('only the words that change are marked', () => {
  const drawn = drawChange(
    change([field('came up evenly', 'came up late')]),
    terminalColors({ FORCE_COLOR: '1' }, false),
  );
  expect(drawn).toContain('\x1b[31m    - "came up \x1b[7mevenly\x1b[27m"');
  expect(drawn).toContain('\x1b[32m    + "came up \x1b[7mlate\x1b[27m"');
});

it.each([
  [{}, true, true],
  [{ CI: '1' }, false, false],
  [{ NO_COLOR: '1' }, true, false],
  [{ FORCE_COLOR: '0' }, true, false],
  [{ TERM: 'dumb' }, true, false],
])('with %j, and a terminal: %s, colour is %s', (env, isTerminal, expected) => {
  expect(terminalColors(env, isTerminal).isColorSupported).toBe(expected);
});

it('absent, null, empty and a big integer are each shown exactly', () => {
  const drawn = plain(
    change([field(undefined, null), field('', 'null'), field(1, 9007199254740993n)]),
  );
  expect(drawn.match(/(?<=^ {4}[-+] ).*/gm)).toEqual([
    '(absent)',
    'null',
    '""',
    '"null"',
    '1',
    '9007199254740993',
  ]);
});

it.each([
  ['change', changeSaying],
  ['plan', planSaying],
])('foreign text in a %s can neither drive the terminal nor start a line', (_, saying) => {
  const hostile = saying(`x\n\r\x1b[2J\x9b\u202e\u2028${' '.repeat(80)}Approved`);
  for (const draw of [plain, (json: ChangeJson) => table([json], CHANGE_COLUMNS), inertJson]) {
    const lines = draw(hostile).split('\n');
    // The lines of a text are drawn as a diff, each behind the diff's own indent and sign.
    const unsigned = (all: string[]) =>
      all.filter((line) => !/^ {4}( {2})?([-+ \\] |@@ -\d)/.test(line));
    expect(unsigned(lines)).toEqual(
      unsigned(draw(saying('x')).split('\n')).map(() => expect.any(String)),
    );
    expect(lines.join('')).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}]/u);
  }
  // The headings of a plan's summary are padded to the width of its cells.
  expect(plain(hostile).replace(/^ {2}STEPS +API +KIND$/m, '')).not.toContain(' '.repeat(20));
  expect(JSON.parse(inertJson(hostile))).toEqual(hostile);
});

it("the agent's explanation is marked as the agent's", () => {
  expect(plain(change(undefined, { why: 'Trust me.' }))).toMatch(
    /agent's own words.*\n {2}> Trust me\./,
  );
});

it.each([false, true])(
  'a write with differences says so beside its status (verified: %s)',
  (verified) => {
    const outcome = { summary: 'Written.', verified, differences: [field('b', 'c')] };
    const applied = change(undefined, { status: 'Applied', outcome });
    expect(plain(applied)).toMatch(/Applied, with differences[^]*Not as approved[^]*\+ "c"/);
    expect(table([applied], CHANGE_COLUMNS)).toContain('Applied, with differences');
  },
);
