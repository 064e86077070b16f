import type { ChangeJson } from '@countersign/contracts';
import { Play, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError } from '../api/request';
import { useChange } from '../change/change-queries';
import { Button } from '../kit/controls';
import { DialogButton } from '../kit/dialog';
import { Failure, Notice } from '../kit/states';
import { Text } from '../kit/text';
import { DropDialog } from '../plan/drop-dialog';
import { useMayDecide } from '../session/session';
import { useSuccessor } from './successor';

const NOT_WRITTEN = ['Rejected', 'Expired', 'Cancelled', 'Stale', 'Failed'];
const STOPPED = ['PartlyApplied', 'Stale', 'Failed'];

/** Whether there is no such successor, or it ended without a write. */
function useCameToNothing(id: string | undefined): boolean {
  const status = useChange(id).data?.status;
  return !id || NOT_WRITTEN.includes(status ?? '');
}

/** Proposes the inverse of what was applied, or the rest of a plan that stopped, or says why it can't. */
export function UndoBar({ change }: { change: ChangeJson }): ReactNode {
  const undo = useSuccessor(change, 'undo');
  const resume = useSuccessor(change, 'continue');
  const isFree = [useCameToNothing(change.undoneBy), useCameToNothing(change.continuedBy)].every(
    Boolean,
  );
  const { status, plan } = change;
  const mayUndo = status === 'Applied' || status === 'PartlyApplied';
  const mayContinue = !!plan && STOPPED.includes(status) && (plan.counts.Applied ?? 0) < plan.size;
  if (!useMayDecide() || !isFree || !(mayUndo || mayContinue)) return null;
  return (
    <div className="decision-bar stack tight">
      <Refusal title="No undo was proposed" error={undo.error} />
      <Refusal title="No continuation was proposed" error={resume.error} />
      <div className="actions">
        <p className="muted">
          {mayContinue
            ? 'Each proposes a new plan, with its own review.'
            : 'An undo is a new change, under the same rules as any other.'}
        </p>
        {mayUndo && (
          <Button isPending={undo.isPending} onPress={() => undo.mutate(undefined)}>
            <Undo2 /> Undo
          </Button>
        )}
        {mayContinue && (
          <>
            <DialogButton label="Continue without…">
              {(close) => <DropDialog change={change} verb="continue" onClose={close} />}
            </DialogButton>
            <Button look="primary" isPending={resume.isPending} onPress={() => resume.mutate({})}>
              <Play /> Continue
            </Button>
          </>
        )}
      </div>
    </div>
  );
}

function Refusal({ title, error }: { title: string; error: Error | null }): ReactNode {
  if (!(error instanceof ApiError && error.status === 409)) return <Failure error={error} />;
  return (
    <Notice tone="warn" role="alert" title={title}>
      <p>
        <Text>{error.message}</Text>
      </p>
    </Notice>
  );
}
