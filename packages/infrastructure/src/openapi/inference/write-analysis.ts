import type { OperationConfig } from '@countersign/contracts';
import {
  itemsOf,
  type Json,
  objectIn,
  propertiesOf,
  RecordSchema,
  textIn,
} from '@countersign/domain';
import { declaredBody } from '../document/bodies';
import type { Declared } from '../document/declared';
import { fieldsOf, replySchema } from '../document/declared-fields';
import type { Operation } from '../document/operations';
import { envelopesOf, type InferredEnvelopes, schemaWithin, unwrapped } from './envelopes';
import { mergedListsOf } from './merged-lists';
import { type MovingFields, movingIn } from './moving-fields';
import type { Pairing } from './paired-read';
import { inferSecretFields, type SecretFields, secretsIn } from './secret-fields';

/** What the document says of a write, and of the record that it touches. */
export interface WriteAnalysis {
  /** With its body out of any envelope. */
  readonly operation: Operation;
  readonly envelopes: InferredEnvelopes;
  readonly record: RecordSchema;
  /** The read shows a list, and so not the record. */
  readonly readsList: boolean;
  readonly moving: () => MovingFields;
  readonly entityType: string;
  readonly secretFields: SecretFields;
  /** Every field that the document declares for the write and its record, at any depth. */
  readonly fieldNames: readonly string[];
  readonly mergedLists?: ReadonlyMap<string, string>;
  readonly isSwagger: boolean;
  readonly isJsonPatch: boolean;
  readonly answers201: boolean;
}

/** With no paired read, the write's own reply is taken to show the record. */
export function analyseWrite(
  sent: Operation,
  declared: Declared,
  paired: Pairing | undefined,
  config: OperationConfig,
): WriteAnalysis {
  const { document } = paired?.declared ?? declared;
  const wholeReply = paired ? paired.reply : replySchema(declared);
  const wholeBody = declaredBody(declared)?.media.schema;
  const { mediaType = '', schema: sentSchema = {} } = sent.body ?? {};
  const isJsonPatch =
    mediaType.includes('json-patch') ||
    ['op', 'path'].every((key) => key in propertiesOf(itemsOf(sentSchema)));
  const secrets = [secretsIn(declared.document, wholeBody), secretsIn(document, wholeReply)];
  // A new token is often in the write's own reply, and never again in a read.
  if (paired) secrets.push(secretsIn(declared.document, replySchema(declared)));
  const secretsWithin = (envelopes: InferredEnvelopes): SecretFields =>
    inferSecretFields(sent, secrets, config, { isJsonPatch, envelopes });

  const envelopes = paired?.field
    ? { reply: paired.field }
    : envelopesOf(sent, document, wholeReply, config, secretsWithin({}));
  const operation = unwrapped(sent, envelopes);
  const reply = schemaWithin(document, wholeReply, envelopes.reply);
  const body = schemaWithin(declared.document, wholeBody, envelopes.body);
  const schema = operation.body?.whole ?? operation.body?.schema ?? {};
  const record = new RecordSchema({
    schema,
    read: fieldsOf(document, reply, schema),
    written: fieldsOf(declared.document, body, schema),
    paths: new Map(Object.entries(config.fields ?? {})),
  });
  const declaresList =
    !record.isReadDescribed && document.partsOf(reply).some(({ type }) => type === 'array');
  return {
    ...{ operation, envelopes, record, isJsonPatch },
    isSwagger: declared.document.isSwagger,
    mergedLists: mediaType.includes('strategic-merge-patch')
      ? mergedListsOf(document.followIfPossible(reply), document)
      : undefined,
    readsList: declaresList && !isSingleton(operation, paired),
    moving: () => movingIn(document, wholeReply),
    entityType: entityTypeOf(reply, operation),
    secretFields: secretsWithin(envelopes),
    fieldNames: secrets.flatMap(({ names }) => names),
    answers201: '201' in objectIn(declared.node.responses),
  };
}

function entityTypeOf(reply: Json | undefined, { path, id }: Operation): string {
  const named = /\/(?:schemas|definitions)\/([^/]+)$/.exec(textIn(objectIn(reply).$ref))?.[1];
  return named ?? path.split('/').findLast((segment) => /^[\w-]+$/.test(segment)) ?? id;
}

/**
 * Some documents wrongly declare a single record, such as settings, as a list. The sign is a PATCH
 * of fields whose GET has no parameter to page or filter by.
 */
function isSingleton({ method, body }: Operation, paired?: Pairing): boolean {
  const isUnfiltered = paired?.read.operation.parameters.every(({ place }) => place === 'path');
  const hasFields = Object.keys(propertiesOf(body?.schema ?? {})).length > 0;
  return method === 'PATCH' && isUnfiltered === true && hasFields;
}
