import type { ChangeJson } from '@countersign/contracts';
import { Bot } from 'lucide-react';
import type { ReactNode } from 'react';
import { LongText } from '../kit/text';

export function AgentWords({ change }: { change: ChangeJson }): ReactNode {
  return (
    change.why && (
      <figure className="agent-words">
        <figcaption>
          <Bot />{' '}
          {change.author ? (
            <strong className="urgent">
              {change.plan
                ? 'The agent wrote this about its own plan, from which a reviewer made this one'
                : 'The agent wrote this about its own arguments, before a reviewer altered them'}
            </strong>
          ) : (
            "The agent's own words, which nobody has checked"
          )}
        </figcaption>
        <blockquote className="value">
          <LongText>{change.why}</LongText>
        </blockquote>
      </figure>
    )
  );
}
