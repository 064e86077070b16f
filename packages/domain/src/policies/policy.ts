import { allOf, isSameQuorum, ONE_REVIEWER, type Quorum } from './quorum';

export * from './tally';

/** What becomes of a change. */
export interface Treatment {
  readonly action: 'approve' | 'deny' | 'review';
  /** For `review`. */
  readonly quorum?: Quorum;
  readonly ttlMs?: number;
  readonly reason?: string;
}

/** One of the config's `policies`. */
export interface Policy extends Treatment {
  readonly name: string;
  /** A CEL expression. */
  readonly when: string;
}

/** What the rules made of one change. It is stored with the change. */
export interface Ruling extends Treatment {
  /** Absent if no rule decided. */
  readonly rule?: string;
  /** What reviewers should know, such as that a rule couldn't be evaluated. */
  readonly notes?: readonly string[];
  /** The step of a plan that a rule denies. */
  readonly step?: string;
  /** Some step of a plan has the default expiry, which holds if it is shorter than `ttlMs`. */
  readonly keepsDefaultTtl?: boolean;
}

export const NO_RULE: Ruling = { action: 'review' };

/** Whether a rule matches, or why that isn't known. */
export type Match = boolean | { readonly doubt: string };

const MOST_NOTES = 5;

/**
 * The first match decides. A rule in doubt may have been that match, so from there on nothing is
 * approved automatically, and every quorum that may apply must be met. Else an agent could step
 * around a rule by making it fail.
 */
export function rulingOn<Rule extends Policy>(
  rules: readonly Rule[],
  test: (rule: Rule) => Match,
): Ruling {
  const possible: Rule[] = [];
  const doubts: string[] = [];
  for (const rule of rules) {
    const match = test(rule);
    if (match === false) continue;
    if (match === true && (doubts.length === 0 || rule.action === 'deny')) return rulingOf(rule);
    if (rule.action === 'review') possible.push(rule);
    if (match === true) break;
    const stake = rule.action === 'deny' ? ', which may forbid this change,' : '';
    doubts.push(`The rule ${rule.name}${stake} couldn't be evaluated: ${match.doubt}.`);
  }
  if (doubts.length === 0) return NO_RULE;
  const [strictest] = possible.sort((one, other) => strictness(other) - strictness(one));
  const notes = doubts.slice(0, MOST_NOTES);
  if (!strictest) return { ...NO_RULE, notes };
  return { ...rulingOf(strictest), quorum: allOf(possible.map(quorumOf)), notes };
}

/** The ruling for an edit, which needs at least the review that its change needed: the `floor`. */
export function noLowerThan(floor: Ruling | undefined, ruling: Ruling): Ruling {
  if (!floor || ruling.action === 'deny') return ruling;
  const quorum = allOf([quorumOf(ruling), quorumOf(floor)]);
  if (ruling.action === 'review' && isSameQuorum(quorum, quorumOf(ruling))) return ruling;
  const { rule, reason, ttlMs } = isSameQuorum(quorum, quorumOf(floor)) ? floor : ruling;
  const notes = [...(ruling.notes ?? []), 'An edit needs the review that its change needed.'];
  return { action: 'review', rule, reason, quorum, ttlMs, notes };
}

/** What an edit inherits. A change that waits needs a person, even under a rule that approves. */
export function floorOf({ action, rule, reason, quorum, ttlMs }: Ruling = NO_RULE): Ruling {
  return action === 'review' ? { action, rule, reason, quorum, ttlMs } : NO_RULE;
}

/** Where people decide in place of a rule that approves, one of them is enough. */
export function quorumOf({ quorum }: Treatment = NO_RULE): Quorum {
  return quorum ?? ONE_REVIEWER;
}

/** Whichever rules they come from. */
export function isSameTreatment(one: Treatment, other: Treatment): boolean {
  return one.action === other.action && isSameQuorum(quorumOf(one), quorumOf(other));
}

/** How a rule is named where a person would be, as in `approvedBy`. */
export function signatureOf({ rule }: Ruling): string {
  return `policy:${rule}`;
}

export function denialOf({ rule, reason, step }: Ruling): string {
  return `The rule ${rule} forbids ${step ? `the step ${step}` : 'this'}.${reason ? ` ${reason}` : ''}`;
}

function rulingOf({ name, action, quorum, ttlMs, reason }: Policy): Ruling {
  return { rule: name, action, quorum, ttlMs, reason };
}

function strictness(rule: Policy): number {
  const { approvals, groups, barRequester } = quorumOf(rule);
  return 4 * approvals + (groups ? 2 : 0) + (barRequester ? 1 : 0);
}
