import type { OperationConfig } from '@countersign/contracts';
import type { Json } from '@countersign/domain';
import { declaredBody } from './bodies';
import type { Declared } from './declared';
import { replySchema, type Shape, shapeOf } from './declared-fields';
import { Inexpressible, objectIn, textIn } from './document';
import { type Envelopes, envelopesOf, schemaWithin, unwrapped } from './envelopes';
import { type FieldTraits, traitsOf, USUAL_SECRETS } from './field-traits';
import type { Operation } from './operations';
import type { Source } from './paired-read';
import { itemsOf, memberOf, propertiesOf, typesOf } from './schema-shape';
import { WriteForm } from './write-form';

/** What an API that stores secrets calls the one that it is given. */
const VALUES = ['data', 'value', 'encrypted_value'];

/** What the document says of a write, and of the record that it touches. */
export interface Study {
  /** With its body out of any envelope. */
  readonly operation: Operation;
  readonly envelopes: Envelopes;
  readonly form: WriteForm;
  readonly shape: Shape;
  readonly traits: FieldTraits;
  readonly entityType: string;
  readonly secretFields: readonly string[];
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
  const traits = traitsOf(document, wholeReply);
  const { mediaType = '', schema: sentSchema = {} } = sent.body ?? {};
  const isJsonPatch =
    mediaType.includes('json-patch') ||
    ['op', 'path'].every((key) => key in propertiesOf(itemsOf(sentSchema)));
  const written = traitsOf(declared.document, wholeBody);
  const secretFields = secretsOf(sent, [written, traits], config, isJsonPatch);

  const envelopes = envelopesOf(sent, document, wholeReply, config, secretFields);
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
  return { operation, envelopes, form, shape, traits, entityType, secretFields, isJsonPatch };
}

function secretsOf(
  { parameters, path, body }: Operation,
  traits: FieldTraits[],
  config: OperationConfig,
  isJsonPatch: boolean,
): string[] {
  const own = config.secretFields ?? [];
  const inferred = traits.flatMap(({ secret }) => secret);
  const named = parameters
    .filter(({ isSecret, name }) => isSecret || own.includes(name))
    .map(({ argument }) => argument);
  const dotted = [...inferred, ...named].find((name) => name.includes('.'));
  if (dotted)
    throw new Inexpressible(
      `its secret field ${dotted} has a dot in its name, and so can't be masked`,
    );
  const stored = /\/secrets(\/\{[^/]+\})?\/?$/.test(path)
    ? VALUES.filter((name) => typesOf(memberOf(body?.schema ?? {}, name)).includes('string'))
    : [];
  const all = [...inferred, ...named, ...stored, ...own];
  const usual = USUAL_SECRETS.filter((name) => !traits.some(({ plain }) => plain.includes(name)));
  // An instruction names its field in `path`, so any instruction's value may be the secret.
  return [...new Set([...all, ...usual, ...(isJsonPatch && all.length > 0 ? ['body.value'] : [])])];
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
