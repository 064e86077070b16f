import type { ChangeJson } from '@countersign/contracts';
import { useEffect } from 'react';
import { type Pages, usePages } from '../api/queries';

const MOST_LOADED_UNASKED = 1000;

/** What waits is loaded whole, so that its counts are true and all of it can be selected. */
export function useChangeList(
  filter: Record<string, string | undefined>,
  isWaiting: boolean,
): Pages<ChangeJson> {
  const limit = isWaiting ? '100' : undefined;
  const pages = usePages<ChangeJson>('changes', '/changes', { ...filter, limit });
  const { data = [], hasNextPage, isFetching, isError, fetchNextPage } = pages;
  const wantsMore = isWaiting && hasNextPage && !isError && data.length < MOST_LOADED_UNASKED;
  useEffect(() => {
    if (wantsMore && !isFetching) void fetchNextPage();
  }, [wantsMore, isFetching, data.length, fetchNextPage]);
  return pages;
}
