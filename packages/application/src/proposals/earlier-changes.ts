import {
  answersRetry,
  canonicalJson,
  CountersignError,
  type JsonObject,
  type PendingChange,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { parseJson } from '../json/json-text';
import { Clock } from '../ports/clock';
import type { ChangeRepository } from '../storage/change-repository';
import type { ProposalRequest } from './proposal-request';
import { ProposalVault, secretsOf } from '../previews/proposal-vault';

/** What became of the same call before. A change that is found by its key is the answer whatever has happened since. */
export type Earlier =
  | { readonly kind: 'neverMade' | 'over'; readonly change?: undefined }
  | { readonly kind: 'sameKey' | 'sameCall'; readonly change: PendingChange };

/** Tells a retry from a new call. */
@Injectable()
export class EarlierChanges {
  constructor(
    private readonly vault: ProposalVault,
    private readonly clock: Clock,
  ) {}

  async find(changes: ChangeRepository, request: ProposalRequest): Promise<Earlier> {
    const { call, idempotencyKey, fingerprint, review } = request;
    const { tenantId } = call.caller;
    const keyed = idempotencyKey && (await changes.withIdempotencyKey(tenantId, idempotencyKey));
    if (keyed) {
      if (this.isSameCall(keyed, request)) return { kind: 'sameKey', change: keyed };
      throw new CountersignError(
        'idempotency_conflict',
        `This idempotency key belongs to change ${keyed.id}, which has other arguments. Use a new key.`,
      );
    }
    const made = await changes.withFingerprint(tenantId, fingerprint);
    for (const change of made) {
      const isRetry =
        answersRetry(change, review.repeat === true, this.clock.now()) &&
        this.isSameCall(change, request);
      if (isRetry && !(await wasUndone(change, changes))) return { kind: 'sameCall', change };
    }
    return { kind: made.length > 0 ? 'over' : 'neverMade' };
  }

  private isSameCall(change: PendingChange, { fingerprint, steps }: ProposalRequest): boolean {
    if (change.snapshot.fingerprint !== fingerprint) return false;
    // The fingerprint is of the masked arguments, so the secrets are compared here.
    return change.steps.every((step, position) => {
      const request = steps[position];
      if (step.sealed === undefined || !request) return true;
      const secrets = secretsOf(request.offered.tool);
      const hidden = (given: JsonObject): string =>
        canonicalJson(secrets.hiddenIn(parseJson(canonicalJson(given))));
      return hidden(this.vault.openWrite(change.tenantId, step).args) === hidden(request.args);
    });
  }
}

/** What such a change wrote no longer stands, so the same call again is a new request. */
async function wasUndone({ snapshot }: PendingChange, changes: ChangeRepository): Promise<boolean> {
  const undo = snapshot.undoneBy && (await changes.find(snapshot.tenantId, snapshot.undoneBy));
  return !!undo && undo.status === 'Applied';
}
