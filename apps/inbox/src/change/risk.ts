import type { DiffJson } from '@countersign/contracts';
import type { Write } from './write';

export type FieldAtRisk = NonNullable<DiffJson['atRisk']>[number];

/** The write has not been made, and still can be. */
export const isOpen = ({ status }: Write): boolean =>
  ['PendingApproval', 'Pending', 'Approved', 'Applying'].includes(status);

/** The write was made, or may have been, and no read-back says what came of it. */
function isResultUnknown({ status, outcome }: Write): boolean {
  if (status === 'Unconfirmed') return true;
  return status === 'Applied' && !outcome?.verified && !outcome?.differences?.length;
}

/** The fields at risk, until a read-back or an ending without a write has settled the matter. */
export function stillAtRisk(change: Write): FieldAtRisk[] {
  return isOpen(change) || isResultUnknown(change) ? (change.diff.atRisk ?? []) : [];
}

export const hasRisk = (change: Write): boolean => stillAtRisk(change).length > 0;
