import type { StepJson } from '@countersign/contracts';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Basis } from '../change/basis';
import { stillAtRisk } from '../change/risk';
import { warningsOf } from '../change/warnings';
import { OPERATIONS, OperationIcon, recordOf, statusOf } from '../change/wording';
import { Blank, Value } from '../diff/value';
import { Badge, Button, type Tone } from '../kit/controls';
import { References } from '../kit/stand-ins';
import { Notice } from '../kit/states';
import { counted, Name, Text } from '../kit/text';
import { type Revision, StepCard } from './step-card';
import { type Numbers, settingsOf, stepsInWords } from './steps';

const MOST_NAMED = 4;

interface GroupCardProps {
  steps: [StepJson, ...StepJson[]];
  numbers: Numbers;
  onRevise?: (revision: Revision) => void;
}

/** Steps that are alike, as one card that says what they have in common. It opens to a row for each. */
export function GroupCard({ steps, numbers, onRevise }: GroupCardProps): ReactNode {
  const [open, setOpen] = useState(false);
  const [first] = steps;
  const { operation, entityType } = first.diff;
  const settings = operation === 'DELETE' ? [] : settingsOf(steps);
  const differing = settings
    .flatMap(({ field, values }) => (values > 1 ? field.fieldName : []))
    .join('\n');
  const which = stepsInWords(steps, numbers, MOST_NAMED);
  return (
    <li
      className="step step-group card"
      data-deletes={operation === 'DELETE'}
      aria-label={`The group of ${which}`}
    >
      <div className="step-head">
        <button type="button" data-stop aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight />
          <span className="step-number">{steps.length}×</span>
          <OperationIcon diff={first.diff} />
          <strong>
            {OPERATIONS[operation].verb} <Name>{entityType}</Name>{' '}
            <span className="count">{which}</span>
          </strong>
          <Statuses steps={steps} />
        </button>
        {onRevise && (
          <Button
            look="quiet"
            aria-label={`Drop ${which}`}
            onPress={() => onRevise({ drop: steps.map(({ name }) => name) })}
          >
            Drop
          </Button>
        )}
      </div>
      <div className="step-body stack tight">
        <Cautions steps={steps} numbers={numbers} />
        {first.diff.basis === 'assumed' && <Basis change={first} />}
        <dl className="values">
          <Records steps={steps} />
          {settings.map(({ field, values }) => (
            <div key={field.fieldName}>
              <dt>
                <Name>{field.displayName}</Name>
              </dt>
              <dd>
                {field.secret ? (
                  <Blank>secret, not shown</Blank>
                ) : values > 1 ? (
                  <Blank>{`${values} different values`}</Blank>
                ) : (
                  <References value={first.references}>
                    <span className="common">
                      <Value of={field.newValue} />
                    </span>{' '}
                    <span className="muted">in all {steps.length}</span>
                  </References>
                )}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {open && (
        <ol>
          {steps.map((step) => (
            <StepCard
              key={step.name}
              step={step}
              number={numbers.get(step.name) ?? 0}
              buildsOn={numbers.get(step.buildsOn ?? '')}
              differing={differing}
              onRevise={onRevise}
            />
          ))}
        </ol>
      )}
    </li>
  );
}

function Records({ steps }: { steps: StepJson[] }): ReactNode {
  const named = steps.filter(({ diff }) => recordOf(diff)).slice(0, MOST_NAMED);
  if (named.length === 0) return null;
  return (
    <div>
      <dt>Records</dt>
      <dd>
        {named.map(({ name, diff, references }, at) => (
          <References key={name} value={references}>
            {at > 0 && ' · '}
            <Name>{recordOf(diff)}</Name>
          </References>
        ))}
        {steps.length > named.length && (
          <span className="muted"> and {steps.length - named.length} more</span>
        )}
      </dd>
    </div>
  );
}

function Statuses({ steps }: { steps: StepJson[] }): ReactNode {
  const counts = new Map<string, [count: number, tone: Tone]>();
  for (const step of steps.filter(({ status }) => status !== 'Pending')) {
    const { name, tone } = statusOf(step);
    counts.set(name, [(counts.get(name)?.[0] ?? 0) + 1, tone]);
  }
  if (steps[0]?.altersNothing && counts.size === 0) return <Badge>They alter nothing</Badge>;
  return [...counts].map(([name, [count, tone]]) => (
    <Badge key={name} tone={tone}>
      {count} {name.toLowerCase()}
    </Badge>
  ));
}

/** Folding must hide no warning, and no field at risk. */
function Cautions({ steps, numbers }: Omit<GroupCardProps, 'onRevise'>): ReactNode {
  const warned = new Map<string, StepJson[]>();
  for (const step of steps)
    for (const warning of warningsOf(step))
      if (!warned.get(warning)?.push(step)) warned.set(warning, [step]);
  const atRisk = [...new Set(steps.flatMap(stillAtRisk).map(({ fieldName }) => fieldName))];
  return (
    <>
      {[...warned].slice(0, MOST_NAMED).map(([warning, some]) => (
        <Notice key={warning} tone="warn" title={<Text>{warning}</Text>}>
          {some.length < steps.length && <p>In {stepsInWords(some, numbers, MOST_NAMED)}.</p>}
        </Notice>
      ))}
      {warned.size > MOST_NAMED && (
        <Notice
          tone="warn"
          title={`The steps have ${counted(warned.size - MOST_NAMED, 'more warning')}`}
        />
      )}
      {atRisk.length > 0 && (
        <Notice tone="warn" title={<Text>{`At risk: ${atRisk.join(', ')}`}</Text>}>
          <p>This API may remove or overwrite these fields. Open a step to see its values.</p>
        </Notice>
      )}
    </>
  );
}
