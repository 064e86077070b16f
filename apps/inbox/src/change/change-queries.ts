import type { ChangeJson, FreshnessJson, UndoCheckJson } from '@countersign/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { request, route } from '../api/request';
import { isPending } from './wording';

export function useChange(id: string | undefined): UseQueryResult<ChangeJson> {
  return useQuery({
    queryKey: ['changes', 'one', id],
    queryFn: () => request<ChangeJson>('GET', route`/changes/${id ?? ''}`),
    enabled: id !== undefined,
  });
}

/** Each check reads from the domain API, so it polls and ignores live events. */
export function useFreshness(change: ChangeJson): UseQueryResult<FreshnessJson> {
  return useQuery({
    queryKey: ['freshness', change.id],
    queryFn: () => request<FreshnessJson>('GET', route`/changes/${change.id}/freshness`),
    enabled: isPending(change) && change.diff.beforeData !== null,
    refetchInterval: 60_000,
  });
}

/** Whether a change can be undone, or has been. This may read from the API, so it ignores live events. */
export function useUndoCheck(change: ChangeJson): UseQueryResult<UndoCheckJson> {
  const undo = useChange(change.undoneBy).data;
  return useQuery({
    queryKey: ['undo', change.id, change.status, undo?.id, undo?.status, undo?.undoneBy],
    queryFn: () => request<UndoCheckJson>('GET', route`/changes/${change.id}/undo`),
    enabled: change.status === 'Applied' || change.status === 'PartlyApplied',
  });
}
