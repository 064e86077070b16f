import { Injectable } from '@nestjs/common';
import { type Announcement, Announcements } from '../database/announcements';
import { Database } from '../database/database';

export const CREDENTIAL_POLL_MS = 250;
const TRUSTED_FOR_MS = 900;

/** Includes deferred changes: one may be waiting for a user's token, which only a cache miss stores. */
export function outdatesCredentials({ type }: Announcement): boolean {
  return /^((key|grant)\.(?!created)|proposer\.|change\.deferred)/.test(type);
}

/** Tells whether a cached credential is still valid. */
@Injectable()
export class CredentialWatch {
  /** Increases whenever a credential may have changed. Read it before a look-up, and compare later. */
  generation = 0;
  private version?: string;
  private polledAt = -Infinity;

  constructor(
    private readonly database: Database,
    announcements: Announcements,
  ) {
    announcements.listen((announcement) => {
      if (outdatesCredentials(announcement)) this.generation++;
    });
  }

  /** A replica that has not reached the database recently trusts nothing in its cache. */
  isCurrent(generation: number): boolean {
    const hasPolledRecently =
      this.database.url === undefined || performance.now() - this.polledAt < TRUSTED_FOR_MS;
    return generation === this.generation && hasPolledRecently;
  }

  /** Detects changes whose notification was lost. An embedded database has no other replicas. */
  async poll(): Promise<void> {
    if (this.database.url === undefined) return;
    const startedAt = performance.now();
    const [row] = await this.database.sql<{ version: string }>(
      'SELECT credentials_version AS version FROM gateway_state',
    );
    if (row?.version !== this.version) this.generation++;
    this.version = row?.version;
    this.polledAt = startedAt;
  }
}
