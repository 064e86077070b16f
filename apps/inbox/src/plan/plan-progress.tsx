import type { ChangeJson, StepJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { isOpen } from '../change/risk';
import type { Tone } from '../kit/controls';
import { counted } from '../kit/text';
import { numbersOf, stepsInWords } from './steps';

const FATES = {
  Written: 'good',
  'Being applied': 'accent',
  'May have been written': 'warn',
  'Stopped, and not written': 'bad',
  'Still to come': 'neutral',
  'Not needed': 'neutral',
  'Never sent': 'neutral',
} satisfies Record<string, Tone>;

function fateOf({ status, altersNothing }: StepJson): keyof typeof FATES {
  if (status === 'Applied') return 'Written';
  if (status === 'Unconfirmed') return 'May have been written';
  if (status === 'Approved' || status === 'Applying') return 'Being applied';
  if (status === 'Failed' || status === 'Stale') return 'Stopped, and not written';
  if (status === 'Pending') return 'Still to come';
  return altersNothing ? 'Not needed' : 'Never sent';
}

/** How far an approved plan has got, and exactly which of its steps were written. */
export function PlanProgress({ change }: { change: ChangeJson }): ReactNode {
  const { steps = [], approvedAt } = change;
  if (!approvedAt || steps.length === 0) return null;
  const numbers = numbersOf(steps);
  const fates = Object.entries(FATES)
    .map(([fate, tone]) => ({ fate, tone, some: steps.filter((step) => fateOf(step) === fate) }))
    .filter(({ some }) => some.length > 0);
  const written = steps.filter(({ status }) => status === 'Applied').length;
  const headline = `${written} of ${counted(steps.length, 'step')} written${isOpen(change) ? ' so far' : ''}`;
  return (
    <section className="stack tight" aria-label="Progress">
      <h3>{headline}</h3>
      <div
        className="plan-bar"
        role="progressbar"
        aria-label="Steps written"
        aria-valuenow={written}
        aria-valuemax={steps.length}
        aria-valuetext={headline}
      >
        {fates.map(({ fate, tone, some }) => (
          <i key={fate} className={tone} style={{ flexGrow: some.length }} />
        ))}
      </div>
      <ul className="fates">
        {fates.map(({ fate, tone, some }) => (
          <li key={fate} className={tone}>
            <strong>{fate}:</strong> {stepsInWords(some, numbers)}
          </li>
        ))}
      </ul>
    </section>
  );
}
