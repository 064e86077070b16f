import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LedgerApi } from './ledger-api.mjs';
import { Postgres } from './postgres.mjs';
import { ADMIN_TOKEN, Replica } from './replica.mjs';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Three gateways on PostgreSQL, or one on the embedded database, and the API behind them. */
export class Cluster {
  folder = mkdtempSync(join(tmpdir(), 'countersign-faults-'));
  api = new LedgerApi();
  #all = [];

  constructor({ cli = beside('../../dist/cli/main.js'), pgBin = '', embedded, plant }) {
    chmodSync(this.folder, 0o755);
    this.cli = cli;
    this.postgres = embedded ? undefined : new Postgres(pgBin, this.folder);
    this.env = {
      PATH: process.env.PATH,
      COUNTERSIGN_ADMIN_TOKEN: ADMIN_TOKEN,
      COUNTERSIGN_TOKEN: ADMIN_TOKEN,
      COUNTERSIGN_SECRET: 'a secret for the fault harness alone',
      FAULTS_CLI: cli,
      FAULTS_PLANT: plant,
    };
  }

  async start({
    timeout,
    requestsPerMinute,
    autoApprovalsPerHour,
    policies,
    notifications,
    document,
    replicas = 3,
  }) {
    await this.api.start();
    await this.postgres?.create();
    const openapi = document && join(this.folder, 'openapi.json');
    if (openapi) writeFileSync(openapi, JSON.stringify(document));
    const api = (name) => ({ baseUrl: `${this.api.url}/${name}`, timeout, openapi });
    const config = {
      modules: [beside('./tools-module.cjs')],
      limits: { requestsPerMinute, openChangesPerKey: 100_000, autoApprovalsPerHour },
      policies,
      notifications,
      apis: {
        plain: api('plain'),
        keyed: { ...api('keyed'), idempotencyHeader: 'Idempotency-Key' },
      },
    };
    writeFileSync(join(this.folder, 'config.json'), JSON.stringify(config));
    const databaseUrl = this.postgres?.url();
    this.replicas = Array.from({ length: databaseUrl ? replicas : 1 }, () =>
      this.replica({ databaseUrl }),
    );
    await Promise.all(this.replicas.map((replica) => replica.start()));
  }

  /** Another gateway with the same config, not yet started. */
  replica({ databaseUrl, dataDir = join(this.folder, 'data') }) {
    const storage = databaseUrl ? ['--database-url', databaseUrl] : [];
    const replica = new Replica({
      cli: this.cli,
      env: this.env,
      args: ['--config', join(this.folder, 'config.json'), '--data-dir', dataDir, ...storage],
      log: join(this.folder, `gateway-${this.#all.length}.log`),
    });
    this.#all.push(replica);
    return replica;
  }

  /** Synchronous, so that it can run as the process exits. */
  destroy({ keepFiles = false } = {}) {
    for (const replica of this.#all) replica.signal('SIGKILL');
    this.api.close();
    this.postgres?.destroy();
    if (!keepFiles) rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
