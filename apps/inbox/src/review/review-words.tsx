import type { ChangeJson, RulingJson } from '@countersign/contracts';
import type { ReactNode } from 'react';
import { counted, Name } from '../kit/text';

/** A person's signature always contains an `@`, so it cannot be mistaken for a rule's. */
export const ruleOf = (signature = ''): string | undefined =>
  /^policy:([^@]+)$/.exec(signature)?.[1];

export function Signer({ children }: { children?: string }): ReactNode {
  const rule = ruleOf(children);
  return (
    <>
      {rule && 'the rule '}
      <Name>{rule ?? children}</Name>
    </>
  );
}

export const fromGroups = (groups?: string[]): string =>
  groups ? ` from ${groups.join(' or ')}` : '';

/** Such as "2 approvals from leads". */
export function treatmentOf({ action, approvals, groups, barRequester }: RulingJson): string {
  if (action !== 'review') return action === 'deny' ? 'Denied' : 'Approved automatically';
  const bar = barRequester ? ", not the requester's" : '';
  return counted(approvals, 'approval') + fromGroups(groups) + bar;
}

/** A quorum that a new rule has lowered may be met already. A reviewer then still has to release the change. */
export function stillNeeded({ review }: ChangeJson): string {
  const { needed = 1, votes = [], groups } = review ?? {};
  if (needed === 0) return `a reviewer${fromGroups(groups)} to confirm the approvals that it has`;
  return counted(needed, votes.length ? 'more approval' : 'approval') + fromGroups(groups);
}
