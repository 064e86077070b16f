import type { Agent } from '../fixtures/gateway.fixture';
import { gives, integer, object, ref, string, takes, withShop } from './shop-api.fixture';

const Pet = object({ id: { ...integer, readOnly: true }, name: string, note: string });
const fields = object({ name: string, note: string }, { required: ['name'] });
const inData = {
  allOf: [object({ code: integer, meta: {}, data: {} }), object({ data: ref('Pet') })],
};
const route = (name: string, reply: object, body: object) => ({
  [`/${name}`]: { post: { operationId: `post_${name}`, ...takes(body) } },
  [`/${name}/{id}`]: {
    get: gives(reply),
    patch: { operationId: `patch_${name}`, ...takes(body) },
    put: { operationId: `put_${name}`, ...takes(body) },
    delete: { operationId: `delete_${name}` },
  },
});
const paths = {
  ...route('reply', inData, fields),
  ...route('body', ref('Pet'), object({ pet: fields })),
  ...route('both', object({ pet: ref('Pet') }), object({ pet: fields })),
  ...route('order', object({ status: string, pet: ref('Pet') }), fields),
  ...route('owner', object({ name: string, pet: ref('Pet') }), object({ pet: fields })),
  ...route('guarded', object({ pet: ref('Pet') }), object({ pet: fields })),
};
const operations = { patch_guarded: { guardFields: ['pet.note'] } };
const { api, gateway } = withShop(
  { openapi: '3.1.0', paths, components: { schemas: { Pet } } },
  { operations },
);
let agent: Agent;
let count = 0;
beforeAll(async () => void (agent = await gateway.agent()));

const rex = { id: 77, name: 'Rex', note: 'old' };
const bare = (pet: object) => pet;
const inPet = (pet: object) => ({ pet });
const inReply = (data: object) => ({ code: 0, meta: { request: ++count }, data });
const propose = async (tool: string, args: object) =>
  gateway.change((await agent.propose(`shop_${tool}`, args)).id);
const changed = ({ diff }: any) =>
  diff.changedFields.map((it: any) => [it.fieldName, it.oldValue, it.newValue]);
const undo = async ({ id }: any) => (await gateway.rest('POST', `/changes/${id}/undo`)).body;
const verified = { status: 'Applied', outcome: { verified: true, differences: [] } };

describe.each([
  ['reply', inReply, bare],
  ['body', bare, inPet],
  ['both', inPet, inPet],
])('an envelope around %s', (kind, asRead, asWritten) => {
  function stored() {
    const id = String((count += 100));
    api.records.set(`/${kind}/${id}`, asRead(rex));
    return id;
  }

  test.each([
    ['patch', { name: 'Max' }, { name: 'Max' }, { name: 'Rex' }],
    ['put', { name: 'Max' }, { name: 'Max', note: 'old' }, { name: 'Rex', note: 'old' }],
  ])('is looked through by a %s, and by its undo', async (verb, given, sent, sentBack) => {
    const change = await propose(`${verb}_${kind}`, { id: stored(), body: asWritten(given) });
    expect(changed(change)).toEqual([['name', 'Rex', 'Max']]);
    api.effect = () => asRead({ ...rex, name: 'Max' });
    expect(await gateway.approve(change)).toMatchObject(verified);
    expect(JSON.parse(api.lastWrite.body)).toEqual(asWritten(sent));

    api.effect = () => asRead(rex);
    expect(await gateway.approve(await undo(change))).toMatchObject(verified);
    expect(JSON.parse(api.lastWrite.body)).toEqual(asWritten(sentBack));
  });

  test('is looked through by a create, whose undo finds the id in it', async () => {
    const change = await propose(`post_${kind}`, { body: asWritten({ name: 'Rex' }) });
    expect(changed(change)).toEqual([['name', undefined, 'Rex']]);
    api.records.set(`/${kind}/77`, asRead(rex));
    api.next = { status: 201, body: asRead(rex) };
    expect(await gateway.approve(change)).toMatchObject(verified);
    expect(await undo(change)).toMatchObject({
      toolName: `shop_delete_${kind}`,
      arguments: { id: '77' },
    });
  });

  test('does not make a delete Stale, but an edit inside it does', async () => {
    for (const [now, status] of [
      [rex, 'Applied'],
      [{ ...rex, note: 'new' }, 'Stale'],
    ] as const) {
      const id = stored();
      const change = await propose(`delete_${kind}`, { id });
      api.records.set(`/${kind}/${id}`, asRead(now));
      expect((await gateway.approve(change)).status).toBe(status);
    }
  });
});

test('nothing may be sent beside an envelope, where the diff would not show it', async () => {
  const body = { pet: { name: 'Max' }, admin: true };
  const refused = await agent.call('shop_patch_body', { id: '1', body }).catch(String);
  expect(JSON.stringify(refused)).toMatch(/additional properties.*admin/);
});

test('a record that holds another is no envelope, so no old value is taken from the other', async () => {
  api.records.set('/order/1', { status: 'open', pet: rex });
  const { diff } = await propose('patch_order', { id: '1', body: { name: 'Max' } });
  expect(diff.operation).toBe('ACTION');
});

test.each(['owner', 'guarded'])(
  'a key that the record or the config has as a field is one (%s)',
  async (kind) => {
    api.records.set(`/${kind}/1`, { name: 'Ann', pet: rex });
    const change = await propose(`patch_${kind}`, { id: '1', body: inPet({ name: 'Max' }) });
    expect(changed(change)).toEqual([['pet.name', 'Rex', 'Max']]);
  },
);
