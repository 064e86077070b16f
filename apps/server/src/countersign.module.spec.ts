import { AdminToken } from '@countersign/infrastructure';
import { testDatabase } from '@countersign/infrastructure/fixtures';
import { Body, Controller, Module, Post } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter } from '@nestjs/platform-express';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { z } from 'zod';
import { GetInvoice } from './fixtures/billing.fixture';
import { ADMIN_TOKEN, Agent, SECRET, TestGateway } from './fixtures/gateway.fixture';
import { CountersignModule, Prompt, ReadTool, Resource, ToolsModule } from './public';

class Greet extends ReadTool {
  name = 'greet';
  description = 'Greets.';
  input = z.object({ name: z.string() });
  run({ name }: any) {
    return `Hello, ${name}`;
  }
}

class Notes extends Resource {
  name = 'notes';
  description = 'A note.';
  uri = 'notes://pages/{title}';
  read({ title }: any) {
    return title === 'missing' ? null : { title };
  }
}

class Summarise extends Prompt {
  name = 'summarise';
  description = 'Asks for a summary.';
  arguments = [{ name: 'topic', required: true }];
  render({ topic }: any) {
    return `Summarise ${topic}.`;
  }
}

@Controller('own')
class OwnController {
  @Post()
  echo(@Body() body: object) {
    return body;
  }
}

const moduleWith = (...features: any[]) => ({
  module: class {},
  imports: [ToolsModule.forFeature(features)],
});

test.each([
  ['Express', () => new ExpressAdapter()],
  ['Fastify', () => new FastifyAdapter()],
])("the gateway runs inside a team's own app on %s", async (_, adapter) => {
  const { remove, ...database } = await testDatabase();
  @Module({
    imports: [
      CountersignModule.forRoot({ ...database, adminToken: ADMIN_TOKEN, secret: SECRET }),
      moduleWith(Greet, Notes, Summarise),
    ],
    controllers: [OwnController],
  })
  class App {}
  const app = await NestFactory.create(App, adapter(), { logger: false });
  await app.listen(0, '127.0.0.1');
  try {
    const url = await app.getUrl();
    const post = async (path: string, body: object) => {
      const headers = {
        authorization: `Bearer ${ADMIN_TOKEN}`,
        'content-type': 'application/json',
      };
      return (
        await fetch(url + path, { method: 'POST', headers, body: JSON.stringify(body) })
      ).json() as any;
    };
    const { key } = await post('/api/v1/keys', {
      name: 'k',
      permissions: { read: true, write: false },
    });
    const agent = new Agent({ url }, key);

    expect((await agent.call('greet', { name: 'you' })).content).toEqual([
      { type: 'text', text: 'Hello, you' },
    ]);
    expect(
      (await agent.rpc('resources/read', { uri: 'notes://pages/a%20b' })).result.contents[0].text,
    ).toBe('{"title":"a b"}');
    expect(
      (await agent.rpc('resources/read', { uri: 'notes://pages/missing' })).error.message,
    ).toContain('not found');
    const prompt = await agent.rpc('prompts/get', {
      name: 'summarise',
      arguments: { topic: 'soil' },
    });
    expect(prompt.result.messages[0].content.text).toBe('Summarise soil.');
    expect((await agent.rpc('prompts/get', { name: 'summarise' })).error.code).toBe(-32602);
    expect((await post('/api/v1/keys', {})).code).toBe('invalid_input');
    expect(await post('/own', { untouched: true })).toEqual({ untouched: true });
  } finally {
    await app.close();
    await remove();
  }
});

describe('a start that fails names the cause, and leaves the database free', () => {
  const gateway = new TestGateway();
  afterAll(async () => {
    gateway.options = {};
    await (await gateway.start()).stop();
  });

  test.each([
    [
      { modules: [moduleWith(GetInvoice)] },
      "get_invoice can't be offered: the config has no ledger under `apis`.",
    ],
    [{ modules: [moduleWith(Greet), moduleWith(Greet)] }, 'another has the same name'],
    [{ config: { modules: ['./missing.js'] } }, "Can't load the module ./missing.js"],
    [{ config: { modules: ['node:path'] } }, 'exports no Nest module'],
    [{ secret: 'short' }, '32 characters'],
    [
      { databaseUrl: 'postgres://u:hunter2@127.0.0.1:1/db' },
      /^Can't open the database at 127.0.0.1:1\/db: connect ECONNREFUSED/,
    ],
  ])('%#', async (options, cause) => {
    gateway.options = options;
    await expect(gateway.start()).rejects.toThrow(cause);
  });
});

test('the first start makes an admin token, which later starts keep and never show', async () => {
  const gateway = await new TestGateway({ adminToken: undefined }).start();
  const authorization = `Bearer ${gateway.running.createdAdminToken}`;
  await gateway.restart();
  expect(gateway.running.createdAdminToken).toBeUndefined();
  expect((await gateway.rest('GET', '/keys', undefined, { authorization })).status).toBe(200);

  await gateway.sql(
    "INSERT INTO countersign_migrations (timestamp, name) VALUES (9999999999999, 'Future')",
  );
  await expect(gateway.restart()).rejects.toThrow('written by a newer Countersign');
  await gateway.database.remove();
});

test('a start that fails once it listens lets go of its port and its database', async () => {
  const gateway = await new TestGateway().start();
  gateway.options.port = Number(new URL(gateway.url).port);
  const outage = jest.spyOn(AdminToken.prototype, 'createIfMissing');
  outage.mockRejectedValueOnce(new Error('The database is away.'));
  await expect(gateway.restart()).rejects.toThrow('The database is away.');
  outage.mockRestore();
  await expect(fetch(`http://127.0.0.1:${gateway.options.port}/healthz`)).rejects.toThrow();
  await gateway.start();
  await gateway.stop();
});

test('/mcp is served with a query too, and a path that only starts so is not it', async () => {
  const gateway = await new TestGateway().start();
  try {
    const statusOf = async (path: string) =>
      (await fetch(gateway.url + path, { method: 'POST' })).status;
    expect(await Promise.all(['/mcp', '/mcp?team=a', '/mcpx', '/mcp/x'].map(statusOf))).toEqual([
      401, 401, 404, 404,
    ]);
  } finally {
    await gateway.stop();
  }
});
