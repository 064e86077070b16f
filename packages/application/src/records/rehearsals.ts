import { type DiffPreview, type Json, type JsonObject, ToolError } from '@countersign/domain';
import { Injectable } from '@nestjs/common';
import { ApiError } from '../apis/api-error';
import { LearnedModels } from '../models/learned-models';
import { ApiRecords } from './api-records';
import type { WriteCall } from './write-call';

/** Asks an API what a write would do, and makes sure that asking did nothing. */
@Injectable()
export class Rehearsals {
  constructor(private readonly models: LearnedModels) {}

  /** The record as the API's dry run shows it, or nothing if there can be none. `diff` is the guess. */
  async run(
    call: WriteCall,
    diff: DiffPreview,
    live: JsonObject | null,
  ): Promise<JsonObject | undefined> {
    const { model, args, context } = call;
    const records = ApiRecords.of(call);
    const rehearse = records?.access.rehearse;
    if (!records || !rehearse || !diff.liveStateChecked) return undefined;
    if (!(await this.models.mayRehearse(records.access, context.tenantId))) return undefined;

    let answer: Json | undefined;
    let failure: unknown;
    try {
      answer = await rehearse(model.buildRequest({ args, diff }, live), context);
    } catch (error) {
      failure = error;
    }
    if (await this.hasWritten(records, call, diff, live, answer)) {
      await this.models.stopRehearsing(records.access, context);
      throw new ToolError(
        `The ${records.access.api} API ignored the dry run, so this write has been made without approval. Tell the user. No more dry runs will be made.`,
      );
    }
    // Which media type the API takes is found out by the approved write.
    if (failure instanceof ApiError && failure.status === 415) return undefined;
    if (failure) throw failure as Error;
    return answer === undefined || typeof answer !== 'object'
      ? undefined
      : records.finder.recordIn(answer, args).record;
  }

  /** A colleague may write meanwhile, so only a change in a field that the call sets counts. */
  private async hasWritten(
    records: ApiRecords,
    { model, args }: WriteCall,
    diff: DiffPreview,
    live: JsonObject | null,
    answer: Json | undefined,
  ): Promise<boolean> {
    const own = (await records.findOwn()).record ?? null;
    if (model.showsWrite({ args, diff }, live, own)) return true;
    const made = diff.operation === 'CREATE' && records.finder.answeredIn(answer, args);
    return !!made && !!(await records.find(made)).record;
  }
}
