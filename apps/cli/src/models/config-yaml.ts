import { dump } from 'js-yaml';
import { inertJson } from '../terminal/text';

/** A field's name can come from an agent, so any unusual one is written as escaped JSON, which is YAML too. */
function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(', ')}]`;
  const isPlain = typeof value === 'string' && /^\w[\w./+-]*$/.test(value);
  return isPlain ? dump(value, { lineWidth: -1 }).trimEnd() : inertJson(value);
}

/** The lines of a YAML mapping that is safe to print, and that parses to the same value. */
export function yamlLines(mapping: object, indent: string): string[] {
  return Object.entries(mapping).flatMap(([key, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? [`${indent}${flow(key)}:`, ...yamlLines(value, `${indent}  `)]
      : [`${indent}${flow(key)}: ${flow(value)}`],
  );
}
