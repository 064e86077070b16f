import {
  canonicalJson,
  digest,
  type Json,
  type JsonObject,
  type PlanHeading,
  type Revision,
} from '@countersign/domain';
import type { Call } from '../callers/call';
import { toJson } from '../json/json-text';
import { type OfferedWrite, REVIEW_ARGUMENT } from '../tools/offered-tool';
import { checkArguments } from '../tools/tool-arguments';
import type { StepRequest } from '../plans/step-requests';
import { checkBeforeReading } from '../previews/doubted-arguments';
import { secretsOf } from '../previews/proposal-vault';

export interface Review {
  readonly why?: string;
  readonly taskId?: string;
  readonly repeat?: boolean;
}

/** A call of a write tool or a plan, checked, and with what tells it from other calls. */
export interface ProposalRequest {
  readonly call: Call;
  readonly plan?: PlanHeading;
  readonly steps: readonly [StepRequest, ...StepRequest[]];
  readonly review: Review;
  readonly fingerprint: string;
  readonly idempotencyKey?: string;
  readonly revision?: Revision;
  /** A pending change of the same proposer, which is withdrawn in favour of this one. */
  readonly replaces?: string;
}

export function proposalRequest(
  offered: OfferedWrite,
  given: JsonObject,
  call: Call,
): ProposalRequest {
  const { tool } = offered;
  const { _review, ...sent } = given;
  return {
    call,
    steps: [{ offered, args: toJson(checkBeforeReading(offered, sent)) as JsonObject }],
    review: reviewOf(tool.name, _review),
    ...identityOf(call, tool.name, secretsOf(tool).mask(sent)),
  };
}

export function reviewOf(toolName: string, given: Json = {}): Review {
  return checkArguments(`${toolName} in _review`, REVIEW_ARGUMENT, (given ?? {}) as JsonObject);
}

/**
 * The arguments must be as they were sent, since a default such as "now" would make each retry a new
 * call. They must be masked, since a stored digest of a weak password could be cracked.
 */
export function identityOf(
  { caller, idempotencyKey }: Call,
  toolName: string,
  masked: Json,
): Pick<ProposalRequest, 'fingerprint' | 'idempotencyKey'> {
  return {
    fingerprint: digest(canonicalJson([caller.id, toolName, masked])),
    idempotencyKey: idempotencyKey && digest(canonicalJson([caller.id, idempotencyKey])),
  };
}
