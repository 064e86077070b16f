import { setImmediate as nextTurn } from 'node:timers/promises';

const LARGEST = 50;

/** A batch that is held up, perhaps by a dead connection, holds up the next for no longer. */
const PATIENCE_MS = 100;

/** Does the work for many items at once, and answers with the way to each one's result. */
type Work<Item, Result> = (items: Item[]) => Promise<(item: Item) => Result | Promise<Result>>;

interface Waiter<Item, Result> {
  readonly item: Item;
  resolve(result: Promise<Result>): void;
}

/**
 * Serves together all that arrives under one key while the batch before it is under way. So an idle
 * gateway waits for nothing, and a busy one shares its round trips. Work starts only after it was asked for.
 */
export class Batches<Item, Result> {
  private readonly queues = new Map<string, Waiter<Item, Result>[]>();

  constructor(private readonly work: Work<Item, Result>) {}

  add(key: string, item: Item): Promise<Result> {
    return new Promise((resolve) => {
      if (this.queues.get(key)?.push({ item, resolve })) return;
      this.queues.set(key, [{ item, resolve }]);
      setImmediate(() => this.serve(key));
    });
  }

  private serve(key: string): void {
    const batch = this.queues.get(key)?.splice(0, LARGEST) ?? [];
    if (batch.length === 0) return void this.queues.delete(key);
    const done = this.work(batch.map(({ item }) => item));
    // The answers wait a turn, so that the database works on the next batch while they are handled.
    const answered = done.finally(nextTurn);
    for (const { item, resolve } of batch) resolve(answered.then((resultOf) => resultOf(item)));

    let isOver = false;
    const goOn = (): void => {
      if (isOver) return;
      isOver = true;
      clearTimeout(timer);
      this.serve(key);
    };
    const timer = setTimeout(goOn, PATIENCE_MS);
    done.then(goOn, goOn);
  }
}
