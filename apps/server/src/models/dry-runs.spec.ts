import type { Agent } from '../fixtures/gateway.fixture';
import { changed, named } from '../openapi/kinds.fixture';
import { gives, string, takes, withShop } from '../openapi/shop-api.fixture';

const Bed = named({ note: string, zone: string });
const dryRun = { name: 'dryRun', in: 'query', schema: string };
const options = { name: 'options', in: 'query', schema: { type: 'object' } };
const paths = {
  '/beds': { post: { operationId: 'add', parameters: [dryRun], ...takes(Bed) } },
  '/beds/{name}': {
    get: gives(Bed),
    patch: { operationId: 'edit', parameters: [dryRun, options], ...takes(Bed) },
    put: { operationId: 'undeclared', ...takes(Bed) },
    delete: { operationId: 'drop', parameters: [dryRun] },
  },
};
const { api, gateway } = withShop(
  { openapi: '3.1.0', paths },
  { dryRun: { query: { dryRun: 'All' } } },
);
let agent: Agent;
let count = 0;
beforeAll(async () => void (agent = await gateway.agent()));

/** Plays an API that gives each written record a zone. Answers with the name of a stored record. */
function serve({ heedsFlag = true, status = 200 } = {}) {
  const name = `bed${++count}`;
  api.records.set(`/beds/${name}`, { name, note: 'dry', zone: 'west' });
  api.requests.length = 0;
  api.handle = (method, path, body) => {
    if (method === 'GET' || method === 'DELETE') return undefined;
    const record = { ...api.records.get(path), ...JSON.parse(body), zone: 'east' };
    if (!(heedsFlag && api.last.url.includes('dryRun=All')))
      api.records.set(`/beds/${record.name}`, record);
    return { status, body: status === 200 ? record : { message: 'No such soil' } };
  };
  return name;
}
const writes = () => api.requests.filter(({ method }) => method !== 'GET').map(({ url }) => url);

test("the preview is the API's own answer, and only the approved write lacks the flag", async () => {
  const name = serve();
  const change = await agent.propose('shop_edit', { name, body: { note: 'wet' } });
  expect([change.diff.basis, changed(change)]).toEqual([
    'observed',
    [
      ['note', 'dry', 'wet'],
      ['zone', 'west', 'east'],
    ],
  ]);
  expect(api.records.get(`/beds/${name}`).note).toBe('dry');
  expect((await gateway.approve(change)).outcome.verified).toBe(true);
  expect(writes()).toEqual([
    `/beds/${name}?dryRun=All`,
    `/beds/${name}?dryRun=All`,
    `/beds/${name}`,
  ]);
});

test('a delete, and a write that does not declare the flag, are never rehearsed', async () => {
  const name = serve();
  await agent.propose('shop_drop', { name });
  await agent.propose('shop_undeclared', { name, body: { note: 'wet' } });
  expect(writes()).toEqual([]);
});

test.each([{ dryRun: '' }, { options: { dryRun: '' } }])(
  'the arguments %j cannot override the flag',
  async (more) => {
    const proposing = agent.propose('shop_edit', { name: serve(), body: { note: 'wet' }, ...more });
    await expect(proposing).rejects.toThrow('dryRun');
    expect(writes()).toEqual([]);
  },
);

test.each([
  [422, 'No such soil'],
  [503, 'it is failing'],
])('a dry run that gets %i is sent once, and proposes nothing', async (status, words) => {
  await expect(
    agent.propose('shop_edit', { name: serve({ status }), body: { note: 'wet' } }),
  ).rejects.toThrow(words);
  expect(writes()).toHaveLength(1);
});

test.each(['edit', 'add'])(
  'a dry run of %s that really writes is reported, and is the last on that API',
  async (tool) => {
    const name = serve({ heedsFlag: false });
    const args = tool === 'add' ? { body: { name: 'new' } } : { name, body: { note: 'wet' } };
    await expect(agent.propose(`shop_${tool}`, args)).rejects.toThrow(
      'has been made without approval',
    );
    expect((await gateway.trail('shop/*')).at(-1)).toBe('model.learned');
    expect((await gateway.rest('GET', '/models')).body.items[0].facts[0].description).toContain(
      `a dry run of ${tool} really wrote`,
    );
    expect((await agent.propose('shop_edit', { name, body: { note: 'damp' } })).diff.basis).toBe(
      'assumed',
    );
    expect(writes()).toHaveLength(1);
  },
);
