import type { DiffFieldJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { FieldDiffs } from '../diff/field-diffs';
import type { Labels } from '../diff/sides';
import { Value } from '../diff/value';
import type { Write } from './write';

/** The API's own reason for refusing a write. */
export function ApiReason({ change }: { change?: Write }): ReactNode {
  const result = change?.status === 'Failed' ? change.outcome?.result : undefined;
  return (
    result !== undefined && (
      <p>
        The API said: <Value of={result} />
      </p>
    )
  );
}

/** What the record was found to hold, just before the write or after it. */
export function Findings({ change }: { change: Write }): ReactNode {
  const { outcome } = change;
  // If a refused write altered nothing, its differences are only its own diff, backwards.
  const isUntouched = change.status === 'Failed' && !outcome?.changedFields?.length;
  return (
    <>
      <Finding
        title="Where the record differs from what was approved"
        fields={isUntouched ? undefined : outcome?.differences}
        labels={{ before: 'Approved', after: 'There now' }}
      />
      <Finding
        title="What moved"
        fields={outcome?.moved}
        labels={{ before: 'Previewed', after: 'There now' }}
      />
      <Finding
        title="What really changed"
        fields={outcome?.changedFields}
        labels={readBackLabels(change)}
      />
    </>
  );
}

function readBackLabels({ diff, outcome }: Write): Labels {
  if (diff.operation === 'CREATE') return { after: 'Read back' };
  const gone = outcome?.changedFields?.every((field) => field.newValue === undefined);
  return diff.operation === 'DELETE' && gone
    ? { before: 'Deleted' }
    : { before: 'Before', after: 'Read back' };
}

function Finding({
  title,
  fields,
  labels,
}: {
  title: string;
  fields?: DiffFieldJson[];
  labels: Labels;
}): ReactNode {
  return (
    !!fields?.length && (
      <section className="stack tight">
        <h3>{title}</h3>
        <FieldDiffs fields={fields} labels={labels} />
      </section>
    )
  );
}
