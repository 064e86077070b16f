import type { CountersignConfig } from '@countersign/contracts';
import { dirname, resolve } from 'node:path';
import { loadConfigFile } from '@countersign/infrastructure';
import { startGateway } from '@countersign/server';
import { printData, remark } from '../terminal/print';
import { inline } from '../terminal/text';
import { firstCredentials, firstCredentialsInWords } from './first-start';
import { environmentCredentials, type ListenOptions } from './listen-options';
import { stopSignal } from './stop-signal';

/** Runs the gateway until it is told to stop. */
export async function serve(options: ListenOptions & { config: string }): Promise<void> {
  const { host, port, dataDir, databaseUrl } = options;
  const loadConfig = (): CountersignConfig => loadConfigFile(options.config, process.env);
  const gateway = await startGateway({
    config: loadConfig(),
    loadConfig,
    configDir: dirname(resolve(options.config)),
    host,
    port,
    dataDir,
    databaseUrl,
    ...environmentCredentials(),
    onProgress: remark,
  });
  const stopped = stopSignal();
  // The gateway's log says how it went.
  process.on('SIGHUP', () => void gateway.reload().catch(() => {}));
  for (const notice of gateway.notices) remark(inline(notice));

  const { url, mcpUrl, createdAdminToken } = gateway;
  const first = createdAdminToken ? await firstCredentials(url, createdAdminToken) : undefined;
  printData(options, { url, mcpUrl, ...first }, () =>
    [
      `Countersign is running at ${url}`,
      `Agents connect to ${mcpUrl}`,
      ...(first ? firstCredentialsInWords(first) : []),
    ].join('\n'),
  );

  await stopped;
  await gateway.close();
}
