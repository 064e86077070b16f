import type { OperationConfig } from '@countersign/contracts';
import type { Json } from '@countersign/domain';
import { declaredBody } from './bodies';
import type { Declared } from './declared';
import { replySchema, type Shape, shapeOf } from './declared-fields';
import { objectIn, textIn } from './document';
import { type Envelopes, envelopesOf, schemaWithin, unwrapped } from './envelopes';
import { type MovingFields, movingIn } from './moving-fields';
import type { Operation } from './operations';
import type { Source } from './paired-read';
import { itemsOf, propertiesOf } from './schema-shape';
import { type SecretFields, secretFieldsOf, secretsIn } from './secret-fields';
import { WriteForm } from './write-form';

/** What the document says of a write, and of the record that it touches. */
export interface Study {
  /** With its body out of any envelope. */
  readonly operation: Operation;
  readonly envelopes: Envelopes;
  readonly form: WriteForm;
  readonly shape: Shape;
  readonly moving: () => MovingFields;
  readonly entityType: string;
  readonly secretFields: SecretFields;
  /** Of every field that the document declares for the write and its record, at any depth. */
  readonly fieldNames: readonly string[];
  readonly isJsonPatch: boolean;
}

/** With no read, the write's own reply is taken to show the record. */
export function studyOf(
  sent: Operation,
  declared: Declared,
  source: Source | undefined,
  config: OperationConfig,
): Study {
  const { document, node } = source?.declared ?? declared;
  const [wholeReply, wholeBody] = [
    replySchema(document, node),
    declaredBody(declared)?.media.schema,
  ];
  const moving = (): MovingFields => movingIn(document, wholeReply);
  const { mediaType = '', schema: sentSchema = {} } = sent.body ?? {};
  const isJsonPatch =
    mediaType.includes('json-patch') ||
    ['op', 'path'].every((key) => key in propertiesOf(itemsOf(sentSchema)));
  const secrets = [secretsIn(declared.document, wholeBody), secretsIn(document, wholeReply)];
  // A new token is often in the write's own reply, and never again in a read.
  if (source)
    secrets.push(secretsIn(declared.document, replySchema(declared.document, declared.node)));
  const secretsWithin = (envelopes: Envelopes): SecretFields =>
    secretFieldsOf(sent, secrets, config, { isJsonPatch, envelopes });

  const envelopes = envelopesOf(sent, document, wholeReply, config, secretsWithin({}));
  const secretFields = secretsWithin(envelopes);
  const operation = unwrapped(sent, envelopes);
  const reply = schemaWithin(document, wholeReply, envelopes.reply);
  const body = schemaWithin(declared.document, wholeBody, envelopes.body);
  const schema = operation.body?.whole ?? operation.body?.schema ?? {};
  const shape = believed(shapeOf(document, reply, schema), operation, source);
  const form = new WriteForm(
    schema,
    shape.fields,
    shapeOf(declared.document, body, schema).fields,
    new Map(Object.entries(config.fields ?? {})),
  );
  const entityType = entityTypeOf(reply, operation);
  const fieldNames = secrets.flatMap(({ names }) => names);
  return {
    operation,
    envelopes,
    form,
    shape,
    moving,
    entityType,
    secretFields,
    fieldNames,
    isJsonPatch,
  };
}

function entityTypeOf(reply: Json | undefined, { path, id }: Operation): string {
  const named = /\/(?:schemas|definitions)\/([^/]+)$/.exec(textIn(objectIn(reply).$ref))?.[1];
  return named ?? path.split('/').findLast((segment) => /^[\w-]+$/.test(segment)) ?? id;
}

/**
 * Some documents declare a single record, such as settings, as a list. A PATCH of fields, beside a
 * GET with nothing to page or filter by, gives that away. The reply itself then says what it shows.
 */
function believed(shape: Shape, { method, body }: Operation, source?: Source): Shape {
  const isPlain = source?.read.operation.parameters.every(({ place }) => place === 'path');
  const hasFields = Object.keys(propertiesOf(body?.schema ?? {})).length > 0;
  return method === 'PATCH' && isPlain && hasFields ? { ...shape, isList: false } : shape;
}
