import type { Feature } from '@countersign/application';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { isSelected, matchesAny } from '../tools/selection';
import { toolName } from '../tools/tool-name';
import type { ServerConnection } from './server-connection';
import {
  PairedServerWriteTool,
  ServerReadTool,
  ServerWriteTool,
  type Upstream,
} from './server-tools';

/**
 * The gateway's tools for those that a server lists, and the faults in the config that the list
 * reveals.
 */
export function toolsOfServer(
  connection: ServerConnection,
  listed: readonly Tool[],
): { tools: Feature[]; faults: string[] } {
  const { settings, name: server } = connection;
  const byName = new Map(listed.map((tool) => [tool.name, tool]));
  const configs = new Map(Object.entries(settings.tools ?? {}));
  const faults = [...configs.keys()]
    .filter((name) => !byName.has(name))
    .map((name) => `mcpServers.${server}.tools.${name} is not one of the server's tools.`);

  const tools = [...byName.values()]
    .filter(({ name }) => isSelected(settings, name))
    .flatMap((tool) =>
      orFault(tool, faults, (): Feature[] => {
        // `a.b` is spelt `a_b`, unless the server has a tool that is really called that.
        const respelt = tool.name.replace(/[^\w-]+/g, '_');
        const name = toolName(
          server,
          tool.name,
          respelt !== tool.name && byName.has(respelt) ? tool.name : undefined,
        );
        const upstream = { connection, tool, name, config: configs.get(tool.name) ?? {} };
        const { read, operation } = upstream.config;
        const isHinted = settings.trustAnnotations && tool.annotations?.readOnlyHint === true;
        if (!read && !operation && (isHinted || matchesAny(settings.readOnly, tool.name)))
          return [new ServerReadTool(upstream)];
        if (!read) return [new ServerWriteTool(upstream)];
        const pairing = pair(upstream, read, byName.get(read));
        if (pairing.kind === 'paired') return [pairing.tool];
        faults.push(`${name} can't be offered: ${pairing.reason}.`);
        return [];
      }),
    );
  return { tools, faults };
}

function orFault({ name }: Tool, faults: string[], make: () => Feature[]): Feature[] {
  try {
    return make();
  } catch (error) {
    faults.push(`${name} can't be offered: ${(error as Error).message}.`);
    return [];
  }
}

type Pairing = { kind: 'paired'; tool: Feature } | { kind: 'refused'; reason: string };

function pair(upstream: Upstream, name: string, reader: Tool | undefined): Pairing {
  const refused = (reason: string): Pairing => ({ kind: 'refused', reason });
  if (!reader) return refused(`the server has no tool ${name} to read its record`);
  if (reader.name === upstream.tool.name) return refused("it can't be its own read");
  const keys =
    upstream.config.readArguments ??
    Object.fromEntries((reader.inputSchema.required ?? []).map((key) => [key, key]));
  const lacking = Object.values(keys).find(
    (key) => !Object.hasOwn(upstream.tool.inputSchema.properties ?? {}, key),
  );
  if (lacking !== undefined)
    return refused(`${name} needs ${lacking}, which it doesn't take; set readArguments`);
  return { kind: 'paired', tool: new PairedServerWriteTool(upstream, name, keys) };
}
