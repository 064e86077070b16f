import type { Json } from '@countersign/domain';
import { objectIn, type OpenApiDocument } from './document';
import { partsOf } from './schema-parts';
import { schemasIn } from './subtypes';

const CLOCK =
  /^(last_?)?(?:updated|modified|edited|pushed|accessed|seen|used|login|active|activity)(_?(?:at|on|time|date))?$/i;
const WRITE_CLOCK = /^(last_?)?(?:updated|modified|edited)(_?(?:at|on|time|date))?$/i;
const ETAG = /^_?etag$/i;
const COUNTER =
  /(^|_)count(er)?$|[a-z]Count$|^num_|^(comments|views|watchers|forks|stars|followers|following|(open|closed)_issues)$/;

/** The names of a schema's fields, at any depth, that change without being written. */
export interface MovingFields {
  /** They move by themselves, wherever in the schema they occur. */
  readonly volatile: readonly string[];
  /** Those, and the ones that only the API sets. */
  readonly derived: readonly string[];
}

/** A bare word, such as `login` or `modified`, names a clock only if it holds a time. */
function names(clock: RegExp, name: string, holdsTime: boolean): boolean {
  const [found, prefix, suffix] = clock.exec(name) ?? [];
  return ETAG.test(name) || Boolean(found && (prefix || suffix || holdsTime));
}

/** Whether the API itself sets this undeclared field, at each write. */
export function isSetByWrites(name: string, value: Json): boolean {
  const holdsTime =
    (typeof value === 'number' && value > 1e9) ||
    (typeof value === 'string' && /^\d{4}-\d\d-\d\d[T ]/.test(value));
  return typeof value !== 'boolean' && names(WRITE_CLOCK, name, holdsTime);
}

export function movingIn(document: OpenApiDocument, node: Json | undefined): MovingFields {
  const [volatile, derived] = [new Map<string, boolean>(), new Map<string, boolean>()];
  for (const { properties } of schemasIn(document, node)) {
    for (const [name, member] of Object.entries(objectIn(properties))) {
      const parts = partsOf(document, member);
      const isFlag = parts.some(({ type }) => [type].flat().includes('boolean'));
      const holdsTime = WRITE_CLOCK.test(name) || parts.some((it) => it.format === 'date-time');
      const counts = COUNTER.test(name) && parts.some(({ type }) => type === 'integer');
      const moves = counts || (!isFlag && names(CLOCK, name, holdsTime));
      // A record with another id is another record.
      const isDerived = moves || (name !== 'id' && parts.some((part) => part.readOnly === true));
      volatile.set(name, moves && volatile.get(name) !== false);
      derived.set(name, isDerived && derived.get(name) !== false);
    }
  }
  const always = (found: Map<string, boolean>): string[] =>
    [...found.keys()].filter((name) => found.get(name));
  return { volatile: always(volatile), derived: always(derived) };
}
