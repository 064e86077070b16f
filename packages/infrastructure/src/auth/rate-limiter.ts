import { MINUTE, SECOND } from '@countersign/domain';
import { LRUCache } from 'lru-cache';

/** Once a replica has used this share of a limit, it syncs with the others at once. */
const URGENT_SHARE = 1 / 20;

interface Bucket {
  tokens: number;
  at: number;
}

/** A token bucket for each name. It holds one minute's allowance, and refills at a steady rate. */
export class RateLimiter {
  private readonly buckets = new LRUCache<string, Bucket>({ max: 100_000 });
  private spent = new Map<string, number>();

  /** Pass `onUrgent` if there are other replicas. The limiter then counts the uses not yet synced. */
  constructor(
    readonly perMinute: number,
    private readonly onUrgent?: () => void,
  ) {}

  /** Takes a token and returns 0, or returns the seconds until one is available. */
  take(name: string, now: number): number {
    const bucket = this.refilled(name, now);
    if (bucket.tokens < 1)
      return Math.ceil(((1 - bucket.tokens) * MINUTE) / this.perMinute / SECOND);
    this.spend(name, bucket, 1);
    return 0;
  }

  /** Takes tokens whether or not there are any. The debt is at most one minute's allowance. */
  charge(name: string, now: number, count: number): void {
    const bucket = this.refilled(name, now);
    this.spend(name, bucket, Math.max(0, Math.min(count, bucket.tokens + this.perMinute)));
  }

  /** Returns and resets the counts of tokens taken since the last call. */
  takeSpent(): Map<string, number> {
    const { spent } = this;
    this.spent = new Map();
    return spent;
  }

  /** Adopts the balance shared by all replicas, minus local uses since. It may be negative. */
  adopt(name: string, tokens: number, at: number): void {
    this.buckets.set(name, { tokens: tokens - (this.spent.get(name) ?? 0), at });
  }

  private refilled(name: string, now: number): Bucket {
    let bucket = this.buckets.get(name);
    if (!bucket) this.buckets.set(name, (bucket = { tokens: this.perMinute, at: now }));
    const refill = (Math.max(0, now - bucket.at) * this.perMinute) / MINUTE;
    bucket.tokens = Math.min(this.perMinute, bucket.tokens + refill);
    bucket.at = now;
    return bucket;
  }

  private spend(name: string, bucket: Bucket, count: number): void {
    bucket.tokens -= count;
    if (!this.onUrgent) return;
    const spent = (this.spent.get(name) ?? 0) + count;
    this.spent.set(name, spent);
    if (spent >= this.perMinute * URGENT_SHARE) this.onUrgent();
  }
}
