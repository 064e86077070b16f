import type { ChangeJson } from '@countersign/contracts';
import { Pencil, Play, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ApiError, route } from '../api/request';
import { useChange, useUndoCheck } from '../change/change-queries';
import { titleOf } from '../change/wording';
import { Confirm } from '../kit/confirm';
import { Button } from '../kit/controls';
import { DialogButton } from '../kit/dialog';
import { Failure, Notice } from '../kit/states';
import { Text } from '../kit/text';
import { DropDialog } from '../plan/drop-dialog';
import { useMayDecide } from '../session/session';
import { useSuccessor } from '../change/successor';

const NOT_WRITTEN = ['Rejected', 'Expired', 'Cancelled', 'Stale', 'Failed'];
const UNWRITTEN = ['Stale', 'Failed', 'Expired'];
const STOPPED = ['PartlyApplied', 'Stale', 'Failed'];

/** Whether there is no such successor, or it ended without a write. */
function useCameToNothing(id: string | undefined): boolean {
  const status = useChange(id).data?.status;
  return !id || NOT_WRITTEN.includes(status ?? '');
}

/** What a reviewer can do about a change that is no longer waiting for a decision. */
export function NextSteps({
  change,
  onEdit,
}: {
  change: ChangeJson;
  onEdit: () => void;
}): ReactNode {
  const undo = useSuccessor(change, 'undo');
  const resume = useSuccessor(change, change.plan ? 'continue' : 'refresh');
  const isContinued = !useCameToNothing(change.continuedBy);
  const check = useUndoCheck(change).data;
  const { id, status, plan, supersededBy } = change;
  const isFree = !isContinued && check?.state !== 'proposed' && check?.state !== 'undone';
  const mayUndo = isFree && check?.state === 'possible';
  const mayContinue =
    isFree && !!plan && STOPPED.includes(status) && (plan.counts.Applied ?? 0) < plan.size;
  const mayRetry = isFree && !plan && !supersededBy && UNWRITTEN.includes(status);
  const mayWithdraw = status === 'Approved' && !!change.waiting;
  const noUndo = isFree && check?.state === 'impossible' ? check.reason : undefined;
  const isEmpty = !(mayUndo || mayContinue || mayRetry || mayWithdraw || noUndo);
  if (!useMayDecide() || isEmpty) return null;
  return (
    <div className="decision-bar stack tight">
      <Refusal title="No undo was proposed" error={undo.error} />
      <Refusal title="Nothing was proposed" error={resume.error} />
      <div className="actions">
        {noUndo ? (
          <p className="standing">
            <Text>{noUndo}</Text>
          </p>
        ) : (
          <p className="muted">
            {mayWithdraw
              ? 'The gateway keeps trying, unless you withdraw this.'
              : `This proposes a new ${plan ? 'plan' : 'change'}, with its own review.`}
          </p>
        )}
        {mayWithdraw && (
          <Confirm
            action="Withdraw"
            name={titleOf(change)}
            topic="changes"
            path={route`/changes/${id}/cancel`}
            body={{}}
            danger
          >
            Nothing more will be written, and the agent is told so.
          </Confirm>
        )}
        {mayUndo && (
          <Button isPending={undo.isPending} onPress={() => undo.mutate(undefined)}>
            <Undo2 /> Undo
          </Button>
        )}
        {mayRetry && (
          <>
            <Button onPress={onEdit}>
              <Pencil /> Edit and propose again
            </Button>
            <Button
              look="primary"
              isPending={resume.isPending}
              onPress={() => resume.mutate(undefined)}
            >
              <Play /> Preview again
            </Button>
          </>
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
