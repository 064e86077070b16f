import { Log, Worker } from '@countersign/application';
import type { ReloadJson } from '@countersign/contracts';
import { CountersignError } from '@countersign/domain';
import { Announcements } from '@countersign/infrastructure';
import { Injectable } from '@nestjs/common';
import { NextConfig } from './next-config';

const RELOADED = { type: 'gateway.reloaded', tenantId: '-', subjectId: '-' };

/** Loads the config and the OpenAPI documents again, while the gateway goes on serving. */
@Injectable()
export class Reloader {
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly next: NextConfig,
    private readonly worker: Worker,
    private readonly announcements: Announcements,
    private readonly log: Log,
  ) {
    // A failure has been logged, and there is nobody else to tell.
    announcements.listen(
      ({ type }) => void (type === RELOADED.type && this.reload().catch(() => {})),
    );
  }

  /** If the new config is wrong, it fails with `invalid_input`, and the old one stays. */
  reload(): Promise<ReloadJson> {
    const reloading = this.last.then(() => this.reloadNow());
    this.last = reloading.catch(() => {});
    return reloading;
  }

  /** Once this replica has reloaded, the others are told to. Each reads its own files. */
  async reloadEverywhere(): Promise<ReloadJson> {
    const report = await this.reload();
    this.announcements.toReplicasSoon([RELOADED]);
    return report;
  }

  private async reloadNow(): Promise<ReloadJson> {
    const { swap, needsRestart, warnings } = await this.next.prepare().catch((error: unknown) => {
      const message = `The config was not reloaded, and the old one stays. ${(error as Error).message}`;
      this.log.error({}, message);
      throw new CountersignError('invalid_input', message);
    });
    await this.worker.betweenWrites(swap);
    for (const warning of warnings) this.log.warn({}, warning);
    if (needsRestart.length > 0)
      this.log.warn({ needsRestart }, 'These keys keep their old values until a restart');
    this.log.info({}, 'The config was reloaded');
    return { needsRestart, warnings };
  }
}
