import type {
  AcceptInviteBody,
  ChangePasswordBody,
  InvitePersonBody,
  Role,
  SignInBody,
  UpdatePersonBody,
} from '@countersign/contracts';
import { ROLES } from '@countersign/domain';
import { IsIn, IsOptional } from 'class-validator';
import { TextField, TextListField } from '../rest/fields';

const TOOLS = 'Globs on the tools whose changes the person sees.';

const GROUPS = 'Rules name these, to say whose approval counts.';
const USER_ID = 'The user id under which agents act for the person.';

export class InvitePersonDto implements InvitePersonBody {
  @TextField()
  name!: string;

  @TextField()
  email!: string;

  @IsIn(ROLES)
  @TextField({ description: ROLES.join(', ') })
  role!: Role;

  @TextListField({ optional: true, description: TOOLS })
  tools?: string[];

  @TextListField({ optional: true, description: GROUPS })
  groups?: string[];

  @TextField({ optional: true, description: USER_ID })
  userId?: string;
}

export class UpdatePersonDto implements UpdatePersonBody {
  @TextField({
    optional: true,
    description: 'The `version` that was edited. If it has moved, the answer is 409.',
  })
  version?: string;

  @TextField({ optional: true })
  name?: string;

  @IsIn(ROLES)
  @TextField({ optional: true })
  role?: Role;

  @IsOptional()
  @TextListField({ optional: true, description: `${TOOLS} \`null\` lifts the limit.` })
  tools?: string[] | null;

  @IsOptional()
  @TextListField({ optional: true, description: GROUPS })
  groups?: string[] | null;

  @IsOptional()
  @TextField({ optional: true, description: `${USER_ID} \`null\` unlinks it.` })
  userId?: string | null;
}

export class SignInDto implements SignInBody {
  @TextField()
  email!: string;

  @TextField()
  password!: string;

  @TextField({
    optional: true,
    description: 'Needed only if the password fits accounts in several tenants.',
  })
  tenantId?: string;
}

export class ChangePasswordDto implements ChangePasswordBody {
  @TextField({ optional: true, description: 'Not needed by someone who has none yet.' })
  currentPassword?: string;

  @TextField()
  password!: string;
}

export class SignInLinkDto {
  @TextField({ description: 'What follows the # in the link.' })
  token!: string;
}

export class AcceptInviteDto extends SignInLinkDto implements AcceptInviteBody {
  @TextField()
  password!: string;
}

export class CreateTokenDto {
  @TextField()
  name!: string;
}
