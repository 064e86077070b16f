import { Clock, ExpireChanges, Worker } from '@countersign/application';
import { CommandBus } from '@nestjs/cqrs';
import type { Gateway } from '../start-gateway';

/** Runs as real time does, from wherever it has been moved to. */
export class MovableClock extends Clock {
  private offset = 0;

  now(): Date {
    return new Date(Date.now() + this.offset);
  }

  /** Moves on, and lets the gateway's workers do all that has fallen due. */
  async pass(ms: number, { app }: Gateway): Promise<void> {
    const worker = app.get(Worker);
    // A poll skips an attempt that is under way, so its retry would be missed.
    await worker.idle();
    this.offset += ms;
    await worker.poll();
    await app.get(CommandBus).execute(new ExpireChanges());
    await worker.idle();
  }
}
