import {
  type Aftermath,
  copyJson,
  type DiffPreview,
  type ForeseenRecord,
  type Json,
  type JsonObject,
} from '@countersign/domain';
import { orNullIfMissing } from '../apis/api-reader';
import { ApiRecords, type Look } from './api-records';
import { asRecord, type WriteCall } from './write-call';

// These run a tool's reads for its WriteModel. Tools get copies, which they are free to alter.

/** The record as a call will find it, once the earlier steps of its plan have made of it what is `foreseen`. */
export async function lookBefore(call: WriteCall, foreseen?: ForeseenRecord): Promise<Look> {
  const { readsRecord, finder } = call.model;
  if (!foreseen || !(readsRecord || finder)) return lookNow(call);
  if (foreseen.needsNoRead) {
    const live = foreseen.from(null);
    return { live, evidence: finder && { isAbsent: !live } };
  }
  const look = await lookNow(call);
  return { ...look, live: foreseen.from(look.live) };
}

async function lookNow(call: WriteCall): Promise<Look> {
  const { tool, model, args, context } = call;
  const records = ApiRecords.of(call);
  if (records) return records.before();
  return {
    live: model.readsRecord ? await recordFrom(tool.read?.(copyJson(args), context)) : null,
  };
}

/** A create finds its record from the `result` of its apply. */
export async function lookAfter(
  call: WriteCall,
  diff: DiffPreview,
  before: JsonObject | null,
  result: Json | undefined,
): Promise<Aftermath> {
  const { tool, args, context } = call;
  const records = ApiRecords.of(call);
  if (records) return records.after(diff, before, result);
  if (tool.operation !== 'CREATE') return lookBefore(call);
  return { live: await recordFrom(tool.readCreated?.(result, copyJson(args), context)) };
}

async function recordFrom(reading: Promise<unknown> | undefined): Promise<JsonObject | null> {
  return asRecord(await orNullIfMissing(Promise.resolve(reading)));
}
