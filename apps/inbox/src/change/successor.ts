import type { ChangeJson } from '@countersign/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import { useWrite } from '../api/queries';
import { request, route } from '../api/request';
import { useChangeAddress } from './change-address';

/** A mutation that derives a new change from this one, and then opens it. */
export function useSuccessor(
  { id }: ChangeJson,
  verb: 'refresh' | 'edit' | 'undo' | 'continue',
): UseMutationResult<void, Error, object | undefined> {
  const navigate = useNavigate();
  const addressOf = useChangeAddress();
  return useWrite('changes', async (body: object | undefined) => {
    const asked = location.pathname;
    const next = await request<ChangeJson>('POST', route`/changes/${id}/${verb}`, body);
    // Don't navigate if the user has moved on, or they might act on the wrong change.
    if (location.pathname === asked) await navigate(addressOf(next.id));
  });
}
