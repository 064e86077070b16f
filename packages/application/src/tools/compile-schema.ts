import type { Json, JsonObject } from '@countersign/domain';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { Ajv2020 } from 'ajv/dist/2020';
import { toJSONSchema, type ZodObject, type ZodType } from 'zod';
import { stringifyJson } from '../json/json-text';
import { rounded, withDigitsOf } from '../json/rounding';
import type { Schema } from './schema';
import { inCurrentDialect, regExpOf } from './schema-dialects';

export type Checked = { value: unknown; faults?: undefined } | { faults: string };

export interface Fault {
  /** With dots between its keys. */
  readonly path: string;
  readonly message: string;
  /** No branch of a choice fitted, which a fault anywhere inside it may have caused. */
  readonly isChoice?: boolean;
}

export interface CompiledSchema {
  readonly jsonSchema: JsonObject;
  check(value: unknown): Checked;
  /** Every fault, where `check` may stop at the first. */
  faultsIn(value: JsonObject): Fault[];
  /** One member as `check` would give it, with its default. It is left as it is if it has a fault. */
  member(name: string, value: Json | undefined): unknown;
}

const MOST_FAULTS = 5;

/** `io` tells whether it describes what a tool is given, or what it answers. */
export function compileSchema(schema: Schema, io: 'input' | 'output'): CompiledSchema {
  // Not `instanceof`: a module may bring its own copy of zod.
  const compiled =
    '_zod' in schema ? fromZod(schema as ZodType, io) : fromJsonSchema(schema as JsonObject);
  return {
    jsonSchema: compiled.jsonSchema,
    faultsIn: (value) => compiled.faultsIn(rounded(value) as JsonObject),
    member(name, value) {
      if (value === undefined) return compiled.member(name, value);
      return withDigitsOf(value, compiled.member(name, rounded(value)) as Json);
    },
    check(value) {
      // An answer may hold anything in the fields that its schema strips, so it is walked only if need be.
      const asGiven = io === 'output' ? compiled.check(value) : undefined;
      if (asGiven && asGiven.faults === undefined) return asGiven;
      const plain = rounded(value as Json);
      const checked = compiled.check(plain);
      if (plain === value || checked.faults !== undefined) return checked;
      return { value: withDigitsOf(value as Json, checked.value as Json) };
    },
  };
}

function fromZod(given: ZodType, io: 'input' | 'output'): CompiledSchema {
  // A misspelt argument that was silently dropped would make a write do less than the agent meant.
  const object = given.def.type === 'object' ? (given as ZodObject) : undefined;
  const schema = io === 'input' && object && !object.def.catchall ? object.strict() : given;
  const { $schema, ...jsonSchema } = toJSONSchema(schema, { io, unrepresentable: 'any' });
  return {
    jsonSchema: jsonSchema as JsonObject,
    faultsIn: (value) =>
      (schema.safeParse(value).error?.issues ?? []).map(({ path, message, code }) => ({
        path: path.join('.'),
        message,
        isChoice: code === 'invalid_union',
      })),
    member(name, value) {
      const shape = object?.shape as Record<string, ZodType> | undefined;
      const parsed = shape && Object.hasOwn(shape, name) && shape[name]?.safeParse(value);
      return parsed && parsed.success ? parsed.data : value;
    },
    check(value) {
      const { data, error } = schema.safeParse(value);
      if (!error) return { value: data };
      return { faults: listed(error.issues.map(({ path, message }) => [path.join('.'), message])) };
    },
  };
}

/** To stop at the first fault, Ajv nests its code once for each field, and so can run out of stack. */
const MOST_NESTED_FIELDS = 300;

const regExp = Object.assign((pattern: string) => regExpOf(pattern) ?? new RegExp(pattern, 'u'), {
  code: 'regExpOf',
});

const validators = new Map<string, Ajv>();

function fromJsonSchema(jsonSchema: JsonObject): CompiledSchema {
  let validate: ValidateFunction | undefined;
  let validateAll: ValidateFunction | undefined;
  return {
    jsonSchema,
    faultsIn(value) {
      validateAll ??= compileWithAjv(jsonSchema, true);
      return (validateAll(value) ? [] : (validateAll.errors ?? [])).map((error) => {
        const [path, message] = faultOf(error);
        return { path, message, isChoice: ['anyOf', 'oneOf', 'if'].includes(error.keyword) };
      });
    },
    member: (_, value) => value,
    check(value) {
      // On first use, since most of a thousand tools are never called.
      validate ??= compileWithAjv(jsonSchema);
      return validate(value) ? { value } : { faults: listed(faultsIn(validate.errors ?? [])) };
    },
  };
}

function compileWithAjv(given: JsonObject, wantsAll = false): ValidateFunction {
  const { $schema, $id, ...schema } = inCurrentDialect(given);
  const Dialect = typeof $schema === 'string' && $schema.includes('draft-0') ? Ajv : Ajv2020;
  const allErrors = wantsAll || isWide(schema);
  const kind = `${Dialect.name} ${allErrors}`;
  let ajv = validators.get(kind);
  if (!ajv) {
    const lax = { strict: false, logger: false, validateSchema: false } as const;
    // Without `ownProperties`, every object would have a field called `constructor`.
    ajv = addFormats(new Dialect({ ...lax, allErrors, ownProperties: true, code: { regExp } }));
    validators.set(kind, ajv);
  }
  const validate = ajv.compile(schema);
  ajv.removeSchema(schema);
  return validate;
}

function isWide(schema: unknown): boolean {
  if (typeof schema !== 'object' || schema === null) return false;
  const members = Object.values(schema);
  return (!Array.isArray(schema) && members.length > MOST_NESTED_FIELDS) || members.some(isWide);
}

/** Ajv blames every branch of an `anyOf`. Those of another type say nothing, unless they all are. */
function faultsIn(errors: readonly ErrorObject[]): [string, string][] {
  const choices = new Set(
    errors.filter((it) => it.keyword === 'anyOf').map((it) => it.instancePath),
  );
  const isOtherType = (it: ErrorObject): boolean =>
    it.keyword === 'type' && choices.has(it.instancePath);
  const telling = errors.filter((it) => it.keyword !== 'anyOf' && !isOtherType(it));
  const [first] = errors;
  if (telling.length > 0 || !first) return telling.map(faultOf);
  const types = errors.filter((it) => isOtherType(it) && it.instancePath === first.instancePath);
  const message = `must be ${[...new Set(types.map((it) => String(it.params.type)))].join(' or ')}`;
  return [faultOf(types.length > 0 ? { ...first, message } : first)];
}

function faultOf({ instancePath, message = 'is invalid', params }: ErrorObject): [string, string] {
  const detail: unknown = params.additionalProperty ?? params.allowedValues;
  const path = instancePath.slice(1).replaceAll('/', '.');
  return [path, detail === undefined ? message : `${message} (${stringifyJson(detail)})`];
}

export function listed(faults: [path: string, message: string][]): string {
  const shown = faults
    .slice(0, MOST_FAULTS)
    .map(([path, text]) => (path ? `${path}: ${text}` : text));
  const more = faults.length > MOST_FAULTS ? `; and ${faults.length - MOST_FAULTS} more` : '';
  return shown.map((fault) => fault.slice(0, 500)).join('; ') + more;
}
