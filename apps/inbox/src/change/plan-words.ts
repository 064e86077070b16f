import type { PlanJson } from '@countersign/contracts';
import { counted } from '../kit/text';

export const deletesOf = ({ kinds = [] }: PlanJson): number =>
  kinds.reduce((sum, { operation, count }) => sum + (operation === 'DELETE' ? count : 0), 0);

/** A plan's size, or how far it has got. */
export function sizeOf({ size, counts: { Applied, Applying } }: PlanJson): string {
  const steps = counted(size, 'step');
  return Applied || Applying ? `${Applied ?? 0} of ${steps} applied` : steps;
}
