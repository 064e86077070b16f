import { copyJson, type Evidence, type JsonObject, type Prediction } from '@countersign/domain';
import type { Look } from '../records/api-records';
import type { Rehearsals } from '../records/rehearsals';
import { asRecord, type WriteCall } from '../records/write-call';
import { GeneratedWriteTool } from '../tools/generated-write-tool';
import type { PreviewContext } from '../tools/tool-context';

export interface Preview extends Prediction {
  /** What the tool was told is "now". */
  readonly at: Date;
}

/** What a call would do to the record that was just read. */
export async function previewWrite(
  call: WriteCall<PreviewContext>,
  { live, evidence: found }: Look,
  rehearsals?: Pick<Rehearsals, 'run'>,
): Promise<Preview> {
  const { model, args, context } = call;
  const stated = found ?? (model.needsEvidence(live) ? await evidenceFor(call, live) : {});
  const evidence = { ...stated, isWriteOnly: context.isWriteOnly };
  const guess = model.predict(args, live, evidence);
  const rehearsed =
    model.finder && !guess.altersNothing && (await rehearsals?.run(call, guess.diff, live));
  const prediction = rehearsed ? model.predict(args, live, { ...evidence, rehearsed }) : guess;
  return { ...prediction, at: context.proposedAt };
}

async function evidenceFor(
  { tool, args, context }: WriteCall<PreviewContext>,
  live: JsonObject | null,
): Promise<Evidence | undefined> {
  if (tool instanceof GeneratedWriteTool) return tool.evidenceFor?.(args);
  const stated = await tool.preview?.(copyJson(args), copyJson(live ?? {}), context);
  return { stated: asRecord(stated) ?? undefined };
}
