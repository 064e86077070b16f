import { parseJson } from '@countersign/application/json';
import type { Change, ClientOptions, McpClient } from '@countersign/client';
import { containsValue, isJsonObject, type JsonObject } from '@countersign/domain';
import type { Command } from 'commander';
import { randomUUID } from 'node:crypto';
import { wholeNumber } from '../option-values';
import { printData, remark } from '../terminal/print';
import { clearProgress, showProgress } from '../terminal/progress';
import { inline } from '../terminal/text';
import { gatewayAuthorization, gatewayEndpoint } from './gateway-address';
import { drawEnding, drawResult, drawTools } from './result-view';
import { chosenServer, type ServerOptions, withServerOptions } from './server-options';

type CallOptions = ServerOptions & { args: string; wait?: true | number };

async function using(
  options: ClientOptions,
  work: (client: McpClient) => Promise<void>,
): Promise<void> {
  // Imported lazily, because other commands don't need the SDK.
  const library = await import('@countersign/client');
  const client = new library.McpClient(options);
  await work(client).finally(() => client.close());
}

function argumentsOf(command: Command, text: string): JsonObject {
  let value;
  try {
    value = parseJson(text.trim());
  } catch (error) {
    command.error(`error: --args is not JSON: ${inline((error as Error).message)}`);
  }
  if (isJsonObject(value)) return value;
  return command.error('error: --args must be a JSON object, such as \'{"id": "7"}\'.');
}

async function call(
  name: string,
  words: string[],
  options: CallOptions,
  command: Command,
): Promise<void> {
  const args = argumentsOf(command, options.args);
  const server = await chosenServer(command, words);
  // The SDK's HTTP transport writes its body with `JSON.stringify`.
  if (server.url && containsValue(args, (value) => typeof value === 'bigint')) {
    command.error(
      'error: --args has an integer beyond 2^53, which this command cannot send over HTTP. Give it as a string.',
    );
  }
  await using(server, async (client) => {
    // A server that isn't Countersign ignores the key, and the client knows not to rely on it.
    const idempotencyKey = server.url && randomUUID();
    const result = await client
      .callTool(name, args, { idempotencyKey, onProgress: showProgress })
      .finally(clearProgress);
    const proposed = result.structuredContent?.change as Partial<Change> | null | undefined;
    if (!options.wait || result.isError || typeof proposed?.id !== 'string' || !proposed.toolName) {
      printData(options, result, drawResult);
      if (result.isError) process.exitCode = 1;
      return;
    }
    remark(inline(`Waiting for change ${proposed.id}. ${proposed.reviewUrl ?? ''}`.trim()));
    const timeoutMs = options.wait === true ? undefined : options.wait * 1000;
    const change = await client.waitForChange(proposed.id, { timeoutMs });
    const text = drawEnding(change);
    printData(
      options,
      { content: [{ type: 'text', text }], structuredContent: { change } },
      () => text,
    );
    if (change.status !== 'Applied') process.exitCode = 1;
  });
}

export function addAgentCommands(program: Command): void {
  withServerOptions(program.command('tools').description("list an MCP server's tools")).action(
    async (words: string[], options: ServerOptions, command: Command) =>
      using(await chosenServer(command, words), async (client) =>
        printData(options, { tools: await client.listTools() }, ({ tools }) => drawTools(tools)),
      ),
  );

  withServerOptions(
    program
      .command('call')
      .description('call a tool of an MCP server')
      .argument('<name>', 'the tool'),
  )
    .option('--args <json>', "the tool's arguments", '{}')
    .option('--wait [seconds]', 'follow a proposed change to its end', wholeNumber(1, 2_592_000))
    .action(call);

  program
    .command('stdio')
    .description('serve the gateway at COUNTERSIGN_URL on stdin and stdout')
    .action(async () => {
      const { StdioBridge } = await import('./stdio-bridge.js');
      await new StdioBridge(gatewayEndpoint(), gatewayAuthorization(), process.stdout).serve(
        process.stdin,
      );
    });
}
