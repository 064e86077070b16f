import type { ChangeJson } from '@countersign/contracts';
import { Layers, Scale, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useChangeAddress } from '../change/change-address';
import { hasRisk } from '../change/risk';
import { warningsOf } from '../change/warnings';
import {
  summaryOf,
  isPending,
  OperationIcon,
  Proposer,
  StatusBadge,
  Title,
  titleOf,
} from '../change/wording';
import { Badge, Checkbox } from '../kit/controls';
import { counted, Name, Text, visibleText } from '../kit/text';
import { Ago, TimeLeft } from '../kit/time';
import { deletesOf } from '../change/plan-words';
import { Progress } from '../review/review-panel';
import { useMayDecide } from '../session/session';
import type { Selection } from './selection';

interface RowsProps {
  changes: ChangeJson[];
  selection: Selection;
}

/** One change, or one task's changes under its label. */
export function ChangeGroup({
  changes,
  selection,
  hasMore,
}: RowsProps & { hasMore: boolean }): ReactNode {
  const taskId = changes[0]?.taskId;
  const rows = changes.map((change) => (
    <Row key={change.id} change={change} selection={selection} />
  ));
  if (!taskId) return rows;
  return (
    <li className="task">
      <div className="task-head">
        <Pick changes={changes} selection={selection} label={`Select the task ${taskId}`} />
        <Layers />
        <strong className="clip" title="The agent's label for this task">
          <Name>{taskId}</Name>
        </strong>
        <span className="muted">
          {hasMore && 'At least '}
          {counted(changes.length, 'change')}
        </span>
      </div>
      <ul>{rows}</ul>
    </li>
  );
}

/** A checkbox that selects those of the changes that can be decided. */
export function Pick({
  changes,
  selection,
  label,
  children,
}: RowsProps & { label: string; children?: string }): ReactNode {
  const open = changes.filter((change) => isPending(change) || selection.has(change.id));
  if (!useMayDecide() || open.length === 0) return <span className="no-pick" />;
  return (
    <Checkbox
      aria-label={visibleText(label)}
      isSelected={open.every(({ id }) => selection.has(id))}
      onChange={(on) => (on ? selection.add(open) : selection.remove(open.map(({ id }) => id)))}
    >
      {children}
    </Checkbox>
  );
}

function Row({ change, selection }: { change: ChangeJson; selection: Selection }): ReactNode {
  const addressOf = useChangeAddress();
  const rule = change.review?.rule;
  const deletes = change.plan && isPending(change) ? deletesOf(change.plan) : 0;
  const current = useParams().id === change.id;
  return (
    <li className="row" data-current={current}>
      <Pick changes={[change]} selection={selection} label={`Select ${titleOf(change)}`} />
      <Link id={`row-${change.id}`} to={addressOf(change.id)} aria-current={current}>
        <OperationIcon diff={change.diff} />
        <strong>
          <Title change={change} />
        </strong>
        <span className="gist">
          <span className="clip">
            {change.undoes
              ? 'Undo: '
              : change.continues
                ? change.plan
                  ? 'The rest: '
                  : 'Again: '
                : change.author && 'Edited: '}
            <Text>{summaryOf(change)}</Text>
          </span>
          {deletes > 0 && <Badge tone="bad">{counted(deletes, 'delete')}</Badge>}
          {change.continuedBy && <Badge>{change.plan ? 'Rest proposed' : 'Proposed again'}</Badge>}
          {hasRisk(change) && <Badge tone="warn">At risk</Badge>}
          {rule && (
            <span className="row-rule muted small">
              <Scale role="img" aria-label="Rule" />
              <span className="clip">
                <Name>{rule}</Name>
              </span>
            </span>
          )}
          {rule && isPending(change) && <Progress change={change} />}
        </span>
        <span className="row-foot muted small">
          <span className="clip">
            <Proposer change={change} />
          </span>
          {warningsOf(change).length > 0 && (
            <TriangleAlert className="urgent" role="img" aria-label="Has a warning" />
          )}
          {!isPending(change) && <StatusBadge change={change} />}
          {isPending(change) ? (
            <TimeLeft until={change.expiresAt} />
          ) : (
            <Ago at={change.endedAt ?? change.createdAt} />
          )}
        </span>
      </Link>
    </li>
  );
}
