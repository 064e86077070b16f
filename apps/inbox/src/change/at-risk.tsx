import type { ReactNode } from 'react';
import { FieldDiffs } from '../diff/field-diffs';
import { Values } from '../diff/value';
import { Fold } from '../kit/fold';
import { Notice } from '../kit/states';
import { counted } from '../kit/text';
import { type FieldAtRisk, hasRisk, isOpen, stillAtRisk } from './risk';
import type { Write } from './write';

const isSent = ({ newValue }: FieldAtRisk): boolean => newValue !== undefined;

function OldValues({ fields }: { fields: FieldAtRisk[] }): ReactNode {
  return (
    <Values fields={fields.map(({ fieldName, oldValue }) => ({ fieldName, value: oldValue }))} />
  );
}

/** The values that the write may remove or overwrite, although its diff doesn't show that. */
export function AtRisk({ change }: { change: Write }): ReactNode {
  const fields = stillAtRisk(change);
  if (fields.length === 0) return null;
  const [leftOut, sent] = [fields.filter((field) => !isSent(field)), fields.filter(isSent)];
  const open = isOpen(change);
  return (
    <section className="at-risk" aria-label="At risk">
      <Notice tone="warn" title={`At risk: ${counted(fields.length, 'field')}`}>
        {leftOut.length > 0 && (
          <>
            <p>
              {open
                ? 'These values are meant to stay, but this API may remove or overwrite them.'
                : 'These values were meant to stay, but no read-back has shown that they did.'}
            </p>
            <div className="card diff">
              <OldValues fields={leftOut} />
            </div>
          </>
        )}
        {sent.length > 0 && (
          <>
            <p>
              {open
                ? 'These fields are sent. The API is expected to ignore them, but it may write them.'
                : 'The API was expected to ignore these fields, but no read-back has shown that it did.'}
            </p>
            <FieldDiffs
              fields={sent.map((field) => ({ ...field, displayName: field.fieldName }))}
              labels={{ before: 'Before', after: 'Sent' }}
            />
          </>
        )}
      </Notice>
    </section>
  );
}

/** Once the risk is over, keeps what the reviewer was shown of it, folded. */
export function PastRisk({ change }: { change: Write }): ReactNode {
  const { atRisk = [] } = change.diff;
  if (atRisk.length === 0 || hasRisk(change)) return null;
  return (
    <Fold title={`${counted(atRisk.length, 'field')} that the preview flagged`}>
      <OldValues fields={atRisk} />
    </Fold>
  );
}
