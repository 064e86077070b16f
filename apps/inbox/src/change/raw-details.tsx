import type { RequestJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Json } from '../diff/value';
import { Fold } from '../kit/fold';
import type { Write } from './write';

function requestText({ api, method, path, headers, body }: RequestJson): string {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return [`${method} ${path}  (to ${api})`, ...lines, '', body ?? ''].join('\n').trimEnd();
}

/** The exact arguments, request and response. */
export function RawDetails({ change }: { change: Write }): ReactNode {
  return (
    <div className="card">
      <RawFolds
        change={change}
        argumentsTitle={change.author ? 'The arguments' : "The agent's arguments"}
      />
    </div>
  );
}

export function RawFolds({
  change,
  argumentsTitle,
}: {
  change: Write;
  argumentsTitle: string;
}): ReactNode {
  const { request, outcome } = change;
  return (
    <>
      <Fold title={argumentsTitle}>
        <Json of={change.arguments ?? {}} />
      </Fold>
      {request && (
        <Fold title="The exact request">
          <Json of={requestText(request)} />
        </Fold>
      )}
      {(outcome?.result !== undefined || outcome?.httpStatus) && (
        <Fold title={`The API's answer${outcome.httpStatus ? ` (${outcome.httpStatus})` : ''}`}>
          <Json of={outcome.result ?? 'It had no body.'} />
        </Fold>
      )}
    </>
  );
}
