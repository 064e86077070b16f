import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { join } from 'node:path';
import { type Agent, eventually, TestGateway } from '../fixtures/gateway.fixture';

const odd = {
  command: process.execPath,
  args: [join(__dirname, '../fixtures/odd-server.fixture.mjs')],
  env: { API_TOKEN: 'the-token-of-the-server' },
  readOnly: ['*'],
};
const gateway = new TestGateway({
  config: { mcpServers: { odd, narrow: { ...odd, include: ['link'] } } },
});
const PREFIX = 'countersign://servers/odd/';
let agent: Agent;
beforeAll(async () => {
  agent = await (await gateway.start()).agent();
  await eventually(async () =>
    expect((await agent.rpc('prompts/list')).result.prompts).toHaveLength(1),
  );
});
afterAll(() => gateway.stop());

test('odd tools are all listed, in a form that the official client takes, with no pattern that others refuse', async () => {
  const { tools } = ListToolsResultSchema.parse((await agent.rpc('tools/list')).result);
  expect(tools.filter(({ name }) => name.startsWith('odd_'))).toHaveLength(8);
  expect(JSON.stringify(tools)).not.toMatch(/p\{L|\?P<|"exclusiveMinimum":true/);
});

test.each([
  ['list', 1],
  ['anything', [1]],
  ['draft4', 1],
  ['nullable', null],
  ['escapes', 'a_b'],
  ['python', 'a'],
  ['letters', 'é'],
])('the odd tool %s can be called', async (name, value) => {
  expect((await agent.call(`odd_${name}`, { value })).content[0].text).toBe(name);
});

test.each([
  ['draft4', 0],
  ['escapes', 'A'],
  ['letters', '1'],
])('the odd tool %s still refuses %j', async (name, value) => {
  expect(JSON.stringify(await agent.call(`odd_${name}`, { value }).catch(String))).toMatch(
    /value: must/,
  );
});

test("a server's resources are listed and read under its own prefix, with secrets masked", async () => {
  const { resources } = (await agent.rpc('resources/list')).result;
  expect(resources.map(({ uri }: any) => uri)).toEqual([
    `${PREFIX}memo://a/1`,
    `${PREFIX}memo://a/2`,
  ]);
  const { resourceTemplates } = (await agent.rpc('resources/templates/list')).result;
  expect(resourceTemplates.at(-1).uriTemplate).toBe(`${PREFIX}memo://a/{id}`);
  const { uri } = (await agent.call('odd_link')).content[0];
  expect((await agent.rpc('resources/read', { uri })).result.contents).toEqual([
    { uri, text: '{"uri":"memo://a/1","password":"[secret]","note":"[secret]"}' },
    { uri, blob: 'AAE=' },
  ]);
});

test("a server's prompt gets its arguments, and shows no credential", async () => {
  const { result } = await agent.rpc('prompts/get', {
    name: 'odd_greet',
    arguments: { who: 'Ada' },
  });
  expect(result.messages[0].content.text).toBe('Greet Ada with [secret]');
});

test('resources and prompts are kept from other tenants, and from keys that may not read them', async () => {
  await gateway.rest('POST', '/tenants', { id: 'other', name: 'Other' });
  for (const outsider of [
    await gateway.agent({}, 'other'),
    await gateway.agent({ permissions: { read: false, write: true } }),
    await gateway.agent({ permissions: { read: true, write: false, tools: ['odd_link'] } }),
  ]) {
    expect((await outsider.rpc('resources/list')).result.resources).toEqual([]);
    expect((await outsider.rpc('prompts/list')).result.prompts).toEqual([]);
    expect(
      (await outsider.rpc('resources/read', { uri: `${PREFIX}memo://a/1` })).error.message,
    ).toMatch(/not found/);
    expect((await outsider.rpc('prompts/get', { name: 'odd_greet' })).error.message).toMatch(
      /Unknown prompt/,
    );
  }
});
