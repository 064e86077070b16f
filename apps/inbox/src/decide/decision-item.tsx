import type { ChangeJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { AtRisk } from '../change/at-risk';
import { useChangeAddress } from '../change/change-address';
import { Proposal, Warnings } from '../change/proposal';
import {
  isPending,
  OperationIcon,
  Proposer,
  StatusBadge,
  summaryOf,
  Title,
} from '../change/wording';
import { Fold } from '../kit/fold';
import { Failure, Notice } from '../kit/states';
import { Text } from '../kit/text';
import { PlanSteps } from '../plan/plan-steps';
import { Progress } from '../review/review-panel';
import { stillNeeded } from '../review/review-words';
import { Freshness } from '../revise/freshness';

interface ItemProps {
  change: ChangeJson;
  result?: ChangeJson | Error;
  /** Why this one is left out. */
  obstacle?: string;
  showDiff: boolean;
  /** With several changes, each diff is folded so that all of them stay visible. */
  alone: boolean;
  checksRecord: boolean;
}

/** One change in the decision dialog: what it would do, and then what came of it. */
export function DecisionItem({
  change,
  result,
  obstacle,
  showDiff,
  alone,
  checksRecord,
}: ItemProps): ReactNode {
  const decided = result instanceof Error ? undefined : result;
  const addressOf = useChangeAddress();
  return (
    <li className="stack tight">
      <div className="subject">
        <OperationIcon diff={change.diff} />
        <div>
          <strong>
            <Title change={change} />
          </strong>
          <p className="muted small">
            <Proposer change={change} />
          </p>
        </div>
        {(change.review?.approvals ?? 1) > 1 && <Progress change={decided ?? change} />}
        {decided && (
          <Link to={addressOf(decided.id)} target="_blank" title="Open this change in a new tab">
            <StatusBadge change={decided} />
          </Link>
        )}
      </div>
      {result instanceof Error && <Failure error={result} />}
      {obstacle && <Notice tone="warn" title={<Text>{obstacle}</Text>} />}
      {decided && isPending(decided) && (
        <Notice
          tone="accent"
          title={<Text>{`Nothing is written yet: it needs ${stillNeeded(decided)}.`}</Text>}
        />
      )}
      {showDiff && (
        <>
          <Warnings change={change} />
          {checksRecord && <Freshness change={change} isBrief />}
          <AtRisk change={change} />
          {change.plan ? (
            <PlanSteps change={change} />
          ) : alone ? (
            <Proposal change={change} />
          ) : (
            <Fold title={<Text>{summaryOf(change)}</Text>}>
              <Proposal change={change} />
            </Fold>
          )}
        </>
      )}
    </li>
  );
}
