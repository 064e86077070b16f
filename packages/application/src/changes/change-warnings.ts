import { isOpen, type PendingChange, recordKeyOf } from '@countersign/domain';
import type { Surroundings } from '../storage/change-repository';
import { stepWarnings } from './step-warnings';

/** What a reader must know about a change besides its status. A plan's steps have warnings of their own. */
export function changeWarnings(
  change: PendingChange,
  { unconfirmed }: Surroundings,
  mayRead: boolean,
): string[] {
  const { id, createdAt, restoredAt, revision, steps } = change.snapshot;
  const open = isOpen(change.status);
  const keys = new Set(unconfirmed.length > 0 ? steps.map(({ diff }) => recordKeyOf(diff)) : []);
  const warnings = unconfirmed
    .filter((other) => keys.has(other.recordKey) && other.id !== id)
    .filter((other) => open || Date.parse(other.createdAt) < Date.parse(createdAt))
    .map(
      (other) =>
        `Change ${other.id} to ${change.isPlan ? "one of this plan's records" : 'this record'} is Unconfirmed: it may or may not have been written.`,
    );
  if (!change.isPlan) warnings.push(...stepWarnings(steps[0], { isOpen: open, mayRead }));
  if (!open) return [...warnings, ...(revision?.caveats ?? [])];
  const risky = change.isPlan ? steps.filter(({ diff }) => diff.atRisk ?? diff.risks).length : 0;
  return [
    ...warnings,
    risky > 0 &&
      `${risky} of its steps may do more than ${risky === 1 ? 'its diff shows' : 'their diffs show'}. Each says how.`,
    restoredAt &&
      'This change comes from a restored backup. It may have been decided, and even applied, since that was made.',
    revision?.movedSince &&
      `Someone has altered ${revision.movedSince} again since the change that this undoes. That work may be lost.`,
    ...(revision?.movedBeforeEdit ?? []).map(
      (move) => `${move} That was before this edit, which may overwrite someone's work.`,
    ),
    ...(revision?.caveats ?? []),
  ].filter((it) => typeof it === 'string');
}
