import type { Json, JsonObject } from '@countersign/domain';
import { lenient, partsOf } from './declared-fields';
import { listIn, objectIn, type OpenApiDocument, textIn } from './document';

/** Of a name in snake case. */
const SECRET = /(^|_)(pass(word|wd|phrase)|secret)(_?(\d|again|repeat|confirm(ation)?))?$/;
/** These also name whole records, which hold more than the secret. */
const CREDENTIAL =
  /(^|_)((api|secret|private)_?key|(access|refresh|auth|api)_?token|authorization_header)$/;
const CLOCK =
  /^(last_?)?(updated|modified|edited|pushed|accessed|seen|used|login|active|activity)(_?(at|on|time|date))?$|^_?etag$/i;
const COUNTER =
  /(^|_)count(er)?$|[a-z]Count$|^num_|^(comments|views|watchers|forks|stars|followers|following|(open|closed)_issues)$/;

/** Secret even where the document doesn't mention them. */
export const USUAL_SECRETS = [
  ...['password', 'secret', 'client_secret', 'api_key', 'private_key'],
  ...['access_token', 'refresh_token'],
  ...['clientSecret', 'apiKey', 'privateKey', 'accessToken', 'refreshToken'],
];

/** The names of a schema's fields, at any depth, by what the document says or implies of them. */
export interface FieldTraits {
  readonly secret: readonly string[];
  /** Declared, and not secret. */
  readonly plain: readonly string[];
  /** They move by themselves, wherever in the schema they occur. */
  readonly volatile: readonly string[];
  /** Those, and the ones that only the API sets. */
  readonly derived: readonly string[];
}

export function isSecret(name: string, schema: JsonObject): boolean {
  if (schema.writeOnly === true || schema.format === 'password') return true;
  const snake = name.replace(/(?<=[a-z\d])(?=[A-Z])|-/g, '_').toLowerCase();
  const isNamedSo = SECRET.test(snake) || (CREDENTIAL.test(snake) && !schema.properties);
  return isNamedSo && ![schema.type].flat().includes('boolean');
}

export const isClock = (name: string): boolean => CLOCK.test(name);

/** The schemas that a discriminator chooses among: those that it names, and those that extend it. */
function subtypesOf(document: OpenApiDocument, base: JsonObject): Json[] {
  if (!base.discriminator) return [];
  const { components, definitions } = document.root;
  const all = objectIn(objectIn(components).schemas ?? definitions);
  const named = Object.values(objectIn(objectIn(base.discriminator).mapping)).map(textIn);
  return [
    ...named.map((name) => (Object.hasOwn(all, name) ? objectIn(all[name]) : { $ref: name })),
    ...Object.values(all).filter((schema) =>
      listIn(objectIn(schema).allOf).some((part) => lenient(document, part) === base),
    ),
  ];
}

export function traitsOf(document: OpenApiDocument, node: Json | undefined): FieldTraits {
  const [secret, plain] = [new Set<string>(), new Set<string>()];
  const [volatile, derived] = [new Map<string, boolean>(), new Map<string, boolean>()];
  const schemas = new Set(partsOf(document, node));
  for (const schema of schemas) {
    for (const inner of [
      schema.items,
      schema.additionalProperties,
      ...subtypesOf(document, schema),
    ])
      if (inner) for (const part of partsOf(document, inner)) schemas.add(part);
    for (const [name, member] of Object.entries(objectIn(schema.properties))) {
      const parts = partsOf(document, member);
      for (const part of parts) schemas.add(part);
      const isFlag = parts.some(({ type }) => [type].flat().includes('boolean'));
      const { properties } = parts.find((part) => part.properties) ?? {};
      const isNamedSo = !isFlag && isSecret(name, properties ? { properties } : {});
      (isNamedSo || parts.some((part) => isSecret('', part)) ? secret : plain).add(name);
      const counts = COUNTER.test(name) && parts.some(({ type }) => type === 'integer');
      const moves = counts || (CLOCK.test(name) && !isFlag);
      // A record with another id is another record.
      const isDerived = moves || (name !== 'id' && parts.some((part) => part.readOnly === true));
      volatile.set(name, moves && volatile.get(name) !== false);
      derived.set(name, isDerived && derived.get(name) !== false);
    }
  }
  const always = (found: Map<string, boolean>): string[] =>
    [...found.keys()].filter((name) => found.get(name));
  return {
    secret: [...secret],
    plain: [...plain],
    volatile: always(volatile),
    derived: always(derived),
  };
}
