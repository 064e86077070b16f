import type { ReloadJson } from '@countersign/contracts';
import { Post } from '@nestjs/common';
import { For } from '../rest/actor.guard';
import { RestController } from '../rest/rest-controller';
import { Answers } from '../rest/schemas';
import { Reloader } from './reloader';

@RestController('operations')
@For('operator')
export class ReloadController {
  constructor(private readonly reloader: Reloader) {}

  @Post('reload')
  @Answers(
    'Loads the config and the OpenAPI documents again, and tells the other replicas to.',
    'Reloaded',
  )
  reload(): Promise<ReloadJson> {
    return this.reloader.reloadEverywhere();
  }
}
