import { type Belief, type Lesson, revised } from './fact';
import { settingsFor, statementsIn } from './fact-settings';
import { assumptionInWords, factInWords } from './fact-words';
import { Knowledge } from './knowledge';
import { LearnedModel } from './learned-model';

const put = (...possible: string[]): Lesson => ({ name: 'put', possible });
const after = (...lessons: Lesson[]) => lessons.reduce<Belief | undefined>(revised, undefined)!;
const moved = (seenOnlyOn: string): Lesson => ({
  name: 'moves',
  path: 'n',
  possible: ['yes'],
  seenOnlyOn,
});

test('a lesson drops the values that it rules out', () => {
  const lists = (...possible: string[]): Lesson => ({ name: 'lists', possible });
  expect(after(lists('appended', 'union'), lists('union', 'by id')).possible).toEqual(['union']);
});

test('a contradiction opens a fact again, until two more writes in a row agree', () => {
  const history = [put('merge'), put('replace'), put('merge'), put('replace'), put('replace')];
  const counts = history.map((_, at) => after(...history.slice(0, at + 1)).possible.length);
  expect(counts).toEqual([1, 2, 2, 2, 1]);
});

test('a field moves by itself only once two records have shown it', () => {
  expect(after(moved('a'), moved('a')).possible).toEqual(['no', 'yes']);
  expect(after(moved('a'), moved('b')).possible).toEqual(['yes']);
});

test.each<[string, string[], string[], string | undefined, string[], string]>([
  ['nothing', [], [], undefined, ['merge', 'replace'], 'assumed'],
  ['a media type', [], [], 'merge', ['merge'], 'declared'],
  ['a write against a media type', [], ['replace'], 'merge', ['replace'], 'observed'],
  ['the config and a write', ['merge'], ['merge'], undefined, ['merge'], 'declared'],
  [
    'a write against the config',
    ['merge'],
    ['replace'],
    undefined,
    ['replace', 'merge'],
    'assumed',
  ],
])('with %s as evidence', (_, configured, seen, defined, possible, basis) => {
  const knowledge = new Knowledge(
    configured.map((it) => put(it)),
    seen.map((it) => put(it)),
  );
  expect(knowledge.of('put', [], { defined })).toMatchObject({ possible, basis });
  expect(knowledge.contradictsConfig(put(...seen, ...(seen.length ? [] : configured)))).toBe(
    basis === 'assumed' && seen.length > 0,
  );
});

test('settled facts are exported as the settings that state them', () => {
  const settings = {
    put: 'merge',
    envelope: 'data',
    objects: { size: 'replaced' },
    lists: { rows: ['name', 'type'], tags: 'union' },
    sendBack: ['version'],
    volatileFields: ['hits', 'seen'],
  };
  const unsettled = [put('merge', 'replace'), { name: 'compared', possible: ['yes'] } as const];
  expect(settingsFor([...unsettled, ...statementsIn(settings)])).toEqual(settings);
});

test.each<[Lesson, string]>([
  [put('merge', 'replace'), 'whether fields that are left out are kept or are reset'],
  [{ name: 'lists', path: '$&', possible: ['by a,b'] }, 'the list $& is merged by a and b'],
  [{ name: 'objects', possible: ['merged'] }, 'a nested object is merged'],
  [{ name: 'envelope', possible: ['data'] }, 'the record is under data'],
  [{ name: 'mediaType', possible: ['a/b'] }, 'the body is a/b'],
])('%j in words', (fact, words) => expect(factInWords(fact)).toBe(words));

test('an assumption says how to settle it, where the config can', () => {
  expect(assumptionInWords(put('merge', 'replace'), 'edit')).toContain(
    'set `put: merge` on the operation edit',
  );
  expect(assumptionInWords({ name: 'undeclared', possible: ['merge'] }, 'edit')).not.toContain(
    'set',
  );
});

describe('a learned model', () => {
  const now = new Date(0);
  const fresh = () => LearnedModel.restore({ tenantId: 't', api: 'shop', operationId: 'edit' });

  test('records what is news, with the change that showed it, and nothing else', () => {
    const model = fresh();
    expect([
      model.learn([put('merge')], 'c1', now),
      model.learn([put('merge')], 'c2', now),
    ]).toEqual([true, false]);
    expect(model.pullEvents()).toMatchObject([
      { type: 'model.learned', subjectId: 'shop/edit', data: { changeId: 'c1' } },
    ]);
    model.forget('ann', now);
    model.forget('ann', now);
    expect([model.snapshot.facts, model.pullEvents().map((it) => it.type)]).toEqual([
      [],
      ['model.forgotten'],
    ]);
  });

  test("can't be made to grow without bound by an agent's keys", () => {
    const model = fresh();
    const paths = ['x'.repeat(201), ...Array.from({ length: 600 }, (_, at) => `k${at}`)];
    model.learn(
      [
        ...paths.map((path): Lesson => ({ name: 'objects', path, possible: ['merged'] })),
        put('merge'),
      ],
      'c',
      now,
    );
    expect(model.snapshot.facts).toHaveLength(501);
    expect(model.snapshot.facts[0]?.path).toBe('k0');
  });
});
