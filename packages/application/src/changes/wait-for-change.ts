import { isOpen, type PendingChange } from '@countersign/domain';
import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Call } from '../callers/call';
import { requireOwn } from '../callers/visible-changes';
import { Store } from '../storage/store';
import { ChangeSignals } from './change-signals';

const POLL_MS = 2000;
/** Events that end no change. A long plan has many, and to read it after each would take quadratic time. */
const MIDWAY = ['change.applying', 'change.step_ended'];

/** An agent's own change, once it has ended or the time is up. */
export class WaitForChange extends Query<PendingChange> {
  constructor(
    readonly call: Call,
    readonly id: string,
    readonly waitMs: number,
  ) {
    super();
  }
}

@QueryHandler(WaitForChange)
export class WaitForChangeHandler implements IQueryHandler<WaitForChange> {
  private closing = false;

  constructor(
    private readonly store: Store,
    private readonly signals: ChangeSignals,
  ) {}

  /** Long polls must not hold up a shutdown. */
  onModuleDestroy(): void {
    this.closing = true;
  }

  async execute({ call, id, waitMs }: WaitForChange): Promise<PendingChange> {
    const { caller } = call;
    const deadline = performance.now() + waitMs;
    let moved: AbortController | undefined;
    const stop = this.signals.listen(caller.tenantId, (other, type) => {
      if (other === id && !MIDWAY.includes(type)) moved?.abort();
    });
    try {
      for (;;) {
        moved = new AbortController();
        const change = requireOwn(await this.store.read.changes.get(caller.tenantId, id), caller);
        const left = deadline - performance.now();
        if (!isOpen(change.status) || left <= 0 || this.closing || call.signal.aborted)
          return change;
        await sleep(Math.min(left, POLL_MS), undefined, { signal: moved.signal }).catch(() => {});
      }
    } finally {
      stop();
    }
  }
}
