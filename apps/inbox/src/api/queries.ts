import type { Page } from '@countersign/contracts';
import {
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useMutation,
  type UseMutationResult,
} from '@tanstack/react-query';
import { useRef } from 'react';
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

/** A mutation that runs once at a time, and refetches every query under `topic` afterwards. */
export function useWrite<Answer, Input = void>(
  topic: string,
  write: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  // Two clicks can come before React has rendered the first as pending.
  const isRunning = useRef(false);
  const mutation = useMutation({
    mutationFn: write,
    onSettled: () => {
      isRunning.current = false;
      void queryClient.invalidateQueries({ queryKey: [topic] });
    },
  });
  const mutate: typeof mutation.mutate = (...given) => {
    if (isRunning.current) return;
    isRunning.current = true;
    mutation.mutate(...given);
  };
  return { ...mutation, mutate };
}
