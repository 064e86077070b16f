import type { PersonJson } from '@countersign/contracts';
import type { Person } from '@countersign/domain';

export function personView({ snapshot, version }: Person): PersonJson {
  const { id, name, email, grant, createdAt, isDisabled, joinedAt, sso } = snapshot;
  const status = isDisabled ? 'Disabled' : joinedAt ? 'Active' : 'Invited';
  return {
    id,
    name,
    email,
    ...(grant as Pick<PersonJson, 'role'>),
    status,
    signsInWith: sso ? 'sso' : 'password',
    version,
    createdAt,
  };
}
