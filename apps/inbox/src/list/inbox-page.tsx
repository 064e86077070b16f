import type { ChangeJson } from '@countersign/contracts';
import { CheckCheck, GitCompareArrows, SearchX, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { ChangePage } from '../change-page/change-page';
import { useChange } from '../change/change-queries';
import { isPending } from '../change/wording';
import type { Decision, Verdict } from '../decide/decide';
import { DecisionDialog } from '../decide/decision-dialog';
import { jumpToDifference } from '../diff/jump';
import { Button } from '../kit/controls';
import { useShortcuts } from '../kit/shortcuts';
import { Empty, Loaded, More } from '../kit/states';
import { DropDialog } from '../plan/drop-dialog';
import { EditDialog } from '../revise/edit-dialog';
import { useMayDecide } from '../session/session';
import { useChangeList } from './change-list';
import { ChangeGroup, Pick } from './change-rows';
import { Filters, useChangeFilter } from './filters';
import { groupByTask } from './groups';
import { useSelection } from './selection';
import { useStepping } from './stepping';

const CAUGHT_UP = (
  <Empty icon={CheckCheck} title="Nothing is waiting">
    <p>When an agent proposes a change, it appears here at once.</p>
  </Empty>
);

const NONE_FOR_ME = (
  <Empty icon={CheckCheck} title="Nothing is waiting for you">
    <p>Changes appear here when your approval would count.</p>
  </Empty>
);

const NO_MATCH = (
  <Empty icon={SearchX} title="No changes match">
    <p>Try another status, or fewer filters.</p>
  </Empty>
);

const NONE_OPEN = (
  <Empty icon={GitCompareArrows} title="No change is open">
    <p>
      <kbd>J</kbd> and <kbd>K</kbd> step through the list, and <kbd>?</kbd> shows every shortcut.
    </p>
  </Empty>
);

/** The list and the open change. Only the URL decides which is open, so updates never switch it. */
export function InboxPage(): ReactNode {
  const { id } = useParams();
  const { filter, narrowed, isWaiting } = useChangeFilter();
  const pages = useChangeList(filter, isWaiting);
  const groups = [...groupByTask(pages.data ?? [])];
  const rows = groups.flatMap(([, changes]) => changes);
  const open = useChange(id);
  const selection = useSelection(JSON.stringify(filter));
  const mayDecide = useMayDecide();
  const [decision, setDecision] = useState<Decision>();
  const [editing, setEditing] = useState<ChangeJson>();
  if (editing && editing.id !== id) setEditing(undefined);
  const step = useStepping(rows, id);

  // Show the list's copy while the change loads, unless that copy is truncated or lacks its steps.
  const current = open.data ?? rows.find((row) => row.id === id && !row.shortened && !row.plan);
  const decidable = mayDecide && current && isPending(current) ? [current] : [];
  function ask(verdict: Verdict): void {
    // Use the newest copy of each selected change, which may have more votes.
    const known = current ? [current, ...rows] : rows;
    const selected = selection.changes.map((one) => known.find((it) => it.id === one.id) ?? one);
    const changes = selected.length ? selected : decidable;
    if (changes.length) setDecision({ verdict, changes });
  }
  useShortcuts({
    j: () => step(1),
    k: () => step(-1),
    x: () => (id && selection.has(id) ? selection.remove([id]) : selection.add(decidable)),
    a: () => ask('approve'),
    r: () => ask('reject'),
    e: () => setEditing(decidable.find(({ review }) => !review?.editObstacle)),
    ']': () => jumpToDifference(1),
    '[': () => jumpToDifference(-1),
    Escape: selection.clear,
    '/': () => document.querySelector<HTMLElement>('input[type=search]')?.focus(),
  });

  const list = (
    <ul aria-label="Changes">
      {groups.map(([key, changes]) => (
        <ChangeGroup
          key={key}
          changes={changes}
          selection={selection}
          hasMore={pages.hasNextPage}
        />
      ))}
    </ul>
  );
  const caughtUp = filter.waitingFor ? NONE_FOR_ME : CAUGHT_UP;
  const empty = isWaiting && !narrowed ? caughtUp : NO_MATCH;
  return (
    <div className="inbox" data-open={!!id}>
      {!id && <title>Inbox · Countersign</title>}
      <section className="list" aria-label="The list">
        <h1>
          Inbox{' '}
          {rows.length > 0 && (
            <span className="count">
              {rows.length}
              {pages.hasNextPage && '+'}
            </span>
          )}
        </h1>
        <Filters changes={rows} />
        {rows.filter(isPending).length > 1 && (
          <div className="select-all">
            <Pick changes={rows} selection={selection} label="Select all">
              Select all
            </Pick>
          </div>
        )}
        <div className="rows">
          <Loaded query={pages}>{() => (rows.length ? list : empty)}</Loaded>
          <More pages={pages} />
        </div>
        {selection.changes.length > 0 && (
          <div className="selection actions" role="group" aria-label="Selection">
            <Button look="quiet" aria-label="Clear the selection" onPress={selection.clear}>
              <X />
            </Button>
            <p>{selection.changes.length} selected</p>
            <Button onPress={() => ask('reject')}>Reject…</Button>
            <Button look="approve" onPress={() => ask('approve')}>
              Approve…
            </Button>
          </div>
        )}
      </section>
      <section key={id} className="pane" aria-label="The open change" tabIndex={0}>
        {id ? (
          <Loaded query={{ data: current, error: open.error, refetch: open.refetch }}>
            {(change) => (
              <ChangePage
                change={change}
                onDecide={setDecision}
                onEdit={() => setEditing(change)}
              />
            )}
          </Loaded>
        ) : (
          NONE_OPEN
        )}
      </section>
      {editing &&
        (editing.plan ? (
          <DropDialog change={editing} verb="edit" onClose={() => setEditing(undefined)} />
        ) : (
          <EditDialog change={editing} onClose={() => setEditing(undefined)} />
        ))}
      {decision && (
        <DecisionDialog
          {...decision}
          onDecided={(done) => selection.remove([done])}
          onClose={() => setDecision(undefined)}
        />
      )}
    </div>
  );
}
