import { type Actor, ForgetModels, ModelQueries } from '@countersign/application';
import type {
  ForgetModelsBody,
  ForgottenJson,
  ModelExportJson,
  ModelJson,
  Page,
} from '@countersign/contracts';
import { Body, Get, Post, Query } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { CurrentActor, For } from '../rest/actor.guard';
import { TextField } from '../rest/fields';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';

class ModelFilterDto {
  @TextField({ optional: true })
  api?: string;
}

class ForgetModelsDto implements ForgetModelsBody {
  @TextField()
  api!: string;

  @TextField({ optional: true, description: "Default: all of the API's operations." })
  operationId?: string;
}

@RestController('models')
@For('viewer')
export class ModelsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly models: ModelQueries,
  ) {}

  @Get()
  @Answers('Lists what writes have shown about each imported operation.', ['Model'])
  list(@CurrentActor() actor: Actor, @Query() { api }: ModelFilterDto): Promise<Page<ModelJson>> {
    return this.models.list(actor, api);
  }

  @Get('export')
  @Answers('Gives the settled facts as config.', 'ModelExport')
  export(@CurrentActor() actor: Actor, @Query() { api }: ModelFilterDto): Promise<ModelExportJson> {
    return this.models.export(actor, api);
  }

  @Post('forget')
  @For('admin')
  @Answers('Drops what was learned about an operation or an API.', 'Forgotten')
  forget(@CurrentActor() actor: Actor, @Body() body: ForgetModelsDto): Promise<ForgottenJson> {
    return this.commands.execute(new ForgetModels(actor, body));
  }
}
