import { AuditProofJson, type AuditVerificationJson } from '@countersign/contracts';
import {
  CountersignError,
  formatHead,
  parseHead,
  type StoredLink,
  verifyChain,
} from '@countersign/domain';
import { open } from 'node:fs/promises';

async function* entriesIn(path: string): AsyncGenerator<AuditProofJson> {
  const file = await open(path).catch((error: NodeJS.ErrnoException) => {
    throw new CountersignError('invalid_input', `${path} can't be read (${error.code}).`);
  });
  let number = 0;
  try {
    for await (const line of file.readLines()) {
      number++;
      if (line.trim()) yield AuditProofJson.parse(JSON.parse(line.trim()));
    }
  } catch {
    throw new CountersignError(
      'invalid_input',
      `Line ${number} of ${path} is not an entry as the inbox exports it.`,
    );
  } finally {
    await file.close();
  }
}

/** Checks an exported stretch of the chain by itself. Its head can then be held against the gateway's. */
export async function verifyProof(
  path: string,
  knownHead?: string,
): Promise<AuditVerificationJson & { pruned: number }> {
  const entries = entriesIn(path);
  const first = await entries.next();
  if (first.done) throw new CountersignError('invalid_input', `${path} has no entries.`);
  const start = { seq: first.value.seq - 1, hash: first.value.previous };
  let pruned = 0;
  // The entry that accounts for a pruned one may lie after the period, so they are counted instead.
  function linkOf(entry: AuditProofJson): StoredLink {
    if (entry.content === null) pruned++;
    return { ...entry, prunes: [entry.seq], columnsMatchContent: true };
  }
  async function* links(firstEntry: AuditProofJson): AsyncGenerator<StoredLink> {
    yield linkOf(firstEntry);
    for await (const entry of entries) yield linkOf(entry);
  }
  const known = knownHead ? [parseHead(knownHead)] : [];
  const { head, problem } = await verifyChain(links(first.value), known, start);
  return {
    intact: !problem,
    entries: head.seq - start.seq,
    head: formatHead(head),
    problem,
    pruned,
  };
}
