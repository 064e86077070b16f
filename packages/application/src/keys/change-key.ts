import type { KeyJson } from '@countersign/contracts';
import {
  type McpApiKey,
  Permissions,
  type PermissionsProps,
  requireVersion,
} from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { Clock } from '../ports/clock';
import { cancelLapsedChanges } from '../proposers/cancel-lapsed-changes';
import { Store } from '../storage/store';
import { Registry } from '../tools/registry';
import { requireKnownTools } from './known-tools';
import { keyView } from './key-view';

export class RevokeKey extends Command<KeyJson> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(RevokeKey)
export class RevokeKeyHandler implements ICommandHandler<RevokeKey> {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
  ) {}

  execute({ actor, id }: RevokeKey): Promise<KeyJson> {
    const now = this.clock.now();
    return changeKey(this.store, actor, id, now, (key) => key.revoke(actor.name, now));
  }
}

export class UpdateKeyPermissions extends Command<KeyJson> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
    readonly permissions: PermissionsProps,
    readonly version?: string,
  ) {
    super();
  }
}

@CommandHandler(UpdateKeyPermissions)
export class UpdateKeyPermissionsHandler implements ICommandHandler<UpdateKeyPermissions> {
  constructor(
    private readonly store: Store,
    private readonly registry: Registry,
    private readonly clock: Clock,
  ) {}

  execute({ actor, id, permissions, version }: UpdateKeyPermissions): Promise<KeyJson> {
    const now = this.clock.now();
    return changeKey(this.store, actor, id, now, (key) => {
      requireVersion(keyView(key).version, version, 'key');
      const added = permissions.tools?.filter(
        (glob) => !key.snapshot.permissions.tools?.includes(glob),
      );
      requireKnownTools(added ?? [], actor, this.registry);
      key.updatePermissions(Permissions.of(permissions), actor.name, now);
    });
  }
}

/** The changes that the key could no longer propose are cancelled in the same transaction. */
function changeKey(
  store: Store,
  actor: Actor,
  id: string,
  now: Date,
  act: (key: McpApiKey) => void,
): Promise<KeyJson> {
  return store.transaction(actor.correlationId, async (repositories) => {
    const { keys } = repositories;
    const key = await keys.lock(actor.tenantId, id);
    act(key);
    await keys.save(key);
    await cancelLapsedChanges(repositories, key, actor.name, now);
    return keyView(key);
  });
}
