import {
  asRead,
  copyJson,
  type Json,
  LeaseLostError,
  MINUTE,
  type SentRequest,
  ToolError,
  type WriteReport,
  type WriteRequest,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { EarlierReads } from '../apis/api-reader';
import { ApiTransport } from '../apis/api-transport';
import { ApiWriter } from '../apis/api-writer';
import { Log } from '../ports/log';
import { CurrentSettings, downstreamOf } from '../ports/settings';
import { ProposalVault, secretsOfWrite } from '../previews/proposal-vault';
import { FeatureContext } from '../tools/contexts';
import { keptResult, withBodyHeeded } from './api-answer';
import { within } from './deadline';
import type { Job } from './job';
import type { Lease } from './lease';
import { SingleWrite } from './single-write';

/** How long an `apply` may take, besides the time-outs of its APIs. */
const APPLY_TIMEOUT = MINUTE;

/** Runs a tool's `apply`, and commits to each write before it leaves. */
@Injectable()
export class Writer {
  constructor(
    private readonly transport: ApiTransport,
    private readonly vault: ProposalVault,
    private readonly settings: CurrentSettings,
    private readonly log: Log,
  ) {}

  async apply(job: Job, lease: Lease, reads: EarlierReads): Promise<WriteReport> {
    const { tool, origin } = job;
    // An `apply` may write by its own means, so Applying is committed before it runs at all.
    if (!tool.writesOnlyThroughApi) {
      const refusal = await this.commitToWrite(lease);
      if (refusal) return refusal;
    }
    const { sendsIfMatch, requiresIfMatch } = job.model;
    const write = new SingleWrite((request) =>
      this.send(
        this.completed(asRead(request, reads, sendsIfMatch, requiresIfMatch), lease),
        job,
        lease,
      ),
    );
    let own: WriteReport;
    try {
      const result = await this.run(job, write, lease.execution.writeId);
      own = { kind: 'done', reason: 'the tool finished', result: keptResult(result) };
    } catch (err) {
      const result: Json | undefined = err instanceof ToolError ? err.message : undefined;
      const kind = tool.writesOnlyThroughApi ? 'refused' : 'unknown';
      own = { kind, reason: "the tool's apply failed", result };
      if (result === undefined)
        this.log.error(
          { err, tool: tool.name, correlationId: origin.correlationId },
          'An apply failed',
        );
    }
    const answered = await write.close();
    const sent = answered && withBodyHeeded(answered, job);
    if (!sent && tool.writesOnlyThroughApi && own.kind === 'done')
      return { kind: 'refused', reason: 'the tool made no write' };
    if (!sent) return withBodyHeeded(own, job);
    return sent.kind === 'done' && own.kind === 'done'
      ? { ...sent, result: own.result ?? sent.result }
      : sent;
  }

  /** Sends the stored request again, if the config still says that its idempotency key is honoured. */
  async resend(job: Job, { change, execution }: Lease): Promise<WriteReport | undefined> {
    const { request } = execution.snapshot;
    const header = request && this.settings.snapshot.apis.get(request.shown.api)?.idempotencyHeader;
    if (!request || !header || !(header.toLowerCase() in request.shown.headers)) return undefined;
    const stored = this.vault.openRequest(change.tenantId, request);
    return withBodyHeeded(await this.transport.write(stored, job.origin), job);
  }

  private async run(
    { tool, model, write: planned, origin, before }: Job,
    write: SingleWrite,
    changeId: string,
  ): Promise<unknown> {
    const timeouts =
      tool.apis?.map((api) => downstreamOf(this.settings.snapshot, api)?.timeoutMs ?? 0) ?? [];
    const client = (api: string): ApiWriter =>
      new ApiWriter(api, this.transport, origin, write.submit);
    const approved = copyJson(model.buildRequest(planned, before));
    return within(APPLY_TIMEOUT + Math.max(0, ...timeouts), (deadline) => {
      const context = new FeatureContext(tool, origin, client, undefined, deadline);
      return tool.apply(approved, Object.assign(context, { changeId }));
    });
  }

  private completed(request: WriteRequest, { execution }: Lease): WriteRequest {
    const name = this.settings.snapshot.apis.get(request.api)?.idempotencyHeader?.toLowerCase();
    return name
      ? { ...request, headers: { ...request.headers, [name]: execution.writeId } }
      : request;
  }

  private async send(
    request: WriteRequest,
    { tool, write, origin, before }: Job,
    lease: Lease,
  ): Promise<WriteReport> {
    const stored = {
      ...this.vault.sealRequest(origin.tenantId, request, secretsOfWrite(tool, write, before)),
      repeatable: this.settings.snapshot.apis.get(request.api)?.idempotencyHeader !== undefined,
    };
    const refusal = await this.commitToWrite(lease, stored);
    return refusal ?? this.transport.write(request, origin);
  }

  /** Commits Applying. Returns a report if that failed, in which case nothing may be sent. */
  private async commitToWrite(
    lease: Lease,
    request?: SentRequest,
  ): Promise<WriteReport | undefined> {
    try {
      const isPaused = await lease.step((execution, now, workload) => {
        if (!workload.isPaused) execution.startApplying(request, now);
        return workload.isPaused;
      });
      if (isPaused) return { kind: 'not_carried_out', reason: 'applies were paused' };
      if (lease.isCurrent) return undefined;
    } catch (err) {
      if (!(err instanceof LeaseLostError))
        this.log.warn({ err, changeId: lease.change.id }, "Couldn't commit to a write");
    }
    return {
      kind: 'not_carried_out',
      reason: "the gateway couldn't record the write before sending it",
    };
  }
}
