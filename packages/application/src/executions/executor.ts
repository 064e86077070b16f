import {
  CountersignError,
  type NextAction,
  noReadBack,
  type PendingChange,
  WORKER_LOST,
  type WriteReport,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { EarlierReads } from '../apis/api-reader';
import { LearnedModels } from '../models/learned-models';
import { ProposalVault } from '../proposals/proposal-vault';
import { Proposers } from '../proposers/proposers';
import { isAsPreviewed } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import { shownResult } from './api-answer';
import type { Job } from './job';
import type { Lease } from './lease';
import { Precheck } from './precheck';
import { ReadBacks } from './read-backs';
import { Writer } from './writer';

/** Does the I/O that an execution asks for, and reports back to it. */
@Injectable()
export class Executor {
  constructor(
    private readonly registry: Registry,
    private readonly proposers: Proposers,
    private readonly precheck: Precheck,
    private readonly vault: ProposalVault,
    private readonly writer: Writer,
    private readonly readBacks: ReadBacks,
    private readonly models: LearnedModels,
  ) {}

  run(action: NextAction, lease: Lease): Promise<void> {
    if (action === 'recheck') return this.recheck(lease);
    return lease.during(() =>
      action === 'apply' ? this.apply(lease) : this.recover(lease, action),
    );
  }

  /** Checks again, reads again, writes once and reads back. */
  private async apply(lease: Lease): Promise<void> {
    const reads: EarlierReads = new Map();
    const checked = await this.precheck.run(lease, reads);
    if (checked.kind !== 'ready')
      return lease.step((execution, now) => execution.halt(checked, now));
    await this.conclude(checked.job, lease, await this.writer.apply(checked.job, lease, reads));
  }

  /** For a write that may have been sent already. */
  private async recover(lease: Lease, action: 'resend' | 'recover'): Promise<void> {
    const job = await this.jobIfUnchanged(lease.change);
    if (!job) {
      const readBack = noReadBack("the tool, or the gateway's secret, has changed");
      return lease.step((execution, now) =>
        execution.conclude({ ...WORKER_LOST, isFinal: true }, readBack, now),
      );
    }
    if (action === 'recover') return this.conclude(job, lease, WORKER_LOST);
    // The first attempt may not have been carried out, so a second needs the proposer's rights too.
    const report =
      lease.standing.kind === 'allowed' ? await this.writer.resend(job, lease) : undefined;
    await this.conclude(job, lease, report ?? { ...WORKER_LOST, isFinal: true });
  }

  private async recheck(lease: Lease): Promise<void> {
    const job = await this.jobIfUnchanged(lease.change);
    const readBack = job && (await this.readBacks.read(job, lease.execution.snapshot));
    if (readBack) await lease.commit((execution, now) => execution.confirm(readBack, now));
  }

  private async conclude(job: Job, lease: Lease, report: WriteReport): Promise<void> {
    const { snapshot } = lease.execution;
    const mayStartOver =
      report.kind !== 'done' && (await this.readBacks.studyRefusal(job, snapshot, report));
    const readBack =
      report.kind === 'not_carried_out'
        ? noReadBack('the API is not taking requests')
        : await this.readBacks.read(job, snapshot, report.kind === 'done' ? report : undefined);
    const isDone = report.isRefusedInBody && readBack.verified;
    const shown: WriteReport = {
      ...report,
      mayStartOver,
      kind: isDone ? 'done' : report.kind,
      result: shownResult(report.result, job),
    };
    await lease.stepPersistently((execution, now) => execution.conclude(shown, readBack, now));
  }

  /** There is no job if the tool has changed since the preview, or the sealed values can't be opened. */
  private async jobIfUnchanged(change: PendingChange): Promise<Job | undefined> {
    const offered = this.registry.writeTool(change.toolName);
    if (!isAsPreviewed(offered, change)) return undefined;
    try {
      const plan = this.vault.openPlan(change);
      const origin = await this.proposers.origin(change);
      const { tool } = offered;
      const model = await this.models.of(tool, change.tenantId);
      return { tool, model, plan, origin, before: plan.diff.beforeData, isRecovered: true };
    } catch (error) {
      // An outage passes, so it is retried. Retrying any other failure would hold the record for ever.
      if (error instanceof CountersignError && error.code === 'unavailable') throw error;
      return undefined;
    }
  }
}
