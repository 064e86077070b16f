import type { ChangeJson } from '@countersign/contracts';
import { type ReactNode, useState } from 'react';
import { Title } from '../change/wording';
import { Button, Checkbox } from '../kit/controls';
import { FormDialog } from '../kit/dialog';
import { References } from '../kit/stand-ins';
import { Notice } from '../kit/states';
import { counted } from '../kit/text';
import { useSuccessor } from '../change/successor';
import { dependentsOf, numbersOf, stepsInWords } from './steps';

interface DropDialogProps {
  change: ChangeJson;
  /** An edit of a pending plan, or the continuation of a stopped one. */
  verb: 'edit' | 'continue';
  picked?: string[];
  onClose: () => void;
}

/** Picks the steps to leave out of a plan's successor, and says which others need them. */
export function DropDialog({ change, verb, picked = [], onClose }: DropDialogProps): ReactNode {
  const [dropped, setDropped] = useState<ReadonlySet<string>>(new Set(picked));
  const [fault, setFault] = useState<Error>();
  const successor = useSuccessor(change, verb);
  const numbers = numbersOf(change.steps ?? []);
  const steps = (change.steps ?? []).filter(({ status }) => status !== 'Applied');
  const dependents = dependentsOf(steps, dropped);
  const isOne = dependents.length === 1;
  // What was picked on the page comes first, since it may be far down a long list.
  const first = new Set(picked);
  const listed = steps.toSorted((a, b) => Number(first.has(b.name)) - Number(first.has(a.name)));
  function set(names: string[]): void {
    setDropped(new Set(names));
    setFault(undefined);
    if (successor.isError) successor.reset();
  }
  function submit(): void {
    if (dependents.length > 0)
      setFault(new Error('Drop the steps that depend on these too, or keep what they need.'));
    else if (dropped.size === 0) setFault(new Error('Tick the steps to drop.'));
    else successor.mutate({ drop: [...dropped] });
  }
  return (
    <FormDialog
      wide
      title={verb === 'edit' ? 'Drop steps' : 'Continue without some steps'}
      action={`Propose without ${counted(dropped.size, 'step')}`}
      state={{ isPending: successor.isPending, error: fault ?? successor.error }}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="muted">
        The steps that you don't tick become a new plan, with fresh diffs and no approvals. It needs
        at least the same review.
      </p>
      <div className="drop-list" role="group" aria-label="The steps to drop">
        {listed.map((step) => (
          <Checkbox
            key={step.name}
            isSelected={dropped.has(step.name)}
            onChange={(on) =>
              set(on ? [...dropped, step.name] : [...dropped].filter((it) => it !== step.name))
            }
          >
            <span className="step-number">{numbers.get(step.name)}</span>{' '}
            <span>
              <References value={step.references}>
                <Title change={step} />
              </References>
            </span>
          </Checkbox>
        ))}
      </div>
      {dependents.length > 0 && (
        <Notice
          tone="warn"
          role="alert"
          title={`${counted(dependents.length, 'other step')} can't stay`}
        >
          <p>The result of what you drop is needed by {stepsInWords(dependents, numbers)}.</p>
          <Button onPress={() => set([...dropped, ...dependents.map(({ name }) => name)])}>
            Drop {isOne ? 'that' : 'those'} too
          </Button>
        </Notice>
      )}
    </FormDialog>
  );
}
