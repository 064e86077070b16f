import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { parseJson, stringifyJson } from '../json/json-text';
import { Clock } from '../ports/clock';
import { Settings } from '../ports/settings';
import type { Origin } from './api-transport';

/** What an entry costs besides its text. */
const ENTRY_BYTES = 200;

export interface CacheOptions {
  /** All that the result depends on, besides the tool, the tenant and the user. */
  readonly key: string | readonly unknown[];
  readonly ttlSeconds: number;
  /** The data is the same for all of a tenant's users, and any of them may see it. */
  readonly shared?: boolean;
}

interface Flight {
  readonly text: Promise<string>;
  readonly abort: AbortController;
  passengers: number;
}

/** Complete results, kept as text so that their size is known and no caller can alter another's. */
@Injectable()
export class ResultCache {
  private readonly results: LRUCache<string, { text: string; until: number }>;
  private readonly flights = new Map<string, Flight>();

  constructor(
    private readonly clock: Clock,
    { limits }: Settings,
  ) {
    this.results = new LRUCache({
      maxSize: limits.cacheBytes,
      sizeCalculation: ({ text }, key) => 2 * (text.length + key.length) + ENTRY_BYTES,
    });
  }

  /** An API may have another address or credential now. */
  clear(): void {
    this.results.clear();
    this.flights.clear();
  }

  async get<Value>(
    owner: string,
    { key, ttlSeconds, shared }: CacheOptions,
    origin: Origin,
    load: (origin: Origin) => Promise<Value>,
  ): Promise<Value> {
    // The credential counts too: one user's token may be allowed less than another of theirs.
    const reader = shared ? [] : [origin.userId, origin.userToken?.id];
    const name = stringifyJson([origin.tenantId, reader, owner, key]);
    const kept = this.results.get(name);
    if (kept && kept.until > this.clock.now().getTime()) return parseJson(kept.text) as Value;

    const joined = this.flights.get(name);
    const flight =
      joined && !joined.abort.signal.aborted ? joined : this.start(name, ttlSeconds, origin, load);
    // The load goes on for as long as anyone waits for it.
    const leave = (): void => void (--flight.passengers === 0 && flight.abort.abort());
    flight.passengers++;
    origin.signal.addEventListener('abort', leave);
    try {
      return parseJson(await flight.text) as Value;
    } finally {
      origin.signal.removeEventListener('abort', leave);
    }
  }

  private start(
    name: string,
    ttlSeconds: number,
    origin: Origin,
    load: (origin: Origin) => Promise<unknown>,
  ): Flight {
    const abort = new AbortController();
    const text = load({ ...origin, signal: abort.signal })
      .then((value) => {
        const result = stringifyJson(value);
        this.results.set(name, {
          text: result,
          until: this.clock.now().getTime() + ttlSeconds * 1000,
        });
        return result;
      })
      .finally(() => this.flights.get(name) === flight && this.flights.delete(name));
    const flight: Flight = { text, abort, passengers: 0 };
    this.flights.set(name, flight);
    return flight;
  }
}
