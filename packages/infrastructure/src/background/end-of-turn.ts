import { setImmediate } from 'node:timers/promises';

let pending: Promise<void> | undefined;

/**
 * Resolves once the event loop has read every socket that is ready. All callers share one promise,
 * so their requests are handled as a batch and their replies are written together, which wakes
 * the other side less often. It batches only what has already arrived, so no request is delayed.
 */
export function endOfTurn(): Promise<void> {
  return (pending ??= setImmediate().then(() => (pending = undefined)));
}
