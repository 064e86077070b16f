import type { ChangeJson } from '@countersign/contracts';
import { CircleCheck, CircleDashed, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { quietNotesOf } from '../change/warnings';
import { isPending } from '../change/wording';
import { Badge } from '../kit/controls';
import { Name, Text } from '../kit/text';
import { Ago } from '../kit/time';
import { stillNeeded } from './review-words';

/** Shows the matching rule, who has approved, and who is still needed. */
export function ReviewPanel({ change }: { change: ChangeJson }): ReactNode {
  const { review } = change;
  if (!review?.rule || review.automatic || review.action === 'deny') return null;
  return (
    <section className="card review" aria-label="Approvals">
      <div className="review-head">
        <Scale />
        <div>
          <h3>
            Under the rule{' '}
            <code className="rule-name">
              <Name>{review.rule}</Name>
            </code>
          </h3>
          <p className="muted">
            <Text>{[review.reason, ...quietNotesOf(change)].filter(Boolean).join(' ')}</Text>
          </p>
        </div>
        <Progress change={change} />
      </div>
      <ul>
        {review.votes.map(({ by, at }, index) => (
          <li key={index} className="good">
            <CircleCheck />
            <p>
              <Name>{by}</Name>{' '}
              <span className="muted">
                approved <Ago at={at} />
              </span>
            </p>
          </li>
        ))}
        {isPending(change) && (
          <li className="neutral">
            <CircleDashed />
            <p>
              Needs <Text>{stillNeeded(change)}</Text>
              {review.barRequester && <Barred change={change} />}
            </p>
          </li>
        )}
      </ul>
    </section>
  );
}

function Barred({ change: { proposer, author } }: { change: ChangeJson }): ReactNode {
  return (
    <span className="sub">
      Not from{' '}
      {proposer.userId ? (
        <>
          <Name>{proposer.userId}</Name>,
        </>
      ) : (
        'the user'
      )}{' '}
      for whom the agent acts
      {author && ', nor from anyone who edited this or asked for it'}.
    </span>
  );
}

export function Progress({ change: { review } }: { change: ChangeJson }): ReactNode {
  if (!review) return null;
  const { votes, approvals } = review;
  return (
    <Badge tone={votes.length >= approvals ? 'good' : votes.length ? 'accent' : 'neutral'}>
      {votes.length}/{approvals}
      <span className="unseen"> approvals</span>
    </Badge>
  );
}
