import type { ChangeJson, PlanJson, StepJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { OPERATIONS, OperationIcon } from '../change/wording';
import { Key } from '../kit/controls';
import { counted, Name } from '../kit/text';
import { GroupCard } from './group-card';
import { type Revision, StepCard } from './step-card';
import { groupsOf, type Numbers, numbersOf, stepsInWords } from './steps';

const MOST_RUNS = 10;

interface PlanStepsProps {
  change: ChangeJson;
  /** Without it, the steps can only be read. */
  onRevise?: (revision: Revision) => void;
}

/** What the reviewer of a plan approves: a summary, and then every step. */
export function PlanSteps({ change, onRevise }: PlanStepsProps): ReactNode {
  const { plan, steps = [] } = change;
  const numbers = numbersOf(steps);
  return (
    <section className="plan stack tight" aria-label="The steps">
      <div className="spread">
        <h3>{counted(steps.length, 'step')}, in order</h3>
        <span className="plan-keys muted small" aria-hidden>
          <Key>N</Key> next <Key>P</Key> previous <Key>↵</Key> open
        </span>
      </div>
      <Kinds kinds={plan?.kinds} steps={steps} numbers={numbers} />
      <ol className="stack tight">
        {groupsOf(change).map((group) => {
          const [step] = group;
          return group.length > 1 ? (
            <GroupCard key={step.name} steps={group} numbers={numbers} onRevise={onRevise} />
          ) : (
            <StepCard
              key={step.name}
              step={step}
              number={numbers.get(step.name) ?? 0}
              buildsOn={numbers.get(step.buildsOn ?? '')}
              onRevise={onRevise}
            />
          );
        })}
      </ol>
    </section>
  );
}

interface KindsProps {
  kinds: PlanJson['kinds'];
  steps: StepJson[];
  numbers: Numbers;
}

/** How many steps do what, by API. Deletes come first, with their numbers. */
function Kinds({ kinds = [], steps, numbers }: KindsProps): ReactNode {
  const deletes = steps.filter(({ diff }) => diff.operation === 'DELETE');
  const sorted = kinds.toSorted(
    (a, b) => Number(b.operation === 'DELETE') - Number(a.operation === 'DELETE'),
  );
  return (
    <ul className="kinds" aria-label="Summary">
      {sorted.map((kind, at) => (
        <li key={at} data-deletes={kind.operation === 'DELETE'}>
          <OperationIcon diff={kind} />
          <span>
            <strong>
              {OPERATIONS[kind.operation].verb} {kind.count} × <Name>{kind.entityType}</Name>
            </strong>{' '}
            {kind.api && (
              <span className="muted">
                in <Name>{kind.api}</Name>
              </span>
            )}
          </span>
        </li>
      ))}
      {deletes.length > 0 && (
        <li className="unboxed">
          {deletes.length === 1 ? 'The delete is' : 'The deletes are'}{' '}
          {stepsInWords(deletes, numbers, MOST_RUNS)}.
        </li>
      )}
    </ul>
  );
}
