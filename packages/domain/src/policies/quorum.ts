import { canonicalJson } from '../kernel/json';

export * from './voter';

/** A number of people from certain groups. */
export interface Requirement {
  readonly approvals: number;
  /** Each approver is in at least one of these. Absent means any reviewer. */
  readonly groups?: readonly string[];
}

/** Whose approvals a change needs. */
export interface Quorum extends Requirement {
  /** Those who asked for the change may not approve it. */
  readonly barRequester?: boolean;
  /** Further requirements, where several rules apply. One vote can count towards more than one. */
  readonly also?: readonly Requirement[];
}

export const ONE_REVIEWER: Quorum = { approvals: 1 };

export function requirementsOf({ approvals, groups, also = [] }: Quorum): Requirement[] {
  return [{ approvals, groups }, ...also];
}

/** The least that satisfies every one of these quorums. */
export function allOf(quorums: readonly Quorum[]): Quorum {
  let kept: Requirement[] = [];
  for (const next of quorums.flatMap(requirementsOf)) {
    if (kept.some((each) => implies(each, next))) continue;
    kept = [...kept.filter((each) => !implies(next, each)), next];
  }
  const [first = ONE_REVIEWER, ...also] = kept;
  const barRequester = quorums.some((quorum) => quorum.barRequester) || undefined;
  return { ...first, barRequester, also: also.length > 0 ? also : undefined };
}

export function isSameQuorum(one: Quorum, other: Quorum): boolean {
  const gist = (quorum: Quorum): string => {
    const parts = requirementsOf(quorum).map(({ approvals, groups }) =>
      canonicalJson([approvals, groups?.toSorted()]),
    );
    return canonicalJson([parts.sort(), quorum.barRequester === true]);
  };
  return one === other || gist(one) === gist(other);
}

/** Whether one approval from anyone is enough. */
export function isOpenToAnyone(quorum: Quorum): boolean {
  return isSameQuorum(quorum, ONE_REVIEWER);
}

/** Whether any votes that meet `one` also meet `other`. */
function implies(one: Requirement, { approvals, groups }: Requirement): boolean {
  if (one.approvals < approvals) return false;
  return !groups || (one.groups?.every((group) => groups.includes(group)) ?? false);
}
