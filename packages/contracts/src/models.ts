import { z } from 'zod';
import { flag, record, text, texts, time } from './values';

/** One thing that writes have shown about an operation. It holds no value of any record. */
export const LearnedFactJson = z.object({
  /** Such as `put` or `lists`. Most are keys of an operation's config. */
  name: text,
  /** The dotted path of the field that it is about. */
  path: text.optional(),
  /** Its values that are still possible, the likeliest first. It is settled if there is one. */
  possible: texts,
  /** The same, as a phrase: "fields that are left out are kept". */
  description: text,
  /** The config says otherwise, so the fact is treated as unsure. */
  contradictsConfig: flag.optional(),
  /** The change whose write showed it. */
  changeId: text.optional(),
  learnedAt: time,
});
export type LearnedFactJson = z.infer<typeof LearnedFactJson>;

/** What has been learned about one operation of an API. */
export const ModelJson = z.object({
  api: text,
  /** `*` for what holds for the whole API, such as that a dry run really wrote. */
  operationId: text,
  /** Absent for `*`, and for an operation that is no longer offered. */
  toolName: text.optional(),
  facts: z.array(LearnedFactJson),
});
export type ModelJson = z.infer<typeof ModelJson>;

/** The settled facts as config: `apis.<name>.operations.<operationId>`. */
export const ModelExportJson = z.object({
  apis: z.record(text, z.object({ operations: z.record(text, record) })),
});
export type ModelExportJson = z.infer<typeof ModelExportJson>;

export interface ForgetModelsBody {
  api: string;
  /** By default, all of the API's. */
  operationId?: string;
}

export const ForgottenJson = z.object({
  /** The operations whose facts were dropped. */
  operationIds: texts,
});
export type ForgottenJson = z.infer<typeof ForgottenJson>;
