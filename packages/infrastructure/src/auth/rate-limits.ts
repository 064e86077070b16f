import { type AgentCaller, Clock, Settings } from '@countersign/application';
import { MINUTE } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { Chores } from '../background/chores';
import { Database } from '../database/database';
import { RateLimiter } from './rate-limiter';

const SHARE_EVERY_MS = 250;

/** Limits are checked in memory. Replicas sync their counts through the database in the background. */
@Injectable()
export class RateLimits {
  private readonly perCredential: RateLimiter;
  private readonly perUser: RateLimiter;
  private sharedAt = -Infinity;

  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    { limits }: Settings,
    chores: Chores,
  ) {
    chores.add('forget idle rate limits', 10 * MINUTE, () => this.forgetIdle());
    const sharing = chores.add('share rate limits', SHARE_EVERY_MS, () => this.share());
    const onUrgent = database.url === undefined ? undefined : (): void => void sharing.run();
    this.perCredential = new RateLimiter(limits.requestsPerMinute, onUrgent);
    this.perUser = new RateLimiter(limits.requestsPerMinutePerUser, onUrgent);
  }

  admit(caller: AgentCaller): number {
    const now = this.clock.now().getTime();
    const wait = this.perCredential.take(credentialOf(caller), now);
    return wait > 0 || caller.userId === undefined ? wait : this.perUser.take(userOf(caller), now);
  }

  charge(caller: AgentCaller, count: number): void {
    const now = this.clock.now().getTime();
    this.perCredential.charge(credentialOf(caller), now, count);
    if (caller.userId !== undefined) this.perUser.charge(userOf(caller), now, count);
  }

  /** After ten idle minutes a bucket has refilled, even from a negative balance, so its row can go. */
  private async forgetIdle(): Promise<void> {
    await this.database.sql('DELETE FROM rate_buckets WHERE at < $1', [
      this.clock.now().getTime() - 10 * MINUTE,
    ]);
  }

  private async share(): Promise<void> {
    if (this.database.url === undefined) return;
    const now = this.clock.now().getTime();
    const limiters = new Map([
      ['c', this.perCredential],
      ['u', this.perUser],
    ]);
    for (const [kind, limiter] of limiters) {
      const spent = limiter.takeSpent();
      if (spent.size === 0) continue;
      // Rows are locked in the order of their names, so that two replicas can't deadlock.
      await this.database.sql(
        `INSERT INTO rate_buckets AS bucket
         SELECT $1 || name, $4::float8 - count, $5 FROM unnest($2::text[], $3::float8[]) spent (name, count) ORDER BY name
         ON CONFLICT (name) DO UPDATE SET
           tokens = least($4, bucket.tokens + greatest(0, $5 - bucket.at) * $4 / ${MINUTE}) - ($4 - excluded.tokens),
           at = greatest(bucket.at, $5)`,
        [kind, [...spent.keys()], [...spent.values()], limiter.perMinute, now],
      );
    }
    // Reread the last two seconds, to allow for clock skew and for updates that had not committed.
    const since = Math.max(this.sharedAt - 2000, now - 10 * MINUTE);
    const rows = await this.database.sql<{ name: string; tokens: number; at: number }>(
      'SELECT * FROM rate_buckets WHERE at > $1',
      [since],
    );
    for (const { name, tokens, at } of rows)
      limiters.get(name.charAt(0))?.adopt(name.slice(1), tokens, at);
    this.sharedAt = now;
  }
}

function userOf({ tenantId, userId }: AgentCaller): string {
  return `${tenantId} ${userId}`;
}

/** A user can create any number of tokens and clients, so they all count as one credential. */
function credentialOf(caller: AgentCaller): string {
  return caller.kind === 'apiKey' ? caller.id : userOf(caller);
}
