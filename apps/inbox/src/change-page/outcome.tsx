import type { ChangeJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useChangeAddress } from '../change/change-address';
import { ApiReason, Findings } from '../change/findings';
import { statusOf, wasEditedAway } from '../change/wording';
import { Settle } from '../decide/settle';
import { Notice } from '../kit/states';
import { Name, Text } from '../kit/text';
import { PlanProgress } from '../plan/plan-progress';
import { ruleOf, Signer } from '../review/review-words';

function headline(change: ChangeJson): ReactNode {
  switch (change.status) {
    case 'Approved':
    case 'Applying':
      return (
        <>
          Approved by <Signer>{change.approvedBy}</Signer>,{' '}
          {change.waiting ? 'but not written yet' : 'and on its way'}
        </>
      );
    case 'Rejected':
      return (
        <>
          {ruleOf(change.rejectedBy) ? 'Denied' : 'Rejected'} by{' '}
          <Signer>{change.rejectedBy}</Signer>. Nothing was written.
        </>
      );
    case 'Expired':
      return 'Nobody decided in time. Nothing was written.';
    case 'Unconfirmed':
      return `Nobody knows yet whether ${change.plan ? 'one of the steps' : 'this'} was written`;
    default:
      return <Text>{change.outcome?.summary ?? change.status}</Text>;
  }
}

/** The status and result of a change that is no longer pending. */
export function Outcome({ change }: { change: ChangeJson }): ReactNode {
  const { outcome, supersededBy, resolvedBy } = change;
  const addressOf = useChangeAddress();
  const unconfirmed = change.status === 'Unconfirmed';
  const remarks = [
    unconfirmed && outcome?.summary,
    change.waiting,
    change.rejectionReason,
    outcome?.readBackError,
  ];
  return (
    <>
      <Notice tone={statusOf(change).tone} title={headline(change)}>
        <ApiReason change={change.steps?.find(({ status }) => status === 'Failed') ?? change} />
        {remarks.map(
          (remark, at) =>
            remark && (
              <p key={at} className="value">
                <Text>{remark}</Text>
              </p>
            ),
        )}
        {outcome && change.approvedBy && (
          <p>
            Approved by <Signer>{change.approvedBy}</Signer>
            {change.review?.automatic && ', with nobody asked'}.
            {outcome.verified && ' A read-back shows every approved value.'}
          </p>
        )}
        {resolvedBy && (
          <p>
            Settled by <Name>{resolvedBy}</Name>: <Name>{change.resolutionNote}</Name>
          </p>
        )}
        {unconfirmed && <Settle change={change} />}
        {supersededBy && (
          <Link className="button plain" to={addressOf(supersededBy)}>
            {wasEditedAway(change) ? 'Open the edited change' : 'Open the fresh preview'}
          </Link>
        )}
      </Notice>
      {change.plan ? <PlanProgress change={change} /> : <Findings change={change} />}
    </>
  );
}
