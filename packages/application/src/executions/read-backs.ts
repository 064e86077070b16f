import {
  type ExecutionState,
  noReadBack,
  type ReadBack,
  type WriteReport,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../apis/api-error';
import { LearnedModels } from '../models/learned-models';
import { Clock } from '../ports/clock';
import { Log } from '../ports/log';
import { lookAfter } from '../records/look';
import { Contexts } from '../tools/contexts';
import type { Job } from './job';

/** Reads a record after its write, to see what really happened, and learns from that. */
@Injectable()
export class ReadBacks {
  constructor(
    private readonly contexts: Contexts,
    private readonly models: LearnedModels,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** `done` is the report of a write that succeeded. A new record can't be found without its result. */
  async read(job: Job, execution: ExecutionState, done?: WriteReport): Promise<ReadBack> {
    const { tool, model, origin, before } = job;
    const write = { ...job.write, diff: job.expected ?? job.write.diff };
    const isCreate = tool.operation === 'CREATE' && !before;
    if (!write.diff.liveStateChecked || (isCreate && !model.finder && !tool.readCreated))
      return noReadBack('the tool has no way to read the record');
    if (isCreate && !done && write.diff.basis !== 'observed')
      return noReadBack("the new record's id is not known");
    try {
      const call = { tool, model, args: write.args, context: this.contexts.reading(tool, origin) };
      const { startedAt, id, doubt } = execution;
      const endedAt = this.clock.now().toISOString();
      const found = {
        ...(await lookAfter(call, write.diff, before, done?.result)),
        httpStatus: done?.httpStatus,
        startedAt,
        endedAt,
      };
      // After a 202 the record may not show the write yet, and after a doubt it may show two.
      const isTelling = model.finder && done && done.httpStatus !== 202 && doubt === undefined;
      const lessons = isTelling ? model.learn(write, before, found) : [];
      await this.models.learn(tool, origin, [...(job.lessons ?? []), ...lessons], id);
      // A field that has now moved on a second record is known to move by itself.
      const judge = model.knowing(lessons.filter(({ name }) => name === 'moves'));
      return judge.verify(write, job.isRecovered ? undefined : before, found);
    } catch (err) {
      this.log.warn(
        { err, tool: tool.name, correlationId: origin.correlationId },
        'A read-back failed',
      );
      return noReadBack(
        err instanceof ApiError ? `the ${err.api} API couldn't be read` : 'the read failed',
      );
    }
  }

  /** Learns what a refusal shows, and tells whether another attempt might get past it. */
  async studyRefusal(
    { tool, model, write, origin, before }: Job,
    execution: ExecutionState,
    report: WriteReport,
  ): Promise<boolean> {
    if (report.httpStatus === 401) return true;
    if (!model.finder) return false;
    const lessons = model.learnFromRefusal(write, before, {
      ...report,
      request: execution.request?.shown,
    });
    await this.models.learn(tool, origin, lessons, execution.id);
    return lessons.some(({ name }) => name === 'mediaType');
  }
}
