let pending: Promise<void> | undefined;

/**
 * Settles, for all who asked, once the event loop has read every socket that was ready. They then
 * take each step together, while its code is in the processor's cache. Nobody waits for company.
 */
export function endOfTurn(): Promise<void> {
  return (pending ??= new Promise((resolve) =>
    setImmediate(() => {
      pending = undefined;
      resolve();
    }),
  ));
}
