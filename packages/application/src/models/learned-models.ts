import {
  isSurely,
  type LearnedModel,
  type Lesson,
  type OperationRef,
  stating,
  WHOLE_API,
  type WriteModel,
} from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import type { Origin } from '../apis/api-transport';
import { Clock } from '../ports/clock';
import { Log } from '../ports/log';
import { Store } from '../storage/store';
import { type RecordAccess, recordAccessOf } from '../tools/generated-write-tool';
import { modelOf } from '../tools/model-of';
import type { WriteTool } from '../tools/write-tool';

type Source = Pick<Origin, 'tenantId' | 'correlationId'>;

/** Gives each write tool's model what its tenant has learned, and stores new lessons. */
@Injectable()
export class LearnedModels {
  constructor(
    private readonly store: Store,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async of(tool: WriteTool, tenantId: string): Promise<WriteModel> {
    const access = recordAccessOf(tool);
    if (!access) return modelOf(tool);
    const learned = await this.store.read.models.get(refOf(access, tenantId));
    return modelOf(tool).knowing(learned.snapshot.facts);
  }

  /** Never fails: a lesson that isn't stored is only shown again by a later write. */
  async learn(
    tool: WriteTool,
    source: Source,
    lessons: readonly Lesson[],
    changeId: string,
  ): Promise<void> {
    const access = recordAccessOf(tool);
    if (!access || lessons.length === 0) return;
    try {
      const ref = refOf(access, source.tenantId);
      // Most writes show nothing new, and those need no lock.
      if (!(await this.store.read.models.get(ref)).learn(lessons, changeId, this.clock.now()))
        return;
      const { facts } = (await this.save(ref, source, lessons, changeId)).snapshot;
      const { knowledge } = modelOf(tool);
      for (const { name, path } of facts.filter(
        (it) => it.changeId === changeId && knowledge.contradictsConfig(it),
      ))
        this.log.warn({ ...ref, changeId, fact: name, path }, 'A write contradicted the config');
    } catch (err) {
      this.log.warn({ err, changeId }, "Couldn't store what a write has shown");
    }
  }

  async mayRehearse({ api }: RecordAccess, tenantId: string): Promise<boolean> {
    const { facts } = (await this.store.read.models.get({ tenantId, api, operationId: WHOLE_API }))
      .snapshot;
    return !facts.some((it) => it.name === 'rehearsal' && isSurely(it, 'writes'));
  }

  async stopRehearsing({ api, operationId }: RecordAccess, source: Source): Promise<void> {
    const { tenantId, correlationId } = source;
    this.log.error(
      { tenantId, api, operationId, correlationId },
      'A dry run really wrote, without approval. No more are made on this API: remove its dryRun from the config',
    );
    await this.save({ tenantId, api, operationId: WHOLE_API }, source, [
      stating('rehearsal', [operationId], 'writes'),
    ]);
  }

  private save(
    ref: OperationRef,
    source: Source,
    lessons: readonly Lesson[],
    changeId?: string,
  ): Promise<LearnedModel> {
    return this.store.transaction(source.correlationId, async ({ models }) => {
      const model = await models.lock(ref);
      if (model.learn(lessons, changeId, this.clock.now())) models.save(model);
      return model;
    });
  }
}

function refOf({ api, operationId }: RecordAccess, tenantId: string): OperationRef {
  return { tenantId, api, operationId };
}
