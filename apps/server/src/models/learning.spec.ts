import { type Agent, TestGateway } from '../fixtures/gateway.fixture';
import { changed, list, named } from '../openapi/kinds.fixture';
import { gives, integer, object, string, takes, withShop } from '../openapi/shop-api.fixture';

const Role = named({ note: string, limit: integer, pin: string, tags: list(string) });
const write = (operationId: string, schema: object = Role, more = {}) => ({
  operationId,
  ...takes(schema),
  ...more,
});
const paths = {
  '/roles': { post: write('addRole', Role, gives(Role, 201)) },
  '/roles/{name}': {
    get: gives(Role),
    post: write('setRole'),
    patch: write('editRole'),
    put: write('putRole'),
    delete: { operationId: 'dropRole' },
  },
  '/roles/{name}/tags': { post: write('tagRole', object({ tags: list(string) })) },
  '/keys': { get: gives(list(named({ id: integer }))) },
  '/keys/{id}': { delete: { operationId: 'dropKey' } },
  '/settings': { get: gives(Role), post: write('configure') },
};
const document = { openapi: '3.1.0', paths };
const policies = [
  {
    name: 'notes',
    when: 'has(args.body) && has(args.body.note) && args.body.note == "by rule"',
    then: 'approve',
  },
];
const { api, gateway } = withShop(
  document,
  { operations: { putRole: { put: 'merge' } } },
  { policies },
);
let agent: Agent;
let count = 0;
beforeAll(async () => void (agent = await gateway.agent()));

function stored(more = {}) {
  const name = `role${++count}`;
  api.records.set(`/roles/${name}`, { name, note: 'old words', limit: 5, ...more });
  return name;
}
const propose = async (tool: string, name: string, body?: object, by = agent) =>
  gateway.change((await by.propose(`shop_${tool}`, { name, body })).id);
const models = async (headers?: Record<string, string>) =>
  (await gateway.rest('GET', '/models', undefined, headers)).body.items;
const undo = async ({ id }: any) => (await gateway.rest('POST', `/changes/${id}/undo`)).body;
/** Plays an API whose writes replace the record, and whose replies have an envelope. */
const replacing = () => {
  api.handle = (method, path, body) => {
    if (method !== 'GET') api.records.set(path, { name: path.split('/')[2], ...JSON.parse(body) });
    return { body: { request_id: `r${++count}`, data: api.records.get(path) } };
  };
};

test('the first write shows what is at risk, and the second loses nothing', async () => {
  replacing();
  const first = await propose('setRole', stored({ pin: 'sesame-7' }), { note: 'by rule' });
  expect(first).toMatchObject({
    status: 'PendingApproval',
    diff: {
      basis: 'assumed',
      atRisk: [
        { fieldName: 'limit', oldValue: 5 },
        { fieldName: 'pin', oldValue: '[secret]' },
      ],
    },
  });
  expect((await gateway.approve(first)).outcome.verified).toBe(false);

  const name = stored();
  const second = await propose('setRole', name, { note: 'by rule' });
  expect(second).toMatchObject({
    diff: { basis: 'observed' },
    review: { automatic: true },
    outcome: { verified: true },
  });
  expect(api.records.get(`/roles/${name}`)).toEqual({ name, note: 'by rule', limit: 5 });
  expect(await gateway.dump()).not.toContain('sesame-7');
});

test('an agent is told what is at risk only if it may read', async () => {
  const blind = await gateway.agent({ permissions: { read: false, write: true } });
  const told = async (by: Agent) =>
    JSON.stringify(await by.call('shop_setRole', { name: stored(), body: { note: 'new' } }));
  expect(await told(agent)).toContain('these fields are lost: limit. To keep them, give them too.');
  expect(await told(blind)).not.toMatch(/limit|atRisk/);
});

test('a rule approves a PATCH once a write has shown that it keeps the other fields', async () => {
  expect(
    (await gateway.approve(await propose('editRole', stored(), { note: 'by rule' }))).review
      .automatic,
  ).toBeFalsy();
  expect((await propose('editRole', stored(), { note: 'by rule' })).review.automatic).toBe(true);
});

test('what was learned is listed, audited, exported and forgotten, for one tenant, and holds no value', async () => {
  replacing();
  const { id } = await gateway.approve(await propose('setRole', stored(), { note: 'new words' }));
  const [model, another] = await models();
  expect([model.operationId, another]).toEqual(['setRole', undefined]);
  expect(model.facts).toContainEqual(
    expect.objectContaining({ description: 'fields that are left out are reset', changeId: id }),
  );
  expect(JSON.stringify(await gateway.sql('SELECT * FROM learned_models'))).not.toMatch(
    /words|role\d/,
  );
  expect((await gateway.rest('GET', '/models/export')).body).toEqual({
    apis: {
      shop: { operations: { setRole: { envelope: 'data', ifPresent: 'updates', put: 'replace' } } },
    },
  });
  expect((await gateway.rest('GET', '/tools?name=shop_setRole')).body.items[0].known).toContain(
    'fields that are left out are reset',
  );

  await gateway.rest('POST', '/tenants', { name: 'Other' });
  expect(await models({ 'x-tenant-id': 'other' })).toEqual([]);
  const forget = () =>
    gateway.rest('POST', '/models/forget', { api: 'shop', operationId: 'setRole' });
  expect([(await forget()).status, (await forget()).status, await models()]).toEqual([
    200,
    404,
    [],
  ]);
  expect((await gateway.trail('shop/setRole')).slice(-2)).toEqual([
    'model.learned',
    'model.forgotten',
  ]);
});

test('a write that contradicts the config is reported, and the fact is then unsure', async () => {
  await gateway.approve(await propose('putRole', stored(), { note: 'new' }));
  expect((await models())[0].facts).toContainEqual(
    expect.objectContaining({ name: 'put', contradictsConfig: true }),
  );
  expect(JSON.stringify(gateway.logged)).toContain('A write contradicted the config');
  const name = stored({ pin: 'sesame-8' });
  await expect(propose('putRole', name, { note: 'new' })).rejects.toThrow('real value of body.pin');
});

test('a change is Stale if the model has changed so that it would lose what it did not show', async () => {
  const waiting = await propose('editRole', stored({ pin: 'sesame-9' }), { note: 'new' });
  replacing();
  await gateway.approve(await propose('editRole', stored(), { note: 'new' }));
  api.requests.length = 0;
  expect((await gateway.approve(waiting)).status).toBe('Stale');
  expect(api.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

describe('a refusal that wrote nothing', () => {
  async function ended(change: any) {
    await gateway.approve(change);
    for (let tries = 0; tries < 3; tries++) await gateway.pass(5000);
    const writes = api.requests.splice(0).filter(({ method }) => method === 'PATCH');
    return [
      (await gateway.change(change.id)).status,
      writes.map(({ headers }) => headers['content-type']),
    ];
  }
  const [json, mergePatch] = ['application/json', 'application/merge-patch+json'];
  beforeEach(() => void (api.requests.length = 0));

  test('for its media type starts over with another, which the next change uses at once', async () => {
    api.handle = (method) =>
      method === 'PATCH' && api.last.headers['content-type'] === json ? { status: 415 } : undefined;
    expect(await ended(await propose('editRole', stored(), { note: 'new' }))).toEqual([
      'Applied',
      [json, mergePatch],
    ]);
    expect(await ended(await propose('editRole', stored(), { note: 'new' }))).toEqual([
      'Applied',
      [mergePatch],
    ]);
  });

  test.each([
    [401, 1, 'Applied', 2],
    [401, 9, 'Failed', 3],
    [415, 9, 'Failed', 3],
    [403, 1, 'Failed', 1],
  ])('with %i, %i times, ends %s after %i attempts', async (status, times, ending, attempts) => {
    api.handle = (method) => (method === 'PATCH' && times-- > 0 ? { status } : undefined);
    const [end, writes] = await ended(await propose('editRole', stored(), { note: 'new' }));
    expect([end, writes.length]).toEqual([ending, attempts]);
  });
});

test("a field that differs at each read doesn't make a delete Stale, and the delete can be undone", async () => {
  const name = stored();
  api.handle = (method, path, body) => {
    if (method === 'POST') api.records.set(`/roles/${name}`, JSON.parse(body));
    const record = api.records.get(`/roles/${name}`);
    return method === 'DELETE' || !record
      ? undefined
      : { body: { ...record, node: `n${++count}` } };
  };
  const deleted = await gateway.approve(await propose('dropRole', name));
  const inverse = await undo(deleted);
  expect([deleted.status, inverse.warnings]).toEqual([
    'Applied',
    [expect.stringContaining("won't come back, nor will these fields: node")],
  ]);
  await gateway.approve(inverse);
  expect(api.records.get(`/roles/${name}`)).toEqual({ name, note: 'old words', limit: 5 });
});

test('a rename is verified and undone at its new address', async () => {
  const name = stored();
  api.handle = (method, path, body) => {
    if (method !== 'PATCH') return undefined;
    const record = { ...api.records.get(path), ...JSON.parse(body) };
    api.records.delete(path);
    api.records.set(`/roles/${record.name}`, record);
    return { status: 204 };
  };
  const renamed = await gateway.approve(await propose('editRole', name, { name: 'moved' }));
  expect(renamed.outcome.verified).toBe(true);
  await gateway.approve(await undo(renamed));
  expect([api.lastWrite.url, api.records.get(`/roles/${name}`).name]).toEqual([
    '/roles/moved',
    name,
  ]);
});

test('a record with no read of its own is found in its parent, its collection or its fixed path', async () => {
  expect(changed(await propose('tagRole', stored({ tags: ['a'] }), { tags: ['b'] }))).toEqual([
    ['tags', ['a'], ['b']],
  ]);
  api.records.set('/keys', [{ id: 4, name: 'deploy' }]);
  const dropping = async (id: string) => (await agent.propose('shop_dropKey', { id })).diff;
  expect([await dropping('4'), await dropping('5')]).toMatchObject([
    { entityKey: 'deploy', basis: 'declared' },
    { basis: 'unchecked' },
  ]);
  api.records.set('/settings', { note: 'a' });
  expect(changed(await agent.propose('shop_configure', { body: { note: 'b' } }))).toEqual([
    ['note', 'a', 'b'],
  ]);
});

test('a value of a type that the document forbids is taken only if the record holds one like it', async () => {
  const body = { limit: 'none' };
  expect(changed(await propose('editRole', stored({ limit: 'some' }), body))).toEqual([
    ['limit', 'some', 'none'],
  ]);
  await expect(propose('editRole', stored(), body)).rejects.toThrow('body.limit: must be integer');
});

test.each([
  [{ dropRole: { put: 'merge' } }, '`put: merge` needs a body'],
  [{ editRole: { ifPresent: 'acts' } }, '`ifPresent: acts` needs a POST'],
  [{ editRole: { delete: 'marks' } }, '`delete: marks` needs a DELETE'],
  [{ dropRole: { dryRun: { query: { a: 'b' } } } }, '`dryRun` needs a write other than a DELETE'],
  [{ editRole: { lists: { tags: 'sorted' } } }, 'lists.tags'],
])('the setting %j, which can have no effect, stops the start', async (operations, words) => {
  const shop = { baseUrl: api.url, openapi: `${api.url}/openapi.json`, operations };
  const other = new TestGateway({ config: { apis: { shop } } as any });
  await expect(other.start().then(() => other.running.close())).rejects.toThrow(words);
  await other.database.remove();
});
