import type { ChangeJson } from '@countersign/contracts';
import { type ReactNode, useRef, useState } from 'react';
import { useWrite } from '../api/queries';
import { hasRisk } from '../change/risk';
import { isPending } from '../change/wording';
import { Button, Field, Key } from '../kit/controls';
import { Dialog } from '../kit/dialog';
import { Form } from '../kit/form';
import { counted } from '../kit/text';
import { decide, type Decision, TooLateError } from './decide';
import { DecisionItem } from './decision-item';
import { tallyOf, useOutcomes } from './outcomes';

type Result = ChangeJson | Error;

const isFinal = (result?: Result): result is Result =>
  result instanceof Error ? result instanceof TooLateError : !!result;

const TOO_LARGE = 'This change is too large to show here. Open it to see all of it and approve it.';
const PLAN_UNSEEN = 'A plan is approved by itself. Open it to see its steps and approve it.';

/** Each check reads from the API. A moved record among more than this is found when it is applied. */
const MOST_CHECKED = 20;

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
  // A ref, since Esc can come before React has rendered the start.
  const isGoing = useRef(false);
  const approving = verdict === 'approve';
  const verb = approving ? 'Approve' : 'Reject';
  const obstacleTo = ({ review, shortened, plan, steps }: ChangeJson): string | undefined => {
    if (!approving) return undefined;
    const isUnseen = plan && (!steps || changes.length > 1);
    return review?.obstacle ?? (isUnseen ? PLAN_UNSEEN : shortened && TOO_LARGE);
  };
  const open = changes.filter((change) => !obstacleTo(change));
  const send = useWrite('changes', async (reason: string) => {
    let [unsent, allPassed] = [open.length, true];
    // Oldest first, as the steps of a task may build on each other.
    for (const { id } of open.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt))) {
      if (!isGoing.current) break;
      unsent--;
      const earlier = results[id];
      const result = isFinal(earlier)
        ? earlier
        : await decide(id, verdict, reason).catch((error: Error) => error);
      setResults((before) => ({ ...before, [id]: result }));
      if (isFinal(result)) onDecided(id);
      if (result instanceof Error || isPending(result)) allPassed = false;
    }
    isGoing.current = false;
    return { unsent, allPassed };
  });
  const outcomes = useOutcomes(
    Object.values(results).filter((it): it is ChangeJson => !(it instanceof Error)),
  );
  const votes = outcomes.filter(isPending).length;
  const passed = outcomes.length - votes;
  const mayRetry = send.isSuccess && !Object.values(results).every(isFinal);
  const finished = send.data?.unsent === 0 && !mayRetry;
  function leave(): void {
    if (isGoing.current && open.length > 1) isGoing.current = false;
    else onClose();
  }
  function submit(reason: string): void {
    if (finished) return onClose();
    if (send.isPending || open.length === 0) return;
    isGoing.current = true;
    // A vote leaves the change pending, and the dialog stays to say so.
    send.mutate(reason, {
      onSuccess: ({ allPassed }) => allPassed && changes.length === 1 && onClose(),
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
    <Dialog wide={approving} title={`${verb} ${what}`} onClose={leave}>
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
            <DecisionItem
              key={change.id}
              change={change}
              result={outcomes.find(({ id }) => id === change.id) ?? results[change.id]}
              checksRecord={changes.length <= MOST_CHECKED}
              obstacle={obstacleTo(change)}
              showDiff={approving && !send.isPending && !results[change.id] && !obstacleTo(change)}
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
            <strong>{tallyOf(outcomes)}</strong>
            {!!send.data?.unsent && ` Stopped, with ${send.data.unsent} left undecided.`}
            {send.data &&
              changes.length > 1 &&
              passed < changes.length &&
              ` ${passed} of ${changes.length} ${approving ? 'approved' : 'rejected'}.`}
            {votes > 0 && ` Your vote is counted on ${counted(votes, 'change')}, still waiting.`}
          </p>
          {!finished && (
            <Button onPress={leave}>
              {send.isIdle ? 'Cancel' : send.isPending ? 'Stop' : 'Back'}
            </Button>
          )}
          <Button
            type="submit"
            look={finished ? 'primary' : approving ? 'approve' : 'danger'}
            isDisabled={open.length === 0}
            isPending={send.isPending}
            autoFocus={approving}
          >
            {finished
              ? 'Done'
              : mayRetry
                ? 'Try again'
                : send.isSuccess
                  ? `${verb} the rest`
                  : verb}{' '}
            <Key>{approving ? '↵' : 'Ctrl ↵'}</Key>
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
