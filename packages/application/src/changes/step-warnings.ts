import { DiffPreview, type Step } from '@countersign/domain';
import { riskWarnings } from './risk-warnings';

const UNCHECKED = "Live state wasn't checked: this shows what will be sent, not what will change.";
const UNREAD =
  'Its record can be read only when the plan gets there, so this shows what will be sent. If it would then alter or remove a value, the plan stops.';

/** What a reader must know about one write, besides its diff. Risks matter only until it has ended. */
export function stepWarnings(
  { diff, provisional }: Step,
  { isOpen, mayRead }: { isOpen: boolean; mayRead: boolean },
): string[] {
  const isChecked = DiffPreview.fromJSON(diff).liveStateChecked;
  const unchecked = provisional?.isUnread ? (isOpen ? [UNREAD] : []) : isChecked ? [] : [UNCHECKED];
  return [...unchecked, ...(isOpen ? riskWarnings(diff, mayRead) : [])];
}
