import type { Page } from '@countersign/contracts';
import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
} from '@tanstack/react-query';
import { queryClient } from './query-client';
import { request, withQuery } from './request';

export type Pages<Item> = UseInfiniteQueryResult<Item[]>;

/** A list that grows a page at a time. Its query key starts with `topic`. */
export function usePages<Item>(
  topic: string,
  path: string,
  filter: Record<string, string | undefined> = {},
  refetchInterval?: number,
): Pages<Item> {
  return useInfiniteQuery({
    queryKey: [topic, path, filter],
    queryFn: ({ pageParam }) =>
      request<Page<Item>>('GET', withQuery(path, { ...filter, cursor: pageParam })),
    refetchInterval,
    initialPageParam: '',
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

/** A mutation that refetches every query under `topic` afterwards. */
export function useWrite<Answer, Input = void>(
  topic: string,
  write: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  return useMutation({
    mutationFn: write,
    onSettled: () => void queryClient.invalidateQueries({ queryKey: [topic] }),
  });
}
