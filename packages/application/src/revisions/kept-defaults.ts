import {
  DiffField,
  type JsonObject,
  type PendingChange,
  valueAt,
  withValues,
} from '@countersign/domain';
import type { Call } from '../callers/call';
import { type ProposalRequest, proposalRequest } from '../proposals/proposal-request';
import type { OfferedWrite } from '../tools/offered-tool';
import { InvalidArgumentsError } from '../tools/tool-messages';

/**
 * The paths of the arguments that both the edit and the original call leave to the schema's default.
 * They keep their values, or a default such as "now" would move although nobody edited it.
 */
export function defaultsToKeep(
  edited: JsonObject,
  { change, args }: { change: PendingChange; args: JsonObject },
  { offered, call }: { offered: OfferedWrite; call: Call },
): (readonly string[])[] {
  const requestFor = (given: JsonObject): ProposalRequest => proposalRequest(offered, given, call);
  const refilled = DiffField.between(edited, requestFor(edited).steps[0].args)
    .filter(({ path, oldValue }) => oldValue === undefined && valueAt(args, path) !== undefined)
    .map(({ path }) => ({ path }));
  if (refilled.length === 0) return [];
  try {
    // The fingerprint is of the arguments as they were sent. If it matches without these, they were
    // defaults then too. If not, they had been given, and the reviewer has asked for the default.
    if (requestFor(withValues(args, refilled)).fingerprint !== change.snapshot.fingerprint)
      return [];
  } catch (error) {
    if (error instanceof InvalidArgumentsError) return [];
    throw error;
  }
  return refilled.map(({ path }) => path);
}
