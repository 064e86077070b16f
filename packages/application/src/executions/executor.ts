import {
  CountersignError,
  type NextAction,
  noReadBack,
  GATEWAY,
  lostBy,
  namesOf,
  WORKER_LOST,
  type WriteReport,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { EarlierReads } from '../apis/api-reader';
import { LearnedModels } from '../models/learned-models';
import { ProposalVault } from '../previews/proposal-vault';
import { Proposers } from '../proposers/proposers';
import { isAsPreviewed } from '../tools/offered-tool';
import { Registry } from '../tools/registry';
import { outputsOf } from '../plans/outputs';
import { maskedResult, parsed, shownResult } from './api-answer';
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
    const { filled } = checked;
    if (filled) await lease.step((execution) => execution.fillIn(filled));
    await this.conclude(checked.job, lease, await this.writer.apply(checked.job, lease, reads));
  }

  /** For a write that may have been sent already. */
  private async recover(lease: Lease, action: 'resend' | 'recover'): Promise<void> {
    const job = await this.jobIfUnchanged(lease);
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
    const job = await this.jobIfUnchanged(lease);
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
    const result = maskedResult(report.result, job);
    const shown: WriteReport = {
      ...report,
      mayStartOver,
      kind: isDone ? 'done' : report.kind,
      result: shownResult(result),
    };
    const lost = lease.change.isPlan ? lostBy(job.write.diff, readBack) : [];
    const { standing } = lease;
    const mayRead = standing.kind === 'allowed' && standing.permissions.read;
    const isVisible = shown.kind === 'done' && (mayRead || job.write.diff.operation === 'CREATE');
    const outputs = outputsOf(
      lease.change,
      snapshot.position,
      isVisible ? parsed(result) : undefined,
    );
    await lease.finish((execution, now) => {
      if (outputs) execution.keepOutputs(outputs);
      if (lost.length > 0)
        execution.stopAfterwards(
          GATEWAY,
          `It lost a value that its diff didn't show, in ${namesOf(lost)}.`,
        );
      execution.conclude(shown, readBack, now);
    });
  }

  /** There is no job if the tool has changed since the preview, or the sealed values can't be opened. */
  private async jobIfUnchanged({ change, execution }: Lease): Promise<Job | undefined> {
    const step = change.stepAsSent(execution.snapshot.position);
    const offered = this.registry.writeTool(step.toolName);
    if (!isAsPreviewed(offered, step)) return undefined;
    try {
      const write = this.vault.openWrite(change.tenantId, step);
      const origin = await this.proposers.origin(change);
      const { tool } = offered;
      const model = await this.models.of(tool, change.tenantId);
      return { tool, model, write, origin, before: write.diff.beforeData, isRecovered: true };
    } catch (error) {
      // An outage passes, so it is retried. Retrying any other failure would hold the record for ever.
      if (error instanceof CountersignError && error.code === 'unavailable') throw error;
      return undefined;
    }
  }
}
