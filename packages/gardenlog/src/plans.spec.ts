import { read, refusal, withGarden } from './fixtures/garden.fixture';

const garden = withGarden();
const { gateway } = garden;
const harvestCycleId = 'home-2026';

test('close_season ends every open planting and notes that, under one approval', async () => {
  const agent = await garden.byKey('gardener-1');
  const plantings = async () =>
    (await read(agent, 'get_plant_harvest_cycles', { harvestCycleId })).plantings;
  const reopened = (await plantings()).slice(0, 2).map(({ plantHarvestCycleId }: any) => ({
    tool: 'update_planting',
    arguments: { harvestCycleId, plantHarvestCycleId, lastHarvestDate: null },
  }));
  const reopening = await agent.propose('propose_plan', { title: 'Reopen', steps: reopened });
  if (reopening) await gateway.approve(reopening);
  const open = (await plantings()).filter((it: any) => !it.lastHarvestDate);

  const args = { harvestCycleId, date: '2026-10-31' };
  const plan = await agent.propose('close_season', args);
  expect(plan).toMatchObject({ toolName: 'close_season', plan: { size: open.length + 1 } });
  expect((await agent.propose('close_season', args)).id).toBe(plan.id);
  expect(await gateway.approve(plan)).toMatchObject({
    status: 'Applied',
    outcome: { verified: true },
  });
  expect((await plantings()).filter((it: any) => it.lastHarvestDate === args.date)).toHaveLength(
    open.length,
  );
  expect(await agent.propose('close_season', args)).toBeNull();
  expect(await refusal(agent, 'close_season', { ...args, harvestCycleId: 'none' })).toMatch(
    /There is no season/,
  );
});

test('a plan tool gives no way to write that its caller lacks', async () => {
  const keyWith = (permissions: object) =>
    gateway.agent({
      userId: 'gardener-1',
      permissions: { read: true, write: true, ...permissions },
    });
  const all = await garden.byKey('gardener-1');
  await gateway.approve(
    await all.propose('update_planting', {
      harvestCycleId: 'home-2025',
      plantHarvestCycleId: 'home-2025-kale',
      lastHarvestDate: null,
    }),
  );
  const limited = await keyWith({ tools: ['close_season', 'log_work'] });
  expect(
    await refusal(limited, 'close_season', { harvestCycleId: 'home-2025', date: '2025-10-31' }),
  ).toMatch(/no write tool update_planting that you may use/);
  expect(await (await keyWith({ read: false })).toolNames()).not.toContain('close_season');
});

test("a signed-in user's token serves every step", async () => {
  const agent = await garden.byJwt('gardener-1');
  const steps = [
    {
      name: 'log',
      tool: 'log_work',
      arguments: { harvestCycleId, reason: 'Information', log: 'First frost.' },
    },
    {
      tool: 'update_planting',
      arguments: {
        harvestCycleId,
        plantHarvestCycleId: 'home-2026-tomato',
        notes: { $text: ['See ', { $from: 'log', path: 'workLogId' }] },
      },
    },
  ];
  expect(
    (await gateway.approve(await agent.propose('propose_plan', { title: 'Frost', steps }))).plan
      .counts,
  ).toEqual({ Applied: 2 });
});
