import type { UndoCheckJson } from '@countersign/contracts';
import { CountersignError, type PendingChange } from '@countersign/domain';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { requireVisible } from '../callers/visible-changes';
import { NewChanges } from '../proposals/new-changes';
import { Store } from '../storage/store';
import { lastInLine, openSuccessorOf } from './successors';
import { requireWritten, Undos } from './undos';

/** Whether a change has been undone, or could be now. It reads the records, and changes nothing. */
export class CheckUndo extends Query<UndoCheckJson> {
  constructor(
    readonly actor: Actor,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(CheckUndo)
export class CheckUndoHandler implements IQueryHandler<CheckUndo> {
  constructor(
    private readonly store: Store,
    private readonly undos: Undos,
    private readonly newChanges: NewChanges,
  ) {}

  async execute({ actor, id }: CheckUndo): Promise<UndoCheckJson> {
    const { changes } = this.store.read;
    const change = requireVisible(await changes.get(actor.tenantId, id), actor);
    const [undo, ...later] = await this.appliedUndosOf(change);
    if (undo) return afterUndos(undo, later);
    try {
      requireWritten(change);
      const open = await openSuccessorOf(change, 'undo', changes);
      if (open) return { state: 'proposed', changeId: open.id };
      const { request, previews } = await this.undos.of(change, actor);
      this.newChanges.requireAllowed(request, previews);
      return { state: 'possible' };
    } catch (error) {
      if (error instanceof CountersignError) return { state: 'impossible', reason: error.message };
      throw error;
    }
  }

  /** Its undo, the undo of that, and so on, for as long as they were applied. */
  private async appliedUndosOf({ tenantId, snapshot }: PendingChange): Promise<PendingChange[]> {
    const undo = await lastInLine(tenantId, snapshot.undoneBy, this.store.read.changes);
    return undo?.status === 'Applied' ? [undo, ...(await this.appliedUndosOf(undo))] : [];
  }
}

function afterUndos(undo: PendingChange, later: readonly PendingChange[]): UndoCheckJson {
  const { id: changeId } = later.at(-1) ?? undo;
  if (later.length % 2 === 0) return { state: 'undone', changeId, reason: 'It has been undone.' };
  const reason =
    'It was undone, but that was undone in its turn, so it holds again. To take it back, undo that last change.';
  return { state: 'impossible', changeId, reason };
}
