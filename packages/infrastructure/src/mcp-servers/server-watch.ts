import type { Log, Registry, ToolSource } from '@countersign/application';
import { canonicalJson, SECOND } from '@countersign/domain';
import { toolsOfServer } from './server-catalog';
import type { ServerConnection } from './server-connection';
import { extrasOf } from './server-extras';

/** Servers are polled, since one with no session can't announce that it has changed or gone. */
const WHEN_UP_MS = 10 * SECOND;
const WHEN_DOWN_MS = { first: SECOND / 2, longest: 10 * SECOND };

/** Keeps one server's tools in the registry for as long as the server answers. */
export class ServerWatch implements ToolSource {
  private listing?: string;
  private failures = 0;
  private timer?: NodeJS.Timeout;
  private refreshing?: Promise<boolean>;
  private listingExtras?: Promise<void>;
  private extrasFaults = '';
  private isStopped = false;

  constructor(
    readonly connection: ServerConnection,
    private readonly registry: Registry,
    private readonly log: Log,
  ) {
    // The delay keeps a server that dies straight after its handshake from being restarted in a
    // tight loop.
    connection.onToolsChanged = () => this.pollIn(WHEN_DOWN_MS.first);
    registry.addSource(connection.name, this);
  }

  refresh(): Promise<boolean> {
    return (this.refreshing ??= this.poll().finally(() => (this.refreshing = undefined)));
  }

  /** Settles once the resources and prompts that the last refresh asked for have come. */
  async extrasListed(): Promise<void> {
    await this.listingExtras;
  }

  stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    return this.connection.close();
  }

  private async poll(): Promise<boolean> {
    const { name: server } = this.connection;
    this.pollIn(WHEN_UP_MS);
    try {
      const listed = await this.connection.listTools();
      const listing = canonicalJson(listed);
      this.failures = 0;
      // Not awaited, since an apply waits for this poll and needs only the tools.
      this.listingExtras ??= this.pollExtras().finally(() => (this.listingExtras = undefined));
      if (listing === this.listing) return true;
      this.listing = listing;
      const { tools, faults } = toolsOfServer(this.connection, listed);
      for (const fault of [...faults, ...this.registry.replaceTools(server, tools)])
        this.log.warn({ server }, fault);
      return true;
    } catch (err) {
      if (this.failures === 0 && !this.isStopped)
        this.log.warn(
          { err, server },
          'An MCP server is down; its tools are away until it is back',
        );
      this.listing = undefined;
      this.registry.replaceTools(server, []);
      this.registry.replaceExtras(server, []);
      this.pollIn(Math.min(WHEN_DOWN_MS.first * 2 ** this.failures++, WHEN_DOWN_MS.longest));
      return false;
    }
  }

  private async pollExtras(): Promise<void> {
    const { name: server } = this.connection;
    const faults = this.registry.replaceExtras(server, await extrasOf(this.connection)).join(' ');
    if (faults && faults !== this.extrasFaults) this.log.warn({ server }, faults);
    this.extrasFaults = faults;
  }

  private pollIn(ms: number): void {
    clearTimeout(this.timer);
    if (this.isStopped) return;
    this.timer = setTimeout(
      () => (this.refreshing ? this.pollIn(WHEN_DOWN_MS.first) : void this.refresh()),
      ms,
    ).unref();
  }
}
