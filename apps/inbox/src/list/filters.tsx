import type { ChangeJson, ToolJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { usePages } from '../api/queries';
import { STATUSES } from '../change/wording';
import { FilterChip, SearchFilter, SelectFilter, useFilter } from '../kit/url-filter';

const NARROWING = ['q', 'tool', 'proposer', 'entityType', 'entityId', 'taskId'];
const TABS = { '': 'Waiting', me: 'For me', 'Unconfirmed,PartlyApplied': 'Attention', all: 'All' };

/** The URL's filters, as the API takes them. By default, what waits for a reviewer or for its API. */
export function useChangeFilter(): {
  filter: Record<string, string | undefined>;
  narrowed: boolean;
  isWaiting: boolean;
} {
  const [params] = useSearchParams();
  const waitingFor = params.get('waitingFor') === 'me' ? 'me' : undefined;
  const chosen = waitingFor ? 'PendingApproval' : params.get('status');
  const status = chosen || 'PendingApproval,Approved,Applying';
  const rest = Object.fromEntries(
    NARROWING.map((name) => [name, params.get(name)?.trim() || undefined]),
  );
  return {
    filter: { ...rest, waitingFor, status: status === 'all' ? undefined : status },
    isWaiting: status.startsWith('PendingApproval'),
    narrowed: Object.values(rest).some(Boolean),
  };
}

/** The chosen tab: a status, or `me`. */
function useView(): [string, (view: string) => void] {
  const [params, setParams] = useSearchParams();
  function set(view: string): void {
    const next = new URLSearchParams(location.search);
    for (const name of ['status', 'waitingFor']) next.delete(name);
    if (view) next.set(view === 'me' ? 'waitingFor' : 'status', view);
    setParams(next, { replace: true });
  }
  return [params.get('waitingFor') === 'me' ? 'me' : (params.get('status') ?? ''), set];
}

export function Filters({ changes }: { changes: ChangeJson[] }): ReactNode {
  const [status, setStatus] = useView();
  const [proposer] = useFilter('proposer');
  const tools = usePages<ToolJson>('tools', '/tools').data ?? [];
  const agent = changes.find((change) => change.proposer.id === proposer)?.proposer.name;
  return (
    <div className="filters">
      <div className="tabs" role="group" aria-label="Status">
        {Object.entries(TABS).map(([value, name]) => (
          <button
            key={value}
            aria-label={value === 'me' ? 'Waiting for me' : undefined}
            aria-pressed={status === value}
            onClick={() => setStatus(value)}
          >
            {name}
          </button>
        ))}
        <select
          aria-label="Another status"
          data-chosen={!(status in TABS)}
          value={status in TABS ? '' : status}
          onChange={(event) => setStatus(event.target.value)}
        >
          <option value="">More</option>
          {Object.entries(STATUSES).map(
            ([value, { name }]) =>
              !Object.values(TABS).includes(name) && (
                <option key={value} value={value}>
                  {name}
                </option>
              ),
          )}
        </select>
      </div>
      <SearchFilter name="q" label="Search changes" />
      <SelectFilter
        name="tool"
        label="Tool"
        any="Any tool"
        options={tools.filter((tool) => tool.kind !== 'read').map((tool) => tool.name)}
      />
      <div className="chips">
        <FilterChip name="proposer" label="Agent" shown={agent} />
        <FilterChip name="taskId" label="Task" />
        <FilterChip name="entityType" label="Type" />
        <FilterChip name="entityId" label="Record" />
      </div>
    </div>
  );
}
