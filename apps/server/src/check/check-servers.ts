import { CurrentSettings, Registry, type Settings, toolSummary } from '@countersign/application';
import { ServerConnection, toolsOfServer } from '@countersign/infrastructure';
import { attempt, type Findings, together } from './findings';

/** Starts each MCP server, lists its tools, and stops it again. */
export async function checkServers({
  settings,
  configDir,
}: {
  settings: Settings;
  configDir: string;
}): Promise<Findings> {
  const shared = { configDir, maxReplyBytes: settings.limits.downstreamReplyBytes };
  const parts = [...settings.mcpServers].map(([name, server]) =>
    attempt(async () => {
      const connection = new ServerConnection(
        name,
        server,
        shared,
        { apiCall() {} },
        { warn() {} },
      );
      try {
        const { tools, faults } = toolsOfServer(connection, await connection.listTools());
        const registry = new Registry(new CurrentSettings(settings));
        const warnings = registry.replaceTools(name, tools);
        return {
          faults,
          warnings,
          tools: [...registry.tools.values()].map((it) => toolSummary(it)),
        };
      } catch (error) {
        return { faults: [`The MCP server ${name} can't be used: ${(error as Error).message}`] };
      } finally {
        await connection.close();
      }
    }),
  );
  return together(await Promise.all(parts));
}
