import type { ForgetModelsBody, ForgottenJson } from '@countersign/contracts';
import { CountersignError } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { Clock } from '../ports/clock';
import { Store } from '../storage/store';

/** Drops what was learned about one operation, or about all of an API's. */
export class ForgetModels extends Command<ForgottenJson> {
  constructor(
    readonly actor: Actor,
    readonly which: ForgetModelsBody,
  ) {
    super();
  }
}

@CommandHandler(ForgetModels)
export class ForgetModelsHandler implements ICommandHandler<ForgetModels> {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  execute({ actor, which: { api, operationId } }: ForgetModels): Promise<ForgottenJson> {
    return this.store.transaction(actor.correlationId, async ({ models }) => {
      const found = (await models.list(actor.tenantId))
        .map((it) => it.snapshot)
        .filter((it) => it.api === api && (operationId ?? it.operationId) === it.operationId);
      if (found.length === 0) {
        const subject = operationId === undefined ? '' : `${operationId} of `;
        throw new CountersignError(
          'not_found',
          `Nothing has been learned about ${subject}the API ${api}.`,
        );
      }
      for (const ref of found) {
        const model = await models.lock(ref);
        model.forget(actor.name, this.clock.now());
        models.save(model);
      }
      return { operationIds: found.map((it) => it.operationId) };
    });
  }
}
