import type { LearnedFactJson, ModelJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { route } from '../api/request';
import { Badge } from '../kit/controls';
import { Name } from '../kit/text';
import { Ago } from '../kit/time';
import { Forget } from './forget';
import { saysDryRunWrote, WHOLE_API } from './models';

export function OperationFacts({ model }: { model: ModelJson }): ReactNode {
  const { api, operationId, toolName, facts } = model;
  const isWholeApi = operationId === WHOLE_API;
  return (
    <div className="card">
      <div className="facts-head spread">
        <div>
          <h3>{isWholeApi ? 'The whole API' : <Name>{operationId}</Name>}</h3>
          {!isWholeApi && (
            <span className="sub">
              <Name>{toolName ? `Tool ${toolName}` : 'No longer offered as a tool'}</Name>
            </span>
          )}
        </div>
        <Forget api={api} operationId={operationId} models={[model]} />
      </div>
      <ul className="facts">
        {facts.map((fact) => (
          <Fact key={`${fact.name} ${fact.path}`} fact={fact} />
        ))}
      </ul>
    </div>
  );
}

function Fact({ fact }: { fact: LearnedFactJson }): ReactNode {
  const { description, changeId, learnedAt } = fact;
  return (
    <li>
      <p>
        <Name>{description}</Name>
      </p>
      <Standing fact={fact} />
      <span className="muted small">
        {changeId && (
          <>
            <Link to={route`/changes/${changeId}`}>Shown by this change</Link>,{' '}
          </>
        )}
        <Ago at={learnedAt} />
      </span>
    </li>
  );
}

function Standing({ fact }: { fact: LearnedFactJson }): ReactNode {
  if (saysDryRunWrote(fact)) return <Badge tone="bad">Wrote without approval</Badge>;
  if (fact.contradictsConfig) return <Badge tone="bad">Contradicts the config</Badge>;
  return fact.possible.length === 1 ? (
    <Badge tone="good">Settled</Badge>
  ) : (
    <Badge>Not settled</Badge>
  );
}
