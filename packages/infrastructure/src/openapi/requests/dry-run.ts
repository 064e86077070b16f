import { ToolError } from '@countersign/application';
import type { DryRunConfig } from '@countersign/contracts';
import type { WriteRequest } from '@countersign/domain';

type Request = Omit<WriteRequest, 'api'>;

export function asDryRun(request: Request, { query = {}, headers = {} }: DryRunConfig): Request {
  const [, search] = request.path.split('?');
  // The keys of an exploded object become parameters, and the API might heed theirs instead.
  const given = [...new URLSearchParams(search).keys()].map((it) => it.toLowerCase());
  const overridden = Object.keys(query).find((name) => given.includes(name.toLowerCase()));
  if (overridden)
    throw new ToolError(`No argument may set ${overridden}, which the gateway uses for dry runs.`);
  const flags = String(new URLSearchParams(query));
  const own = Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value] as const);
  return {
    ...request,
    path: flags ? `${request.path}${search === undefined ? '?' : '&'}${flags}` : request.path,
    headers: { ...request.headers, ...Object.fromEntries(own) },
  };
}
