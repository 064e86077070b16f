import { canonicalJson } from '../kernel/json';
import { NO_RULE, quorumOf, type Ruling } from './policy';
import { allOf } from './quorum';

const MOST_NOTES = 5;

/**
 * The ruling that satisfies all of these. Any denial denies, and a rule approves only if one approves
 * each. Otherwise every quorum must be met, within the shortest time that any of them allows.
 */
export function strictestOf(rulings: readonly Ruling[]): Ruling {
  if (rulings.length < 2) return rulings[0] ?? NO_RULE;
  const distinct = [...new Map(rulings.map((it) => [canonicalJson(it), it])).values()];
  const [first = NO_RULE] = distinct;
  const denial = distinct.find(({ action }) => action === 'deny');
  if (denial || distinct.length < 2) return denial ?? first;
  const reviews = distinct.filter(({ action }) => action === 'review');
  const deciding = reviews.length > 0 ? reviews : distinct;
  const all = (texts: (string | undefined)[]): string[] => [
    ...new Set(texts.filter((it) => it !== undefined)),
  ];
  const times = reviews.flatMap(({ ttlMs }) => ttlMs ?? []);
  const notes = all(distinct.flatMap((it) => it.notes ?? [])).slice(0, MOST_NOTES);
  return {
    action: reviews.length > 0 ? 'review' : 'approve',
    rule: all(deciding.map(({ rule }) => rule)).join(', ') || undefined,
    reason: all(deciding.map(({ reason }) => reason)).join(' ') || undefined,
    quorum: reviews.some(({ quorum }) => quorum) ? allOf(reviews.map(quorumOf)) : undefined,
    ttlMs: times.length > 0 ? Math.min(...times) : undefined,
    keepsDefaultTtl:
      (times.length > 0 && reviews.some((it) => it.ttlMs === undefined || it.keepsDefaultTtl)) ||
      undefined,
    notes: notes.length > 0 ? notes : undefined,
  };
}

/** How long a change waits under this ruling. */
export function ttlOf({ ttlMs, keepsDefaultTtl }: Ruling, defaultMs: number): number {
  return Math.min(ttlMs ?? defaultMs, keepsDefaultTtl ? defaultMs : Infinity);
}
