import type { ChangeJson } from '@countersign/contracts';
import { Check, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWrite } from '../api/queries';
import { isPending } from '../change/wording';
import { Button, Key } from '../kit/controls';
import { Failure } from '../kit/states';
import { counted, Text } from '../kit/text';
import { deletesOf } from '../change/plan-words';
import { stillNeeded } from '../review/review-words';
import { useMayDecide } from '../session/session';
import { decide, type Decision } from './decide';

interface DecisionBarProps {
  change: ChangeJson;
  onDecide: (decision: Decision) => void;
  onEdit: () => void;
}

export function DecisionBar({ change, onDecide, onEdit }: DecisionBarProps): ReactNode {
  const mayDecide = useMayDecide();
  const approve = useWrite('changes', () => decide(change.id, 'approve'));
  if (!isPending(change) && !approve.error) return null;
  const { obstacle, editObstacle, needed = 1 } = change.review ?? {};
  const voted = approve.data && isPending(approve.data);
  const standing = voted
    ? `Your approval is counted. Nothing is written yet: it needs ${stillNeeded(obstacle ? change : approve.data)}.`
    : obstacle;
  const deletes = change.plan ? deletesOf(change.plan) : 0;
  return (
    <div className="decision-bar stack tight">
      <Failure error={approve.error} />
      {!mayDecide && <p className="muted">You are a viewer. Only reviewers and admins decide.</p>}
      {mayDecide && isPending(change) && (
        <div className="actions">
          <p
            id="standing"
            className={standing || deletes ? 'standing' : 'muted'}
            aria-live="polite"
          >
            {deletes > 0 && (
              <strong className="urgent">This plan deletes {counted(deletes, 'record')}. </strong>
            )}
            <Text>
              {standing ??
                `Nothing is written until ${needed > 1 ? `it has ${stillNeeded(change)}` : 'you approve'}.`}
            </Text>
          </p>
          <Button aria-describedby="standing" isDisabled={!!editObstacle} onPress={onEdit}>
            <Pencil /> {change.plan ? 'Drop steps' : 'Edit'} <Key>E</Key>
          </Button>
          <Button onPress={() => onDecide({ verdict: 'reject', changes: [change] })}>
            Reject <Key>R</Key>
          </Button>
          <Button
            look="approve"
            aria-describedby="standing"
            isDisabled={!!obstacle}
            isPending={!obstacle && (approve.isPending || approve.isSuccess)}
            onPress={() => approve.mutate()}
          >
            <Check /> Approve <Key>A</Key>
          </Button>
        </div>
      )}
    </div>
  );
}
