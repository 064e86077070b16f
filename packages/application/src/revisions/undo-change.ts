import type { PendingChange } from '@countersign/domain';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { Store } from '../storage/store';
import { Revisions } from './revisions';
import { requireWritten, Undos } from './undos';

/** Proposes the inverse of what a change wrote. Asked again, it answers with the one that is open. */
export class UndoChange extends Command<PendingChange> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(UndoChange)
export class UndoChangeHandler implements ICommandHandler<UndoChange> {
  constructor(
    private readonly store: Store,
    private readonly undos: Undos,
    private readonly revisions: Revisions,
  ) {}

  async execute({ actor, id }: UndoChange): Promise<PendingChange> {
    const change = requireVisible(await this.store.read.changes.get(actor.tenantId, id), actor);
    requireWritten(change);
    const undo = await this.revisions.follow(change, 'undo', actor, () =>
      this.undos.of(change, actor),
    );
    return requireVisible(undo, actor);
  }
}
