import { trustingRecord } from '../behaviour/doubted-schema';
import { idIn, itemIn } from '../records/addresses';
import { create, EFFECTS, integer, list, modelOf, object, on, text } from '../write-model.fixture';

const Bed = object({ name: text, note: text });
const bed = { name: 'North', note: 'dry' };
const finderOf = (effect = EFFECTS.patch, settings = {}) =>
  modelOf(on(effect, Bed, settings)).finder!;
const args = { id: 'North', body: { note: 'wet' } };

describe('the record in a reply', () => {
  test.each<[object, string | undefined]>([
    [{ request_id: 'r', lease: 0, data: bed }, 'data'],
    [{ ok: true, result: { bed } }, 'result'],
    [{ status: 'ok', bed }, 'bed'],
    [{ data: { result: bed, note: 'x' } }, 'data.result'],
    [{ ...bed, data: { note: 'inner' } }, undefined],
    [{ id: 3, data: bed }, undefined],
    [{ title: 'Plan', bed }, undefined],
  ])('%j is under %s', (reply, envelope) => {
    expect(finderOf().recordIn(reply as any, args).lessons[0]?.possible[0]).toBe(envelope);
  });

  test('is where the config says, and where it was before if the reply gives no sign', () => {
    expect(
      finderOf(EFFECTS.patch, { envelope: 'a.b' }).recordIn({ name: 'x', a: { b: bed } }, args)
        .record,
    ).toEqual(bed);
    const wiser = modelOf(on(EFFECTS.patch, Bed)).knowing([
      { name: 'envelope', possible: ['item'] },
    ]);
    expect(wiser.finder!.recordIn({ item: { other: 1 } }, args).record).toEqual({ other: 1 });
  });

  test('has content that the API decoded in the encoding that it was given in', () => {
    const body = { content: 'aGk=', format: 'base64' };
    expect(finderOf().recordIn({ content: 'hi', format: 'text' }, { body }).record).toEqual(body);
  });

  test('has the address that the body repeats under another name', () => {
    expect(finderOf().recordIn(bed, { id: 'North', body: { bed: 'North' } }).record).toEqual({
      ...bed,
      bed: 'North',
    });
  });

  test.each([
    [undefined, { exists: true }],
    ['text', { content: 'text' }],
  ])('before a delete is made of %j', (reply, record) => {
    expect(modelOf(EFFECTS.delete).finder!.recordIn(reply, {}).record).toEqual(record);
  });
});

test('a field moves by itself if it differs in each of three reads, and order is no difference', () => {
  const reads = [
    { n: 1, note: 'a', tags: [1, 2] },
    { n: 2, note: 'b', tags: [2, 1] },
    { n: 3, note: 'b', tags: [1, 2] },
  ];
  const moving = (count: number) =>
    finderOf()
      .lessonsOfReads(reads.slice(0, count))
      .flatMap((it) => it.path ?? []);
  expect([moving(2), moving(3)]).toEqual([[], ['n']]);
});

test.each<[string, object, unknown]>([
  ['petId', { id: 1 }, 1],
  ['index', { id: 1, number: 2 }, 2],
  ['team_id', { id: 1, teamId: 4 }, 4],
  ['entry_kind', { kind: 'A' }, 'A'],
  ['name', { metadata: { name: 'rex' } }, 'rex'],
  ['uid', { report: { uid: 'u' } }, 'u'],
  ['name', { owner: { name: 'ann' } }, undefined],
  ['slug', { slug: {} }, undefined],
])('the parameter %s in %j stands for %j', (parameter, record, id) => {
  expect(idIn(record as any, parameter, '/reports/save')).toBe(id);
});

test('a record is found in its collection, however that is wrapped', () => {
  const items = [{ id: 1 }, { id: 2n }];
  expect([itemIn(items, 'id', '1'), itemIn({ items }, 'id', 2), itemIn(items, 'id', 3)]).toEqual([
    ...items,
    undefined,
  ]);
});

test("a create's body and its answer can each name a record", () => {
  const finder = finderOf(create);
  expect(finder.namedBy({ body: { id: 4 } })).toEqual([{ parameter: 'bedId', id: 4 }]);
  expect([
    finder.answeredIn({ id: 4 }, { body: { id: 4 } }),
    finder.answeredIn({ id: 5 }, { body: {} })?.id,
  ]).toEqual([undefined, 5]);
});

describe('a rename', () => {
  const finder = finderOf();
  const call = { id: 'north', body: { name: 'South' } };
  const place = finder.renamedBy(call, bed)!;
  const renamed = { ...bed, name: 'South' };

  test('sets the field that is the address, unless the config says that the address stays', () => {
    expect([
      place.id,
      finder.renamedBy(args, bed),
      finderOf(EFFECTS.patch, { address: 'stays' }).renamedBy(call, bed),
    ]).toEqual(['South', undefined, undefined]);
  });

  test.each([
    [null, renamed, 'South'],
    [renamed, renamed, 'South'],
    [renamed, null, 'north'],
  ])('that leaves %j at the old address and %j at the new is undone at %s', (atOld, atNew, id) => {
    expect(finder.argumentsAfterRename(call, place, [atOld, atNew]).id).toBe(id);
    expect(finder.aftermathOf(bed, atOld, atNew, true).hasMoved).toBe(id === 'South' || undefined);
  });

  test.each([
    [bed, "another record's"],
    [null, 'neither address'],
  ])('is not undone if the old address shows %j', (atOld, words) => {
    expect(() => finder.argumentsAfterRename(call, place, [atOld, atOld && renamed])).toThrow(
      words,
    );
  });

  test('is told from a new record by whether the old one was touched', () => {
    const after = (live: object) => finderOf(create).aftermathOf(bed, live as any, renamed, false);
    expect([after(bed).made, after({ ...bed, ended: true }).live]).toEqual([renamed, renamed]);
  });
});

describe('the record outranks the document', () => {
  const Row = object({ sku: text, qty: text }, { required: ['sku', 'qty', 'verb'] });
  const schema = object({
    note: text,
    size: { anyOf: [object({ w: text }), { type: 'null' }] },
    rows: list(Row),
    n: integer,
  });
  const relaxed = (given: object, live: object, takesNull = false): any =>
    trustingRecord(schema, given as any, live as any, takesNull).properties;

  test('on a type that it holds, and on no other', () => {
    expect(relaxed({ note: { a: 1 }, n: 'x' }, { note: {}, n: 1 })).toMatchObject({ n: integer });
    expect(relaxed({ note: { a: 1 } }, { note: {} }).note).toEqual({});
    expect(relaxed({ size: { w: 2 } }, { size: { w: 1 } }).size.anyOf[0].properties.w).toEqual({});
    expect([relaxed({ note: null }, {}).note, relaxed({ note: null }, {}, true).note]).toEqual([
      text,
      {},
    ]);
  });

  test('on what an item requires', () => {
    const live = { rows: [{ sku: 'a', qty: '1' }] };
    expect(relaxed({ rows: [{ sku: 'a' }] }, live).rows.items.required).toEqual(['sku', 'qty']);
    expect(relaxed({ rows: [{ sku: 'a', verb: 'delete' }] }, live).rows.items.required).toEqual([
      'sku',
      'verb',
    ]);
  });
});
