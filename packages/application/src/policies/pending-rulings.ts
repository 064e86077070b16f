import {
  isOpenToAnyone,
  isRuledOtherwise,
  type PendingChange,
  quorumOf,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { Clock } from '../ports/clock';
import { Store } from '../storage/store';
import { checkAccounts } from './accounts-in-review';
import { ruleOnChange, Rulebook } from './rulebook';

const PAGE = 100;

/** Brings the changes that wait under the rules in force and the accounts as they are, so that lists show whom they wait for. */
@Injectable()
export class PendingRulings {
  private isOver = false;
  /** The rules that every waiting change has been held against. */
  private tried?: Rulebook['policies'];

  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly rulebook: Rulebook,
  ) {}

  /** Once it has got to the end, it does nothing more until the rules are replaced. */
  async update(): Promise<void> {
    const { policies } = this.rulebook;
    if (this.tried === policies) return;
    const { changes, operations } = this.store.read;
    for (const tenantId of await operations.tenantIds()) {
      let cursor: string | undefined;
      do {
        if (this.isOver) return;
        const page = await changes.list(tenantId, {
          status: 'PendingApproval',
          limit: PAGE,
          cursor,
        });
        for (const change of page.items) if (!this.isOver) await this.reconsider(change);
        cursor = page.nextCursor ?? undefined;
      } while (cursor !== undefined);
    }
    this.tried = policies;
  }

  /** A long list must not hold up a shutdown. */
  onModuleDestroy(): void {
    this.isOver = true;
  }

  private async reconsider({ snapshot }: PendingChange): Promise<void> {
    const current = ruleOnChange(this.rulebook, snapshot);
    const isPlain = !snapshot.votes && isOpenToAnyone(quorumOf(snapshot.ruling));
    if (isPlain && !isRuledOtherwise(snapshot, current)) return;
    await this.store.transaction(snapshot.correlationId, async (repositories) => {
      const change = await repositories.changes.lock(snapshot.tenantId, snapshot.id);
      if (change.status !== 'PendingApproval') return;
      change.reconsider(current, this.clock.now());
      await checkAccounts(repositories, change, this.clock.now());
      // It is saved even if it is unchanged, to work out afresh whom it waits for.
      repositories.changes.save(change);
    });
  }
}
