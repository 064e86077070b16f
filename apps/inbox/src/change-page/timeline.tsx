import type { AuditEntryJson, ChangeJson, DiffFieldJson } from '@countersign/contracts';
import { type ReactNode, useEffect } from 'react';
import { type Pages, usePages } from '../api/queries';
import { route } from '../api/request';
import { isOpen } from '../change/risk';
import { isPending, wasEditedAway } from '../change/wording';
import { isRecord } from '../diff/json-text';
import type { Tone } from '../kit/controls';
import { Fold } from '../kit/fold';
import { Loaded, More } from '../kit/states';
import { counted, Text } from '../kit/text';
import { Instant } from '../kit/time';
import { numbersOf } from '../plan/steps';
import { ruleOf, Signer } from '../review/review-words';

const POLL_MS = 5000;

type Step = [words: string, tone: Tone, namesActor?: boolean];

const STEPS: Record<string, Step> = {
  'change.created': ['Proposed', 'neutral', true],
  'change.reconsidered': ['The rules for it changed', 'accent'],
  'change.voted': ['Approval given', 'accent', true],
  'change.vote_lapsed': ['An approval lapsed', 'warn'],
  'change.undo_proposed': ['Undo proposed', 'accent', true],
  'change.approved': ['Approved', 'good', true],
  'change.rejected': ['Rejected', 'bad', true],
  'change.resolved': ['Settled', 'accent', true],
  'change.applying': ['Began applying', 'neutral'],
  'change.restored': ['Restored from a backup', 'warn'],
  'change.deferred': ['Put off, to be tried again', 'warn'],
  'change.applied': ['Applied', 'good'],
  'change.partly_applied': ['Stopped, partly applied', 'warn'],
  'change.continuation_proposed': ['Continuation proposed', 'accent', true],
  'change.stop_asked': ['Asked to stop', 'warn', true],
  'change.failed': ['Failed', 'bad'],
  'change.stale': ['Went stale', 'warn'],
  'change.unconfirmed': ['Left unconfirmed', 'warn'],
  'change.cancelled': ['Cancelled', 'neutral'],
  'change.expired': ['Expired', 'neutral'],
};

function stepOf({ type, actor, data = {} }: AuditEntryJson, change: ChangeJson): Step {
  if (type === 'change.step_ended')
    return STEPS[`change.${String(data.status).toLowerCase()}`] ?? ['Ended', 'neutral'];
  if (type === 'change.created' && data.continues)
    return ['Proposed as a continuation', 'accent', true];
  if (type === 'change.created' && (data.corrections ?? data.dropped))
    return ['Proposed as an edit', 'accent', true];
  if (type === 'change.created' && data.undoes) return ['Proposed as an undo', 'accent', true];
  if (type === 'change.cancelled' && wasEditedAway(change)) return ['Edited', 'neutral', true];
  if (type === 'change.approved' && ruleOf(actor)) return ['Approved automatically', 'good', true];
  if (type === 'change.rejected' && ruleOf(actor)) return ['Denied', 'bad', true];
  return STEPS[type] ?? [type, 'neutral', true];
}

function remarkOf({ data = {}, shortened }: AuditEntryJson): string | undefined {
  if (typeof data.voter === 'string') return `${data.voter} may no longer approve this change.`;
  if (typeof data.needed === 'number')
    return `That left ${counted(data.needed, 'approval')} to go.`;
  if (Array.isArray(data.corrections))
    return `Corrected ${(data.corrections as DiffFieldJson[]).map(({ fieldName }) => fieldName).join(', ')}${shortened ? '…' : '.'}`;
  if (isRecord(data.ruling) && typeof data.ruling.rule === 'string')
    return `The rule ${data.ruling.rule} matched.`;
  // One write can have two `change.applying` entries. Only the one with `request` sent it.
  if (isRecord(data.request)) return `${String(data.request.method)} ${String(data.request.path)}`;
  const remark = data.reason ?? data.note ?? (isRecord(data.outcome) && data.outcome.summary);
  return typeof remark === 'string' ? remark : undefined;
}

const isRoutine = ({ type, data = {} }: AuditEntryJson): boolean =>
  data.step !== undefined &&
  (type === 'change.applying' || (type === 'change.step_ended' && data.status === 'Applied'));

/** The entries, with each run of steps that went well in one list. */
function runsOf(entries: AuditEntryJson[]): AuditEntryJson[][] {
  const runs: AuditEntryJson[][] = [];
  for (const entry of entries) {
    const run = runs.at(-1);
    if (run?.[0] && isRoutine(run[0]) && isRoutine(entry)) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** A plan's timeline is read to its end. While the plan runs it is polled, as each step adds to it. */
function useTimeline(change: ChangeJson): Pages<AuditEntryJson> {
  const isPlan = !!change.plan;
  const isRunning = isPlan && isOpen(change) && !isPending(change);
  const pages = usePages<AuditEntryJson>(
    isRunning ? 'running' : 'changes',
    route`/changes/${change.id}/timeline`,
    { limit: isPlan ? '1000' : undefined },
    isRunning ? POLL_MS : undefined,
  );
  const { hasNextPage, isFetching, isError, fetchNextPage } = pages;
  useEffect(() => {
    if (isPlan && hasNextPage && !isFetching && !isError) void fetchNextPage();
  }, [isPlan, hasNextPage, isFetching, isError, fetchNextPage]);
  return pages;
}

export function Timeline({ change }: { change: ChangeJson }): ReactNode {
  const pages = useTimeline(change);
  const numbers = numbersOf(change.steps ?? []);
  const numberOf = (entry?: AuditEntryJson): number | undefined =>
    typeof entry?.data?.step === 'string' ? numbers.get(entry.data.step) : undefined;
  function run(entries: AuditEntryJson[]): ReactNode {
    const [first, last] = [numberOf(entries[0]), numberOf(entries.at(-1))];
    if (first === last) return entries.map(step);
    return (
      <li key={entries[0]?.seq} className="neutral">
        <Fold title={`${counted(entries.length, 'event')} of steps ${first}–${last}`}>
          <ol>{entries.map(step)}</ol>
        </Fold>
      </li>
    );
  }
  function step(entry: AuditEntryJson): ReactNode {
    const [words, tone, namesActor] = stepOf(entry, change);
    const remark = remarkOf(entry);
    const actor = entry.actor === change.proposer.id ? change.proposer.name : entry.actor;
    return (
      <li key={entry.seq} className={tone}>
        <div className="spread wrap">
          <span>
            {numberOf(entry) && `Step ${numberOf(entry)}: `}
            <strong>{entry.data?.request ? 'Sent to the API' : words}</strong>{' '}
            {namesActor && (
              <>
                by <Signer>{actor}</Signer>
              </>
            )}
          </span>
          <span className="muted small">
            <Instant at={entry.occurredAt} />
          </span>
        </div>
        <p className="muted value">{remark !== `${words}.` && <Text>{remark}</Text>}</p>
      </li>
    );
  }
  return (
    <section className="stack tight">
      <h3>Timeline</h3>
      <Loaded query={pages}>
        {(entries) => <ol className="timeline">{runsOf(entries).flatMap(run)}</ol>}
      </Loaded>
      <More pages={pages} />
    </section>
  );
}
