import type { ChangeJson } from '@countersign/contracts';
import { type ReactNode, useState } from 'react';
import { useWrite } from '../api/queries';
import { AtRisk } from '../change/at-risk';
import { useChange } from '../change/change-queries';
import { Proposal, Warnings } from '../change/proposal';
import { hasRisk } from '../change/risk';
import {
  summaryOf,
  isPending,
  OperationIcon,
  Proposer,
  StatusBadge,
  Title,
} from '../change/wording';
import { Button, Field, Key } from '../kit/controls';
import { Dialog } from '../kit/dialog';
import { Fold } from '../kit/fold';
import { Form } from '../kit/form';
import { Failure, Notice } from '../kit/states';
import { counted, Text } from '../kit/text';
import { PlanSteps } from '../plan/plan-steps';
import { Progress } from '../review/review-panel';
import { stillNeeded } from '../review/review-words';
import { decide, type Decision } from './decide';

type Result = ChangeJson | Error;

const TOO_LARGE = 'This change is too large to show here. Open it to see all of it and approve it.';
const PLAN_UNSEEN = 'A plan is approved by itself. Open it to see its steps and approve it.';

interface DecisionDialogProps extends Decision {
  onDecided: (id: string) => void;
  onClose: () => void;
}

/** Shows the changes to decide, sends one request for each, and shows each result. */
export function DecisionDialog({
  verdict,
  changes,
  onDecided,
  onClose,
}: DecisionDialogProps): ReactNode {
  const [results, setResults] = useState<Record<string, Result>>({});
  const approving = verdict === 'approve';
  const verb = approving ? 'Approve' : 'Reject';
  const obstacleTo = ({ review, shortened, plan, steps }: ChangeJson): string | undefined => {
    if (!approving) return undefined;
    const isUnseen = plan && (!steps || changes.length > 1);
    return review?.obstacle ?? (isUnseen ? PLAN_UNSEEN : shortened && TOO_LARGE);
  };
  const open = changes.filter((change) => !obstacleTo(change));
  const send = useWrite('changes', async (reason: string) => {
    let [failed, votes] = [0, 0];
    // Oldest first, as the steps of a task may build on each other.
    for (const { id } of open.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt))) {
      const earlier = results[id];
      const result =
        earlier && !(earlier instanceof Error)
          ? earlier
          : await decide(id, verdict, reason).catch((error: Error) => error);
      setResults((before) => ({ ...before, [id]: result }));
      if (result instanceof Error) failed++;
      else onDecided(id);
      if (!(result instanceof Error) && isPending(result)) votes++;
    }
    return { failed, votes };
  });
  const finished = send.data?.failed === 0;
  function submit(reason: string): void {
    if (finished) return onClose();
    if (send.isPending || open.length === 0) return;
    // A vote leaves the change pending, and the dialog stays to say so.
    send.mutate(reason, {
      onSuccess: ({ failed, votes }) => !failed && !votes && changes.length === 1 && onClose(),
    });
  }
  const what =
    changes.length === 1
      ? `this ${changes[0]?.plan ? 'plan' : 'change'}`
      : counted(changes.length, 'change');
  // The list scrolls, so the changes with fields at risk are counted above it and come first.
  const risky = approving ? open.filter(hasRisk) : [];
  const listed = [...risky, ...changes.filter((change) => !risky.includes(change))];
  return (
    <Dialog wide={approving} title={`${verb} ${what}`} onClose={onClose}>
      <Form onSubmit={(field) => submit(field('reason').trim())}>
        {changes.length > 1 && risky.length > 0 && send.isIdle && (
          <p>
            <strong className="urgent">
              {risky.length} of these {risky.length === 1 ? 'has' : 'have'} fields at risk, and{' '}
              {risky.length === 1 ? 'is' : 'are'} listed first.
            </strong>
          </p>
        )}
        <ul className="decided stack" tabIndex={0} aria-label="The changes">
          {listed.map((change) => (
            <Item
              key={change.id}
              change={change}
              result={results[change.id]}
              obstacle={obstacleTo(change)}
              showDiff={approving && send.isIdle && !obstacleTo(change)}
              alone={changes.length === 1}
            />
          ))}
        </ul>
        {!approving && (
          <Field
            label="Reason"
            name="reason"
            hint="The agent reads this, so say what it should do instead."
            validate={(text) => (text.trim() ? null : 'Give a reason.')}
            isReadOnly={finished}
            multiline
            isRequired
            autoFocus
          />
        )}
        <div className="actions">
          <p className="muted" role="status">
            {send.data &&
              `${open.length - send.data.failed - send.data.votes} of ${changes.length} ${approving ? 'approved' : 'rejected'}.`}
            {!!send.data?.votes &&
              ` Your vote is counted on ${counted(send.data.votes, 'change')}, still waiting.`}
          </p>
          {!finished && <Button onPress={onClose}>{send.isIdle ? 'Cancel' : 'Back'}</Button>}
          <Button
            type="submit"
            look={finished ? 'primary' : approving ? 'approve' : 'danger'}
            isDisabled={open.length === 0}
            isPending={send.isPending}
            autoFocus={approving}
          >
            {finished ? 'Done' : send.isSuccess ? 'Try again' : verb}{' '}
            <Key>{approving ? '↵' : 'Ctrl ↵'}</Key>
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

interface ItemProps {
  change: ChangeJson;
  result?: Result;
  /** Why this one is left out. */
  obstacle?: string;
  showDiff: boolean;
  /** With several changes, each diff is folded so that all of them stay visible. */
  alone: boolean;
}

function Item({ change, result, obstacle, showDiff, alone }: ItemProps): ReactNode {
  const decided = result instanceof Error ? undefined : result;
  const live = useChange(decided?.id).data;
  return (
    <li className="stack tight">
      <div className="subject">
        <OperationIcon diff={change.diff} />
        <div>
          <strong>
            <Title change={change} />
          </strong>
          <p className="muted small">
            <Proposer change={change} />
          </p>
        </div>
        {(change.review?.approvals ?? 1) > 1 && <Progress change={decided ?? change} />}
        {decided && (
          <StatusBadge change={live && live.status !== 'PendingApproval' ? live : decided} />
        )}
      </div>
      {result instanceof Error && <Failure error={result} />}
      {obstacle && <Notice tone="warn" title={<Text>{obstacle}</Text>} />}
      {decided && isPending(decided) && (
        <Notice
          tone="accent"
          title={<Text>{`Nothing is written yet: it needs ${stillNeeded(decided)}.`}</Text>}
        />
      )}
      {showDiff && (
        <>
          <Warnings change={change} />
          <AtRisk change={change} />
          {change.plan ? (
            <PlanSteps change={change} />
          ) : alone ? (
            <Proposal change={change} />
          ) : (
            <Fold title={<Text>{summaryOf(change)}</Text>}>
              <Proposal change={change} />
            </Fold>
          )}
        </>
      )}
    </li>
  );
}
