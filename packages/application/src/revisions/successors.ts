import { cannotUndo, CountersignError, isOpen, type PendingChange } from '@countersign/domain';
import type { ChangeRepository } from '../storage/change-repository';

// A change that has ended can be undone, and a plan that has stopped can be continued instead. It has
// one such successor at a time, and at most one of them is ever written.

export type Sequel = 'undo' | 'continuation';

export function cannotContinue(reason: string): CountersignError {
  return new CountersignError('conflict', `It can't be continued. ${reason}`);
}

/**
 * The change that answers for this one's successors. That is itself, unless it is a successor which
 * wrote nothing: to continue that is to try the same job again.
 */
export async function originOf(
  change: PendingChange,
  sequel: Sequel,
  changes: ChangeRepository,
): Promise<{ origin: PendingChange; sequel: Sequel }> {
  const { continues, undoes } = change.snapshot.revision ?? {};
  const id = change.mayHaveWritten ? undefined : (continues ?? undoes);
  const parent = id === undefined ? undefined : await changes.find(change.tenantId, id);
  if (!parent) return { origin: change, sequel };
  return originOf(parent, continues === undefined ? 'undo' : 'continuation', changes);
}

/** The successor of this kind that is open, if one is. It fails if another stands in the way. */
export async function openSuccessorOf(
  change: PendingChange,
  asked: Sequel,
  changes: ChangeRepository,
): Promise<PendingChange | undefined> {
  const refusal = asked === 'undo' ? cannotUndo : cannotContinue;
  const { origin, sequel } = await originOf(change, asked, changes);
  const { undoneBy, continuedBy } = origin.snapshot;
  const links = [
    ['undo', undoneBy, 'undone'],
    ['continuation', continuedBy, 'continued'],
  ] as const;
  for (const [kind, id, done] of links) {
    const last = await lastInLine(origin.tenantId, id, changes);
    if (last?.status === 'Unconfirmed')
      throw refusal(`Change ${last.id} may have ${done} it already. Settle that one first.`);
    if (last?.mayHaveWritten) throw refusal(`Change ${last.id} has ${done} it already.`);
    if (!last || !isOpen(last.status)) continue;
    if (kind === sequel) return last;
    throw refusal(`Its ${kind}, change ${last.id}, is still open. Reject that one first.`);
  }
  return undefined;
}

/** Follows edits, fresh previews, and the continuations of plans that wrote nothing. */
export async function lastInLine(
  tenantId: string,
  id: string | undefined,
  changes: ChangeRepository,
): Promise<PendingChange | undefined> {
  const change = id === undefined ? undefined : await changes.find(tenantId, id);
  if (!change || change.mayHaveWritten) return change;
  const { supersededBy, continuedBy } = change.snapshot;
  return (await lastInLine(tenantId, supersededBy ?? continuedBy, changes)) ?? change;
}
