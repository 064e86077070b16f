import { type Plan, PlanTool, type ToolContext, ToolError } from '@countersign/application';
import { z } from 'zod';
import { day } from '../arguments/dates';
import { id } from '../arguments/id';
import { plantings } from '../plantings/planting';
import { season as seasonReply } from './season';

/** The API's largest page. A plan could not hold a step for each of more plantings. */
const MOST_PLANTINGS = 500;

const input = z.object({
  harvestCycleId: id.describe('The season.'),
  date: day.describe('The day of the last harvest, such as 2026-10-31.'),
});

export class CloseSeason extends PlanTool<typeof input> {
  readonly name = 'close_season';
  readonly description =
    'Closes a season: gives each planting that has no last harvest date this one, and notes in ' +
    'the journal that the season has ended.';
  readonly apis = ['plantHarvest'];
  readonly input = input;

  async plan({ harvestCycleId, date }: z.infer<typeof input>, context: ToolContext): Promise<Plan> {
    const api = context.api('plantHarvest');
    const season = await api.find('/Harvest/{harvestCycleId}', {
      path: { harvestCycleId },
      shape: seasonReply,
    });
    if (!season)
      throw new ToolError(
        `There is no season "${harvestCycleId}". search_harvest_cycles gives the ids.`,
      );
    const all = await api.get('/HarvestCycle/search', {
      query: { harvestCycleId, includeMetrics: true, limit: MOST_PLANTINGS + 1 },
      shape: plantings,
    });
    if (all.length > MOST_PLANTINGS)
      throw new ToolError(
        `The season has more than ${MOST_PLANTINGS} plantings. Close them with propose_plan, in parts.`,
      );
    const title = `Close the season ${season.harvestCycleName}`;
    const open = all.filter(({ lastHarvestDate }) => !lastHarvestDate);
    if (open.length === 0) return { title, steps: [] };
    const endings = open.map(({ plantHarvestCycleId }, position) => ({
      name: `planting${position + 1}`,
      tool: 'update_planting',
      arguments: { harvestCycleId, plantHarvestCycleId, lastHarvestDate: date },
    }));
    const log = `Closed the season, with the last harvest of ${open.length} of its ${all.length} plantings.`;
    const entry = { harvestCycleId, reason: 'Information', eventDateTime: date, log };
    return { title, steps: [...endings, { name: 'journal', tool: 'log_work', arguments: entry }] };
  }
}
