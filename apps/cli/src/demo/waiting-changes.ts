import { McpClient } from '@countersign/client';
import type { ChangeJson, Page } from '@countersign/contracts';
import type { RestClient } from '../rest/rest-client';

const taskId = 'tidy-the-journal';

const harvestCycleId = 'home-2026';

const planting = (crop: string, fields: object): object => ({
  name: crop,
  tool: 'update_planting',
  arguments: { harvestCycleId, plantHarvestCycleId: `${harvestCycleId}-${crop}`, ...fields },
});

/** It has steps that fold together, a delete that stands apart, and a reference. */
const PLAN = {
  title: 'Put the garden to bed after the frost',
  why: 'You said that last night’s frost finished the beds, and that the basil was never cleared.',
  steps: [
    ...['pepper', 'lettuce', 'carrot', 'bush-bean', 'cucumber', 'zucchini'].map((crop) =>
      planting(crop, { lastHarvestDate: '2026-10-18' }),
    ),
    {
      name: 'frost',
      tool: 'log_work',
      arguments: { harvestCycleId, reason: 'Information', log: 'First frost.' },
    },
    planting('basil', {
      notes: { $text: ['Lost to frost: see ', { $from: 'frost', path: 'workLogId' }] },
    }),
    {
      name: 'not-cleared',
      tool: 'delete_work_log',
      arguments: { workLogId: 'home-2026-basil-log-6' },
    },
  ],
};

/** These avoid the tomatoes, because the demo's instructions ask the user to change those. */
const PROPOSALS: [tool: string, args: Record<string, unknown>][] = [
  ['propose_plan', PLAN],
  [
    'delete_work_log',
    { workLogId: 'home-2024-kale-log-1', _review: { taskId, why: 'It looks like a duplicate.' } },
  ],
  [
    'log_work',
    {
      harvestCycleId: 'home-2026',
      reason: 'Maintenance',
      log: 'Mulched the raised beds with straw.',
      _review: { taskId, why: 'You mentioned mulching on Saturday.' },
    },
  ],
  [
    'update_planting',
    {
      harvestCycleId: 'home-2026',
      plantHarvestCycleId: 'home-2026-kale',
      totalWeightInPounds: 14.5,
      notes: 'Came up evenly. Netted in June, and sweeter after the first frost.',
      _review: { why: 'You weighed the last picking today.' },
    },
  ],
];

/** The demo's rules approve this one automatically. */
const NOTES_ONLY: (typeof PROPOSALS)[number] = [
  'update_planting',
  {
    harvestCycleId: 'home-2025',
    plantHarvestCycleId: 'home-2025-kale',
    notes: 'Left standing over the winter.',
  },
];

/** Gives a new demo something to review, proposed through `/mcp` as any agent would. */
export async function proposeSamples(
  rest: RestClient,
  url: string,
  apiKey: string,
  hasPolicies: boolean,
): Promise<void> {
  const { items } = await rest.get<Page<ChangeJson>>('/changes', { limit: 1000 });
  // A demo that has run without rules gets its samples once more, to show them.
  if (items.some(({ review }) => !hasPolicies || review?.automatic)) return;
  const agent = new McpClient({
    url: `${url}/mcp`,
    headers: { authorization: `Bearer ${apiKey}` },
    timeoutMs: 30_000,
  });
  try {
    for (const [tool, args] of hasPolicies ? [NOTES_ONLY, ...PROPOSALS] : PROPOSALS)
      await agent.callTool(tool, args);
  } finally {
    await agent.close();
  }
}
