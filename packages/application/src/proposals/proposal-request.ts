import { canonicalJson, digest, type JsonObject, type Revision } from '@countersign/domain';
import type { Call } from '../callers/call';
import { toJson } from '../json/json-text';
import { type OfferedWrite, REVIEW_ARGUMENT } from '../tools/offered-tool';
import { checkArguments } from '../tools/tool-arguments';
import { checkBeforeReading } from './doubted-arguments';
import { secretsOf } from './proposal-vault';

/** A call of a write tool, checked, and with what tells it from other calls. */
export interface ProposalRequest {
  readonly offered: OfferedWrite;
  readonly call: Call;
  /** As the tool's schema reads them. */
  readonly args: JsonObject;
  readonly review: { readonly why?: string; readonly taskId?: string; readonly repeat?: boolean };
  readonly fingerprint: string;
  readonly idempotencyKey?: string;
  readonly revision?: Revision;
}

export function proposalRequest(
  offered: OfferedWrite,
  given: JsonObject,
  call: Call,
): ProposalRequest {
  const { tool } = offered;
  const { _review, ...sent } = given;
  const { caller, idempotencyKey } = call;
  // Of the arguments as sent, since a default such as "now" would make each retry a new call. And
  // with secrets masked, since a stored digest of a weak password could be cracked.
  const masked = secretsOf(tool).mask(sent);
  return {
    offered,
    call,
    args: toJson(checkBeforeReading(offered, sent)) as JsonObject,
    review: checkArguments(
      `${tool.name} in _review`,
      REVIEW_ARGUMENT,
      (_review ?? {}) as JsonObject,
    ),
    fingerprint: digest(canonicalJson([caller.id, tool.name, masked])),
    idempotencyKey: idempotencyKey && digest(canonicalJson([caller.id, idempotencyKey])),
  };
}
