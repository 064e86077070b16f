import type { CreatedKeyJson } from '@countersign/contracts';
import { CountersignError, McpApiKey, type NewKey } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { Clock } from '../ports/clock';
import { Store } from '../storage/store';
import { Registry } from '../tools/registry';
import { requireKnownTools } from './known-tools';
import { keyView } from './key-view';

export class CreateKey extends Command<CreatedKeyJson> {
  constructor(
    readonly actor: Actor,
    readonly input: Omit<NewKey, 'tenantId'>,
  ) {
    super();
  }
}

@CommandHandler(CreateKey)
export class CreateKeyHandler implements ICommandHandler<CreateKey> {
  constructor(
    private readonly store: Store,
    private readonly registry: Registry,
    private readonly clock: Clock,
  ) {}

  async execute({ actor, input }: CreateKey): Promise<CreatedKeyJson> {
    const { read, write, tools } = input.permissions;
    if ((!read && !write) || tools?.length === 0)
      throw new CountersignError(
        'invalid_input',
        'This key could do nothing. Let it read, propose, or both, with at least one tool.',
      );
    requireKnownTools(tools ?? [], actor, this.registry);
    const newKey = { ...input, tenantId: actor.tenantId };
    const { key, secret } = McpApiKey.create(newKey, actor.name, this.clock.now());
    await this.store.transaction(actor.correlationId, ({ keys }) => keys.add(key));
    return { ...keyView(key), key: secret };
  }
}
