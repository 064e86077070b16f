import type { StepJson } from '@countersign/contracts';
import { ChevronRight } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { ApiReason, Findings } from '../change/findings';
import { AtRisk } from '../change/at-risk';
import { Proposal, Warnings } from '../change/proposal';
import { RawFolds } from '../change/raw-details';
import { OperationIcon, StatusBadge, statusOf, Title } from '../change/wording';
import { Value } from '../diff/value';
import { Badge, Button } from '../kit/controls';
import { Fold } from '../kit/fold';
import { References } from '../kit/stand-ins';
import { Notice } from '../kit/states';
import { Name, Text } from '../kit/text';

/** What a reviewer asks for: to edit one step, or to drop some. */
export type Revision = { edit: StepJson } | { drop: string[] };

interface StepCardProps {
  step: StepJson;
  number: number;
  /** The number of the step that it builds on. */
  buildsOn?: number;
  /**
   * In a group, a step is a closed row that shows these fields, whose values differ there. They are one
   * to a line, since a new list would make every row render again.
   */
  differing?: string;
  onRevise?: (revision: Revision) => void;
}

/** One step. A refetch keeps the objects of unchanged steps, so only the others render again. */
export const StepCard = memo(function StepCard(props: StepCardProps): ReactNode {
  const { step, number, differing, onRevise } = props;
  const isRow = differing !== undefined;
  const [open, setOpen] = useState(!isRow);
  const isDelete = step.diff.operation === 'DELETE';
  const own = step.diff.changedFields.filter(({ fieldName }) =>
    differing?.split('\n').includes(fieldName),
  );
  return (
    <References value={step.references}>
      <li
        className={isRow ? 'step' : 'step card'}
        data-deletes={isDelete}
        aria-label={`Step ${number}`}
      >
        <div className="step-head">
          <button type="button" data-stop aria-expanded={open} onClick={() => setOpen(!open)}>
            <ChevronRight />
            <span className="step-number">{number}</span>
            {!isRow && <OperationIcon diff={step.diff} />}
            <strong>
              <Title change={step} />
            </strong>
            {!open && own.length > 0 && (
              <span className="step-values clip muted">
                {own.map(({ fieldName, newValue }) => (
                  <Value key={fieldName} of={newValue} brief />
                ))}
              </span>
            )}
            {step.altersNothing && <Badge>Alters nothing</Badge>}
            {step.status !== 'Pending' && <StatusBadge change={step} />}
          </button>
          {onRevise && open && (
            <>
              <Button
                look="quiet"
                aria-label={`Edit step ${number}`}
                onPress={() => onRevise({ edit: step })}
              >
                Edit
              </Button>
              <Button
                look="quiet"
                aria-label={`Drop step ${number}`}
                onPress={() => onRevise({ drop: [step.name] })}
              >
                Drop
              </Button>
            </>
          )}
        </div>
        {open && <StepBody {...props} />}
      </li>
    </References>
  );
});

function StepBody({ step, buildsOn }: StepCardProps): ReactNode {
  const { outcome, diff } = step;
  const wasReadBack = outcome?.verified && !!outcome.changedFields?.length;
  return (
    <div className="step-body stack tight">
      {outcome && !wasReadBack && (
        <Notice tone={statusOf(step).tone} title={<Text>{outcome.summary}</Text>}>
          <ApiReason change={step} />
          {outcome.readBackError && (
            <p>
              <Text>{outcome.readBackError}</Text>
            </p>
          )}
        </Notice>
      )}
      <Warnings change={step} />
      {step.altersNothing && !outcome && (
        <p className="muted">The record is already like this, so the step is not sent.</p>
      )}
      {buildsOn && (
        <p className="muted">
          It builds on step {buildsOn}: its old values are that step's new ones.
        </p>
      )}
      <Findings change={step} />
      <AtRisk change={step} />
      {!wasReadBack && !step.altersNothing && <Proposal change={step} headless={!outcome} />}
      <Fold
        title={
          <span className="small">
            <Name>{[step.name, step.toolName, diff.entityId].filter(Boolean).join(' · ')}</Name>
          </span>
        }
      >
        <div className="card">
          {wasReadBack && (
            <Fold title="The preview that was approved">
              <Proposal change={step} />
            </Fold>
          )}
          {/* These show what was given and sent, letter for letter. */}
          <References value={undefined}>
            <RawFolds change={step} argumentsTitle="The arguments" />
          </References>
        </div>
      </Fold>
    </div>
  );
}
