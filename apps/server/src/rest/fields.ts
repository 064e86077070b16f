import { DescribeField } from '@countersign/rest-docs';
import { applyDecorators } from '@nestjs/common';
import { Transform, Type } from 'class-transformer';
import {
  ArrayMaxSize,
  IsArray,
  IsBoolean,
  IsInt,
  IsObject,
  IsString,
  Max,
  MaxLength,
  Min,
  ValidateBy,
  ValidateIf,
  ValidateNested,
} from 'class-validator';
import { z } from 'zod';

// Each of these both checks a field and describes it in the OpenAPI document.

interface FieldOptions {
  readonly optional?: boolean;
  readonly description?: string;
}

/** Unlike IsOptional, it doesn't let `null` through. */
function field(
  { optional, description }: FieldOptions,
  schema: object,
  ...checks: PropertyDecorator[]
): PropertyDecorator {
  const presence = optional ? [ValidateIf((_, value) => value !== undefined)] : [];
  return applyDecorators(
    DescribeField({ required: !optional, description, schema }),
    ...presence,
    ...checks,
  );
}

export function TextField({
  max = 300,
  ...options
}: FieldOptions & { max?: number } = {}): PropertyDecorator {
  return field(options, { type: 'string', maxLength: max }, IsString(), MaxLength(max));
}

const TIME = z.union([
  z.iso.date(),
  z.iso.datetime({ offset: true }),
  z.iso.datetime({ offset: true, precision: -1 }),
]);

export function TimeField(description: string): PropertyDecorator {
  const validator = {
    validate: (value: unknown) => TIME.safeParse(value).success,
    defaultMessage: () =>
      '$property must be a day in UTC or a time with its zone, such as 2026-05-01 or 2026-05-01T09:30:00Z',
  };
  return applyDecorators(
    TextField({ optional: true, description }),
    ValidateBy({ name: 'time', validator }),
  );
}

export function TextListField({
  most = 200,
  ...options
}: FieldOptions & { most?: number } = {}): PropertyDecorator {
  const each = { each: true };
  return field(
    options,
    { type: 'array', items: { type: 'string' } },
    IsArray(),
    ArrayMaxSize(most),
    IsString(each),
    MaxLength(200, each),
  );
}

export function BooleanField(options: FieldOptions = {}): PropertyDecorator {
  return field(options, { type: 'boolean' }, IsBoolean());
}

/** An object with any keys. */
export function RecordField(options: FieldOptions = {}): PropertyDecorator {
  // class-transformer's copy would lose the digits of an ExactNumber.
  const asGiven = Transform(({ obj, key }) => (obj as Record<string, unknown>)[key]);
  return field(options, { type: 'object', additionalProperties: true }, IsObject(), asGiven);
}

export function ObjectField(type: new () => object, options: FieldOptions = {}): PropertyDecorator {
  return field(
    options,
    { $ref: type },
    IsObject(),
    ValidateNested(),
    Type(() => type),
  );
}

export class PageQuery {
  @field(
    { optional: true, description: 'Default 50.' },
    { type: 'integer', minimum: 1, maximum: 1000 },
    Type(() => Number),
    IsInt(),
    Min(1),
    Max(1000),
  )
  limit?: number;

  @TextField({ optional: true, description: 'The `nextCursor` of the page before.' })
  cursor?: string;
}
