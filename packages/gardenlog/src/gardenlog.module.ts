import { ToolsModule } from '@countersign/application';
import { Module } from '@nestjs/common';
import { GetPlantingDataForAnalysis } from './analysis/get-planting-data-for-analysis';
import { GardenResource } from './gardens/garden-resource';
import { GetGardenBedHistory } from './gardens/get-garden-bed-history';
import { GetGardenDetails } from './gardens/get-garden-details';
import { GetPlantHarvestCycles } from './plantings/get-plant-harvest-cycles';
import { UpdatePlanting } from './plantings/update-planting';
import { GetPlantDetails } from './plants/get-plant-details';
import { PlantCatalog } from './plants/plant-catalog';
import { PlantResource } from './plants/plant-resource';
import { CloseSeason } from './seasons/close-season';
import { PlanSeason } from './seasons/plan-season';
import { SearchHarvestCycles } from './seasons/search-harvest-cycles';
import { DeleteWorkLog } from './work-logs/delete-work-log';
import { GetWorkLogHistory } from './work-logs/get-worklog-history';
import { LogWork } from './work-logs/log-work';

/** A gardener's journal, over `plantCatalog`, `plantHarvest`, `userManagement` and `growConditions`. */
@Module({
  imports: [
    ToolsModule.forFeature([
      GetPlantDetails,
      GetWorkLogHistory,
      GetPlantHarvestCycles,
      GetGardenBedHistory,
      GetGardenDetails,
      SearchHarvestCycles,
      GetPlantingDataForAnalysis,
      LogWork,
      UpdatePlanting,
      DeleteWorkLog,
      CloseSeason,
      GardenResource,
      PlantResource,
      PlanSeason,
    ]),
  ],
  providers: [PlantCatalog],
})
export class GardenLogModule {}
