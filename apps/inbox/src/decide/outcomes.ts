import type { ChangeJson } from '@countersign/contracts';
import { useQueries } from '@tanstack/react-query';
import { request, route } from '../api/request';
import { isPending, STATUSES } from '../change/wording';

const POLL_MS = 1000;

const isUnderWay = ({ status }: ChangeJson): boolean =>
  status === 'Approved' || status === 'Applying';

/** Follows changes that were just decided, each until it has ended. */
export function useOutcomes(decided: ChangeJson[]): ChangeJson[] {
  return useQueries({
    queries: decided.map((change) => ({
      // One that waits for more votes may wait long, so it follows live events and isn't polled.
      queryKey: [
        isPending(change) ? 'changes' : 'outcome',
        'decided',
        change.id,
        change.status,
        change.review?.votes.length,
      ],
      queryFn: () => request<ChangeJson>('GET', route`/changes/${change.id}`),
      initialData: change,
      staleTime: Infinity,
      refetchInterval: ({ state }: { state: { data?: ChangeJson } }) =>
        isUnderWay(state.data ?? change) && POLL_MS,
    })),
  }).map(({ data }) => data);
}

/** Such as "15 applied and 5 stale." Changes that still wait for votes are left out. */
export function tallyOf(changes: ChangeJson[]): string {
  const names = changes
    .filter(({ status }) => status !== 'PendingApproval')
    .map((it) => (isUnderWay(it) ? 'on the way' : STATUSES[it.status].name.toLowerCase()));
  const counts = [...new Set(names.toSorted())].map(
    (name) => `${names.filter((it) => it === name).length} ${name}`,
  );
  return counts.length ? `${new Intl.ListFormat('en-GB').format(counts)}.` : '';
}
