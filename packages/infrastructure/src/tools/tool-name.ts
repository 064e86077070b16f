import { digest } from '@countersign/domain';

const LONGEST = 64;

/** `<source>_<name>` in the characters that every client takes. With a `distinction`, or if it is too long, it ends in a hash. */
export function toolName(source: string, name: string, distinction?: string): string {
  const plain = `${source}_${name.replace(/[^\w-]+/g, '_')}`;
  if (plain.length <= LONGEST && distinction === undefined) return plain;
  return `${plain.slice(0, LONGEST - 7)}_${digest(distinction ?? name).slice(0, 6)}`;
}

/** Leaves room for a client's prefix, such as `mcp__countersign__`. */
const LONGEST_LISTED = LONGEST - 18;

/** A shorter name to list a tool under, if it needs one. It keeps the start and the end. */
export function listedName(name: string): string | undefined {
  if (name.length <= LONGEST_LISTED) return undefined;
  return `${name.slice(0, 24)}_${digest(name).slice(0, 5)}_${name.slice(31 - LONGEST_LISTED)}`;
}
