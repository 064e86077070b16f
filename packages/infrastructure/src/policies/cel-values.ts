import {
  ExactNumber,
  isJsonArray,
  isJsonObject,
  type Json,
  MASK,
  standInsIn,
} from '@countersign/domain';
import { Rounding } from './cel-numbers';

/** Turns JSON into CEL's values, and notes when a rule reads one that is masked. */
export class CelValues {
  /** Set whenever a rule reads a text in which a secret is masked. */
  hasReadMask = false;

  constructor(
    private readonly hasStandIns = false,
    readonly rounding = new Rounding(),
  ) {}

  /** Objects become Maps, because the library misreads the type of one with a `constructor` key. */
  of(value: Json | undefined): unknown {
    if (value instanceof ExactNumber) return this.rounding.doubleFor(value);
    if (isJsonArray(value)) return Array.from(value, (item) => this.of(item));
    if (!isJsonObject(value)) return value;
    const map = new Map(Object.entries(value).map(([key, member]) => [key, this.of(member)]));
    if (!Object.values(value).some((it) => isMasked(it) || this.isStandIn(it))) return map;
    // `get` is replaced on the instance, because the library would not accept a subclass of Map.
    const get = map.get.bind(map);
    return Object.assign(map, { get: (key: string) => this.read(get(key)) });
  }

  read(value: unknown): unknown {
    this.hasReadMask ||= isMasked(value);
    return this.known(value);
  }

  /** Throws if the value rests on a reference. CEL's `&&` and `||` ignore that if their other side decides. */
  known(value: unknown): unknown {
    if (this.isStandIn(value))
      throw new Error('it reads a value that an earlier step has yet to give');
    return value;
  }

  private isStandIn(value: unknown): boolean {
    if (!this.hasStandIns) return false;
    if (Array.isArray(value)) return value.some((it) => this.isStandIn(it));
    return typeof value === 'string' && standInsIn(value).length > 0;
  }
}

function isMasked(value: unknown): boolean {
  return Array.isArray(value)
    ? value.some(isMasked)
    : typeof value === 'string' && value.includes(MASK);
}
