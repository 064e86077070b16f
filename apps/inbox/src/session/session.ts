import type { PersonJson, SessionJson, SignInOptionsJson } from '@countersign/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { adoptSession, SESSION } from '../api/query-client';
import { ApiError, request } from '../api/request';

/** An event usually brings a change of role sooner. */
const RECHECK_MS = 30_000;

async function fetchSession(): Promise<SessionJson | null> {
  try {
    return adoptSession(await request<SessionJson>('GET', '/session'));
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return adoptSession(null);
    throw error;
  }
}

/** `null` if nobody is signed in. */
export function useSession(): UseQueryResult<SessionJson | null> {
  return useQuery({ queryKey: SESSION, queryFn: fetchSession, refetchInterval: RECHECK_MS });
}

export const PersonContext = createContext<PersonJson | undefined>(undefined);

export const usePerson = (): PersonJson => use(PersonContext) as PersonJson;

export const useMayDecide = (): boolean => ['reviewer', 'admin'].includes(usePerson().role);

export const signInOptions = {
  queryKey: ['sign-in options'],
  queryFn: (): Promise<SignInOptionsJson> => request('GET', '/session/options'),
};
