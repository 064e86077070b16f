import { knownAndUnknown } from './known-facts';
import {
  create,
  EFFECTS,
  integer,
  list,
  modelOf,
  object,
  on,
  recordOf,
  text,
  trial,
} from './write-model.fixture';

const { patch, put, post } = EFFECTS;
const Row = object({ sku: text, qty: integer, maker: text });
const Bed = object({
  name: text,
  note: text,
  soil: { ...text, default: 'loam' },
  pin: text,
  version: integer,
  size: object({ w: integer, h: integer, tags: list(text) }),
  labels: { type: 'object' },
  tags: list(text),
  rows: list(Row),
});
const model = (effect = patch, settings = {}, more = {}) =>
  modelOf(on(effect, Bed, settings), more);
const bed = { name: 'North', note: 'dry' };

describe('fields that a write leaves out', () => {
  test('are assumed to be kept by a PATCH, until a write shows it', () => {
    const first = trial(model(), bed, { note: 'wet' });
    expect([first.diff.basis, first.atRisk, first.sent]).toEqual(['assumed', [], { note: 'wet' }]);
    const { taught, model: wiser } = first.after({ ...bed, note: 'wet' });
    expect([taught, trial(wiser, bed, { note: 'wet' }).diff.basis]).toEqual([
      ['fields that are left out are kept'],
      'observed',
    ]);
  });

  test.each([
    ['every field was sent', bed, { name: 'South', note: 'wet' }],
    ['the others had their defaults', { note: 'dry', soil: 'loam', version: 3 }, { note: 'wet' }],
  ])('teach nothing if %s', (_, before, body) => {
    expect(trial(model(), before, body).after({ ...before, ...body }).taught).toEqual([]);
  });

  test('are filled in once a write has reset them, but for a secret, which is shown going', () => {
    const before = { ...bed, soil: 'clay', pin: '1234' };
    const first = trial(model(post), before, { note: 'wet' });
    expect([first.atRisk, first.sent]).toEqual([['name', 'soil', 'pin'], { note: 'wet' }]);
    const outcome = first.after({ note: 'wet', soil: 'loam' });
    expect(outcome.differing).toEqual(['soil', 'name', 'pin']);
    expect(outcome.undo).toThrow("pin isn't known");
    const second = trial(outcome.model, before, { note: 'wet' });
    expect(second.sent).toEqual({ name: 'North', note: 'wet', soil: 'clay' });
    expect([second.changed.map(([name]) => name), second.atRisk]).toEqual([['note', 'pin'], []]);
  });

  test('are restored by the undo, which says that the write never set them', () => {
    const { args, risks } = trial(model(), bed, { note: 'wet' }).after({ note: 'wet' }).undo();
    expect([args.body, risks]).toEqual([bed, [expect.stringContaining('also restores name')]]);
  });

  test('stay unsure if some go and some stay', () => {
    const { model: wiser } = trial(model(post), { ...bed, tags: ['a'] }, { note: 'wet' }).after({
      ...bed,
      note: 'wet',
    });
    expect(wiser.knowledge.of('put').possible).toEqual(['replace', 'merge']);
  });

  test('that the document lacks are a fact of their own', () => {
    const before = { note: 'dry', realm: 'root' };
    const first = trial(model(post), before, { note: 'wet' });
    const { model: wiser } = first.after({ ...before, note: 'wet' });
    expect([first.atRisk, trial(wiser, before, { note: 'wet' }).atRisk]).toEqual([['realm'], []]);
    expect(wiser.knowledge.of('put').basis).toBe('assumed');
  });
});

describe('a side effect', () => {
  const before = { ...bed, soil: 'clay', tags: ['a'] };

  test('that empties one field puts it at risk from then on, until it survives', () => {
    const { model: wiser } = trial(model(), before, { note: 'wet' }).after({
      ...before,
      note: 'wet',
      tags: [],
    });
    const second = trial(wiser, before, { note: 'wet' });
    expect(second.atRisk).toEqual(['tags']);
    expect(second.after({ ...before, note: 'wet' }).taught).toContain('tags survives the write');
  });

  test('that gives a field another value has it sent back, and is no alarm once two records show it', () => {
    const { model: wiser } = trial(model(), before, { note: 'wet' }).after({
      ...before,
      note: 'wet',
      soil: 'sand',
    });
    expect(trial(wiser, before, { note: 'wet' }).sent).toEqual({ note: 'wet', soil: 'clay' });
    const sure = wiser.knowing([
      { name: 'moves', path: 'soil', possible: ['yes'], seenOnlyOn: 'another' },
    ]);
    expect(
      trial(sure, before, { note: 'wet' }).after({ ...before, note: 'wet', soil: 'peat' })
        .differing,
    ).toEqual([]);
  });

  test.each<[string, object, object, boolean]>([
    ['a clock', { seen_at: '2026-01-01T00:00:00Z' }, { seen_at: '2026-01-02T00:00:00Z' }, false],
    ['a version that rises', { version: 3 }, { version: 4 }, false],
    ['a version that is reset', { version: 3 }, { version: 1 }, true],
    ['a count that no write sets', { row_count: 3 }, { row_count: 0 }, false],
    ['an address made from the name', { url: '/beds/north' }, { url: '/beds/south-end' }, false],
    [
      'a history',
      { log: [{ at: '2026-01-01T00:00Z' }] },
      { log: [{ at: '2026-01-01T00:00Z', by: 'x' }] },
      false,
    ],
    ['a list in another order', { tags: ['a', 'b'] }, { tags: ['b', 'a'] }, false],
    ['a field that no write sets', { state: 'open' }, { state: 'shut' }, true],
    [
      'a list that has lost an item',
      { log: [{ at: '2026-01-01T00:00Z' }, 'x'] },
      { log: ['x'] },
      true,
    ],
  ])('on %s', (_, old, now, isDifference) => {
    const { differing } = trial(model(), { ...bed, ...old }, { name: 'South End' }).after({
      ...bed,
      ...now,
      name: 'South End',
    });
    expect(differing).toEqual(isDifference ? Object.keys(old) : []);
  });
});

describe('a nested object', () => {
  test('is completed, so that it makes no difference whether the API merges it', () => {
    const { sent, atRisk, diff } = trial(
      model(patch, { put: 'merge' }),
      { size: { w: 1, h: 2 } },
      { size: { w: 5 } },
    );
    expect([sent, atRisk, diff.basis]).toEqual([{ size: { w: 5, h: 2 } }, [], 'declared']);
  });

  test.each([
    [
      'a list, which might be doubled',
      { size: { w: 1, tags: ['a'] } },
      { size: { w: 5 } },
      'size.tags',
    ],
    ['a secret', { labels: { a: '1', api_key: 'k' } }, { labels: { a: '2' } }, 'labels.api_key'],
    ['a mask', { labels: { a: '1', b: '****' } }, { labels: { a: '2' } }, 'labels.b'],
  ])('is not completed with %s', (_, before, body, name) => {
    expect(trial(model(), before, body)).toMatchObject({ sent: body, atRisk: [name] });
  });

  test('that is a map is shown whole once it is known to be replaced', () => {
    const [before, body] = [{ labels: { a: '1' } }, { labels: { b: '2' } }];
    const outcome = trial(model(post), before, body).after(body);
    expect(trial(outcome.model, before, body).changed).toEqual([
      ['labels.b', undefined, '2'],
      ['labels.a', '1', undefined],
    ]);
    expect(outcome.undo().args.body).toEqual(before);
  });
});

describe('a list', () => {
  const rows = [
    { sku: 'a', qty: 1, maker: 'Ace' },
    { sku: 'b', qty: 2, maker: 'Bow' },
  ];
  const body = { rows: [{ sku: 'a', qty: 9 }] };
  const keyed = model(patch, { lists: { rows: ['sku'] }, objects: { rows: 'merged' } });

  test.each<[string, object[]]>([
    ['is replaced', body.rows],
    ['is appended to or gains the items that it lacks', [...rows, ...body.rows]],
    ['is merged by sku', [rows[1]!, { ...rows[0], qty: 9 }]],
  ])('that %s is predicted exactly the second time', (words, now) => {
    const outcome = trial(model(), { rows }, body).after({ rows: now });
    expect(outcome.taught[0]).toContain(`the list rows ${words}`);
    expect(trial(outcome.model, { rows }, body).after({ rows: now })).toMatchObject({
      verified: true,
      differences: [],
    });
  });

  test('is merged by a key with an unusual name, if nothing else fits', () => {
    const outcome = trial(
      model(),
      {
        rows: [
          { x: 1, qty: 1 },
          { x: 2, qty: 1 },
        ],
      },
      { rows: [{ x: 1, qty: 3 }] },
    );
    expect(
      outcome.after({
        rows: [
          { x: 1, qty: 3 },
          { x: 2, qty: 1 },
        ],
      }).taught,
    ).toEqual(['the list rows is merged by x']);
  });

  test('that is merged by key is watched only in the items that the call names', () => {
    const { plan } = trial(keyed, { rows }, body);
    expect(keyed.checkRecord(plan, { rows: [rows[0]!, { sku: 'b', qty: 7 }] })).toBeUndefined();
    expect(keyed.checkRecord(plan, { rows: [{ sku: 'a', qty: 7 }, rows[1]!] })?.reason).toContain(
      'rows',
    );
  });

  test('has the fields sent back that the API fills in anew', () => {
    const now = { rows: [{ ...body.rows[0], maker: 'Ace' }] };
    const outcome = trial(model(), { rows }, body).after(now);
    expect([outcome.differing, trial(outcome.model, { rows }, body).sent]).toEqual([['rows'], now]);
  });

  test('whose items carry instructions is taken to be merged, with the rest at risk', () => {
    const told = {
      rows: [
        { sku: 'a', action: 'DELETE' },
        { sku: 'c', qty: 3, action: 'REPLACE' },
      ],
    };
    const first = trial(model(), { rows }, told);
    const now = [rows[1], { sku: 'c', qty: 3 }];
    expect([first.changed, first.diff.atRisk?.[0]?.oldValue]).toEqual([
      [['rows', rows, now]],
      [rows[1]],
    ]);
    expect(first.after({ rows: now }).undo().args.body).toEqual({
      rows: [
        { ...rows[0], action: 'REPLACE' },
        { sku: 'c', action: 'DELETE' },
      ],
    });
  });

  test('is undone item by item, and not at all if nothing removes one', () => {
    const now = { rows: [{ ...rows[0], qty: 9 }, rows[1]] };
    expect(trial(keyed, { rows }, body).after(now).undo().args.body).toEqual({
      rows: [{ sku: 'a', qty: 1 }],
    });
    const adding = trial(keyed, { rows }, { rows: [{ sku: 'c' }] }).after({
      rows: [...rows, { sku: 'c' }],
    });
    const appending = trial(model(), { tags: ['a'] }, { tags: ['b'] }).after({ tags: ['a', 'b'] });
    for (const { undo } of [adding, appending])
      expect(undo).toThrow('no known way to take an item out');
  });

  describe('in a strategic merge patch', () => {
    const strategic = model({
      ...patch,
      mediaTypes: ['application/strategic-merge-patch+json'],
      mergedLists: new Map([['rows', 'by sku']]),
    });

    test('is merged by its declared key, and undone with a directive', () => {
      const adding = trial(
        strategic,
        { rows },
        { rows: [{ sku: 'c' }, { sku: 'a', $patch: 'delete' }] },
      );
      expect([adding.diff.basis, adding.changed[0]?.[2]]).toEqual([
        'declared',
        [rows[1], { sku: 'c' }],
      ]);
      expect(adding.after({ rows: [rows[1], { sku: 'c', qty: 1 }] }).undo().args.body).toEqual({
        rows: [{ sku: 'c', $patch: 'delete' }, rows[0]],
      });
    });

    test.each([{ rows: [{ $patch: 'replace' }] }, { size: { $retainKeys: ['w'] } }])(
      'refuses %j',
      (directive) => {
        expect(() => trial(strategic, { rows }, directive)).toThrow("can't be previewed");
      },
    );
  });
});

describe('a value', () => {
  test.each<[unknown, unknown, unknown]>([
    ['dry', ' wet ', 'wet'],
    ['dry', 'Wet', 'wet'],
    ['dry', 'wet', 'WET'],
    ['dry', 5, '5'],
    ['dry', '{"a": [1, "b, c"]}', '{"a":[1,"b, c"]}'],
    ['dry', '{"a":1,"b":2}', '{"a": 1, "b": 2}'],
    [null, '90', 90],
    [null, '1h30m', 5400],
  ])('that was %j, sent as %j and read as %j is a difference only once', (old, note, now) => {
    const outcome = trial(model(), { note: old }, { note }).after({ note: now });
    expect([outcome.differing, trial(outcome.model, { note: old }, { note }).changed]).toEqual([
      ['note'],
      [['note', old, now]],
    ]);
  });

  test("is taken to become a number or a structure where the record's is one", () => {
    expect(
      trial(model(), { note: 60, name: { a: 1 } }, { note: '2m', name: '{"a":2}' }).changed,
    ).toEqual([
      ['note', 60, 120],
      ['name.a', 1, 2],
    ]);
  });

  test('that is normalised is shown so in a new record too', () => {
    const upsert = model(put, {}, { operation: 'UPSERT' });
    const outcome = trial(upsert, null, { note: 'Wet' }).after({ note: 'wet' });
    expect(trial(outcome.model, null, { note: 'Damp' }).changed).toEqual([
      ['note', undefined, 'damp'],
    ]);
  });

  test.each([['wet'], [''], [null]])(
    '%j that was ignored is shown staying, and at risk',
    (note) => {
      const { model: wiser } = trial(model(), bed, { note }).after(bed);
      expect(trial(wiser, bed, { note })).toMatchObject({
        changed: [['note', 'dry', 'dry']],
        diff: { atRisk: [{ oldValue: 'dry', newValue: note }] },
      });
    },
  );

  test('that was ignored when empty is not taken to be ignored otherwise', () => {
    const { model: wiser } = trial(model(), bed, { note: '' }).after(bed);
    expect(trial(wiser, bed, { note: 'wet' }).changed).toEqual([['note', 'dry', 'wet']]);
  });

  test('that the config says is ignored alters nothing', () => {
    expect(
      model(patch, { readsBack: { note: 'ignored' } }).predict({ body: { note: 'wet' } }, bed)
        .altersNothing,
    ).toBe(true);
  });

  test.each([
    [{ name: 'North' }, undefined],
    [{ ...bed, note: null }, null],
  ])('that null leaves as %j', (now, value) => {
    const { model: wiser, differing } = trial(model(), bed, { note: null }).after(now);
    expect([differing, trial(wiser, bed, { note: null }).changed]).toEqual([
      [],
      [['note', 'dry', value]],
    ]);
  });

  test('that no read shows is no difference once that is known', () => {
    const blind = modelOf({ ...patch, record: recordOf({}), bodySchema: {} });
    const outcome = trial(blind, bed, { notify: 'all' }).after(bed);
    expect(outcome.differing).toEqual(['notify']);
    expect(trial(outcome.model, bed, { notify: 'all' }).after(bed)).toMatchObject({
      differing: [],
      readBackError: "notify can't be read",
    });
  });

  test('that reads back under another name gets its old value from there', () => {
    const outcome = trial(model(), { ...bed, plot: { code: 'A1' } }, { spot: 'B2' }).after({
      ...bed,
      plot: { code: 'B2' },
    });
    expect(outcome.undo).toThrow("spot isn't known");
    expect(trial(outcome.model, { ...bed, plot: { code: 'A1' } }, { spot: 'B2' }).changed).toEqual([
      ['spot', 'A1', 'B2'],
    ]);
  });

  test('that is no state, such as a message, is left out of an undo, which says so', () => {
    const { args, risks } = trial(model(), bed, { note: 'wet', message: 'Rain' })
      .after({ ...bed, note: 'wet' })
      .undo();
    expect([args.body, risks]).toEqual([
      { note: 'dry' },
      [expect.stringContaining('No read shows message')],
    ]);
  });

  test('that was absent is emptied by an undo only in a way that is known to work', () => {
    const undo = (body: object, of = model()) =>
      trial(of, bed, body)
        .after({ ...bed, ...body })
        .undo().args.body;
    expect(undo({ soil: 'clay' })).toEqual({ soil: '' });
    expect(undo({ labels: { a: '1' } })).toEqual({ labels: { a: null } });
    expect(undo({ size: { w: 1 } }, model(patch, { nulls: 'removed' }))).toEqual({ size: null });
    expect(() => undo({ size: { w: 1 } })).toThrow('no known way to empty size.w');
  });
});

test('under a field mask, the other given fields and a listed one that is missing are at risk', () => {
  const masked = model(
    { ...patch, parameters: ['update_mask'] },
    {},
    { volatileFields: ['_parameters'] },
  );
  const call = trial(
    masked,
    { ...bed, soil: 'clay' },
    { name: 'South', note: 'wet' },
    { update_mask: 'note,soil' },
  );
  expect([call.changed[0], call.atRisk]).toEqual([
    ['note', 'dry', 'wet'],
    ['name', 'soil'],
  ]);
  expect(call.after({ ...bed, note: 'wet' }).taught).toEqual([]);
});

describe('a POST to a record', () => {
  const child = { made: { name: 'Seedling' }, result: { id: 9 }, httpStatus: 201 };

  test('that makes another is shown as a create the next time, and undone by deleting that one', () => {
    const outcome = trial(model(post), bed, { name: 'Seedling' }).after(bed, child);
    const second = trial(outcome.model, bed, { name: 'Seedling' });
    expect(second.diff).toMatchObject({ operation: 'CREATE', basis: 'observed' });
    expect(outcome.model.checkRecord(second.plan, bed)).toBeUndefined();
    expect(second.after(bed, child).verified).toBe(true);
    for (const { undo } of [outcome, second.after(bed, child)])
      expect(undo().args).toEqual({ id: '9' });
    expect(second.after(bed, { httpStatus: 201, result: { id: 7 } }).undo).toThrow(
      "doesn't say which record",
    );
  });

  test('that is expected to make another has what it might overwrite at risk', () => {
    const call = trial(model({ ...post, ifPresent: { assumed: ['another', 'updates'] } }), bed, {
      name: 'Seedling',
    });
    expect([call.diff.operation, call.atRisk]).toEqual(['CREATE', ['name', 'note']]);
    const outcome = call.after({ ...bed, name: 'Seedling' });
    expect(outcome.differing).toEqual(['name']);
    expect(
      outcome.model.checkPrediction(call.plan, outcome.model.predict(call.plan.args, bed))?.reason,
    ).toContain('an update');
  });
});

describe('a create', () => {
  const creating = model(create, {}, { operation: 'CREATE' });
  const span = { startedAt: '2026-01-01T10:00:00.000Z', endedAt: '2026-01-01T10:00:00.050Z' };

  test.each([
    ['200 in place of 201', {}, 200, true],
    ['an old record', { created: '2025-01-01T00:00:00Z' }, 201, true],
    [
      'a record that was made just before',
      { created: '2026-01-01T09:59:59.123Z', updated: '2026-01-01T10:00:00.020Z' },
      201,
      true,
    ],
    [
      'times in whole seconds',
      { created: '2026-01-01T09:59:59Z', updated: '2026-01-01T10:00:00Z' },
      201,
      false,
    ],
  ])('that answers with %s', (_, times, httpStatus, hasOverwritten) => {
    const outcome = trial(creating, null, bed).after({ ...bed, ...times }, { ...span, httpStatus });
    expect([outcome.verified, trial(outcome.model, null, bed).diff.risks?.length]).toEqual([
      !hasOverwritten,
      hasOverwritten ? 1 : undefined,
    ]);
  });

  test('whose record exists is shown as an update, for a person to decide', () => {
    const { diff, atRisk } = trial(creating, { id: 7, ...bed }, { id: 7, note: 'wet' });
    expect([diff.operation, atRisk, diff.risks]).toEqual([
      'UPDATE',
      ['name'],
      [expect.stringContaining('exists already')],
    ]);
  });
});

test('a PUT that gives an object another type drops the member that is named for the old type', () => {
  const watering = object({ type: text, hour: integer, dripLine: object({ litres: integer }) });
  const before = { watering: { type: 'DripLine', hour: 6, dripLine: { litres: 2 } } };
  const { sent, changed } = trial(modelOf(on(put, object({ watering }))), before, {
    watering: { type: 'ByHand' },
  });
  expect(sent).toEqual({ watering: { type: 'ByHand', hour: 6 } });
  expect(changed).toContainEqual(['watering.dripLine', { litres: 2 }, undefined]);
});

test('a null that one field stored is not sent to undo a field that takes none', () => {
  const Plot = object({ note: { type: ['string', 'null'] }, area: integer });
  const cleared = trial(modelOf(on(patch, Plot)), { note: 'dry' }, { note: null });
  const taught = cleared.after({ note: null });
  expect(taught.taught).toContain('null is stored');
  const measured = trial(taught.model, { note: 'dry' }, { area: 3 });
  expect(measured.after({ note: 'dry', area: 3 }).undo).toThrow('no known way to empty area');
});

describe('a refusal', () => {
  const request = { api: 'a', method: 'PATCH', path: '/', headers: { 'if-match': '"1"' } };
  const before = { ...bed, version: 3 };
  const refused = (httpStatus: number, result?: string, of = model(), live: any = before) =>
    of.knowing(
      of.learnFromRefusal(trial(of, live, { note: 'wet' }).plan, live, {
        httpStatus,
        result,
        request,
      }),
    );

  test('of If-Match has it left out next time, but no other 400 does', () => {
    expect([
      refused(400, 'If-Match is not supported').sendsIfMatch,
      refused(400, 'No.').sendsIfMatch,
    ]).toEqual([false, true]);
  });

  test('of the media type has the next one tried, until none is left', () => {
    const second = refused(415);
    expect(trial(second, before, { note: 'wet' }).after(before).taught).toContain(
      'the body is application/merge-patch+json',
    );
    expect(refused(415, '', model(EFFECTS.mergePatch)).knowledge.hasLearned('mediaType')).toBe(
      false,
    );
  });

  test('of a media type that another write has ruled out meanwhile teaches the same again', () => {
    const taught = refused(415);
    const late = { ...request, headers: { 'content-type': 'application/json' } };
    const { plan } = trial(taught, before, { note: 'wet' });
    expect(taught.learnFromRefusal(plan, before, { httpStatus: 415, request: late })).toEqual([
      { name: 'mediaType', possible: ['application/merge-patch+json'] },
    ]);
  });

  test('for want of a version has it sent back', () => {
    expect(trial(refused(409), before, { note: 'wet' }).sent).toEqual({ note: 'wet', version: 3 });
  });

  test('to create warns the next create, and the config can have that refused', () => {
    const upsert = (settings = {}) => model(put, settings, { operation: 'UPSERT' });
    const next = trial(refused(404, '', upsert(), null), null, bed);
    expect([next.diff.risks?.length, next.after(bed).taught]).toEqual([
      1,
      [expect.stringContaining('creates it')],
    ]);
    expect(() => trial(upsert({ ifAbsent: 'fails' }), null, bed)).toThrow("can't create one");
  });
});

test('a change is stale if something new is at risk, but not because less is', () => {
  const { plan } = trial(model(post), bed, { note: 'wet' });
  const stale = (of: ReturnType<typeof model>, live: any) =>
    of.checkPrediction(plan, of.predict(plan.args, live));
  expect(stale(model(post), { ...bed, name: 'South' })?.reason).toContain('could now lose a value');
  expect(stale(model(post, { put: 'merge' }), { ...bed, name: 'South' })).toBeUndefined();
});

test("a dry run's answer is the prediction, less the ids and clocks that the real write will make anew", () => {
  const rehearsed = {
    note: 'WET',
    meta: { uid: 'x1', created: '2026-01-01T00:00:00Z', zone: 'east' },
  };
  const creating = trial(
    model(create, {}, { operation: 'CREATE' }),
    null,
    { note: 'wet', notify: true },
    {},
    { rehearsed },
  );
  expect(creating.diff.afterData).toEqual({ note: 'WET', meta: { zone: 'east' }, notify: true });
  const updating = trial(model(post), bed, { note: 'wet' }, {}, { rehearsed });
  expect([updating.changed, updating.atRisk, updating.diff.basis]).toEqual([
    [
      ['note', 'dry', 'WET'],
      ['name', 'North', undefined],
    ],
    [],
    'observed',
  ]);
  const shows = (live: any) => model(post).showsWrite(updating.plan, bed, live);
  expect([
    shows(bed),
    shows({ ...bed, note: 'damp' }),
    shows({ note: 'WET' }),
    shows(null),
  ]).toEqual([false, false, true, true]);
});

describe('a delete', () => {
  const creation = { toolName: 'add_bed', arguments: [] };
  const deleting = modelOf({ ...EFFECTS.delete, creation }, { operation: 'DELETE' });
  const context = { modelOf: () => model(create, {}, { operation: 'CREATE' }) };

  test('that only marks its record is a difference only once, and has no undo', () => {
    const outcome = trial(deleting, bed, undefined).after({ ...bed, deleted: true });
    const second = trial(outcome.model, bed, undefined);
    expect([
      outcome.verified,
      second.after({ ...bed, deleted: true }).verified,
      second.after(bed).verified,
    ]).toEqual([false, true, false]);
    expect(() => outcome.undo(context)).toThrow('only marked');
    expect(second.after(null).taught).toEqual(['a delete removes the record']);
  });

  test("is undone by a create, which says what won't come back", () => {
    const { toolName, args, risks, check } = trial(
      deleting,
      { id: 7, ...bed, version: 3, owner: 'ann' },
      undefined,
    )
      .after(null)
      .undo(context);
    expect([toolName, args, risks]).toEqual([
      'add_bed',
      { body: bed },
      [expect.stringContaining('fields: id, owner, version.')],
    ]);
    expect(() => check(trial(model(), bed, { note: 'wet' }).plan.diff)).toThrow(
      'at that address now',
    );
  });

  test.each([{ pin: '1234' }, { plants: [{ id: 1 }] }])(
    'of a record with %j has no undo',
    (more) => {
      const outcome = trial(deleting, { ...bed, ...more }, undefined).after(null);
      expect(() => outcome.undo(context)).toThrow(
        `No write can bring back ${Object.keys(more)[0]}`,
      );
      expect(outcome.undo).toThrow('No write of this API');
    },
  );
});

test('a model says what is known of its operation, and what is not', () => {
  expect(knownAndUnknown(model(post, { put: 'merge', objects: { size: 'merged' } }))).toEqual({
    known: ['fields that are left out are kept', 'the object size is merged'],
    unknown: ['updates it', 'a nested object', 'a list', 'null'].map((it) =>
      expect.stringContaining(it),
    ),
  });
  expect(knownAndUnknown(modelOf(EFFECTS.jsonPatch))).toEqual({
    known: ['the body is a JSON Patch'],
    unknown: [],
  });
  const others = [
    modelOf(EFFECTS.delete),
    modelOf(create),
    modelOf({ ...create, address: { ...create.address, lookUps: [] } }),
    modelOf(EFFECTS.arguments, { hasRead: false }),
  ];
  expect(others.map((it) => knownAndUnknown(it).unknown)).toEqual(
    ['only marks', 'makes another', 'exists already', 'no read shows'].map((it) => [
      expect.stringContaining(it),
    ]),
  );
});
