import type { ChangeJson, Page } from '@countersign/contracts';
import { request } from '../api/request';

/** Where a link lands: on the pending change if there is exactly one, and otherwise on the list. */
export async function landingPage(): Promise<string> {
  const waiting = await request<Page<ChangeJson>>(
    'GET',
    '/changes?status=PendingApproval&limit=2',
  ).catch(() => undefined);
  return waiting?.items.length === 1 ? `/changes/${waiting.items[0]?.id}` : '/';
}
