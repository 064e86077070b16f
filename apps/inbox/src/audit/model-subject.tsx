import type { AuditEntryJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { route, withQuery } from '../api/request';
import { isRecord } from '../diff/json-text';
import { Name } from '../kit/text';

function whatHappened({ type, data }: AuditEntryJson): string {
  if (type === 'model.forgotten') return 'Forgot what was learned about';
  const facts: unknown[] = Array.isArray(data?.facts) ? data.facts : [];
  return facts.some((fact) => isRecord(fact) && fact.name === 'rehearsal')
    ? 'A dry run wrote without approval on'
    : 'Learned more about';
}

/** Words a `model.learned` or `model.forgotten` entry, whose subject is `<api>/<operationId>`. */
export function ModelSubject(entry: AuditEntryJson): ReactNode {
  const subject = entry.subjectId.replace(/\/\*$/, '');
  const changeId = entry.data?.changeId;
  return (
    <>
      {whatHappened(entry)}{' '}
      <Link to={withQuery('/learned', { q: subject })}>
        <Name>{subject}</Name>
      </Link>
      {typeof changeId === 'string' && (
        <>
          , from <Link to={route`/changes/${changeId}`}>this change</Link>
        </>
      )}
    </>
  );
}
