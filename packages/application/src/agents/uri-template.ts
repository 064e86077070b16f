import { unescape } from 'node:querystring';

/**
 * The values of a template's `{names}`, if the URI fits. Each is one whole segment, but a `{+name}`
 * after a fixed start is all the rest, as it is written.
 */
export function matchUri(template: string, uri: string): Record<string, string> | undefined {
  const [, start, rest] = /^([^{]+)\{\+(\w+)\}$/.exec(template) ?? [];
  if (start && rest) return uri.startsWith(start) ? { [rest]: uri.slice(start.length) } : undefined;
  const expected = template.split('/');
  const given = uri.split('/', expected.length + 1);
  if (given.length !== expected.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, segment] of given.entries()) {
    const name = /^\{(\w+)\}$/.exec(expected[index] ?? '')?.[1];
    if (name !== undefined && segment !== '') params[name] = unescape(segment);
    else if (segment !== expected[index]) return undefined;
  }
  return params;
}
