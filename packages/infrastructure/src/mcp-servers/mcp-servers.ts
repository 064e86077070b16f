import type { Log, Meters, Registry, Settings } from '@countersign/application';
import { SECOND } from '@countersign/domain';
import { setTimeout as sleep } from 'node:timers/promises';
import { ServerConnection } from './server-connection';
import { ServerWatch } from './server-watch';

const LONGEST_START_MS = 10 * SECOND;

/** The MCP servers of the config. */
export class McpServers {
  private readonly watches = new Map<string, ServerWatch>();

  constructor(
    { mcpServers, limits }: Settings,
    configDir: string,
    registry: Registry,
    meters: Meters,
    log: Log,
  ) {
    const shared = { configDir, maxReplyBytes: limits.downstreamReplyBytes };
    for (const [name, settings] of mcpServers) {
      this.watches.set(
        name,
        new ServerWatch(new ServerConnection(name, settings, shared, meters, log), registry, log),
      );
    }
  }

  connection(name: string): ServerConnection | undefined {
    return this.watches.get(name)?.connection;
  }

  /** A server that is down or slow doesn't stop the gateway: its tools come when it does. */
  async start(): Promise<void> {
    const all = Promise.all(
      [...this.watches.values()].map((watch) =>
        watch
          .refresh()
          .then(() =>
            Promise.race([watch.extrasListed(), sleep(SECOND, undefined, { ref: false })]),
          ),
      ),
    );
    await Promise.race([all, sleep(LONGEST_START_MS, undefined, { ref: false })]);
  }

  async close(): Promise<void> {
    await Promise.all([...this.watches.values()].map((watch) => watch.stop()));
  }
}
