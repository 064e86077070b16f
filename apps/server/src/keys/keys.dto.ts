import type { CreateKeyBody, PermissionsJson, UpdateKeyBody } from '@countersign/contracts';
import { IsISO8601, Matches } from 'class-validator';
import { BooleanField, ObjectField, TextField, TextListField } from '../rest/fields';

export class PermissionsDto implements PermissionsJson {
  @BooleanField()
  read!: boolean;

  @BooleanField({ description: 'To propose. No key can approve.' })
  write!: boolean;

  @TextListField({ optional: true, description: 'Globs on tool names. Absent means every tool.' })
  tools?: string[];
}

export class UpdateKeyDto implements UpdateKeyBody {
  @TextField({
    optional: true,
    description: 'The `version` that was edited. If it has moved, the answer is 409.',
  })
  version?: string;

  @ObjectField(PermissionsDto)
  permissions!: PermissionsDto;
}

export class CreateKeyDto implements CreateKeyBody {
  @ObjectField(PermissionsDto)
  permissions!: PermissionsDto;

  @TextField()
  name!: string;

  @TextField({ optional: true, description: 'The user that the agent acts for.' })
  userId?: string;

  @Matches(/^\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d))?$/, {
    message: 'expiresAt must be a day, or a time with its zone, such as 2030-01-31T12:00:00Z',
  })
  @IsISO8601({ strict: true })
  @TextField({ optional: true, description: 'ISO 8601. Default: in 90 days.' })
  expiresAt?: string;

  @TextListField({ optional: true, description: 'Addresses or CIDR ranges.' })
  allowedIps?: string[];
}
