import { digest } from './digest';
import { CountersignError } from './errors';
import { canonicalJson } from './json';

/** A short name for the present state of something that several admins can edit. */
export function versionOf(state: unknown): string {
  return digest(canonicalJson(state)).slice(0, 16);
}

/** An edit that was made on an older version would silently take back a colleague's. */
export function requireVersion(current: string, edited: string | undefined, what: string): void {
  if (edited === undefined || edited === current) return;
  throw new CountersignError(
    'conflict',
    `Someone else has changed this ${what} since you opened it, so nothing was saved. Open it again to see how it stands.`,
  );
}
