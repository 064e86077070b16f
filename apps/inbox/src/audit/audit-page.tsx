import type { AuditEntryJson, AuditVerificationJson } from '@countersign/contracts';
import { useMutation } from '@tanstack/react-query';
import { Download, ScrollText, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { apiBase } from '../api/addresses';
import { usePages } from '../api/queries';
import { request, route, withQuery } from '../api/request';
import { isRecord } from '../diff/json-text';
import { Json } from '../diff/value';
import { Button, Copyable } from '../kit/controls';
import { Dialog, DialogButton } from '../kit/dialog';
import { Page, Table } from '../kit/page';
import { Empty, Failure, Notice } from '../kit/states';
import { Name, Text } from '../kit/text';
import { Instant } from '../kit/time';
import { DayFilter, SearchFilter, SelectFilter, useFilter } from '../kit/url-filter';
import { Signer } from '../review/review-words';
import { ModelSubject } from './model-subject';

const COMMON_TYPES = [
  ...[
    'created',
    'voted',
    'vote_lapsed',
    'reconsidered',
    'undo_proposed',
    'approved',
    'rejected',
    'applied',
    'step_ended',
    'partly_applied',
    'continuation_proposed',
    'stop_asked',
    'failed',
    'stale',
    'unconfirmed',
    'resolved',
    'expired',
    'cancelled',
  ].map((step) => `change.${step}`),
  ...['key.created', 'key.revoked', 'key.permissions_updated'],
  ...['model.learned', 'model.forgotten'],
];

/** The start of a day, or of one some days later, in the reader's time zone, which the table shows too. */
function startOf(day: string, later = 0): string | undefined {
  const start = new Date(`${day}T00:00`);
  return Number.isNaN(start.setDate(start.getDate() + later)) ? undefined : start.toISOString();
}

export function AuditPage(): ReactNode {
  const period = { since: startOf(useFilter('from')[0]), until: startOf(useFilter('to')[0], 1) };
  const filter = {
    type: useFilter('type')[0],
    actor: useFilter('actor')[0].trim(),
    subjectId: useFilter('subjectId')[0].trim(),
  };
  const pages = usePages<AuditEntryJson>('audit', '/audit', { ...filter, ...period });
  const verify = useMutation({
    mutationFn: () => request<AuditVerificationJson>('GET', '/audit/verify'),
  });
  const types = [...COMMON_TYPES, ...(pages.data ?? []).map(({ type }) => type)].sort();
  return (
    <Page
      title="Audit trail"
      about="Every step, in a chain of hashes that shows any entry altered or removed."
      action={
        <Button isPending={verify.isPending} onPress={() => verify.mutate()}>
          <ShieldCheck /> Verify the chain
        </Button>
      }
    >
      <Failure error={verify.error} />
      {verify.data && <Verification {...verify.data} />}
      <div className="toolbar">
        <SelectFilter name="type" label="Event" any="Any event" options={types} />
        <SearchFilter name="actor" label="Exact actor" />
        <SearchFilter name="subjectId" label="Id of a change, key or person" />
        <DayFilter name="from" label="From" />
        <DayFilter name="to" label="To" />
        <a
          className="button plain"
          href={apiBase + withQuery('/audit/proof', period)}
          download
          title="Every entry of these days, whatever the other filters, so that the file can be verified"
        >
          <Download /> Export these days
        </a>
      </div>
      <Table
        pages={pages}
        keyOf={({ seq }) => seq}
        empty={<Empty icon={ScrollText} title="No entries match" />}
        columns={{
          Entry: ({ seq }) => <span className="muted">{seq}</span>,
          When: ({ occurredAt }) => <Instant at={occurredAt} />,
          Event: ({ type }) => <code>{type}</code>,
          Actor: ({ actor, actorName, data }) => (
            <Link to={withQuery('/audit', { ...filter, actor })}>
              <Signer>{agentName(actor, data?.proposer) ?? actorName ?? actor}</Signer>
            </Link>
          ),
          About: (entry) =>
            entry.type.startsWith('model.') ? <ModelSubject {...entry} /> : <Subject {...entry} />,
          Actions: (entry) => (
            <DialogButton label="Details" look="quiet">
              {(close) => (
                <Dialog wide title={`Entry ${entry.seq}`} onClose={close}>
                  {entry.shortened && (
                    <Notice tone="warn" title="This entry is large, so its values are shortened">
                      <p>
                        <code>countersign audit export</code> has all of it.
                      </p>
                    </Notice>
                  )}
                  <Json of={entry} />
                </Dialog>
              )}
            </DialogButton>
          ),
        }}
      />
    </Page>
  );
}

/** An agent's entries carry its id. Only the proposal's entry also has its name. */
function agentName(actor: string, proposer: unknown): string | undefined {
  return isRecord(proposer) && proposer.id === actor
    ? `${String(proposer.name)} (agent)`
    : undefined;
}

function Subject({ type, subjectId, subjectName, data = {} }: AuditEntryJson): ReactNode {
  const name = [data.title, data.toolName, data.name, subjectName, data.email].find(
    (one) => typeof one === 'string',
  );
  const to = type.startsWith('change.')
    ? route`/changes/${subjectId}`
    : withQuery('/audit', { subjectId });
  return (
    <Link to={to}>
      <Name>{name ?? subjectId}</Name>
      {typeof data.step === 'string' && (
        <>
          , step <Name>{data.step}</Name>
        </>
      )}
    </Link>
  );
}

function Verification({ problem, entries, head }: AuditVerificationJson): ReactNode {
  return problem ? (
    <Notice tone="bad" role="alert" title={`Entry ${problem.seq} was ${problem.kind}`}>
      <Text>{problem.detail}</Text>
    </Notice>
  ) : (
    <Notice tone="good" role="status" title={`The chain is intact, up to entry ${entries}`}>
      <Copyable label="Its head. Keep it elsewhere, to check against later">{head}</Copyable>
    </Notice>
  );
}
