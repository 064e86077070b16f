import type { ChangeJson } from '@countersign/contracts';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { route, withQuery } from '../api/request';
import { AgentWords } from '../change/agent-words';
import { AtRisk } from '../change/at-risk';
import { Proposal, Warnings } from '../change/proposal';
import { RawDetails } from '../change/raw-details';
import { isPending, Proposer, StatusBadge, Title, titleOf } from '../change/wording';
import type { Decision } from '../decide/decide';
import { DecisionBar } from '../decide/decision-bar';
import { Fold } from '../kit/fold';
import { Name, visibleText } from '../kit/text';
import { Ago, TimeLeft } from '../kit/time';
import { PlanReview } from '../plan/plan-review';
import { ReviewPanel } from '../review/review-panel';
import { ContinuationLinks, Corrections, UndoLinks } from '../revise/lineage';
import { Freshness } from '../revise/freshness';
import { NextSteps } from './next-steps';
import { Outcome } from './outcome';
import { Timeline } from './timeline';

interface ChangePageProps {
  change: ChangeJson;
  onDecide: (decision: Decision) => void;
  onEdit: () => void;
}

export function ChangePage({ change, onDecide, onEdit }: ChangePageProps): ReactNode {
  const { search } = useLocation();
  // A verified read-back shows the same diff as the preview, so fold the preview.
  const alreadyShown = change.outcome?.verified && !!change.outcome.changedFields?.length;
  return (
    <article className="change">
      <title>{`${visibleText(titleOf(change))} · Countersign`}</title>
      <div className="change-body stack loose">
        <div className="stack tight">
          <Link className="back" to={{ pathname: '/', search }}>
            <ArrowLeft /> Inbox
          </Link>
          <h2 className="change-title">
            <Title change={change} />
          </h2>
          <Byline change={change} />
        </div>
        <Warnings change={change} />
        <UndoLinks change={change} />
        <ContinuationLinks change={change} />
        {isPending(change) ? <Freshness change={change} /> : <Outcome change={change} />}
        <ReviewPanel change={change} />
        <AgentWords change={change} />
        <Corrections change={change} />
        <AtRisk change={change} />
        {change.plan ? (
          <PlanReview change={change} />
        ) : alreadyShown ? (
          <div className="card">
            <Fold title="The preview that was approved">
              <Proposal change={change} />
            </Fold>
          </div>
        ) : (
          <Proposal change={change} />
        )}
        <Timeline change={change} />
        {!change.plan && <RawDetails change={change} />}
      </div>
      <DecisionBar change={change} onDecide={onDecide} onEdit={onEdit} />
      <NextSteps change={change} onEdit={onEdit} />
    </article>
  );
}

function Byline({ change }: { change: ChangeJson }): ReactNode {
  const { proposer, toolName, taskId, supersedes, diff, author } = change;
  const all = (filter: Record<string, string | undefined>): string =>
    withQuery(route`/changes/${change.id}`, { status: 'all', ...filter });
  return (
    <>
      <p className="byline">
        <span role="status">
          <StatusBadge change={change} />
        </span>
        <span className="proposed">
          {author && (
            <>
              <Name>{author}</Name> proposed this <Ago at={change.createdAt} />, with the rights
              of{' '}
            </>
          )}
          <Link to={all({ proposer: proposer.id })}>
            <Proposer change={change} />
          </Link>{' '}
          {!author && (
            <>
              proposed this <Ago at={change.createdAt} />
            </>
          )}
        </span>
        {isPending(change) && <TimeLeft until={change.expiresAt} />}
      </p>
      <p className="byline">
        <Link className="chip" to={all({ tool: toolName })}>
          <span className="muted">Tool</span> <Name>{toolName}</Name>
        </Link>
        {diff.entityId && (
          <Link className="chip" to={all({ entityType: diff.entityType, entityId: diff.entityId })}>
            <span className="muted">Record</span> <Name>{diff.entityId}</Name>
          </Link>
        )}
        {taskId && (
          <Link className="chip" to={all({ taskId })}>
            <span className="muted">Agent's task</span> <Name>{taskId}</Name>
          </Link>
        )}
        {supersedes && (
          <Link className="chip" to={route`/changes/${supersedes}`}>
            {author ? 'Replaces an earlier version' : 'Replaces an earlier preview'}
          </Link>
        )}
      </p>
    </>
  );
}
