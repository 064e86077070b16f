const ERASE_LINE = '\r\x1b[K';

let isShown = false;

/** One line on stderr that is overwritten, and only on a terminal. A server's own words are left out. */
export function showProgress({ progress, total }: { progress: number; total?: number }): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
  isShown = true;
  process.stderr.write(`${ERASE_LINE}${progress}${total === undefined ? '' : ` of ${total}`} done`);
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}
