import { digest } from '../kernel/digest';
import { DomainEvent } from '../kernel/domain-event';
import { CountersignError } from '../kernel/errors';

/** A place in a tenant's chain. */
export interface ChainHead {
  readonly seq: number;
  readonly hash: string;
}

/** The chain links digests, not contents, so that a content can be pruned and the rest still hold. */
export interface ChainLink extends ChainHead {
  readonly digest: string;
}

export const EMPTY_CHAIN: ChainHead = { seq: 0, hash: '0'.repeat(64) };

export function linkAfter(previous: ChainHead, content: string): ChainLink {
  const contentDigest = digest(content);
  return {
    seq: previous.seq + 1,
    digest: contentDigest,
    hash: digest(previous.hash + contentDigest),
  };
}

export function formatHead({ seq, hash }: ChainHead): string {
  return `${seq}:${hash}`;
}

export function parseHead(text: string): ChainHead {
  const [, seq, hash] = /^(\d{1,15}):([0-9a-f]{64})$/.exec(text.trim().toLowerCase()) ?? [];
  if (hash === undefined) {
    throw new CountersignError('invalid_input', 'A head is seq:hash, as `audit verify` prints it.');
  }
  return { seq: Number(seq), hash };
}

/** Without this entry's word for it, a missing content is tampering. */
export class AuditPrunedEvent extends DomainEvent<{ changes: number; entries: number[] }> {
  readonly type = AUDIT_PRUNED;
}

export const AUDIT_PRUNED = 'audit.pruned';

export interface StoredLink extends ChainLink {
  /** It is `null` once it has been pruned. */
  readonly content: string | null;
  /** The earlier entries that this one says were pruned. */
  readonly prunes?: readonly number[];
  /** Whether the columns that it is searched by agree with its content. */
  readonly columnsMatchContent: boolean;
}

export interface ChainProblem {
  readonly seq: number;
  readonly kind: 'altered' | 'removed';
  readonly detail: string;
}

/** Walks a chain from the entry after `start`, and stops at the first entry that was altered or removed. */
export async function verifyChain(
  links: AsyncIterable<StoredLink> | Iterable<StoredLink>,
  knownHeads: readonly ChainHead[],
  start = EMPTY_CHAIN,
): Promise<{ head: ChainHead; problem?: ChainProblem }> {
  let head = start;
  const found = (
    kind: ChainProblem['kind'],
    what: string,
  ): { head: ChainHead; problem: ChainProblem } => {
    const seq = head.seq + 1;
    return { head, problem: { seq, kind, detail: `Entry ${seq} ${what}.` } };
  };
  // For each entry with no content that nothing has accounted for yet, the head before it.
  const emptied = new Map<number, ChainHead>();
  for await (const link of links) {
    if (link.seq !== head.seq + 1) return found('removed', 'is missing');
    const expected =
      link.content === null
        ? { digest: link.digest, hash: digest(head.hash + link.digest) }
        : linkAfter(head, link.content);
    if (
      expected.digest !== link.digest ||
      expected.hash !== link.hash ||
      !link.columnsMatchContent
    ) {
      return found('altered', 'is not as it was written');
    }
    if (knownHeads.some(({ seq, hash }) => seq === link.seq && hash !== link.hash)) {
      return found('altered', "doesn't match the known head: it, or one before it, was rewritten");
    }
    if (link.content === null) emptied.set(link.seq, head);
    for (const seq of link.prunes ?? []) emptied.delete(seq);
    head = { seq: link.seq, hash: link.hash };
  }
  const [unaccounted] = emptied.values();
  if (unaccounted) {
    head = unaccounted;
    return found('altered', 'has lost its content, and not by pruning');
  }
  const last = Math.max(0, ...knownHeads.map(({ seq }) => seq));
  return last > head.seq
    ? found('removed', `is missing, and the chain had reached ${last}`)
    : { head };
}
