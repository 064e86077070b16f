import type { AuditPeriod, AuditProofJson } from '@countersign/contracts';
import { EMPTY_CHAIN } from '@countersign/domain';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { Actor } from '../callers/caller';
import { Store } from '../storage/store';

/** A period's stretch of the chain, with no gaps, in a form that can be checked without the gateway. */
export class ProveAudit extends Query<AsyncIterable<AuditProofJson>> {
  constructor(
    readonly actor: Actor,
    readonly period: AuditPeriod,
  ) {
    super();
  }
}

@QueryHandler(ProveAudit)
export class ProveAuditHandler implements IQueryHandler<ProveAudit> {
  constructor(private readonly store: Store) {}

  async execute({ actor, period }: ProveAudit): Promise<AsyncIterable<AuditProofJson>> {
    actor.access.requireAllTools();
    const [first, last] = (await this.store.read.audit.span(actor.tenantId, period)) ?? [1, 0];
    return this.stretch(actor.tenantId, first, last);
  }

  private async *stretch(
    tenantId: string,
    first: number,
    last: number,
  ): AsyncIterable<AuditProofJson> {
    let previous = EMPTY_CHAIN.hash;
    for await (const link of this.store.read.audit.links(tenantId, first - 1)) {
      const { seq, content, digest, hash } = link;
      if (seq > last) return;
      if (seq >= first) yield { seq, content, digest, previous, hash };
      previous = hash;
    }
  }
}
