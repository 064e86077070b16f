import type { Agent, TestGateway } from '../fixtures/gateway.fixture';

export const from = (step: string, path = 'id') => ({ $from: step, path });

export const step = (name: string, tool: string, args: object) => ({ name, tool, arguments: args });

export const update = (name: string, id: unknown, fields: object) =>
  step(name, 'update_invoice', { id, ...fields });

export const create = (name: string, notes: unknown = name) =>
  step(name, 'create_invoice', { notes });

let count = 0;

export const proposePlan = (agent: Agent, steps: object[], more = {}) =>
  agent.propose('propose_plan', { title: `Job ${++count}`, steps, ...more });

/** The text of the error that a plan is refused with. */
export async function refusalOf(agent: Agent, steps: object[], more = {}): Promise<string> {
  const result = await agent.call('propose_plan', { title: 'A job', steps, ...more });
  expect(result.isError).toBe(true);
  return result.content[0].text;
}

export const statusesOf = ({ steps }: any) => steps.map(({ status }: any) => status);

/** Asks for a plan's edit, undo or continuation, and answers with the new plan. */
export async function successor(gateway: TestGateway, { id }: any, verb: string, body?: object) {
  const reply = await gateway.rest('POST', `/changes/${id}/${verb}`, body);
  if (reply.status !== 200) throw new Error(`${reply.status}: ${reply.body.detail}`);
  return reply.body;
}
