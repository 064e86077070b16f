const DIFFERENCES = '.pane .side :is(del, ins)';

/** Moves the focus to the next or the previous marked difference, and so scrolls to it. */
export function jumpToDifference(direction: 1 | -1): void {
  const marks = [...document.querySelectorAll<HTMLElement>(DIFFERENCES)];
  const at = marks.indexOf(document.activeElement as HTMLElement);
  const next = marks.at(at < 0 ? Math.min(direction, 0) : (at + direction) % marks.length);
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'center' });
}
