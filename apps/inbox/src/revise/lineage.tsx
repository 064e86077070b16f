import type { ChangeJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useChangeAddress } from '../change/change-address';
import { useChange } from '../change/change-queries';
import { StatusBadge, wasEditedAway } from '../change/wording';
import { FieldDiffs } from '../diff/field-diffs';
import { Notice } from '../kit/states';
import { counted, Name } from '../kit/text';

function ChangeLink({ id, children }: { id: string; children: string }): ReactNode {
  const addressOf = useChangeAddress();
  const { data } = useChange(id);
  return (
    <p>
      <Link to={addressOf(id)}>{children}</Link> {data && <StatusBadge change={data} />}
    </p>
  );
}

/** Links an undo and what it undoes, from either side. */
export function UndoLinks({ change }: { change: ChangeJson }): ReactNode {
  const { undoes, undoneBy, author, corrections, dropped } = change;
  const isUndone = useChange(undoneBy).data?.status === 'Applied';
  // Once an undo has been edited, its author is whoever edited it.
  const title =
    author && !corrections && !dropped ? (
      <>
        An undo that <Name>{author}</Name> asked for
      </>
    ) : (
      'This is an undo'
    );
  return (
    <>
      {undoes && (
        <Notice tone="neutral" title={title}>
          <ChangeLink id={undoes}>Open the change that it undoes</ChangeLink>
        </Notice>
      )}
      {undoneBy && (
        <Notice tone="neutral" title={isUndone ? 'This has been undone' : 'An undo was proposed'}>
          <ChangeLink id={undoneBy}>Open the undo</ChangeLink>
        </Notice>
      )}
    </>
  );
}

/** Links a stopped plan and the one that has its remaining steps, from either side. */
export function ContinuationLinks({ change }: { change: ChangeJson }): ReactNode {
  const { continues, continuedBy } = change;
  const isDone = useChange(continuedBy).data?.status === 'Applied';
  return (
    <>
      {continues && (
        <Notice tone="neutral" title="This continues a plan that stopped">
          <ChangeLink id={continues}>Open the plan that stopped</ChangeLink>
        </Notice>
      )}
      {continuedBy && (
        <Notice
          tone="neutral"
          title={isDone ? 'This has been continued' : 'A continuation was proposed'}
        >
          <ChangeLink id={continuedBy}>Open the continuation</ChangeLink>
        </Notice>
      )}
    </>
  );
}

/** The edited arguments and the dropped steps, shown on both the replaced change and its successor. */
export function Corrections({ change }: { change: ChangeJson }): ReactNode {
  const isEnded = wasEditedAway(change);
  const successor = useChange(isEnded ? change.supersededBy : undefined).data;
  const author = isEnded ? successor?.author : change.author;
  const { corrections, dropped } = change;
  if (!corrections && !dropped) return null;
  return (
    <section className="stack tight" aria-label="The edit">
      <h3>
        {isEnded ? 'Replaced after an edit' : 'Edited'} by <Name>{author ?? 'a reviewer'}</Name>
      </h3>
      {dropped && (
        <p>
          Dropped {counted(dropped.length, 'step')}: <Name>{dropped.join(', ')}</Name>
        </p>
      )}
      {!!corrections?.length && (
        <FieldDiffs
          fields={corrections}
          labels={{ before: 'Argument as proposed', after: 'As edited' }}
        />
      )}
    </section>
  );
}
