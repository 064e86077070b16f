import {
  type Json,
  type JsonObject,
  objectIn,
  sameJson,
  trustingRecord,
  type WriteModel,
} from '@countersign/domain';
import type { WriteCall } from '../records/write-call';
import { compileSchema } from '../tools/compile-schema';
import { modelOf } from '../tools/model-of';
import type { OfferedWrite } from '../tools/offered-tool';
import { checkArguments } from '../tools/tool-arguments';
import { InvalidArgumentsError } from '../tools/tool-messages';

// Documents often give a field the wrong type. So an imported write whose body has the wrong types,
// and no other fault, is judged only once its record has been read.

/** Checks a write's arguments, but for what only its record can tell. */
export function checkBeforeReading(offered: OfferedWrite, args: JsonObject): JsonObject {
  return checkTrusting(offered, modelOf(offered.tool), args, args.body, true);
}

export function checkAgainstRecord(
  offered: OfferedWrite,
  { model, args }: WriteCall,
  live: JsonObject | null,
): void {
  if (!model.fields) return;
  const { effect, takesAnyNull, knowledge } = model.fields.behaviour;
  const takesNull =
    !!live && (takesAnyNull || !!effect.omitsNullable || knowledge.all('nullIn').length > 0);
  const { body: key } = effect.envelopes;
  checkTrusting(offered, model, args, key ? { [key]: live } : live, takesNull);
}

function checkTrusting(
  { tool, input }: OfferedWrite,
  model: WriteModel,
  args: JsonObject,
  record: Json | undefined,
  takesNull: boolean,
): JsonObject {
  try {
    return checkArguments(tool.name, input, args);
  } catch (error) {
    if (!(error instanceof InvalidArgumentsError) || !model.fields || !args.body) throw error;
    const properties = objectIn(input.jsonSchema.properties);
    const body = trustingRecord(objectIn(properties.body), args.body, record, takesNull);
    if (sameJson(body, properties.body) || Object.keys(body).length === 0) throw error;
    const trusting = { ...input.jsonSchema, properties: { ...properties, body } };
    return checkArguments(tool.name, compileSchema(trusting, 'input'), args);
  }
}
