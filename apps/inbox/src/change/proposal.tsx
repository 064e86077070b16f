import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { FieldDiffs } from '../diff/field-diffs';
import { unchangedFields } from '../diff/unchanged-fields';
import { Values } from '../diff/value';
import { Fold } from '../kit/fold';
import { Notice } from '../kit/states';
import { counted, Text } from '../kit/text';
import { PastRisk } from './at-risk';
import { Basis } from './basis';
import { Files } from './files';
import { warningsOf } from './warnings';
import { isPending } from './wording';
import type { Write } from './write';

export const LABELS = {
  UPDATE: { before: 'Before', after: 'After' },
  CREATE: { after: 'New record' },
  DELETE: { before: 'Lost with the record' },
  ACTION: { after: 'Argument' },
};

const HEADINGS = {
  UPDATE: 'What will change',
  CREATE: 'What will be created',
  DELETE: 'What will be lost',
  ACTION: 'What will be sent',
};

export function Warnings({ change }: { change: Write }): ReactNode {
  return warningsOf(change).map((warning) => (
    <Notice key={warning} tone="warn" title={<Text>{warning}</Text>} />
  ));
}

/** What the reviewer approves: the diff, and the guard fields that must not change. */
export function Proposal({ change, headless }: { change: Write; headless?: boolean }): ReactNode {
  const { diff } = change;
  // A plan's diffs are those of its steps.
  if (diff.operation === 'PLAN') return null;
  const rest = unchangedFields(diff);
  const deleting = diff.operation === 'DELETE';
  // A delete whose record can't be read shows its request, as an action does.
  const shownAs = deleting && !diff.beforeData ? 'ACTION' : diff.operation;
  return (
    <section className="stack tight">
      {!headless && (
        <h3>
          {isPending(change) ? HEADINGS[shownAs] : 'What was proposed'}{' '}
          <span className="count">{counted(diff.changedFields.length, 'field')}</span>
        </h3>
      )}
      <Basis change={change} />
      {diff.operation === 'ACTION' && (
        <p className="muted">
          This is an action. There is no record to compare, so these are its arguments.
        </p>
      )}
      <Files change={change} />
      <FieldDiffs fields={diff.changedFields} labels={LABELS[shownAs]}>
        {!!diff.guardFields?.length && (
          <div className="guards">
            <p>
              <ShieldCheck /> Written only if these still hold
            </p>
            <Values fields={diff.guardFields} />
          </div>
        )}
        <PastRisk change={change} />
        {rest.length > 0 && (
          <Fold title={counted(rest.length, deleting ? 'other lost field' : 'unchanged field')}>
            <Values fields={rest} />
          </Fold>
        )}
      </FieldDiffs>
    </section>
  );
}
