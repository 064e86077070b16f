import type { ChangeJson, ChangeStatus, DiffJson } from '@countersign/contracts';
import { ListOrdered, Pencil, Plus, Trash2, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '../kit/controls';
import { Name } from '../kit/text';
import { sizeOf } from './plan-words';
import type { Write } from './write';

export const STATUSES: Record<ChangeStatus, { name: string; tone: Tone }> = {
  PendingApproval: { name: 'Waiting', tone: 'accent' },
  Approved: { name: 'Approved', tone: 'accent' },
  Applying: { name: 'Applying', tone: 'accent' },
  Applied: { name: 'Applied', tone: 'good' },
  PartlyApplied: { name: 'Partly applied', tone: 'warn' },
  Unconfirmed: { name: 'Unconfirmed', tone: 'warn' },
  Stale: { name: 'Stale', tone: 'warn' },
  Failed: { name: 'Failed', tone: 'bad' },
  Rejected: { name: 'Rejected', tone: 'bad' },
  Expired: { name: 'Expired', tone: 'neutral' },
  Cancelled: { name: 'Cancelled', tone: 'neutral' },
};

const WRITE_STATUSES: Record<Write['status'], { name: string; tone: Tone }> = {
  ...STATUSES,
  Pending: { name: 'Waiting', tone: 'neutral' },
  Skipped: { name: 'Not sent', tone: 'neutral' },
};

export const OPERATIONS = {
  CREATE: { verb: 'Create', tone: 'good', icon: Plus },
  UPDATE: { verb: 'Update', tone: 'accent', icon: Pencil },
  DELETE: { verb: 'Delete', tone: 'bad', icon: Trash2 },
  ACTION: { verb: 'Run', tone: 'warn', icon: Zap },
  // Its entity type, Plan, says it all.
  PLAN: { verb: '', tone: 'accent', icon: ListOrdered },
};

export const isPending = (change: Write): boolean => change.status === 'PendingApproval';

export const wasEditedAway = ({
  status,
  supersededBy,
  corrections,
  dropped,
}: ChangeJson): boolean => status === 'Cancelled' && !!supersededBy && !!(corrections ?? dropped);

/** An Applied change is shown as a success only if the read-back verified it. */
export function statusOf({ status, outcome }: Write): { name: string; tone: Tone } {
  if (status !== 'Applied') return WRITE_STATUSES[status];
  if (outcome?.differences?.length) return { name: 'Applied, with differences', tone: 'warn' };
  return outcome?.verified ? STATUSES[status] : { name: 'Applied, not verified', tone: 'warn' };
}

export function StatusBadge({ change }: { change: Write }): ReactNode {
  const { name, tone } = statusOf(change);
  return <Badge tone={tone}>{name}</Badge>;
}

export function OperationIcon({ diff }: { diff: Pick<DiffJson, 'operation'> }): ReactNode {
  const { tone, icon: Icon } = OPERATIONS[diff.operation];
  return (
    <span className={`operation ${tone}`}>
      <Icon />
    </span>
  );
}

export const recordOf = (diff: DiffJson): string | undefined => diff.entityKey ?? diff.entityId;

export const titleOf = ({ diff }: ChangeJson): string =>
  [OPERATIONS[diff.operation].verb, diff.entityType, recordOf(diff)].filter(Boolean).join(' ');

/** A one-line summary of the changed fields. */
export function summaryOf({ diff, shortened, plan }: ChangeJson): string {
  if (plan) return sizeOf(plan);
  const { operation, changedFields, beforeData } = diff;
  if (operation === 'DELETE')
    return beforeData === null ? 'Not checked against a record' : 'The whole record';
  const names = changedFields.slice(0, 3).map(({ displayName }) => displayName);
  const rest = (shortened?.changedFields ?? changedFields.length) - names.length;
  return (names.join(', ') || 'No arguments') + (rest ? ` and ${rest} more` : '');
}

export function Title({ change: { diff } }: { change: Write }): ReactNode {
  const record = recordOf(diff);
  return (
    <>
      <span className={record && 'kind'}>
        {OPERATIONS[diff.operation].verb} <Name>{diff.entityType}</Name>
      </span>{' '}
      <Name>{record}</Name>
    </>
  );
}

export function Proposer({ change: { proposer } }: { change: ChangeJson }): ReactNode {
  return (
    <>
      <Name>{proposer.name}</Name>
      {proposer.userId && (
        <>
          {' '}
          for <Name>{proposer.userId}</Name>
        </>
      )}
    </>
  );
}
