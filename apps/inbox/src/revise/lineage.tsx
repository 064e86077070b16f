import type { ChangeJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useChangeAddress } from '../change/change-address';
import { useChange, useUndoCheck } from '../change/change-queries';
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

const STILL_IN_EFFECT = 'An undo was proposed, but this change is still in effect';
const UNDO_STATES = {
  proposed: 'An undo was proposed',
  undone: 'This has been undone',
  possible: STILL_IN_EFFECT,
  impossible: STILL_IN_EFFECT,
};

/** Links an undo and what it undoes, from either side. */
export function UndoLinks({ change }: { change: ChangeJson }): ReactNode {
  const { undoes, undoneBy, author, corrections, dropped } = change;
  const check = useUndoCheck(change).data;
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
        <Notice tone="neutral" title={UNDO_STATES[check?.state ?? 'proposed']}>
          <ChangeLink id={check?.changeId ?? undoneBy}>Open the undo</ChangeLink>
        </Notice>
      )}
    </>
  );
}

const PLAN_LINKS = {
  continues: 'This continues a plan that stopped',
  earlier: 'Open the plan that stopped',
  done: 'This has been continued',
  proposed: 'A continuation was proposed',
  later: 'Open the continuation',
};
const CHANGE_LINKS = {
  continues: "This tries again a change that wasn't written",
  earlier: 'Open the earlier change',
  done: 'A later change has written this',
  proposed: 'This was proposed again',
  later: 'Open the new change',
};

/** Links a change that stopped and the one that takes up its work, from either side. */
export function ContinuationLinks({ change }: { change: ChangeJson }): ReactNode {
  const { continues, continuedBy } = change;
  const isDone = useChange(continuedBy).data?.status === 'Applied';
  const words = change.plan ? PLAN_LINKS : CHANGE_LINKS;
  return (
    <>
      {continues && (
        <Notice tone="neutral" title={words.continues}>
          <ChangeLink id={continues}>{words.earlier}</ChangeLink>
        </Notice>
      )}
      {continuedBy && (
        <Notice tone="neutral" title={isDone ? words.done : words.proposed}>
          <ChangeLink id={continuedBy}>{words.later}</ChangeLink>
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
