import type { ChangeJson } from '@countersign/contracts';
import { ApiError, request, route } from '../api/request';
import { STATUSES } from '../change/wording';

export type Verdict = 'approve' | 'reject';

/** `changes` is a snapshot, so a list update cannot add one that the person has not seen. */
export interface Decision {
  verdict: Verdict;
  changes: ChangeJson[];
}

/** The change had ended, or someone else had decided it, so trying again is of no use. */
export class TooLateError extends Error {}

/** Sends one decision. If someone else decided first, the error says who. */
export async function decide(id: string, verdict: Verdict, reason?: string): Promise<ChangeJson> {
  try {
    const body = verdict === 'reject' ? { reason } : undefined;
    return await request<ChangeJson>('POST', route`/changes/${id}/${verdict}`, body);
  } catch (error) {
    if (!(error instanceof ApiError) || error.status !== 409) throw error;
    const now = await request<ChangeJson>('GET', route`/changes/${id}`);
    if (now.status === 'PendingApproval') throw error;
    throw new TooLateError(`Your decision didn't count: ${whatCameFirst(now)}.`);
  }
}

function whatCameFirst({ rejectedBy, approvedBy, status }: ChangeJson): string {
  if (rejectedBy) return `${rejectedBy} rejected this change first`;
  if (approvedBy) return `${approvedBy} approved this change first`;
  return `this change is already ${STATUSES[status].name.toLowerCase()}`;
}
